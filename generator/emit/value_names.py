"""Names for the values inside a formula, as a person would choose them: `operand_shape`."""

import re
from collections.abc import Sequence

from ..formulas.sorts import Call, Comprehension, Expr, ListOf, Literal, Name, Presence, Sort

LONGEST = 28

# By function: a pattern over its arguments' names, and a word for when that is too long.
PATTERNS = {
    "len": ("{0}_count", "count"),
    "plus": ("{0}_plus_{1}", "total"),
    "minus": ("{0}_minus_{1}", "difference"),
    "times": ("{0}_times_{1}", "product"),
    "quotient": ("{0}_over_{1}", "quotient"),
    "modulo": ("{0}_modulo_{1}", "remainder"),
    "less": ("{0}_below_{1}", "is_below"),
    "at_most": ("{0}_at_most_{1}", "is_at_most"),
    "equal": ("{0}_is_{1}", "are_equal"),
    "contains": ("{1}_is_listed", "is_listed"),
    "not": ("not_{0}", "is_not_so"),
    "and": ("all_hold", "all_hold"),
    "or": ("one_holds", "one_holds"),
    "if": ("chosen", "chosen"),
    "at": ("{0}_at_{1}", "item"),
    "dim": ("{0}_dim_{1}", "dim"),
    "between": ("{0}_part", "part"),
    "drop": ("{0}_kept", "kept"),
    "field": ("{0}_{1}", "field"),
    "fits": ("{0}_fits", "fits"),
    "flatten": ("joined", "joined"),
    "all": ("every_{0}", "holds_for_all"),
    "any": ("some_{0}", "holds_for_some"),
    "same": ("are_same", "are_same"),
    "common": ("common", "common"),
    "range": ("up_to_{0}", "range"),
    "repeat": ("{0}_repeated", "repeated"),
}


def _counts_from_end(position: Expr) -> bool:
    """Whether it is the `len(xs) + -1` that the parser makes of `xs[-1]`."""
    match position:
        case Call(_, "plus", (Call(_, "len"), Literal(_, -1))):
            return True
    return False


def suggest(formula: Expr, arguments: Sequence[str]) -> str:
    """`arguments` are the names of the formula's children."""
    match formula:
        case Name(_, name):
            return name
        case Literal(_, value):
            return re.sub(r"\W+", "_", str(value).lower().replace("-", "minus_"), flags=re.ASCII)
        case Presence(_, name):
            return f"has_{name}"
        case ListOf(_, ()):
            return "empty"
        case ListOf():
            pattern, word = "_and_".join(arguments) if arguments[1:] else "just_{0}", "items"
        case Comprehension():
            pattern, word = f"each_{arguments[-1]}", "collected"
        case Call(_, "at", (_, position)) if _counts_from_end(position):
            pattern, word = "{0}_last", "last"
        case Call() if _counts_from_end(formula):
            pattern, word = "last_index", "last_index"
        case Call(_, "equal", (_, Literal(Sort("enum" | "elem")))):
            pattern, word = "is_{1}", "are_equal"
        case Call(_, function) if function.endswith("_of"):
            pattern, word = function + "_{0}", function.removesuffix("_of")
        case Call(_, function) if function in PATTERNS:
            pattern, word = PATTERNS[function]
        case Call(_, function):
            pattern, word = "{0}_" + function if arguments else function, function
        case _:
            raise AssertionError(formula)
    name = pattern.format(*arguments)
    name = re.sub(r"^1_", "one_", re.sub(r"^0_", "zero_", name))
    return name if len(name) <= LONGEST and name.isidentifier() else word
