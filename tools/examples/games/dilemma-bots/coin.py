"""Tosses a coin."""
import os
import random
import sys

random.seed(os.environ["TOURNEY_SEED"])
for _ in sys.stdin:
    print(random.choice(["cooperate", "defect"]), flush=True)
