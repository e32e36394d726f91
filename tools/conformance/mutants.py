"""Mutants of the table's examples: other shapes, ranks, element types, `?` and attributes."""

import re
from collections.abc import Iterator
from random import Random

from generator.emit.programs import Program, Tensor, listed
from generator.table.model import Attribute, Edits, Op, Region, Value

ELEMENTS = (
    *("i1", "i4", "i8", "i32", "i64", "ui8", "ui32", "ui64", "index"),
    *("f8E4M3FN", "f8E5M3FNU", "bf16", "f16", "f32", "f64"),
    *("complex<f16>", "complex<f32>", "complex<f64>"),
    *("!quant.uniform<i8:f32, 0.5>", "!quant.uniform<i8:f32, 0.25:1>"),
    *("!quant.uniform<i16:f32, 0.5>", "!quant.uniform<i8:f16, 0.5>"),
)
NUMBERS = (-1, 0, 1, 2, 3, 5)
PLAIN_TYPE = re.compile(r"(?<![A-Za-wyz_!.:<])(?:u?i\d+|b?f\d+)(?![\w:])")
Values = dict[str, object]


def seeds(op: Op) -> list[Edits]:
    """Edits that leave the example valid under `upstream`."""
    accepted = [each.accepts for each in op.differences if each.profile == "upstream"]
    return [{}, {}, *op.more_examples, *filter(None, accepted)] if op.example else []


class Mutator:
    def __init__(self, op: Op, random: Random) -> None:
        self._op, self._random = op, random

    def mutant(self, seed: Edits) -> str:
        values = {**(self._op.example or {}), **seed}
        dtype = Program(self._op).dtype
        values = {name: _with_dtype(value, dtype) for name, value in values.items()}
        for _ in range(self._random.choice((1, 1, 2, 3))):
            port = self._random.choice(list(self._op.ports.values()))
            if isinstance(port, Value):
                self._change_value(values, port)
            elif isinstance(port, Region):
                self._change_region(values, port)
            else:
                values[port.name] = self._attribute(port, values.get(port.name))
        return Program(self._op, values).text

    def _change_value(self, values: Values, port: Value) -> None:
        tensors = listed(values.get(port.name))
        if not tensors:
            return
        at = self._random.randrange(len(tensors))
        old = Tensor.parse(tensors[at])
        if port.variadic and self._random.random() < 0.15:
            values[port.name] = self._random.choice(([*tensors, old.short], tensors[1:]))
        elif old.is_plain and self._random.random() < 0.3:
            self._change_everywhere(values, old)
        elif old.is_plain:
            tensors[at] = self._tensor(old)
            values[port.name] = tensors

    def _change_everywhere(self, values: Values, old: Tensor) -> None:
        """Keeps the program near to valid, which is where verifiers differ."""
        element, whole = self._random.choice(ELEMENTS), self._tensor(old)
        by_element = self._random.random() < 0.6

        def changed(written: object) -> object:
            tensor = Tensor.parse(written)
            if by_element and tensor.element == old.element:
                return tensor.shape + element
            return whole if tensor.short == old.short else written

        for port in (*self._op.operands, *self._op.results):
            values[port.name] = [changed(each) for each in listed(values.get(port.name))]
        for region in self._op.regions if by_element else ():
            texts = [str(each) for each in listed(values.get(region.name))]
            values[region.name] = [
                _swap_types(text.partition(" = ")[0], old.element, element)
                if text.startswith("(")
                else text
                for text in texts
            ]

    def _tensor(self, old: Tensor) -> str:
        pick = self._random.choice
        sizes, element = old.shape.split("x")[:-1], old.element
        at = self._random.randrange(len(sizes)) if sizes else 0
        kind = pick(
            ("element", "grow", *(("size", "size", "shrink", "?", "?", "bound") * bool(sizes)))
        )
        if kind == "bound" and sizes[at].isdigit():
            bounds = ["?"] * len(sizes)
            bounds[at], sizes[at] = str(max(0, int(sizes[at]) + pick((-1, 0, 2)))), "?"
            return f"tensor<{'x'.join(sizes)}x{element}, #stablehlo.bounds<{', '.join(bounds)}>>"
        if kind == "element":
            element = pick(ELEMENTS)
        elif kind == "grow":
            sizes.insert(at, pick("123"))
        elif kind == "shrink":
            del sizes[at]
        else:
            sizes[at] = pick("01237") if kind == "size" else "?"
        return "x".join([*sizes, element])

    def _change_region(self, values: Values, port: Region) -> None:
        texts = [str(each) for each in listed(values.get(port.name))]
        if texts and texts[0].startswith("(") and "!" not in texts[0]:
            text = texts[0].partition(" = ")[0]
            found = list(PLAIN_TYPE.finditer(text))
            one, element = self._random.choice(found or [None]), self._random.choice(ELEMENTS)
            if one and self._random.random() < 0.5:
                texts[0] = text[: one.start()] + element + text[one.end() :]
            elif one:
                texts[0] = _swap_types(text, one[0], element)
            values[port.name] = texts

    def _attribute(self, port: Attribute, value: object) -> object:
        pick, form = self._random.choice, port.form
        if form.enum:
            count = pick((0, 1, 2, 2, 3))
            cases = [pick(form.enum.cases) for _ in range(count)]
            return cases if form.is_list else pick(form.enum.cases)
        if value is not None and not port.holder and self._random.random() < 0.1:
            return None
        if form.kind in ("bool", "flag"):
            return pick((True, False))
        if form.kind in ("int", "int32"):
            return pick(NUMBERS) if value is not None or not port.holder else None
        if form.kind in ("ints", "matrix") and not isinstance(value, str):
            return self._numbers(listed(value), form.kind == "matrix")
        return value

    def _numbers(self, items: list[object], of_rows: bool) -> list[object]:
        pick = self._random.choice
        at = self._random.randrange(len(items)) if items else 0
        kind = pick(("add", "drop", "change", "change", "reverse")) if items else "add"
        rows = [listed(item) for item in items] if of_rows else []
        if kind == "add":
            width = len(rows[0]) if rows else 2
            items.insert(at, [pick(NUMBERS) for _ in range(width)] if of_rows else pick(NUMBERS))
        elif kind == "drop":
            del items[at]
        elif kind == "reverse":
            items.reverse()
        elif not of_rows:
            items[at] = pick(NUMBERS)
        elif rows[at]:
            rows[at][self._random.randrange(len(rows[at]))] = pick(NUMBERS)
            items[at] = rows[at]
        return items


def _swap_types(text: str, old: str, new: str) -> str:
    return PLAIN_TYPE.sub(lambda found: new if found[0] == old else found[0], text)


def _with_dtype(value: object, dtype: str) -> object:
    if isinstance(value, list):
        return [_with_dtype(each, dtype) for each in value]
    return value.replace("$dtype", dtype) if isinstance(value, str) else value


def mutants(op: Op, valid_seeds: list[Edits], count: int, seed: int) -> Iterator[str]:
    """Up to `count` distinct programs."""
    random = Random(f"{seed} {op.name}")
    mutator, seen = Mutator(op, random), set()
    for _ in range(5 * count if valid_seeds else 0):
        text = mutator.mutant(random.choice(valid_seeds))
        if text not in seen and len(seen) < count:
            seen.add(text)
            yield text
