"""Captures as much as it can. If it cannot, it lays the card of which it holds most."""
import sys

for line in sys.stdin:
    hand, table = line.split(), input().split()
    input()  # the size of the other hand
    captures = [card for card in table if card in hand]
    print(captures[0] if captures else max(hand, key=hand.count), flush=True)
