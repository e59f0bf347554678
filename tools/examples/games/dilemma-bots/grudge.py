"""Cooperates until its opponent has defected once."""
import sys

move = "cooperate"
for line in sys.stdin:
    if line.strip() == "defect":
        move = "defect"
    print(move, flush=True)
