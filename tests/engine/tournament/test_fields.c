/* Ratings of simulated fields. Given a number, it plays so many of each kind for the coverage. */
#include "engine/base/memory.h"
#include "engine/base/random.h"
#include "engine/tournament/rating.h"
#include "engine/tournament/schedule.h"
#include "engine/tournament/statistics.h"
#include "tests/support/check.h"

enum { MOST = 64, BEYOND = 100000 /* an Elo so far off that every match goes one way */ };

static long fields_of_a_kind = 150;

struct kind {
    const struct schedule *schedule;
    int players, repeat;
    double span;    /* true ratings are uniform over this */
    double outlier; /* added to the first player's */
    double draws;   /* their share between equals */
};

struct field {
    struct random random;
    struct crosstable table;
    struct score cells[MOST * MOST];
    double truth[MOST];
    struct ratings ratings;
};

static double uniform(struct random *random)
{
    return ldexp((double)(random_word(random) >> 11), -53);
}

static void record(const struct crosstable *table, int one, int other, struct score score)
{
    *crosstable_at(table, one, other) = score;
    *crosstable_at(table, other, one) = (struct score){score.losses, score.draws, score.wins, 0, 0};
}

static void play_pairing(struct field *field, const struct kind *kind, struct pairing pairing)
{
    double lead = field->truth[pairing.first] - field->truth[pairing.second];
    double points = 1 / (1 + pow(10, -lead / 400)), half = kind->draws * fmin(points, 1 - points);
    struct score score = {0};
    for (int i = 0; i < kind->repeat; i++) {
        double luck = uniform(&field->random);
        ++*(luck < points - half   ? &score.wins
            : luck < points + half ? &score.draws
                                   : &score.losses);
    }
    record(&field->table, pairing.first, pairing.second, score);
}

static void play_stages(struct field *field, const struct kind *kind)
{
    static struct stage stage;
    bool had_bye[MOST] = {false};
    struct stage_basis basis = {&field->table, had_bye, kind->repeat,
                                (int64_t)ceil(log2(kind->players)), false};
    for (stage.number = 0; stage.number < basis.stages; stage.number++) {
        kind->schedule->draw_next(&basis, &stage);
        for (int i = 0; i < stage.count; i++)
            play_pairing(field, kind, stage.pairings[i]);
    }
}

static void rate(struct field *field)
{
    assert_true(rating_fit(&field->table, RATING_MEAN, NULL, &field->ratings));
}

static void start(struct field *field, int players)
{
    memset(field->cells, 0, sizeof field->cells);
    field->table = (struct crosstable){players, field->cells};
}

static void play(struct field *field, const struct kind *kind, int64_t seed)
{
    start(field, kind->players);
    field->random = random_stream(seed, RANDOM_SHUFFLE, 0);
    for (int i = 0; i < kind->players; i++)
        field->truth[i] = kind->span * uniform(&field->random) + (i == 0 ? kind->outlier : 0);
    if (kind->schedule->draw_next)
        play_stages(field, kind);
    for (int64_t i = 0; kind->schedule->pairing_at; i++) {
        struct pairing pairing = kind->schedule->pairing_at(kind->players, i);
        if (pairing.second >= kind->players)
            break;
        play_pairing(field, kind, pairing);
    }
    rate(field);
}

/* Copies a field, behind `count` new players who have not played. */
static void widen(const struct field *field, int count, struct field *wider)
{
    start(wider, field->table.players + count);
    for (int i = 0; i < field->table.players; i++)
        for (int j = 0; j < field->table.players; j++)
            *crosstable_at(&wider->table, count + i, count + j) =
                *crosstable_at(&field->table, i, j);
}

/* The greatest change in a gap between two players of `field`, who come last in `wider`. */
static double greatest_move(const struct field *field, const struct field *wider)
{
    double least = INFINITY, most = -INFINITY;
    for (int i = 0, count = wider->table.players - field->table.players; i < field->table.players;
         i++) {
        double move = wider->ratings.of[count + i].elo - field->ratings.of[i].elo;
        assert_true(isfinite(move));
        least = fmin(least, move);
        most = fmax(most, move);
    }
    return most - least;
}

static double span_of(const struct field *field)
{
    double least = INFINITY, most = -INFINITY;
    for (int i = 0; i < field->table.players; i++) {
        least = fmin(least, field->ratings.of[i].elo);
        most = fmax(most, field->ratings.of[i].elo);
    }
    return most - least;
}

/* Each newcomer is far above or below the field, and equal to or far from each other newcomer. */
TEST(those_who_win_or_lose_everything_in_a_round_robin_move_no_gap)
{
    static const double spans[] = {400, 2000, BEYOND / 2.0};
    static struct field field, wider;
    for (int seed = 0; seed < 300; seed++) {
        struct kind kind = {
            &round_robin_schedule, 2 + seed % 13, seed % 2 ? 1 : 10, spans[seed % 3], 0, 0.2};
        play(&field, &kind, seed);
        int count = 1 + seed % 7;
        widen(&field, count, &wider);
        wider.random = field.random;
        memcpy(wider.truth + count, field.truth, sizeof(double) * (size_t)kind.players);
        for (int i = 0; i < count; i++)
            wider.truth[i] = BEYOND * (double[]){-3, -2, -1, 1, 2}[random_below(&wider.random, 5)];
        for (int i = 0; i < count; i++)
            for (int j = i + 1; j < wider.table.players; j++)
                play_pairing(&wider, &kind, (struct pairing){i, j});
        rate(&wider);
        assert_near(greatest_move(&field, &wider), 0, 1e-4);
    }
}

/* The first player of `wider` wins or loses every match against a run of the others. */
static void add_extreme(const struct field *field, int first, int count, struct score score,
                        struct field *wider)
{
    widen(field, 1, wider);
    for (int i = 0; i < count; i++)
        record(&wider->table, 0, 1 + (first + i) % field->table.players, score);
    rate(wider);
}

static struct score one_sided(int matches, bool wins)
{
    return wins ? (struct score){.wins = matches} : (struct score){.losses = matches};
}

TEST(nor_do_they_in_a_gauntlet_or_a_knockout)
{
    static struct field field, wider;
    for (int seed = 0; seed < 200; seed++) {
        struct kind kind = {
            seed % 2 ? &gauntlet_schedule : &knockout_schedule, 16, 1 + seed % 5, 1000, 0, 0.2};
        play(&field, &kind, seed);
        add_extreme(&field, seed % 2 ? 0 : seed, 1, one_sided(kind.repeat, seed % 4 < 2), &wider);
        assert_near(greatest_move(&field, &wider), 0, 1e-4);
    }
}

/* There, one of them can be the shortest link between two others who have no other tie. */
TEST(in_a_swiss_they_seldom_do)
{
    static struct field field, wider;
    for (int repeat = 1; repeat <= 10; repeat += 9) {
        int moved = 0;
        for (int seed = 0; seed < fields_of_a_kind; seed++) {
            play(&field, &(struct kind){&swiss_schedule, 16, repeat, 800, 0, 0.2}, seed);
            add_extreme(&field, seed, 4, one_sided(repeat, seed % 2), &wider);
            moved += greatest_move(&field, &wider) > 0.05 * span_of(&field);
        }
        print_message("swiss, repeat %d: %d of %ld moved\n", repeat, moved, fields_of_a_kind);
        assert_true(moved <= fields_of_a_kind / 50);
    }
}

TEST(one_draw_for_the_player_who_lost_everything_is_no_cliff)
{
    static struct field field, lost, drew;
    for (int seed = 0; seed < 100; seed++) {
        play(&field, &(struct kind){&round_robin_schedule, 13, 10, 800, 0, 0.2}, seed);
        add_extreme(&field, 0, 13, one_sided(10, false), &lost);
        widen(&lost, 0, &drew);
        record(&drew.table, 0, 1 + seed % 13, (struct score){.draws = 1, .losses = 9});
        rate(&drew);
        assert_near(greatest_move(&field, &drew), 0, 0.05 * span_of(&field));
        assert_near(drew.ratings.of[0].elo, lost.ratings.of[0].elo, 10);
        assert_near(drew.ratings.of[0].margin / lost.ratings.of[0].margin, 1, 0.35);
    }
}

TEST(where_no_match_is_an_upset_each_winner_is_rated_above_its_loser)
{
    static struct field field;
    struct random random = random_stream(1, RANDOM_SHUFFLE, 0);
    for (int trial = 0; trial < 200; trial++) {
        start(&field, 30);
        for (int i = 0; i < 30; i++)
            field.truth[i] = uniform(&random);
        for (int i = 0; i < 30; i++)
            for (int j = 0; j < 30; j++)
                if (field.truth[i] > field.truth[j] && random_below(&random, 2 + trial % 20) == 0)
                    record(&field.table, i, j, one_sided(1 + random_below(&random, 9), true));
        rate(&field);
        for (int i = 0; i < 30; i++)
            for (int j = 0; j < 30; j++)
                if (crosstable_at(&field.table, i, j)->wins)
                    assert_true(field.ratings.of[i].elo > field.ratings.of[j].elo + 190);
    }
}

/* Its ends are further apart than exp() can bear. */
TEST(a_long_chain_keeps_its_length_when_its_ends_draw)
{
    enum { PLAYERS = 80, REPEAT = 100000 };
    static struct score cells[PLAYERS * PLAYERS];
    static struct ratings ratings;
    struct crosstable table = {PLAYERS, cells};
    for (int i = 0; i < PLAYERS; i++)
        for (int j = i + 1; j < PLAYERS; j++)
            record(&table, i, j, one_sided(REPEAT, true));
    for (int draws = 0; draws < 2; draws++) {
        record(&table, 0, PLAYERS - 1, (struct score){REPEAT - draws, draws, 0, 0, 0});
        assert_true(rating_fit(&table, RATING_MEAN, NULL, &ratings));
        for (int i = 1; i < PLAYERS; i++) {
            assert_near(ratings.of[i - 1].elo - ratings.of[i].elo, 400 * log10(2 * REPEAT), 0.1);
            assert_true(ratings.of[i].margin > 0 && ratings.of[i].margin < 10000);
        }
    }
}

static double coverage(const struct kind *kind)
{
    static struct field field;
    long covered = 0;
    for (long seed = 0; seed < fields_of_a_kind; seed++) {
        play(&field, kind, seed);
        double mean = 0;
        for (int i = 0; i < kind->players; i++)
            mean += field.truth[i] / kind->players;
        for (int i = 0; i < kind->players; i++)
            covered += fabs(field.ratings.of[i].elo - (field.truth[i] - mean)) <=
                       field.ratings.of[i].margin;
    }
    return 100.0 * (double)covered / (double)(fields_of_a_kind * kind->players);
}

TEST(intervals_hold_the_true_rating)
{
    static const struct {
        struct kind kind;
        double least, most; /* in per cent */
    } cases[] = {
        {{&round_robin_schedule, 13, 10, 400, 0, 0}, 93, 97},
        {{&round_robin_schedule, 13, 10, 400, 0, 0.5}, 93, 97},
        {{&round_robin_schedule, 13, 10, 800, 0, 0.2}, 93, 97},
        {{&round_robin_schedule, 13, 1, 800, 0, 0.2}, 93, 99},
        {{&round_robin_schedule, 13, 10, 2000, 0, 0.2}, 93, 99},
        {{&round_robin_schedule, 13, 1, 2000, 0, 0.2}, 93, 100},
        {{&round_robin_schedule, 13, 10, 400, -1000, 0.2}, 93, 99},
        {{&round_robin_schedule, 13, 1, 400, -1000, 0.2}, 93, 99},
        {{&gauntlet_schedule, 13, 10, 800, 0, 0.2}, 93, 99},
        {{&gauntlet_schedule, 13, 1, 800, 0, 0.2}, 93, 100},
        {{&knockout_schedule, 16, 10, 800, 0, 0.2}, 93, 99},
        {{&knockout_schedule, 16, 1, 800, 0, 0.2}, 93, 100},
        {{&swiss_schedule, 16, 1, 800, 0, 0.2}, 93, 100},
        /* These fall short, as the manual says. */
        {{&swiss_schedule, 16, 10, 800, 0, 0.2}, 90, 99},
        {{&swiss_schedule, 64, 10, 800, 0, 0.2}, 85, 99},
        {{&swiss_schedule, 64, 1, 800, 0, 0.2}, 70, 99},
        {{&round_robin_schedule, 13, 10, 400, -2000, 0.2}, 30, 99},
        {{&round_robin_schedule, 13, 1, 400, -2000, 0.2}, 70, 99},
    };
    int misses = 0;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const struct kind *kind = &cases[i].kind;
        double share = coverage(kind);
        print_message("%s of %d, repeat %d, span %g, outlier %g, draws %g: %.1f%%\n",
                      kind->schedule->name, kind->players, kind->repeat, kind->span, kind->outlier,
                      kind->draws, share);
        misses += share < cases[i].least || share > cases[i].most;
    }
    assert_int_equal(misses, 0);
}

int main(int count, char **words)
{
    if (count > 1)
        fields_of_a_kind = strtol(words[1], NULL, 10);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(those_who_win_or_lose_everything_in_a_round_robin_move_no_gap),
        cmocka_unit_test(nor_do_they_in_a_gauntlet_or_a_knockout),
        cmocka_unit_test(in_a_swiss_they_seldom_do),
        cmocka_unit_test(one_draw_for_the_player_who_lost_everything_is_no_cliff),
        cmocka_unit_test(where_no_match_is_an_upset_each_winner_is_rated_above_its_loser),
        cmocka_unit_test(a_long_chain_keeps_its_length_when_its_ends_draw),
        cmocka_unit_test(intervals_hold_the_true_rating),
    };
    return cmocka_run_group_tests_name("fields", tests, NULL, NULL);
}
