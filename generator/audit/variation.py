"""Random small edits to a program of one op. Many change several places, to keep it valid."""

import copy
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from ..emit.programs import SIGNATURE, Tensor, listed, split_types
from ..table.model import Attribute, Form, Op, Table
from .cases import BARE, GRID, Values
from .mutants import HIGH_RANK, LONG_LIST

ELEMENTS = (
    *("i1", "i8", "i32", "i64", "ui8", "ui32", "ui64", "index", "bf16", "f16", "f32", "f32", "f64"),
    *("f8E4M3FN", "complex<f32>", "complex<f64>"),
)
QUANTIZED = (
    "i8:f32",
    "i8:f32",
    "i8:f32",
    "i8:f32",
    "i16:f32",
    "i8:f16",
    "u8:f32",
    "i8<-127:127>:f32",
)
PARAMETERS = ("0.5", "0.5", "0.5", "0.25", "0.5:1")
SIZES = ("0", "1", "1", "2", "2", "3", "4", "5", "6", "?", "?", "400")
NUMBERS = (-2, -1, 0, 0, 1, 1, 2, 2, 3, 4, 5, 8, 100)
PER_AXIS = re.compile(r"(!quant.uniform<.*:)(\d+), \{([^,}]*)(.*)\}>")
BOUNDED = re.compile(r"tensor<(.*), #stablehlo.bounds<(.*)>>")
DENSE = re.compile(r"dense<(\[.*\]|)> : tensor<[\dx]*x(i64|index)>")


@dataclass
class Shaped:
    """A type, taken apart if it is a tensor. A size such as `?4` is unknown, but at most 4."""

    sizes: list[str]
    element: str
    contents: str = ""
    is_tensor: bool = True

    @staticmethod
    def parse(written: object) -> "Shaped":
        tensor = Tensor.parse(written)
        if found := BOUNDED.fullmatch(tensor.short):
            inner = Shaped.parse(found[1])
            pairs = zip(inner.sizes, found[2].split(", "), strict=False)
            return Shaped([size + bound.strip("?") for size, bound in pairs], inner.element)
        if not tensor.is_plain:
            return Shaped([], tensor.short, tensor.contents, is_tensor=False)
        return Shaped(tensor.shape.split("x")[:-1], tensor.element, tensor.contents)

    def __str__(self) -> str:
        element = self.element
        if (found := PER_AXIS.fullmatch(element)) and self.is_tensor and self.sizes:
            axis = min(int(found[2]), len(self.sizes) - 1)
            size = self.sizes[axis]
            count = int(size) if size.isdigit() else 1
            if count != found[4].count(",") + 1 or axis != int(found[2]):
                element = f"{found[1]}{axis}, {{{', '.join([found[3]] * min(count, 9))}}}>"
        text = "x".join([*("?" if size[0] == "?" else size for size in self.sizes), element])
        bounds = [size[1:] if size[0] == "?" else "" for size in self.sizes]
        if any(bounds):
            return f"tensor<{text}, #stablehlo.bounds<{', '.join(b or '?' for b in bounds)}>>"
        return text + (f" = {self.contents}" if self.contents else "")


@dataclass
class Signature:
    inputs: list[Shaped]
    outputs: list[Shaped]

    def __str__(self) -> str:
        return " -> ".join(f"({', '.join(map(str, side))})" for side in (self.inputs, self.outputs))


@dataclass
class _Draft:
    """A program's values, with its types opened for editing."""

    values: Values
    types: list[Shaped] = field(default_factory=list)


class Variation:
    def __init__(self, table: Table, op: Op, known_edits: Sequence[Values], random: Random) -> None:
        self._table, self._op, self._known, self._random = table, op, known_edits, random
        self._pick = random.choice
        self._typed = [p.name for p in (*op.operands, *op.results)]
        self._typed += [p.name for p in op.attributes if p.form.kind == "elements"]
        self._bodies = [p.name for p in op.regions]
        self._bodies += [p.name for p in op.attributes if p.form.kind in ("symbol", "signature")]
        self._variadic = [p.name for p in (*op.operands, *op.results, *op.regions) if p.variadic]
        holders = [port.holder for port in op.attributes]
        self._attributes = [
            p for p in op.attributes if p not in holders and p.name not in self._typed
        ]
        self._moves: list[Callable[[_Draft], None]] = [self._resize, self._retype] * 2
        self._moves += [
            self._rerank,
            self._rerank,
            self._grow,
            self._grow,
            self._replace_type,
            self._renumber,
        ]
        self._moves += [self._recount] * 2 * bool(self._variadic or self._bodies)
        self._moves += [self._change_attribute] * min(12, 2 * len(self._attributes))
        if "checked_at_run" in op.traits:
            self._moves += [self._change_contents] * 3
        if any("number" in port.kinds for port in (*op.operands, *op.results)):
            self._moves += [self._change_bareness] * 4
        if GRID[0] in (op.example or {}):
            self._moves += [self._change_grid] * 2

    def of(self, values: Values) -> Values:
        if self._chance(0.15):
            values = values | self._pick(self._known)
        draft = self._opened(values)
        for _ in range(self._pick((1, 1, 1, 2, 2, 3))):
            self._pick(self._moves)(draft)
        return {name: _closed(value) for name, value in draft.values.items()}

    def _chance(self, probability: float) -> bool:
        return self._random.random() < probability

    def _opened(self, values: Values) -> _Draft:
        draft = _Draft(dict(values))

        def shaped(written: object) -> Shaped:
            draft.types.append(Shaped.parse(written))
            return draft.types[-1]

        def body(written: object) -> object:
            found = SIGNATURE.fullmatch(str(written))
            if not found:
                return written
            return Signature(*([shaped(each) for each in split_types(found[n])] for n in (1, 2)))

        for name, value in values.items():
            if name in self._typed or name in self._bodies:
                opener = shaped if name in self._typed else body
                if value is not None:
                    is_list = isinstance(value, list)
                    draft.values[name] = [*map(opener, value)] if is_list else opener(value)
            elif isinstance(value, list):
                draft.values[name] = list(value)  # whose items are replaced, and never edited
        return draft

    # Types

    def _some_tensors(self, draft: _Draft, *likenesses: str) -> list[Shaped]:
        """One tensor, or with it those that are like it in some way, or all but one of those."""
        tensors = [each for each in draft.types if each.is_tensor]
        if not tensors:
            return []
        one, likeness = self._pick(tensors), self._pick(("one", "both", *likenesses))
        key: Callable[[Shaped], object] = {
            "one": id,
            "both": lambda each: (each.sizes, each.element),
            "sizes": lambda each: each.sizes,
            "rank": lambda each: len(each.sizes),
            "element": lambda each: each.element,
        }[likeness]
        others = [each for each in tensors if each is not one and key(each) == key(one)]
        if self._chance(0.25):
            others = [each for each in others if self._chance(0.6)]
        return [one, *others]

    def _resize(self, draft: _Draft) -> None:
        chosen = self._some_tensors(draft, "sizes", "rank", "one")
        if not chosen or not chosen[0].sizes:
            return
        at = self._random.randrange(len(chosen[0].sizes))
        old, new = chosen[0].sizes[at], self._pick(SIZES)
        if old.isdigit() and self._chance(0.5):
            near = max(0, self._pick((int(old) - 1, int(old) + 1, 2 * int(old), int(old))))
            new = f"?{near}" if self._chance(0.3) else str(near)
        for each in chosen:
            each.sizes[at], each.contents = new, ""

    def _rerank(self, draft: _Draft) -> None:
        chosen = self._some_tensors(draft, "sizes", "rank")
        rank = len(chosen[0].sizes) if chosen else 0
        at, size = self._random.randint(0, rank), self._pick("1223")
        how = self._pick(("insert", "insert", "delete", "delete", "clear", "reverse", "fill"))
        for each in chosen:
            each.contents = ""
            if how == "insert":
                each.sizes.insert(at, size)
            elif how == "fill":
                each.sizes[at:at] = ["1"] * (HIGH_RANK - rank)
            elif how == "reverse":
                each.sizes.reverse()
            else:
                del each.sizes[slice(None) if how == "clear" else slice(at - 1, at or None)]

    def _element(self) -> str:
        if self._chance(0.6):
            return self._pick(ELEMENTS)
        types, parameters = self._pick(QUANTIZED), self._pick(PARAMETERS)
        if self._chance(0.6):
            return f"!quant.uniform<{types}, {parameters}>"
        return f"!quant.uniform<{types}:{self._pick('00123')}, {{{parameters}}}>"

    def _retype(self, draft: _Draft) -> None:
        element = self._element()
        for each in self._some_tensors(draft, "element", "element", "one"):
            if not (re.match(r"u?i\d\d|index", element) and re.match("u?i", each.element)):
                each.contents = ""
            each.element = element

    def _replace_type(self, draft: _Draft) -> None:
        if not draft.types:
            return
        one = self._pick(draft.types)
        old = Tensor.parse(str(one))
        wrapped = [
            f"tuple<{old.type}>",
            f"tuple<{old.type}, {old.type}>",
            f"!stablehlo.future<{old.type}>",
        ]
        choices = [*wrapped, "token", "tuple<>", "2xf32", str(self._pick(draft.types))]
        if not old.is_plain:
            choices += [self._tweaked(old.short)] * 4
        elif "!quant" not in old.short:
            choices.append(f"memref<{old.short}>")
        new = Tensor.parse(self._pick(choices)).short
        same = [each for each in draft.types if each == one]
        for each in same if self._chance(0.5) else [one]:
            vars(each).update(vars(Shaped.parse(new)))

    def _change_bareness(self, draft: _Draft) -> None:
        """Tensors become bare numbers, or back, perhaps of another element type."""
        element = self._pick(ELEMENTS) if self._chance(0.3) else ""
        form, share = self._pick((BARE, BARE, "", "2x")), self._pick((0.4, 1))
        for each in draft.types:
            if (each.is_tensor or each.element.startswith(BARE)) and self._chance(share):
                new = form + (element or each.element.removeprefix(BARE))
                vars(each).update(vars(Shaped.parse(new)))

    def _recount(self, draft: _Draft) -> None:
        """More or fewer of a variadic value, or of all of them together."""
        lists = [draft.values[n] for n in self._variadic if isinstance(draft.values.get(n), list)]
        bodies = [b for name in self._bodies for b in listed(draft.values.get(name))]
        lists += [
            side for b in bodies if isinstance(b, Signature) for side in (b.inputs, b.outputs)
        ]
        if lists and self._chance(0.4):
            lists = [self._pick(lists)]
        elif self._chance(0.5):
            lists = [each for each in lists if self._chance(0.8)]
        times = self._pick((0, 2, 2, LONG_LIST, LONG_LIST, 5, -1, 1))
        for items in lists:
            more = (
                [*items, *items[-1:]] if times == 1 else items[:-1] if times < 0 else items * times
            )
            items[:] = [copy.deepcopy(each) for each in more[:16]]
        if lists:
            opened = self._opened({name: _closed(value) for name, value in draft.values.items()})
            vars(draft).update(vars(opened))

    def _grow(self, draft: _Draft) -> None:
        """Further dimensions at the end of some tensors, and entries for them in some lists."""
        chosen = self._some_tensors(draft, "rank", "rank", "element", "element")
        rank = len(chosen[0].sizes) if chosen else 0
        count, size = self._pick((1, 1, 2, max(1, HIGH_RANK - rank))), self._pick((1, 1, 2))
        for each in chosen:
            if each.sizes or each is chosen[0]:
                each.sizes, each.contents = each.sizes + [str(size)] * count, ""
        for port in self._attributes:
            items = draft.values.get(port.name)
            if isinstance(items, list) and self._chance(0.9 if len(items) == rank else 0.4):
                fresh = list(range(rank, rank + count))
                if port.form.kind == "ints":
                    repeated = self._pick([size, 1, 0, *items[-1:]])
                    positions = all(0 <= item < rank for item in items) and self._chance(0.6)
                    items += fresh if positions else [repeated] * count
                else:
                    items += [
                        [0, 0] if port.form.kind == "matrix" else each for each in items[-1:]
                    ] * count

    def _renumber(self, draft: _Draft) -> None:
        """One size becomes another, wherever it stands."""
        sizes = [size for each in draft.types for size in each.sizes if size.isdigit()]
        old, new = self._pick(sizes or ["2"]), self._pick(SIZES)
        for each in draft.types:
            if old in each.sizes and not each.contents:
                each.sizes = [new if size == old else size for size in each.sizes]
        for port in self._attributes if new.isdigit() else ():
            items = draft.values.get(port.name)
            if isinstance(items, list) and port.form.kind == "ints" and self._chance(0.5):
                items[:] = [int(new) if item == int(old) else item for item in items]

    # Numbers

    def _change_contents(self, draft: _Draft) -> None:
        operands = [each for each in draft.types if re.match(r"u?i\d\d|index", each.element)]
        if not operands:
            return
        one = self._pick(operands)
        numbers = [int(each) for each in re.findall(r"-?\d+", one.contents)]
        if len(one.sizes) == 1 and not one.contents.startswith("%"):
            numbers = self._list(numbers, lambda: self._number(1), self._number)
            one.sizes, one.contents = [str(len(numbers))], str(numbers) if numbers else ""
        else:
            one.contents = self._tweaked(one.contents) if numbers else str(self._number(1))

    def _change_grid(self, draft: _Draft) -> None:
        for name in GRID:
            draft.values[name] = self._pick((1, 1, 2, 2, 3, 4))

    def _number(self, old: int) -> int:
        return old + self._pick((-1, 1)) if self._chance(0.5) else self._pick(NUMBERS)

    def _list(
        self, items: list[Any], new: Callable[[], Any], changed: Callable[[Any], Any]
    ) -> list[Any]:
        at = self._random.randrange(len(items)) if items else 0
        how = self._pick(("add", "drop", *("change",) * 4, "shuffle", "clear", "repeat"))
        if not items or how == "add":
            items.insert(self._random.randint(0, len(items)), new())
        elif how == "change":
            items[at] = changed(items[at])
        elif how == "shuffle":
            self._random.shuffle(items)
        elif how == "repeat":
            items.append(copy.deepcopy(items[at]))
        else:
            del items[slice(None) if how == "clear" else slice(at, at + 1)]
        return items

    def _matrix(self, rows: list[list[int]]) -> list[list[int]]:
        width = len(rows[0]) if rows else 2
        if self._chance(0.15):
            count, width = self._pick((1, 2, LONG_LIST, 5)), self._pick((0, 1, 2, 2, 3))
            return [[row * width + n for n in range(width)] for row in range(count)]

        def changed(row: list[int]) -> list[int]:
            at = self._random.randrange(width) if width else 0
            return [self._number(each) if n == at else each for n, each in enumerate(row)]

        return self._list(
            rows, lambda: [self._pick((0, 0, 1, 2, 3)) for _ in range(width)], changed
        )

    def _tweaked(self, text: str) -> str:
        """Text whose grammar is unknown, with a number, an element type or a character changed."""
        if found := DENSE.fullmatch(text):
            rows = [
                [int(n) for n in re.findall(r"-?\d+", row)]
                for row in re.findall(r"\[[^][]*\]", text)
            ]
            if found[1].startswith("[["):
                rows = self._matrix(rows)
                shape = f"{len(rows)}x{len(rows[0]) if rows else 0}"
                return f"dense<{rows if any(rows) else ''}> : tensor<{shape}x{found[2]}>"
            row = self._list(rows[0] if rows else [], lambda: self._number(1), self._number)
            return f"dense<{row or ''}> : tensor<{len(row)}x{found[2]}>"
        places = list(re.finditer(r"(?<![a-wyz\d])(?:-?\d+|[fi]\d+)", text))
        if places:
            old = self._pick(places)
            new = (
                self._pick(ELEMENTS)
                if old[0][0] in "fi"
                else self._pick((self._number(int(old[0])),) * 4 + ("?",))
            )
            return f"{text[: old.start()]}{new}{text[old.end() :]}"
        at = self._random.randrange(len(text) + 1)
        inserted = self._pick(["", *re.sub(r'["\\#@]', "", text)])
        return (
            text if text[:1] in '"#@{[' else text[:at] + inserted + text[at + self._pick((0, 1)) :]
        )

    def _change_attribute(self, draft: _Draft) -> None:
        port, other = self._pick(self._attributes), self._pick(self._attributes)
        values = draft.values
        old, beside = values.get(port.name), values.get(other.name)
        if port.form == other.form and port is not other and self._chance(0.3):
            if isinstance(old, list) and old and self._chance(0.6):  # an item moves across
                item = old.pop(self._random.randrange(len(old)))
                values[other.name] = sorted([*listed(beside), item], key=str)
            else:
                values[port.name], values[other.name] = beside, old
        elif old is not None and self._chance(0.08):
            values[port.name] = None
        elif not isinstance(old, Signature):
            values[port.name] = self._attribute(port, old)

    def _attribute(self, port: Attribute, old: Any) -> Any:
        seen = [edits[port.name] for edits in self._known if edits.get(port.name) is not None]
        if seen and self._chance(0.1 if old is not None else 0.5):
            return copy.deepcopy(self._pick(seen))
        return self._of_form(port.form, old)

    def _of_form(self, form: Form, old: Any) -> Any:
        if form.is_list and not isinstance(old, str):
            single = Form(form.kind, enum=form.enum, struct=form.struct)
            items = self._list(
                listed(old), lambda: self._of_form(single, None), lambda x: self._of_form(single, x)
            )
            return [each for each in items if each is not None]
        if form.enum:
            return self._pick(form.enum.cases)
        if form.struct and not isinstance(old, str):
            fields, old = form.struct.fields, dict(old or {})
            names = [self._pick(list(fields))] if old or form.struct.sparse else list(fields)
            return old | {name: self._of_form(fields[name], old.get(name)) for name in names}
        match form.kind, old:
            case "bool" | "flag", _:
                return not old
            case "type", _:
                return self._pick(
                    ("bf16", "f16", "f32", "f32", "tf32", "f64", "f8E5M2", "f8E4M3FN", "i8")
                )
            case "float32" | "float64", _:
                return self._pick(("-1.0", "0.0", "0.5"))
            case _, str(text):
                return self._tweaked(text)
            case "int" | "int32", _:
                return self._number(old or 0)
            case "ints", _:
                return self._list(listed(old), lambda: self._number(1), self._number)
            case "bools", _:
                return self._list(listed(old), lambda: self._chance(0.5), lambda each: not each)
            case "matrix", _:
                return self._matrix(old or [])
        return old


def _closed(value: object) -> object:
    if isinstance(value, list):
        return [_closed(each) for each in value]
    return str(value) if isinstance(value, Shaped | Signature) else value
