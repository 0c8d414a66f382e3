"""Expressions, such as `ceil((attack + health) / 2)`. They reach the game's values, and no more."""

import ast
import keyword
import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from simpleeval import SimpleEval

from pnpgen import limits
from pnpgen.diagnostics import Problem, excerpt, suggestion
from pnpgen.files.values import SizeCounter, Text, Value
from pnpgen.format.operations import FUNCTIONS, OPERATORS, Fault, Field, as_value, bounded

_MOST_LETTERS = 2_000
_MOST_READ = 2_000  # entries of lists, or hundreds of letters
_OUR_WORDS = ("and", "or", "not", "in", "if", "else", "True", "False")
_WORD = re.compile(r"""("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')|\$?\b([^\W\d]\w*)""")
_PATH = re.compile(
    r"""\bfield\(\s*(["'])(.*?)\1\s*\)|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
    r"|(?<![\w.])\$?([^\W\d][\w.]*+)(?!\s*\()"
)
_ESCAPE = "_field_"  # before the name of a field, such as `def`, that is a word of Python's
_PLAIN = (ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.List, ast.Tuple)
_SIGNS = "it may hold numbers, texts in quotes, fields, + - * / // % **, comparisons and functions"


class Expression(NamedTuple):
    tree: ast.expr  # in which a name is the whole path of a field
    fields: tuple[str, ...]  # that it may read
    shown: frozenset[str]  # those of them that are more than a condition
    size: int


def parsed(source: Text) -> Expression:
    try:
        return _parsed(str(source))
    except Fault as fault:
        message = f"{excerpt(source)} {fault.what}"
        raise Problem("bad-expression", message, source.place, fault.hint) from None


def fields_of(source: str) -> tuple[str, ...]:
    """None, if it is faulty."""
    try:
        return _parsed(str(source)).fields
    except Fault:
        return ()


def renamed(source: str, rename: Callable[[str], str]) -> str:
    """With another name for each field. Texts in quotes, functions and spaces stay."""

    def path(found: re.Match[str]) -> str:
        quote, old = found[1] or "'", found[2] or found[3]
        if not old or found[3] in _OUR_WORDS or (new := rename(old)) == old:
            return found[0]
        is_word = all(map(str.isidentifier, new.split("."))) and new not in (
            *_OUR_WORDS,
            "true",
            "false",
        )
        return new if is_word else f"field({quote}{new}{quote})"

    return _PATH.sub(path, source)


def evaluate(source: Text, look_up: Callable[[str], Value], item: str = "") -> Value:
    read = 0

    def field(name: ast.Name) -> Field:
        nonlocal read
        entries, letters = SizeCounter().count(value := look_up(name.id))
        if (read := read + entries + letters // 100) > _MOST_READ:
            raise Fault("it reads too much", "use shorter lists and texts")
        return Field(name.id, value)

    def listed(node: Any) -> list[object]:
        return [evaluator.eval(source, entry) for entry in node.elts]

    evaluator = SimpleEval(OPERATORS, FUNCTIONS, field)
    evaluator.nodes |= {ast.List: listed, ast.Tuple: listed}
    try:
        return as_value(evaluator.eval(source, parsed(source).tree), source.place)
    except Fault as fault:
        whose = f" for '{item}'" if item else ""
        message = f"{excerpt(source)} cannot be worked out{whose}: {fault.what}"
        raise Problem("cannot-compute", message, source.place, fault.hint, item=item) from None


@lru_cache(maxsize=4096)
def _parsed(source: str) -> Expression:
    if len(source) > _MOST_LETTERS:
        raise Fault("is too long", "split it into several computed fields")
    try:
        with warnings.catch_warnings(action="ignore"):  # of Python's own, about escapes
            line = _WORD.sub(_escaped, source.strip().removeprefix("="))
            tree = ast.parse(line.replace("\n", " ").strip(), mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise Fault("is no expression", _syntax_hint(source)) from None
    level: list[ast.AST] = [tree]
    for _ in range(limits.DEPTH):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
    if level:
        raise Fault("is nested too deeply", "split it into several computed fields")
    sieve, size = _Sieve(), sum(isinstance(node, ast.expr) for node in ast.walk(tree))
    tree = sieve.visit(tree)
    return Expression(tree, tuple(dict.fromkeys(sieve.fields)), frozenset(_shown(tree)), size)


def _shown(node: ast.AST) -> Iterator[str]:
    parts: Iterable[ast.AST] = ast.iter_child_nodes(node)
    match node:
        case ast.Name(id=name):
            yield name
        case ast.Compare() | ast.UnaryOp(op=ast.Not()) | ast.Call(func=ast.Name(id="len")):
            parts = ()
        case ast.IfExp():
            parts = node.body, node.orelse
        case ast.BoolOp(op=ast.And()):
            parts = node.values[-1:]
        case ast.Call():
            parts = node.args
    for part in parts:
        yield from _shown(part)


def _escaped(found: re.Match[str]) -> str:
    """`$cost` is `cost`, as it is in a layout."""
    text, word = found.groups()
    if word in ("true", "false"):
        return str(word.title())
    return str(
        text or (_ESCAPE + word if keyword.iskeyword(word) and word not in _OUR_WORDS else word)
    )


def _syntax_hint(source: str) -> str:
    if re.search("[“”„‘’]", source):
        return "put a text in straight quotes"
    if re.search("[^=!<>]=(?!=)", source):
        return "to compare, write =="
    return 'look for a missing bracket, quote or `else`; a name with a space is field("Card name")'


class _Sieve(ast.NodeTransformer):
    """Lets only arithmetic through, makes its numbers exact, and notes the fields that it names."""

    def __init__(self) -> None:
        self.fields: list[str] = []

    def visit(self, node: ast.AST) -> Any:
        if path := _path(node):
            self.fields.append(path)
            return ast.Name(path)
        match node:
            case ast.Constant(value=bool() | str()):
                return node
            case ast.Constant(value=int() | float() as number):
                exact = Fraction(repr(number)) if abs(number) < 1e99 else Fraction(10**99)
                return ast.Constant(bounded(exact))  # type: ignore[arg-type]
            case ast.Call(func=ast.Name(id=name), keywords=[]):
                if name not in FUNCTIONS:
                    hint = (
                        'write field("Card name")'
                        if name == "field"
                        else suggestion(name, FUNCTIONS)
                    )
                    raise Fault(f"cannot use {name}() like that", hint)
                node.args = list(map(self.visit, node.args))
                return node
            case ast.BitXor():
                raise Fault("has a ^", "for a power, write **")
        if isinstance(node, (*_PLAIN, ast.boolop, ast.Load)) or type(node) in OPERATORS:
            return self.generic_visit(node)
        raise Fault("is more than an expression can do", _SIGNS)


def _path(node: ast.AST) -> str:
    """Such as `faction.colour`. Blank, if the node names no field."""
    match node:
        case ast.Name(id=name):
            return name.removeprefix(_ESCAPE)
        case ast.Call(func=ast.Name(id="field"), args=[ast.Constant(value=str(name))], keywords=[]):
            return name
        case ast.Attribute(value=whole, attr=part):
            return (head := _path(whole)) and f"{head}.{part.removeprefix(_ESCAPE)}"
    return ""
