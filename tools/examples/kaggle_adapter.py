#!/usr/bin/env python3
"""Runs an agent written for Kaggle's rock-paper-scissors, unchanged, as a Tourney bot.

Usage: kaggle_adapter.py AGENT.py
"""

import inspect
import os
import random
import sys
from typing import Any, Callable, TextIO

THROWS = ["rock", "paper", "scissors", "spock", "lizard"]


class Struct(dict[str, Any]):
    """A dict whose keys are also attributes, as Kaggle's arguments are."""

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(name) from None

    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = value


def take_streams() -> tuple[TextIO, TextIO]:
    """Keeps stdin and stdout for the match, so that what the agent prints goes to stderr."""
    streams = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return streams


def load_agent(path: str) -> Callable[[Struct, Struct], Any]:
    """The agent is the file's last callable. It may take fewer than two arguments."""
    sys.path.insert(0, os.path.dirname(os.path.abspath(path)))
    names: dict[str, Any] = {"__name__": "agent", "__file__": path}
    with open(path, "rb") as source:
        exec(compile(source.read(), path, "exec"), names)
    callables = [value for value in names.values() if callable(value)]
    if not callables:
        sys.exit(f"{path} defines no function")
    agent = callables[-1]
    kinds = [parameter.kind for parameter in inspect.signature(agent).parameters.values()]
    count = sum(2 if kind == kind.VAR_POSITIONAL else kind < kind.VAR_POSITIONAL for kind in kinds)
    return lambda *arguments: agent(*arguments[:count])


def seed_generators(seed: int) -> None:
    random.seed(seed)
    if "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(seed)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    incoming, outgoing = take_streams()
    signs = 3 if os.environ.get("TOURNEY_GAME") == "rps" else 5
    rounds = int(os.environ.get("TOURNEY_ROUNDS", 1000))
    seed = int(os.environ.get("TOURNEY_SEED", 0))
    seed_generators(seed)
    agent = load_agent(sys.argv[1])
    seed_generators(seed)

    configuration = Struct(signs=signs, episodeSteps=rounds + 1, tieRewardThreshold=20)
    observation = Struct(step=0, reward=0, remainingOverageTime=60)
    for step in range(1, rounds + 1):
        action = agent(Struct(observation), configuration)
        if action is not None and action not in range(signs):
            print(f"the agent returned {action!r}", file=outgoing, flush=True)
            return
        mine = int(action or 0)
        print(THROWS[mine], file=outgoing, flush=True)

        line = incoming.readline()
        if not line:
            return
        theirs = THROWS.index(line.strip())
        if mine != theirs:
            observation.reward += 1 if (mine - theirs) % signs % 2 else -1
        observation.update(step=step, lastOpponentAction=theirs)


if __name__ == "__main__":
    main()
