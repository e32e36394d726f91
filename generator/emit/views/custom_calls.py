"""The rows of the built-in custom calls, as C."""

from dataclasses import dataclass
from functools import cached_property

from ...formulas.sorts import Function
from ...table.model import CallName, CallValue, CustomCall
from .. import c_text, lower
from . import BaseView, kept


@dataclass(frozen=True)
class Rule:
    name: str
    text: str
    body: list[str]


@dataclass(frozen=True)
class Row:
    target: CustomCall
    name: str
    rules: list[Rule]

    @property
    def settings(self) -> list[tuple[str, str]]:
        """Each name, with its letters as a C string or NULL."""
        may = self.target.settings
        return [(n, "NULL" if may[n] == "number" else c_text.string(may[n])) for n in may]


def _rule(target: CustomCall, name: str, function: Function) -> Rule:
    assert function.body
    body = lower.Body(None, [function.body])
    for each in lower.free_names([function.body]):
        if each not in target.settings:
            term = f"thlo_int(r, thlo_size_named(match, '{each}'))"
        else:
            value = f"match->settings[{list(target.settings).index(each)}]"
            term = f"thlo_int(r, {value})"
            if target.settings[each] != "number":
                term = f"thlo_string_term(r, thlo_letter_of(&{value}))"
        body.add(term, f"const thlo_term {c_text.identifier(each)} = ")
    body.add(body.term(function.body), "return ")
    return Rule(name, function.text, body.lines)


class View(BaseView):
    @cached_property
    def rows(self) -> list[Row]:
        rows = []
        for target in self.table.custom_calls if kept.View(**self.fields).has_targets else ():
            name = "row_" + target.names[0].text.replace(".", "_")
            rules = [_rule(target, f"{name}_{n}", f) for n, f in enumerate(target.rules, 1)]
            rows.append(Row(target, name, rules))
        return rows

    @staticmethod
    def dtypes(name: CallName) -> str:
        return " | ".join(f"THLO_ONLY(THLO_{each.upper()})" for each in name.dtypes) or "0"

    @staticmethod
    def value(value: CallValue) -> str:
        texts = map(c_text.string, (value.name, value.sizes, value.shape))
        start = -1 if value.starts_as is None else value.starts_as
        return f"{{{', '.join(texts)}, THLO_HOLDS_{value.element.upper()}, {start}}}"
