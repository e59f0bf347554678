/* The Swiss draw and the matching under it, against trying every way to pair. */
#include "engine/base/random.h"
#include "engine/tournament/matching.h"
#include "engine/tournament/schedule.h"
#include "tests/support/fixture.h"

enum { MOST = 14, IMPOSSIBLE = 1000, EVERYONE = 1 << MOST };

/* The cost of each pair, and for each set of players, the least that its dearest pair can cost. */
static int costs[MOST][MOST], least[EVERYONE];

static void try_every_draw(int players)
{
    for (unsigned set = 1; set < 1U << players; set++) {
        int first = __builtin_ctz(set);
        least[set] = IMPOSSIBLE;
        for (int other = first + 1; other < players; other++) {
            if (set >> other & 1) {
                int rest = least[set ^ 1U << first ^ 1U << other];
                least[set] = MINIMUM(least[set], MAXIMUM(costs[first][other], rest));
            }
        }
    }
}

static void check_settling(struct matching *matching)
{
    for (unsigned set = (1U << matching->size) - 1; set;) {
        int first = __builtin_ctz(set), nearest = first + 1;
        set ^= 1U << first;
        while (!(set >> nearest & 1) || costs[first][nearest] || least[set ^ 1U << nearest])
            nearest++;
        set ^= 1U << nearest;
        matching_settle(matching, first, 1);
        assert_int_equal(matching->partner[first], nearest);
        assert_int_equal(matching->partner[nearest], first);
    }
}

TEST(a_matching_is_completed_if_it_can_be_and_settles_on_the_nearest)
{
    static struct matching matching;
    for (int trial = 0; trial < 3000; trial++) {
        struct random random = random_stream(1, RANDOM_SHUFFLE, trial);
        matching.size = 2 + 2 * (trial % (MOST / 2));
        for (int a = 0; a < matching.size; a++) {
            matching.partner[a] = a ^ 1;
            matching.settled[a] = false;
            for (int b = 0; b < a; b++) {
                bool allowed = (int)random_below(&random, 10) < 2 + trial % 4;
                matching.allowed[a][b] = matching.allowed[b][a] = allowed;
                costs[b][a] = !allowed;
            }
        }
        try_every_draw(matching.size);
        bool possible = least[(1U << matching.size) - 1] == 0;
        assert_int_equal(matching_complete(&matching), possible);
        if (possible)
            check_settling(&matching);
    }
}

struct event {
    struct crosstable table;
    bool had_bye[MOST];
    int half_points[MOST];
    struct stage stage;
};

static void check_stage(const struct event *event)
{
    int players = event->table.players, bye = BYE;
    const int *points = event->half_points;
    for (int a = 0; a < players; a++)
        for (int b = 0; b < players; b++)
            costs[a][b] = score_played(*crosstable_at(&event->table, a, b))
                              ? IMPOSSIBLE
                              : abs(points[a] - points[b]);
    try_every_draw(players);
    unsigned all = (1U << players) - 1, drawn = 0;
    for (int a = 0; a < players; a++)
        if (!event->had_bye[a] && least[all ^ 1U << a] < IMPOSSIBLE &&
            (bye == BYE || points[a] < points[bye] ||
             (points[a] == points[bye] && least[all ^ 1U << a] < least[all ^ 1U << bye])))
            bye = a;

    int widest = 0;
    assert_int_equal(event->stage.count, (players + 1) / 2);
    for (int i = 0; i < event->stage.count; i++) {
        struct pairing pairing = event->stage.pairings[i];
        if (pairing.second == BYE) {
            check(bye != BYE && pairing.first != BYE, "nobody can take the bye\n");
            assert_false(event->had_bye[pairing.first]);
            assert_int_equal(points[pairing.first], points[bye]);
            assert_int_equal(least[all ^ 1U << pairing.first], least[all ^ 1U << bye]);
            all ^= 1U << pairing.first;
        } else {
            widest = MAXIMUM(widest, costs[pairing.first][pairing.second]);
            drawn |= 1U << pairing.first | 1U << pairing.second;
        }
    }
    assert_int_equal(drawn, all);
    assert_int_equal(widest, least[all]);
    assert_true(widest < IMPOSSIBLE);
}

static void record(struct event *event, int player, int opponent, int half_points)
{
    event->half_points[player] += half_points;
    if (opponent == BYE)
        event->had_bye[player] = true;
    else
        *crosstable_at(&event->table, player, opponent) =
            (struct score){half_points == 2, half_points == 1, half_points == 0, 0, 0};
}

TEST(the_bye_is_the_lowest_and_the_widest_gap_the_least_possible)
{
    for (int trial = 0; trial < 1200; trial++) {
        struct random random = random_stream(2, RANDOM_SHUFFLE, trial);
        struct score cells[MOST * MOST] = {0};
        struct event event = {.table = {2 + trial % (MOST - 2), cells}};
        struct stage_basis basis = {&event.table, event.had_bye, 1, (event.table.players + 1) / 2,
                                    false};
        for (; event.stage.number < basis.stages; event.stage.number++) {
            swiss_schedule.draw_next(&basis, &event.stage);
            check_stage(&event);
            for (int i = 0; i < event.stage.count; i++) {
                struct pairing pairing = event.stage.pairings[i];
                int half_points = pairing.second == BYE ? 2 : (int)random_below(&random, 3);
                record(&event, pairing.first, pairing.second, half_points);
                if (pairing.second != BYE)
                    record(&event, pairing.second, pairing.first, 2 - half_points);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_matching_is_completed_if_it_can_be_and_settles_on_the_nearest),
        cmocka_unit_test(the_bye_is_the_lowest_and_the_widest_gap_the_least_possible),
    };
    return cmocka_run_group_tests_name("swiss", tests, NULL, NULL);
}
