"""Corners of the ops that move, sort and fold elements, with answers worked out by hand."""

import itertools
import re

import numpy as np
import pytest

NAN, INF = np.nan, np.inf
MOST, LEAST = np.iinfo(np.int64).max, np.iinfo(np.int64).min
DTYPES = {"f": "f", "i": "i", "u": "ui"}


def type_of(array):
    element = f"{DTYPES[array.dtype.kind]}{8 * array.dtype.itemsize}"
    return f"tensor<{''.join(f'{size}x' for size in array.shape)}{element}>"


def region(text, *elements):
    """A region over %a, %b, %c, ..., in which `T` is the first one's type and `P` a predicate's."""
    arguments = ", ".join(
        f"%{name}: tensor<{each}>" for name, each in zip("abcd", elements, strict=False)
    )
    text = re.sub(r"\bT\b", f"tensor<{elements[0]}>", re.sub(r"\bP\b", "tensor<i1>", text))
    return f"{{ ^bb0({arguments}): {text} }}"


def folding(op, element):
    return region(f"%r = stablehlo.{op} %a, %b : T stablehlo.return %r : T", element, element)


def comparing(direction, *elements):
    return region(
        f"%r = stablehlo.compare {direction}, %a, %b : (T, T) -> P stablehlo.return %r : P",
        *elements,
    )


def program(op, inputs, result_types, prelude=""):
    """`op` is a generic op without its operands, as in `"stablehlo.sort" ({...}) {...}`."""
    name, _, rest = op.partition(" ")
    names = [f"%in{index}" for index in range(len(inputs))]
    outputs, returned = (
        ", ".join(f"%out{index}" for index in range(len(result_types))),
        ", ".join(result_types),
    )
    parameters = ", ".join(f"{each}: {type_}" for each, type_ in zip(names, inputs, strict=True))
    return f"""{prelude} func.func @main({parameters}) -> ({returned}) {{
      {outputs} = {name}({", ".join(names)}) {rest} : ({", ".join(inputs)}) -> ({returned})
      return {outputs} : {returned}
    }}"""


@pytest.fixture
def check(run_program):
    """The op gives exactly the `wanted` bits, on both paths."""

    def run(op, inputs, wanted, prelude="", flags=()):
        text = program(op, [*map(type_of, inputs)], [*map(type_of, wanted)], prelude)
        for path in ([], ["--reference"]):
            found = run_program(text, *inputs, flags=[*path, *flags])
            for one, other in zip(found, wanted, strict=True):
                np.testing.assert_array_equal(one, other, strict=True)
                assert one.tobytes() == other.tobytes()

    return run


def f32(value):
    return np.array(value, np.float32)


def i32(value):
    return np.array(value, np.int32)


def scatter_of_windows(body):
    numbers = "update_window_dims = [1], scatter_dims_to_operand_dims = [0], index_vector_dim = 1"
    return f'"stablehlo.scatter" ({body}) {{scatter_dimension_numbers = #stablehlo.scatter<{numbers}>}}'


@pytest.mark.parametrize(
    ("start", "first"),
    [
        (np.uint8(200), 200),
        (np.uint64(2**64 - 1), 298),
        (np.int8(-56), 0),
        (np.int64(LEAST), 0),
        (np.int64(MOST), 298),
    ],
)
def test_starts_are_clamped_by_their_own_signedness(check, start, first):
    data, start = np.arange(300, dtype=np.int32), np.array(start)
    sizes = "slice_sizes = array<i64: 2>"
    numbers = "dimension_numbers = #stablehlo.gather<offset_dims = [0], start_index_map = [0]>"
    check(f'"stablehlo.gather" {{{numbers}, {sizes}}}', [data, start], [data[first : first + 2]])
    check(f'"stablehlo.dynamic_slice" {{{sizes}}}', [data, start], [data[first : first + 2]])
    updated = data.copy()
    updated[first : first + 2] = -1
    check('"stablehlo.dynamic_update_slice" ', [data, i32([-1, -1]), start], [updated])


def test_scatter_drops_only_the_elements_that_fall_outside(check):
    starts = np.array([-2, 3, MOST, LEAST, 4])
    updates = i32([[1, 2, 3], [10, 20, 30], [7, 7, 7], [7, 7, 7], [7, 7, 7]])
    check(
        scatter_of_windows(folding("add", "i32")),
        [i32([0] * 4), starts, updates],
        [i32([3, 0, 0, 10])],
    )


def test_scatter_keeps_an_unsigned_index_with_its_top_bit_set(check):
    wanted = np.zeros(256, np.int32)
    wanted[200:202] = 5, 6
    inputs = [np.zeros(256, np.int32), np.array([200], np.uint8), i32([[5, 6]])]
    check(scatter_of_windows(folding("add", "i32")), inputs, [wanted])


def test_the_last_window_to_overwrite_an_element_wins(check):
    overwrite = region("stablehlo.return %b : T", "i32", "i32")
    inputs = [i32([0] * 4), i32([1, 0, 2]), i32([[1, 2], [3, 4], [5, 6]])]
    check(scatter_of_windows(overwrite), inputs, [i32([3, 4, 5, 6])])


def test_scatter_is_the_same_on_any_number_of_threads(check):
    rng = np.random.default_rng(0)
    starts, updates = rng.integers(0, 399_000, 60), f32(rng.standard_normal((60, 1000)))
    starts[:20] = np.linspace(199_100, 200_000, 20)
    wanted = np.zeros(400_000, np.float32)
    for start, update in zip(starts, updates, strict=True):
        wanted[start : start + 1000] += update
    inputs = [np.zeros_like(wanted), starts, updates]
    check(scatter_of_windows(folding("add", "f32")), inputs, [wanted], flags=["--threads", "4"])


def test_pad_takes_huge_amounts_that_cancel(check):
    amounts = {"edge_padding_low": -(2**62), "edge_padding_high": 1, "interior_padding": 2**62}
    attributes = ", ".join(f"{name} = array<i64: {value}>" for name, value in amounts.items())
    check(f'"stablehlo.pad" {{{attributes}}}', [i32([1, 2]), i32(9)], [i32([9, 2, 9])])


def test_padding_and_holes_in_a_window_hold_the_init_value(check):
    window = "window_dimensions = array<i64: 2>, base_dilations = array<i64: 2>, padding = dense<[[2, 0]]> : tensor<1x2xi64>"
    op = f'"stablehlo.reduce_window" ({folding("add", "i32")}) {{{window}}}'
    check(op, [i32([1, 2]), i32(100)], [i32([300, 201, 201, 202])])


def test_reduce_counts_the_init_value_once_and_converts_inputs_first(check):
    op = f'"stablehlo.reduce" ({folding("add", "i32")}) {{dimensions = array<i64: 0>}}'
    check(op, [np.array([100, 100, 100], np.int8), np.array(7, np.int8)], [i32(307)])


def test_reduce_runs_a_body_on_rows(check):
    data = np.arange(24, dtype=np.int32).reshape(3, 2, 4)
    op = f'"stablehlo.reduce" ({folding("add", "3xi32")}) {{dimensions = array<i64: 1>}}'
    check(op, [data, i32([100, 200, 300])], [i32(data.sum(1) + i32([[100], [200], [300]]))])


def test_a_running_fold_takes_any_body(check):
    window = (
        "window_dimensions = array<i64: 1, 4>, padding = dense<[[0, 0], [3, 0]]> : tensor<2x2xi64>"
    )
    horner = region(
        "%t = stablehlo.add %a, %a : T %r = stablehlo.add %t, %b : T stablehlo.return %r : T",
        "i32",
        "i32",
    )
    op = f'"stablehlo.reduce_window" ({horner}) {{{window}}}'
    check(op, [i32([[1, 0, 1, 1], [0, 1, 0, 0]]), i32(0)], [i32([[1, 2, 5, 11], [0, 1, 2, 4]])])


def test_select_and_scatter_never_selects_padding(check):
    window = "window_dimensions = array<i64: 2>, padding = dense<[[2, 0]]> : tensor<1x2xi64>"
    op = f'"stablehlo.select_and_scatter" ({comparing("GE", "f32", "f32")}, {folding("add", "f32")}) {{{window}}}'
    check(op, [f32([-5, -5, -1]), f32([1, 2, 4, 8]), f32(0.5)], [f32([6.5, 0.5, 8.5])])


KEYS = i32(np.arange(100) * 7 % 5)
PLACES = np.arange(100, dtype=np.int32)
BY_KEY = "%key = stablehlo.compare {}, %a, %b : (T, T) -> P %tie = stablehlo.compare {}, %b, %a : (T, T) -> P"
BY_PLACE = "%later = stablehlo.compare GT, %c, %d : (T, T) -> P"


@pytest.mark.parametrize(
    ("body", "order"),
    [
        ("%r = stablehlo.compare LT, %a, %b : (T, T) -> P", np.lexsort([PLACES, KEYS])),
        ("%r = stablehlo.compare LT, %b, %a : (T, T) -> P", np.lexsort([PLACES, -KEYS])),
        ("%r = stablehlo.compare LE, %a, %b : (T, T) -> P", np.lexsort([-PLACES, KEYS])),
        (
            "%n = stablehlo.compare GE, %a, %b : (T, T) -> P %r = stablehlo.not %n : P",
            np.lexsort([PLACES, KEYS]),
        ),
        (
            f"{BY_KEY.format('GT', 'EQ')} {BY_PLACE} %r = stablehlo.select %tie, %later, %key : P, P",
            np.lexsort([-PLACES, -KEYS]),
        ),
        (f"{BY_KEY.format('LE', 'LE')} %r = stablehlo.xor %key, %key : P", PLACES),
        (
            "%x = stablehlo.multiply %a, %c : T %y = stablehlo.multiply %b, %d : T %r = stablehlo.compare LT, %x, %y : (T, T) -> P",
            np.lexsort([PLACES, KEYS * PLACES]),
        ),
        (
            "%x = stablehlo.subtract %a, %b : T %y = stablehlo.constant dense<0> : T %r = stablehlo.compare LT, %x, %y : (T, T) -> P",
            np.lexsort([PLACES, KEYS]),
        ),
    ],
)
def test_sort_is_stable_however_the_comparator_is_spelled(check, body, order):
    comparator = region(f"{body} stablehlo.return %r : P", *["i32"] * 4)
    check(f'"stablehlo.sort" ({comparator})', [KEYS, PLACES], [KEYS[order], PLACES[order]])


def test_zeros_tie_unless_the_order_is_total(check):
    data, by_value = f32([0.0, -0.0, -1.0, 0.0]), comparing("LT", "f32", "f32")
    check(f'"stablehlo.sort" ({by_value})', [data], [f32([-1.0, 0.0, -0.0, 0.0])])
    check(
        f'"stablehlo.sort" ({by_value.replace("%b : (", "%b, TOTALORDER : (")})',
        [data],
        [f32([-1.0, -0.0, 0.0, 0.0])],
    )


def test_a_comparator_that_is_no_order_still_permutes(check):
    check(
        f'"stablehlo.sort" ({comparing("LT", "f32", "f32")})',
        [f32([3, NAN, 2, 1])],
        [f32([1, 2, 3, NAN])],
    )


TOP_K = '"stablehlo.custom_call" {call_target_name = "mhlo.topk", mhlo.attributes = {k = 6 : i64}}'


@pytest.mark.parametrize("op", ['"chlo.top_k" {k = 6 : i64}', TOP_K])
def test_top_k_follows_the_total_order(check, op):
    data, order = f32([-0.0, -NAN, INF, 0.0, NAN, 1, 1]), i32([4, 2, 5, 6, 3, 0])
    check(op, [data], [data[order], order])


def approximate_top_k(axis, direction="GT"):
    settings = f"reduction_dim = {axis} : i64, top_k = 2 : i64, recall_target = 0.9 : f32"
    arguments = "%a: tensor<f32>, %b: tensor<f32>, %c: tensor<i32>, %d: tensor<i32>"
    comparator = f"""func.func private @before({arguments}) -> tensor<i1> {{
      %r = stablehlo.compare {direction}, %a, %b : (tensor<f32>, tensor<f32>) -> tensor<i1>
      return %r : tensor<i1>
    }}"""
    attributes = f'call_target_name = "ApproxTopK", called_computations = [@before], mhlo.backend_config = {{{settings}}}'
    return f'"stablehlo.custom_call" {{{attributes}}}', comparator


@pytest.mark.parametrize(("axis", "direction"), [*itertools.product([0, 1], ["GT", "LT"])])
def test_approximate_top_k_is_exact(check, axis, direction):
    rng = np.random.default_rng(1)
    data, labels = f32(rng.integers(-40, 40, (5, 90))), i32(rng.integers(0, 999, (5, 90)))
    order = np.argsort(data if direction == "LT" else -data, axis, kind="stable").take([0, 1], axis)
    op, comparator = approximate_top_k(axis, direction)
    wanted = [np.take_along_axis(each, order, axis) for each in (data, labels)]
    check(op, [data, labels, f32(0), i32(0)], wanted, comparator)


@pytest.mark.parametrize(
    ("op", "inputs", "results", "complaint"),
    [
        (TOP_K, ["5xf32"], ["6xf32", "6xi32"], "cut to the `k`"),
        (TOP_K, ["f32"], ["f32", "i32"], "cut to the `k`"),
        (TOP_K, ["7xf32"], ["6xf32"], "two results"),
        (approximate_top_k(0)[0], ["3xf32", "3xi32"], ["2xf32", "2xi32"], "an init value"),
        (
            approximate_top_k(1)[0],
            ["3xf32", "3xi32", "f32", "i32"],
            ["2xf32", "2xi32"],
            "`reduction_dim`",
        ),
        (
            approximate_top_k(0)[0],
            ["3xf32", "2xi32", "f32", "i32"],
            ["2xf32", "2xi32"],
            "of one shape",
        ),
        (approximate_top_k(0)[0], ["3xf32", "f32"], ["2xf32"], "called function"),
    ],
)
def test_top_k_targets_refuse_what_does_not_fit(tablehlo, tmp_path, op, inputs, results, complaint):
    types = [[f"tensor<{each}>" for each in group] for group in (inputs, results)]
    flags = []
    for index, each in enumerate(inputs):
        *shape, element = each.split("x")
        np.save(tmp_path / f"{index}.npy", np.zeros([*map(int, shape)], f"{element[0]}4"))
        flags += ["--input", tmp_path / f"{index}.npy"]
    done = tablehlo("run", "-", *flags, text=program(op, *types, approximate_top_k(0)[1]))
    assert done.returncode == 1
    assert complaint in done.stderr


def test_scan_takes_more_inputs_than_carries(check):
    body = region(
        "%t = stablehlo.multiply %a, %b : T %r = stablehlo.add %t, %c : T stablehlo.return %r : T",
        *["i32"] * 3,
    )
    groups = "operandSegmentSizes = array<i32: 2, 1>, resultSegmentSizes = array<i32: 0, 1>"
    check(
        f'"chlo.scan" ({body}) {{dimension = 0 : i64, {groups}}}',
        [i32([1, 2, 3]), i32([4, 5, 6]), i32(100)],
        [i32(132)],
    )


WIDE_ADD = folding("add", "f64")
ONE = "window_dimensions = array<i64: 1>"
MIXED = {  # inputs in f16, an init value or updates in f32, and a body in f64
    "reduce": (
        f'"stablehlo.reduce" ({WIDE_ADD}) {{dimensions = array<i64>}}',
        ["1xf16", "f32"],
        "f64",
    ),
    "reduce_window": (f'"stablehlo.reduce_window" ({WIDE_ADD}) {{{ONE}}}', ["1xf16", "f32"], "f32"),
    "scatter": (scatter_of_windows(WIDE_ADD), ["1xf16", "1xi32", "1x1xf32"], "f16"),
    "select_and_scatter": (
        f'"stablehlo.select_and_scatter" ({comparing("GE", "f16", "f16")}, {WIDE_ADD}) {{{ONE}}}',
        ["1xf16", "1xf16", "f32"],
        "f16",
    ),
}


@pytest.mark.parametrize("name", MIXED)
def test_profiles_disagree_on_mixed_precision(tablehlo, name):
    op, inputs, xla_element = MIXED[name]

    def is_valid(profile, element):
        text = program(op, [f"tensor<{each}>" for each in inputs], [f"tensor<1x{element}>"])
        return tablehlo("verify", "-", "--profile", profile, text=text).returncode == 0

    assert not is_valid("spec", "f64")
    assert is_valid("upstream", "f64")
    assert not is_valid("upstream", "f32")
    assert is_valid("hlo", xla_element)
    assert not is_valid("hlo", "i32")
