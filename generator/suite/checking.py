"""The text of one test: an op, its inputs, what it must give, and a `@main` that compares."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ..emit.programs import Tensor, function
from ..table.kinds import Cost, DtypeKind
from ..table.model import Dtype, Op, Table

# How many roundings of its dtype a computed float may be off by. Narrow ones round less often.
ROUNDINGS, NARROW_ROUNDINGS, SINGLE_BITS = 32, 2, 32


@dataclass(frozen=True)
class Constant:
    tensor: Tensor
    dtype: Dtype


def _special(word: str, dtype: Dtype) -> str:
    """MLIR spells an infinity or a NaN by its bits."""
    top = ((1 << dtype.exponent) - 1) << dtype.mantissa
    sign = 1 << (dtype.bits - 1)
    if word.endswith("inf"):
        return hex(top | sign if word.startswith("-") else top)
    ones = (1 << (dtype.exponent + dtype.mantissa)) - 1
    return hex(sign if dtype.specials == "unsigned_zero" else ones)


def constants(printed: str, table: Table) -> list[Constant]:
    """From what `tablehlo run` printed."""
    dtypes = {dtype.spelling: dtype for dtype in table.dtypes.values()}
    found = []
    for type_, _, values in (line.partition(" ") for line in printed.splitlines()):
        short = type_.removeprefix("tensor<").removesuffix(">")
        dtype = dtypes[Tensor(short, "").element]
        for word in ("-inf", "inf", "-nan", "nan"):
            values = values.replace(word, _special(word, table.dtypes[dtype.part]))
        found.append(Constant(Tensor(short, "" if values == "[]" else values), dtype))
    return found


def _returning(name: str, values: Sequence[Constant]) -> list[str]:
    named = {f"%{index}": each.tensor for index, each in enumerate(values)}
    lines = [f"{key} = stablehlo.constant {tensor.elements}" for key, tensor in named.items()]
    return function(name, [], lines, named)


def _types(values: Sequence[Constant]) -> str:
    return ", ".join(each.tensor.type for each in values)


def _call(name: str, prefix: str, results: Sequence[Constant], inputs: Sequence[Constant]) -> str:
    names = ", ".join(f"%{prefix}{index}" for index in range(len(results)))
    given = ", ".join(f"%input{index}" for index in range(len(inputs)))
    call = f"func.call @{name}({given}) : ({_types(inputs)}) -> ({_types(results)})"
    return f"{names} = {call}" if results else call


def _agreement(n: int, result: Constant, is_exact: bool, table: Table) -> list[str]:
    """Defines `%agrees<n>`, true for each element that is as expected."""
    tensor, part = result.tensor, table.dtypes[result.dtype.part]
    truths, pair = f"tensor<{tensor.shape}i1>", f"%found{n}, %expected{n}"
    if part.kind is not DtypeKind.FLOAT:
        signature = f"({tensor.type}, {tensor.type}) -> {truths}"
        return [f"%agrees{n} = stablehlo.compare EQ, {pair} : {signature}"]
    roundings = 0 if is_exact else ROUNDINGS if part.bits >= SINGLE_BITS else NARROW_ROUNDINGS
    wide = f"tensor<{tensor.shape}{table.dtypes[result.dtype.lane].spelling}>"
    real = f"tensor<{tensor.shape}{part.lane}>"
    compared, reals = f"({wide}, {wide}) -> {truths}", f"({real}, {real}) -> {truths}"
    text = f"""%a = stablehlo.convert %found : ({tensor.type}) -> {wide}
        %b = stablehlo.convert %expected : ({tensor.type}) -> {wide}
        %equal = stablehlo.compare EQ, %a, %b : {compared}
        %a_nan = stablehlo.compare NE, %a, %a : {compared}
        %b_nan = stablehlo.compare NE, %b, %b : {compared}
        %both_nan = stablehlo.and %a_nan, %b_nan : {truths}
        %same = stablehlo.or %equal, %both_nan : {truths}
        %difference = stablehlo.subtract %a, %b : {wide}
        %error = stablehlo.abs %difference : ({wide}) -> {real}
        %size = stablehlo.abs %b : ({wide}) -> {real}
        %one = stablehlo.constant dense<1.0> : {real}
        %scale = stablehlo.maximum %size, %one : {real}
        %relative = stablehlo.divide %error, %scale : {real}
        %tolerance = stablehlo.constant dense<{roundings * 2.0**-part.mantissa:.6e}> : {real}
        %close = stablehlo.compare LT, %relative, %tolerance : {reals}
        %agrees = stablehlo.or %same, %close : {truths}"""
    return [re.sub(r"%\w+", rf"\g<0>{n}", line.strip()) for line in text.splitlines()]


def _main(
    op: Op, inputs: Sequence[Constant], results: Sequence[Constant], table: Table
) -> list[str]:
    lines = [
        _call("inputs", "input", inputs, []),
        _call("test", "found", results, inputs),
        _call("expected", "expected", results, []),
        "%passed0 = stablehlo.constant dense<true> : tensor<i1>",
    ]
    for n, result in enumerate(results):
        shape = result.tensor.shape
        lines += _agreement(n, result, op.cost in (Cost.FREE, Cost.MEMORY), table)
        lines.append(
            f"%passed{n + 1} = stablehlo.reduce(%agrees{n} init: %passed{n}) applies stablehlo.and"
            f" across dimensions = {list(range(shape.count('x')))}"
            f" : (tensor<{shape}i1>, tensor<i1>) -> tensor<i1>"
        )
    return function("main", [], lines, {f"%passed{len(results)}": Tensor("i1", "")})


def with_inputs(test: str, inputs: Sequence[Constant]) -> str:
    """A program whose `@main` gives what `@test` does for these inputs."""
    signature = re.search(r"@test\(.*\) -> \((.*)\) \{", test)
    assert signature
    results = [Tensor.parse(each) for each in signature[1].split(", ")]
    names = {f"%found{index}": tensor for index, tensor in enumerate(results)}
    given = ", ".join(f"%input{index}" for index in range(len(inputs)))
    call = f"{', '.join(names)} = func.call @test({given}) : ({_types(inputs)}) -> ({signature[1]})"
    main = function("main", [], [_call("inputs", "input", inputs, []), call], names)
    return "\n".join([test, *_returning("inputs", inputs), *main]) + "\n"


def self_checking(
    op: Op, test: str, inputs: Sequence[Constant], results: Sequence[Constant], table: Table
) -> str:
    lines = [
        f"// {op.name}: @main returns true if @test, given @inputs, returns @expected.",
        test.rstrip(),
        *_returning("inputs", inputs),
        *_returning("expected", results),
        *_main(op, inputs, results, table),
    ]
    return "\n".join(lines) + "\n"
