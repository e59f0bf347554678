"""Runs a script written for rpscontest.com, unchanged, as a Tourney bot.

Usage: rpscontest.py SCRIPT.py [ARGUMENT...]

The script is run again each round with its globals kept. `input` is the opponent's last throw, and
it sets `output`. The contest ran Python 2.7, and so can this file, whose types are therefore in
comments. Under Python 3 the script gets an imitation.
"""

import os
import random
import sys
import traceback
import types  # noqa: F401

LETTERS = {"rock": "R", "paper": "P", "scissors": "S", "spock": "K", "lizard": "L"}
COMMAND = list(sys.argv)


def load(path):  # type: (str) -> tuple[types.CodeType, dict[str, object]]
    """Returns the script and its first globals."""
    if sys.version_info[0] >= 3:
        import imitation
        sys.stderr.write("(This script runs in an imitation of Python 2, on Python 3.)\n")
        return imitation.load(path), {"__builtins__": imitation.BUILTINS}
    with open(path, "rU") as source:
        try:
            return compile(source.read() + "\n", path, "exec"), {}
        except SyntaxError:
            if is_python_3(path):
                os.execvp("python3", ["python3", "-B"] + COMMAND)
            raise


def is_python_3(path):  # type: (str) -> bool
    check = "import ast, sys; sys.stderr = None; ast.parse(open(sys.argv[1], 'rb').read())"
    return os.spawnvp(os.P_WAIT, "python3", ["python3", "-I", "-c", check, path]) == 0


def play(path):  # type: (str) -> None
    script, names = load(path)
    incoming, outgoing = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    sys.path.append(os.path.dirname(os.path.abspath(path)))
    random.seed(int(os.environ["TOURNEY_SEED"]))
    names["input"] = ""
    for _ in range(int(os.environ["TOURNEY_ROUNDS"])):
        exec(script, names)
        output = names.get("output")
        outgoing.write(("%s\n" if output in LETTERS.values() else "output is %r\n") % (output,))
        outgoing.flush()
        line = incoming.readline()
        if not line:
            return
        names["input"] = LETTERS[line.strip()]


def main():  # type: () -> None
    del sys.argv[0]
    try:
        play(sys.argv[0])
    except Exception as error:
        frames = sys.exc_info()[2]
        while frames and frames.tb_frame.f_code.co_filename != sys.argv[0]:
            frames = frames.tb_next
        traceback.print_exception(type(error), error, frames)
        sys.exit(1)


if __name__ == "__main__":
    main()
