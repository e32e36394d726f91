"""Small changes to one formula, as Python syntax trees."""

import ast
import copy
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations


@dataclass(frozen=True)
class Rewrite:
    tree: ast.expr  # the whole formula afterwards
    kind: str
    change: str  # of the part that differs: "0 < k -> 0 <= k"


Rewriter = Callable[[ast.expr], Iterator[Rewrite]]

STRICTNESS = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt}
IGNORE_ORDER = ("same", "common", "either", "widest", "is_unique", "max", "min", "is_identical")
LOOKALIKES = (
    ("type", "baseline_type"),
    ("element_type", "baseline_element_type"),
    ("is_signed", "is_integer", "is_unsigned"),
    ("is_float", "is_complex"),
    ("is_quantized", "is_per_tensor", "is_per_axis"),
    ("storage_type", "expressed_type", "bits"),
    ("is_promotable", "is_accumulable", "is_alike"),
    ("is_unique", "is_sorted"),
    ("input_types", "output_types"),
    ("common", "either"),
    ("rank", "size"),
    ("sum", "product"),
    ("max", "min"),
    ("all", "any"),
)


def parsed(text: str) -> ast.expr:
    return ast.parse(" ".join(text.split()), mode="eval").body


def _with(node: ast.expr, **fields: object) -> ast.expr:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _becomes(before: ast.expr, after: ast.expr, kind: str) -> Rewrite:
    return Rewrite(after, kind, f"{ast.unparse(before)} -> {ast.unparse(after)}")


def anywhere(node: ast.expr, rewriter: Rewriter) -> Iterator[Rewrite]:
    """Each rewrite of `node` or of one part of it."""
    yield from rewriter(node)
    for name, value in ast.iter_fields(node):
        if name in ("func", "target"):
            continue
        for index, child in enumerate(value if isinstance(value, list) else [value]):
            is_part = isinstance(child, ast.expr | ast.comprehension)
            for each in anywhere(child, rewriter) if is_part else ():
                whole: object = each.tree
                if isinstance(value, list):
                    whole = [*value[:index], each.tree, *value[index + 1 :]]
                yield Rewrite(_with(node, **{name: whole}), each.kind, each.change)


def _all_of(parts: Sequence[ast.expr], operator: ast.boolop) -> ast.expr:
    return parts[0] if len(parts) == 1 else ast.BoolOp(operator, list(parts))


def dropped(node: ast.expr) -> Iterator[Rewrite]:
    """Without one side of an `and` or an `or`, or one link of a chain."""
    if isinstance(node, ast.BoolOp):
        for index, part in enumerate(node.values):
            rest = [*node.values[:index], *node.values[index + 1 :]]
            yield Rewrite(_all_of(rest, node.op), "drop", f"without {ast.unparse(part)}")
    if isinstance(node, ast.Compare) and len(node.ops) > 1:
        sides = [node.left, *node.comparators]
        for index, operator in enumerate(node.ops):
            before = ast.Compare(sides[0], node.ops[:index], sides[1 : index + 1])
            after = ast.Compare(sides[index + 1], node.ops[index + 1 :], sides[index + 2 :])
            link = ast.unparse(ast.Compare(sides[index], [operator], [sides[index + 1]]))
            kept = [chain for chain in (before, after) if chain.ops]
            yield Rewrite(_all_of(kept, ast.And()), "drop", f"without {link}")


def _relinked(node: ast.Compare, index: int, operator: ast.cmpop, kind: str) -> Rewrite:
    left, right = [node.left, *node.comparators][index : index + 2]
    before, after = (ast.Compare(left, [each], [right]) for each in (node.ops[index], operator))
    link = _becomes(before, after, kind)
    operators = [*node.ops[:index], operator, *node.ops[index + 1 :]]
    return Rewrite(_with(node, ops=operators), kind, link.change)


def other_strictness(node: ast.expr) -> Iterator[Rewrite]:
    """`<` for `<=`, and the reverse."""
    if isinstance(node, ast.Compare):
        for index, operator in enumerate(node.ops):
            if other := STRICTNESS.get(type(operator)):
                yield _relinked(node, index, other(), "boundary")


def _integer(node: ast.AST) -> int | None:
    match node:
        case ast.Constant(int(value)) if not isinstance(value, bool):
            return value
        case ast.UnaryOp(ast.USub(), ast.Constant(int(value))):
            return -value
    return None


def moved_constants(node: ast.expr) -> Iterator[Rewrite]:
    """One more and one less, for each number that stands directly in `node`."""

    def moved(part: ast.expr) -> Iterator[Rewrite]:
        value = _integer(part)
        if value is not None and any(part is child for child in ast.iter_child_nodes(node)):
            yield from (Rewrite(parsed(str(value + step)), "", "") for step in (-1, 1))

    if _integer(node) is None and any(_integer(c) is not None for c in ast.iter_child_nodes(node)):
        yield from (_becomes(node, each.tree, "constant") for each in anywhere(node, moved))


def _canonical(node: object, any_order: bool = False) -> str:
    """The same for formulas that differ only in the order of symmetric parts."""
    if isinstance(node, list):
        texts = [_canonical(each, any_order) for each in node]
        return f"[{','.join(sorted(texts) if any_order else texts)}]"
    match node:
        case ast.BoolOp(operator, parts):
            return type(operator).__name__ + _sorted(parts)
        case ast.BinOp(_, ast.Add() | ast.Mult() as operator, _):
            return type(operator).__name__ + _sorted(_terms(node, type(operator)))
        case ast.Compare(left, operators, rest) if all(
            isinstance(each, ast.Eq | ast.NotEq) for each in operators
        ):
            return _canonical(operators) + _sorted([left, *rest])
        case ast.Call(ast.Name(name), arguments):
            return name + _canonical(arguments, any_order or name in IGNORE_ORDER)
        case ast.AST():
            fields = (_canonical(value, any_order) for _, value in ast.iter_fields(node))
            return f"{type(node).__name__}({','.join(fields)})"
    return repr(node)


def _sorted(parts: Sequence[ast.expr]) -> str:
    return repr(sorted(map(_canonical, parts)))


def _terms(node: ast.expr, operator: type) -> list[ast.expr]:
    if isinstance(node, ast.BinOp) and isinstance(node.op, operator):
        return [*_terms(node.left, operator), *_terms(node.right, operator)]
    return [node]


def _names(tree: ast.expr) -> list[ast.Name]:
    called = [node.func for node in ast.walk(tree) if isinstance(node, ast.Call)]
    return [node for node in ast.walk(tree) if isinstance(node, ast.Name) and node not in called]


def exchanged(tree: ast.expr, alike: Callable[[str], Sequence[str]]) -> Iterator[Rewrite]:
    """Two names of one sort change places, unless the formula is plainly symmetric in them."""
    for a, b in combinations(sorted({name.id for name in _names(tree)}), 2):
        if b in alike(a):
            swapped = parsed(ast.unparse(tree))
            for name in _names(swapped):
                name.id = {a: b, b: a}.get(name.id, name.id)
            if _canonical(swapped) != _canonical(tree):
                yield Rewrite(swapped, "exchange", f"{a} <-> {b}")


def slips(
    node: ast.expr, alike: Callable[[str], Sequence[str]], is_list: Callable[[ast.expr], bool]
) -> Iterator[Rewrite]:
    """Further mistakes: a neighbouring name, function or operator, or only part of a list."""
    others: list[ast.expr] = []
    match node:
        case ast.Name(name):
            others = [ast.Name(other) for other in alike(name)]
        case ast.Call(ast.Name(name)):
            names = [other for group in LOOKALIKES if name in group for other in group]
            others = [_with(node, func=ast.Name(other)) for other in names if other != name]
            if name in ("is_unique", "is_sorted"):
                others += [_with(node, args=each) for each in _in_part(node.args, is_list)]
        case ast.BinOp(left, _, right):
            others = [left, right, *(_with(node, op=each) for each in (ast.Add(), ast.Sub()))]
        case ast.BoolOp(operator):
            others = [_with(node, op=ast.Or() if isinstance(operator, ast.And) else ast.And())]
        case ast.IfExp(_, then, otherwise):
            others = [then, otherwise]
        case ast.List(items) if len(items) > 1:
            others = [_with(node, elts=[*items[:n], *items[n + 1 :]]) for n in range(len(items))]
        case ast.Compare(left, operators, rest):
            for index in range(len(operators)):
                for other in (ast.LtE(), ast.GtE(), ast.Eq(), ast.NotEq()):
                    yield _relinked(node, index, other, "slip")
            for first, *later in _in_part([left, *rest], is_list):
                others.append(_with(node, left=first, comparators=later))
    yield from (Rewrite(other, "slip", "") for other in others)


def _in_part(
    sides: Sequence[ast.expr], is_list: Callable[[ast.expr], bool]
) -> Iterator[list[ast.expr]]:
    lists = [is_list(side) for side in sides]
    for cut in (
        (":min(1, {})", ":min(2, {})", "min(1, {}):", ":max(0, {} - 1)") if any(lists) else ()
    ):
        yield [
            parsed(f"({text})[{cut.format(f'len({text})')}]") if listed else side
            for side, text, listed in zip(sides, map(ast.unparse, sides), lists, strict=True)
        ]
