"""The card game joc, but a player chooses which card to lay.

Each is dealt 12 cards from four of each number from 1 to 13. A card that equals one on the table
captures that one, itself and all between. An empty hand loses; after 60 cards have been laid, the
larger hand wins. A's turn is first.

On its turn a bot reads three lines: its hand, the table from its oldest card, and the size of its
opponent's hand. It prints the card that it lays.
"""
import os
import random
import sys


def spell(cards: list[int]) -> str:
    return " ".join(map(str, cards))


def ask(seat: int, hands: list[list[int]], table: list[int]) -> int:
    print(f"###Input {seat}\n{spell(hands[seat])}\n{spell(table)}\n{len(hands[1 - seat])}")
    print(f"###Output {seat} 1", flush=True)
    card = input().strip()
    if card not in map(str, hands[seat]):
        print(f"###Illegal {seat} laid {card!r}, which is not in its hand")
        sys.exit()
    return int(card)


def main() -> None:
    input()  # ###Start 2
    deck = list(range(1, 14)) * 4
    random.Random(os.environ["TOURNEY_SEED"]).shuffle(deck)
    hands = [sorted(deck[:12]), sorted(deck[12:24])]
    table: list[int] = []
    for move in range(60):
        hand = hands[move % 2]
        card = ask(move % 2, hands, table)
        hand.remove(card)
        table.append(card)
        first = table.index(card)
        if first < len(table) - 1:
            hand[:] = sorted(hand + table[first:])
            del table[first:]
        print(f"###Frame\nA      {spell(hands[0])}\nTable  {spell(table)}")
        print(f"B      {spell(hands[1])}\n###Score {len(hands[0])} {len(hands[1])}")
        if not hand:
            break
    a, b = map(len, hands)
    print("###End", "0 1" if a > b else "1 0" if b > a else "01")


main()
