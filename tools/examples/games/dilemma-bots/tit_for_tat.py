"""Cooperates first, and then does what its opponent did last."""
import sys

for line in sys.stdin:
    print("defect" if line.strip() == "defect" else "cooperate", flush=True)
