"""Lays any card."""
import os
import random
import sys

random.seed(os.environ["TOURNEY_SEED"])
for hand in sys.stdin:
    input()  # the table
    input()  # the size of the other hand
    print(random.choice(hand.split()), flush=True)
