#!/usr/bin/env python3
"""Runs an agent written for Kaggle's rock-paper-scissors, unchanged, as a Tourney bot.

Usage: kaggle_adapter.py [--strict] AGENT.py [ARGUMENT...]

With --strict, as under --protocol kaggle, only an int is a throw, and the agent's namespace starts
empty. Without it, any whole number will do, and __file__ is set. Either way None is rock.
"""

import os
import sys

# An agent beside this file must not hide a module that is imported below.
HERE = os.path.dirname(os.path.realpath(__file__))
sys.path[:] = [folder for folder in sys.path if os.path.realpath(folder) != HERE]

import importlib.machinery  # noqa: E402
import random  # noqa: E402
import time  # noqa: E402
import types  # noqa: E402
from typing import Any, Callable, TextIO  # noqa: E402

THROWS = ["rock", "paper", "scissors", "spock", "lizard"]
HELPERS = "kaggle_environments.envs.rps.utils"


class Struct(dict[str, Any]):
    """A dict whose keys are also attributes, as Kaggle's arguments are."""

    def __init__(self, **entries: Any) -> None:
        super().__init__(entries)
        self.__dict__ = self


def get_score(mine: int, theirs: int) -> float:
    """1 if the first throw wins, -1 if it loses, and 0 for a tie."""
    if mine == theirs:
        return 0
    return 1.0 if (mine > theirs) == ((mine - theirs) % 2 == 1) else -1.0


def supply_get_score() -> None:
    """Many agents import it, and nothing else, from Kaggle's package."""
    parts = HELPERS.split(".")
    if importlib.machinery.PathFinder.find_spec(parts[0]):
        return
    member: Any = get_score
    for name in "get_score", *reversed(parts[1:]):
        module = types.ModuleType(".".join(parts))
        module.__path__ = []
        setattr(module, name, member)
        sys.modules[module.__name__] = member = module
        parts.pop()


def take_streams() -> tuple[TextIO, TextIO]:
    """Keeps stdin and stdout for the match, so that what the agent prints goes to stderr."""
    streams = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return streams


def count_parameters(agent: Any, strict: bool) -> int:
    if strict and hasattr(agent, "__code__"):
        return int(agent.__code__.co_argcount) - isinstance(agent, types.MethodType)
    import inspect  # which is slow to load
    kinds = [parameter.kind for parameter in inspect.signature(agent).parameters.values()]
    return sum(2 if kind == kind.VAR_POSITIONAL else kind < kind.VAR_POSITIONAL for kind in kinds)


def load_agent(path: str, strict: bool) -> Callable[[Struct, Struct], Any]:
    """The agent is the file's last callable. It may take fewer than two arguments."""
    sys.path.append(os.path.dirname(os.path.abspath(path)))
    supply_get_score()
    names: dict[str, Any] = {} if strict else {"__name__": "agent", "__file__": path}
    with open(path, "rb") as source:
        exec(compile(source.read(), path, "exec"), names)
    callables = [value for value in names.values() if callable(value)]
    if not callables:
        sys.exit(f"{path} defines no function")
    count = count_parameters(callables[-1], strict)
    return lambda *arguments: callables[-1](*arguments[:count])


class NumpySeeder:
    """A finder of modules that seeds NumPy's generator as it loads, before the agent can."""

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def find_spec(self, name: str, path: Any, target: Any = None) -> Any:
        if name != "numpy.random":
            return None
        spec: Any = importlib.machinery.PathFinder.find_spec(name, path, target)
        if spec:
            load = spec.loader.exec_module

            def load_and_seed(module: Any) -> None:
                load(module)
                module.seed(self.seed)
            spec.loader.exec_module = load_and_seed
        return spec


def is_throw(action: Any, signs: int, strict: bool) -> bool:
    is_int = isinstance(action, int) and not isinstance(action, bool)
    return action is None or ((is_int or not strict) and action in range(signs))


def setting(name: str, default: int) -> int:
    return int(os.environ.get(f"TOURNEY_{name}", default))


def play(path: str, strict: bool) -> None:
    incoming, outgoing = take_streams()
    signs = 3 if os.environ.get("TOURNEY_GAME") == "rps" else 5
    rounds, seed = setting("ROUNDS", 1000), setting("SEED", 0)
    per_throw, bank = setting("MOVE_TIMEOUT", 1000) / 1000, setting("TIME_BANK", 0) / 1000
    if not strict and not bank:
        bank = 60
    random.seed(seed)
    sys.meta_path.insert(0, NumpySeeder(seed))
    agent = load_agent(path, strict)

    configuration = Struct(
        signs=signs, episodeSteps=rounds + 1, tieRewardThreshold=20, agentTimeout=60,
        actTimeout=int(per_throw) if per_throw.is_integer() else per_throw, runTimeout=1200,
        __raw_path__=path)
    observation: dict[str, Any] = {"remainingOverageTime": bank, "step": 0, "reward": 0}
    for step in range(1, rounds + 1):
        began = time.monotonic()
        action = agent(Struct(**observation), configuration)
        bank = max(0, bank - max(0, time.monotonic() - began - per_throw))
        if not is_throw(action, signs, strict):
            outgoing.write(f"the agent returned the {type(action).__name__} {action!r}\n")
            outgoing.flush()
            return
        mine = int(action or 0)
        outgoing.write(THROWS[mine] + "\n")
        outgoing.flush()

        line = incoming.readline()
        if not line:
            return
        theirs = THROWS.index(line.strip())
        observation["reward"] += int(get_score(mine, theirs))
        observation.update(step=step, lastOpponentAction=theirs, remainingOverageTime=bank)


def main() -> None:
    strict = sys.argv[1:2] == ["--strict"]
    del sys.argv[:1 + strict]
    if not sys.argv:
        sys.exit(__doc__)
    try:
        play(sys.argv[0], strict)
    except Exception as error:
        frames = error.__traceback__
        while frames and frames.tb_frame.f_globals is globals():
            frames = frames.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        sys.exit(1)


if __name__ == "__main__":
    main()
