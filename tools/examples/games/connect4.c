/* Connect Four, on 7 columns and 6 rows. A moves first.
 *
 * On its turn a bot reads the column that its opponent has just chosen, from 1 to 7, or 0 if it is
 * to begin. It prints a column that is not full. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 7, ROWS = 6, EMPTY = -1 };

struct board {
    int height[COLUMNS];
    int discs[COLUMNS][ROWS]; /* whose each is, from the bottom up */
};

static int disc_at(const struct board *board, int column, int row)
{
    bool is_there = column >= 0 && column < COLUMNS && row >= 0 && row < board->height[column];
    return is_there ? board->discs[column][row] : EMPTY;
}

/* Whether the top disc of the column is one of four in a line. */
static bool makes_four(const struct board *board, int column)
{
    static const int ways[][2] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    int row = board->height[column] - 1, seat = board->discs[column][row];
    for (int way = 0; way < 4; way++) {
        for (int step = -3, run = 0; step <= 3; step++) {
            int disc = disc_at(board, column + step * ways[way][0], row + step * ways[way][1]);
            run = disc == seat ? run + 1 : 0;
            if (run == 4)
                return true;
        }
    }
    return false;
}

static void draw(const struct board *board)
{
    static const char *const colours[] = {"white", "#dc2626", "#facc15"};
    puts("###Frame\n<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 70 60'>");
    puts("<rect width='70' height='60' rx='2' fill='#1d4ed8'/>");
    for (int column = 0; column < COLUMNS; column++)
        for (int row = 0; row < ROWS; row++)
            printf("<circle cx='%d' cy='%d' r='4' fill='%s'/>", 10 * column + 5, 55 - 10 * row,
                   colours[1 + disc_at(board, column, row)]);
    puts("\n</svg>");
}

/* Returns the column from 0, or EMPTY once it has said why that is no move. */
static int ask(const struct board *board, int seat, int last_column)
{
    char line[64] = "", *end;
    printf("###Input %d\n%d\n###Output %d 1\n", seat, last_column + 1, seat);
    fflush(stdout);
    long column = fgets(line, sizeof line, stdin) ? strtol(line, &end, 10) - 1 : EMPTY;
    if (column < 0 || column >= COLUMNS || end[strspn(end, " \t")] != '\n')
        printf("###Illegal %d printed '%.*s', which is no column from 1 to 7\n", seat,
               (int)strcspn(line, "\n"), line);
    else if (board->height[column] == ROWS)
        printf("###Illegal %d column %ld is full\n", seat, column + 1);
    else
        return (int)column;
    return EMPTY;
}

int main(void)
{
    struct board board = {0};
    char start[64];
    if (!fgets(start, sizeof start, stdin))
        return 1;
    for (int move = 0, column = EMPTY; move < COLUMNS * ROWS; move++) {
        int seat = move % 2;
        column = ask(&board, seat, column);
        if (column == EMPTY)
            return 0;
        board.discs[column][board.height[column]++] = seat;
        draw(&board);
        printf("###Stat moves %d\n", move + 1);
        if (makes_four(&board, column)) {
            printf("###End %d %d\n", seat, !seat);
            return 0;
        }
    }
    puts("###End 01");
    return 0;
}
