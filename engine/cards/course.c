#include "engine/cards/course.h"

#include <stdlib.h>

static int order_of(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

static int by_move(const void *a, const void *b)
{
    const struct course_point *one = a, *other = b;
    return order_of(one->move, other->move);
}

static int by_first_seen(const void *a, const void *b)
{
    const struct course_point *one = a, *other = b;
    return order_of(one->first_seen, other->first_seen);
}

static void add_point(struct course *course, const struct plain_kernel *plain, int64_t move)
{
    int64_t cycle = plain->skipped_cycle, into_cycles = move - plain->other.moves;
    int64_t left_out = cycle && into_cycles > 0 ? into_cycles / cycle * cycle : 0;
    course->points[course->count++] = (struct course_point){move, move - left_out, {0}};
}

void course_follow(struct course *course, const struct deal *deal, const struct plain_kernel *plain)
{
    int64_t moves = plain->final.moves, steps = MINIMUM(moves, COURSE_STEPS);
    course->count = 0;
    add_point(course, plain, 0);
    for (int64_t i = 1; i <= steps; i++)
        add_point(course, plain, moves / steps * i + moves % steps * i / steps);

    /* In this order, one pass meets them all, and goes round a cycle only once more. */
    qsort(course->points, course->count, sizeof *course->points, by_first_seen);
    struct position position;
    deal_start(deal, &position);
    for (size_t i = 0; i < course->count; i++) {
        struct course_point *point = &course->points[i];
        while (position.moves < point->first_seen)
            deal->game->cards->play_trick(&position, point->first_seen);
        for (enum side side = SIDE_A; side <= SIDE_B; side++)
            point->cards[side] = pile_size(&position.hand[side]);
    }
    qsort(course->points, course->count, sizeof *course->points, by_move);
}
