"""Looks four moves ahead, and otherwise prefers the middle."""
import sys

ORDER = [3, 2, 4, 1, 5, 0, 6]
heights = [0] * 7


def has_four(discs: int) -> bool:
    """A bit for each cell, seven to a column, so that a gap lies above each."""
    pairs = [(discs & discs >> step, step) for step in (1, 6, 7, 8)]
    return any(pair & pair >> 2 * step for pair, step in pairs)


def cell(column: int) -> int:
    return 1 << 7 * column + heights[column]


def worth(column: int, own: int, theirs: int, depth: int) -> int:
    """Of dropping a disc there: above 0 if that wins, and the more the sooner."""
    own |= cell(column)
    if has_four(own):
        return depth
    heights[column] += 1
    replies = [worth(each, theirs, own, depth - 1) for each in ORDER
               if depth > 1 and heights[each] < 6]
    heights[column] -= 1
    return -max(replies, default=0)


mine = others = 0
for line in sys.stdin:
    if int(line):
        others |= cell(int(line) - 1)
        heights[int(line) - 1] += 1
    best = max((each for each in ORDER if heights[each] < 6),
               key=lambda each: worth(each, mine, others, 4))
    mine |= cell(best)
    heights[best] += 1
    print(best + 1, flush=True)
