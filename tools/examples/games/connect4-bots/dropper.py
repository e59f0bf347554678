"""Drops its disc in any column that has room."""
import os
import random
import sys

random.seed(os.environ["TOURNEY_SEED"])
heights = [0] * 8  # by column, from 1
for line in sys.stdin:
    heights[int(line)] += 1
    column = random.choice([each for each in range(1, 8) if heights[each] < 6])
    heights[column] += 1
    print(column, flush=True)
