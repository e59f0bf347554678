"""The repeated prisoner's dilemma. Its one argument is the number of rounds (default 200).

Before each round a bot reads its opponent's last move, or `start`. It prints `cooperate` or
`defect`. Both move at once.
"""
import sys

# What A and B score, by their moves.
PAYOFFS = {("cooperate", "cooperate"): (3, 3), ("cooperate", "defect"): (0, 5),
           ("defect", "cooperate"): (5, 0), ("defect", "defect"): (1, 1)}


def ask(seat: int) -> str:
    print(f"###Output {seat} 1", flush=True)
    move = input().strip().lower()
    if move not in ("cooperate", "defect"):
        print(f"###Illegal {seat} printed {move!r}, which is neither cooperate nor defect")
        sys.exit()
    return move


def main(rounds: int) -> None:
    input()  # ###Start 2
    a, b = "start", "start"
    score_a = score_b = both_cooperated = 0
    for number in range(1, rounds + 1):
        # Both are told before either is asked, so they think at the same time.
        print(f"###Input 0\n{b}\n###Input 1\n{a}")
        # A forfeit keeps the last scores, so credit the other with cooperation to the end.
        rest = 3 * (rounds - number + 1)
        print(f"###Score {score_a} {score_b + rest}")
        a = ask(0)
        print(f"###Score {score_a + rest} {score_b}")
        b = ask(1)
        score_a += PAYOFFS[a, b][0]
        score_b += PAYOFFS[a, b][1]
        both_cooperated += a == b == "cooperate"
        print(f"###Frame\nRound {number}\nA {a:9} {score_a:4}\nB {b:9} {score_b:4}")
    print(f"###Score {score_a} {score_b}")
    print(f"###Stat cooperation {both_cooperated / rounds}")
    print("###End", "0 1" if score_a > score_b else "1 0" if score_b > score_a else "01")


main(int(sys.argv[1]) if len(sys.argv) > 1 else 200)
