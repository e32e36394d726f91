"""The sorts of the rule language, and formulas once they are parsed and checked."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

BASES = ("bool", "int", "real", "str", "enum", "elem", "type", "typed", "func", "attr", "T")


@dataclass(frozen=True)
class Sort:
    base: str  # one of BASES; "" for the items of `[]`
    depth: int = 0  # how many lists deep
    struct: str = field(default="", compare=False)  # which struct an `attr` is
    is_single: bool = field(default=False, compare=False, repr=False)  # a `real` that is an f32

    def __str__(self) -> str:
        return "list[" * self.depth + (self.base or "anything") + "]" * self.depth

    def deeper(self, levels: int = 1) -> "Sort":
        return replace(self, depth=self.depth + levels)

    @staticmethod
    def parse(text: str) -> "Sort | None":
        found = re.fullmatch(r"((?:list\[)*)(\w+)(\]*)", text.strip())
        if not found or found[2] not in BASES or found[1].count("[") != len(found[3]):
            return None
        return Sort(found[2], len(found[3]))


BOOL, INT, REAL = Sort("bool"), Sort("int"), Sort("real")


def join(a: Sort, b: Sort) -> Sort | None:
    """The sort that both are, if there is one."""
    if not a.base and a.depth <= b.depth:
        return b
    if not b.base and b.depth <= a.depth:
        return a
    return a if a == b else None


@dataclass(frozen=True)
class Expr:
    sort: Sort

    @property
    def children(self) -> "tuple[Expr, ...]":
        return ()

    def walk(self) -> "Iterator[Expr]":
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(frozen=True)
class Literal(Expr):
    value: bool | int | float | str  # a dtype's name if the sort is `elem`


@dataclass(frozen=True)
class Name(Expr):
    """An input, an output, a `let`, a parameter or a comprehension's variable."""

    name: str


@dataclass(frozen=True)
class Presence(Expr):
    name: str


@dataclass(frozen=True)
class Call(Expr):
    function: str
    arguments: tuple[Expr, ...]
    mapped: bool = False  # a function of single values, given lists
    text: str = field(default="", compare=False)  # set where a diagnostic shows the value

    @property
    def children(self) -> tuple[Expr, ...]:
        return self.arguments


@dataclass(frozen=True)
class ListOf(Expr):
    items: tuple[Expr, ...]

    @property
    def children(self) -> tuple[Expr, ...]:
        return self.items


@dataclass(frozen=True)
class Comprehension(Expr):
    variables: tuple[str, ...]
    sources: tuple[Expr, ...]
    body: Expr

    @property
    def children(self) -> tuple[Expr, ...]:
        return (*self.sources, self.body)


@dataclass(frozen=True)
class Function:
    """A built-in, a dtype set's predicate, or a formula with parameters."""

    name: str
    summary: str
    parameters: dict[str, Sort]
    result: Sort
    body: Expr | None = None
    dtype_set: str = ""
    at_run: bool = False
    text: str = ""  # of the body
