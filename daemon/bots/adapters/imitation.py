"""The parts of Python 2 that rpscontest scripts lean on most, for a machine that has only Python 3.

It is a fallback, and is not meant to grow: only Python 2.7 plays every script as its contest did.
"""

import ast
import builtins
import functools
import re
from types import CodeType
from typing import Any, Callable


def listing(function: Callable[..., Any]) -> Callable[..., list[Any]]:
    return lambda *arguments, **options: list(function(*arguments, **options))


def divide(left: Any, right: Any) -> Any:
    return left // right if isinstance(left, int) and isinstance(right, int) else left / right


def dict_method(owner: Any, name: str) -> Any:
    if not isinstance(owner, dict):
        return getattr(owner, name)
    if name == "has_key":
        return owner.__contains__
    return listing(getattr(owner, name.removeprefix("iter")))


PYTHON_2: dict[str, Any] = {
    "range": listing(range), "map": listing(map), "filter": listing(filter), "zip": listing(zip),
    "xrange": range, "reduce": functools.reduce, "long": int, "unichr": chr,
    "cmp": lambda left, right: (left > right) - (left < right),
    "_divide": divide, "_dict_method": dict_method,
}


class Python2(ast.NodeTransformer):
    """Makes whole numbers divide to a whole number, and a dict's methods give lists."""

    def __init__(self) -> None:
        self.divides_whole = True

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        if node.module == "__future__" and any(name.name == "division" for name in node.names):
            self.divides_whole = False
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if self.divides_whole and isinstance(node.op, ast.Div):
            return ast.copy_location(call("_divide", node.left, node.right), node)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if self.divides_whole and isinstance(node.op, ast.Div):
            node.value = ast.copy_location(call("_Divisor", node.value), node.value)
            node.op = ast.MatMult()
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load) and re.fullmatch(
                "has_key|(iter)?(keys|values|items)", node.attr):
            found = call("_dict_method", node.value, ast.Constant(node.attr))
            return ast.copy_location(found, node)
        return node


class Divisor:
    """`x /= y` becomes `x @= Divisor(y)`, which works out the place of x only once."""

    def __init__(self, value: Any) -> None:
        self.value = value

    def __rmatmul__(self, left: Any) -> Any:
        return divide(left, self.value)


def call(name: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), list(arguments), [])


def parses(source: str) -> bool:
    try:
        return bool(ast.parse(source))
    except SyntaxError:
        return False


def load(path: str) -> CodeType:
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        source = file.read()
    if not parses(source):
        source = re.sub(r"(?m)^[ \t]+", lambda indent: indent.group().expandtabs(), source)
        source = re.sub(r"(?m)(^ *|: *)print +([^(\s].*)", r"\1print(\2\n)", source)
    tree = ast.parse(source, path)
    Python2().visit(tree)
    ast.fix_missing_locations(tree)
    code: CodeType = compile(tree, path, "exec")
    return code


BUILTINS = {**vars(builtins), **PYTHON_2, "_Divisor": Divisor}
