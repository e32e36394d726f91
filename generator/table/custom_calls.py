"""The `custom_calls` section: custom calls that have a signature, or that stand for an op."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from ..errors import Problems, TableError, unknown
from ..formulas import parse
from ..formulas.sorts import BOOL, INT, Function, Sort
from .load import Mapping
from .model import CallName, CallValue, CustomCall, Named
from .vocabulary import Vocabulary

MOST_VALUES, MOST_SETTINGS = 6, 4  # as in runtime/kernels/targets.h
VALUE = re.compile(r"(T|real|complex|i32|integer)\[([a-z., ]*)\](?: = (\w+))?")
SIZES = re.compile(r"\.?[a-z]*|[a-z]*\.")
CHOICE = re.compile(r"(.*)\{(.*)\}(.*)")


@dataclass(frozen=True)
class _Reader:
    key: str
    row: Mapping
    words: Vocabulary

    def names(self) -> list[CallName]:
        """`a{b,c}` is `ab` for the first dtype under `of`, and `ac` for the second."""
        listed = self.row.get("of", [])
        dtypes = tuple(sorted(self.words.allowed(listed, self.row.at("of")).members))
        others = [CallName(name, dtypes) for name in self.row.get("also", [])]
        found = CHOICE.fullmatch(self.key)
        if not found:
            return [CallName(self.key, dtypes), *others]
        choices = found[2].split(",")
        if len(choices) != len(listed) or len(listed) != len(dtypes):
            raise TableError(self.row.at("of"), "needs one dtype for each choice in the name")
        pairs = zip(choices, listed, strict=True)
        return [*(CallName(found[1] + each + found[3], (t,)) for each, t in pairs), *others]

    def values(self, section: str) -> tuple[CallValue, ...]:
        entries, operands = self.row.part(section), list(self.row.part("operands"))
        if len(entries) > MOST_VALUES:
            raise TableError(entries.origin, f"has over {MOST_VALUES} {section}")
        values = []
        for name, text in entries.items():
            found = VALUE.fullmatch(text)
            sizes = re.sub(r"[, ]", "", found[2]).replace("...", ".") if found else ""
            if not found or not SIZES.fullmatch(sizes) or re.search(r"[a-z]{2}", found[2]):
                raise TableError(entries.at(name), "should look like `T[..., m, n]`")
            if found[3] and self.row["operands"].get(found[3]) != text.partition(" = ")[0]:
                raise TableError(entries.at(name), f"no operand `{found[3]}` has this type")
            start = operands.index(found[3]) if found[3] else None
            values.append(CallValue(name, found[1], sizes, f"[{found[2]}]", start))
        return tuple(values)

    def rules(self, letters: Collection[str]) -> tuple[Function, ...]:
        settings = self.row.part("settings")
        if len(settings) > MOST_SETTINGS:
            raise TableError(settings.origin, f"has over {MOST_SETTINGS} settings")
        sorts = dict.fromkeys(sorted(letters), INT)
        sorts |= {name: INT if may == "number" else Sort("str") for name, may in settings.items()}
        rules = []
        for text in self.row.get("rules", []):
            body = parse.check(text, self.words.scope(sorts), self.row.at("rules"))
            if body.sort != BOOL:
                raise TableError(self.row.at("rules"), f"`{text}` is not a condition")
            rules.append(Function("", "", sorts, BOOL, body, text=text))
        return tuple(rules)

    def target(self) -> CustomCall:
        if ("op" in self.row) == ("results" in self.row):
            raise TableError(self.row.origin, "needs either an `op` or `results`")
        operands, results = self.values("operands"), self.values("results")
        letters = {letter for each in operands + results for letter in each.sizes} - {"."}
        return CustomCall(
            names=tuple(self.names()),
            op=Named(self.row["op"]) if "op" in self.row else None,
            lapack=self.row.get("lapack", ""),
            operands=operands,
            results=results,
            settings=dict(self.row.part("settings")),
            rules=self.rules(letters),
        )


def read(
    section: Mapping,
    words: Vocabulary,
    ops: Collection[str],
    known_ops: Collection[str],
    problems: Problems,
) -> tuple[CustomCall, ...]:
    """A target that stands for an op leaves the table with it. `known_ops` has all there were."""
    targets = []
    for key, row in section.items():
        with problems.collect():
            target = _Reader(key, row, words).target()
            if not target.op or target.op.key in ops:
                targets.append(target)
            elif target.op.name not in known_ops:
                raise TableError(row.at("op"), unknown("op", target.op.key, ops))
    return tuple(targets)
