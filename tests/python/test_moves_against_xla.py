"""Gather, scatter, pad, sort and the windowed ops on random shapes and attributes.

Many cases share one program. The plain kernels and the tuned path must both give what XLA:CPU gives
or, where XLA departs from the specification, the same as each other. Values are small whole numbers,
so that results are exact in any order. Set TABLEHLO_SEED to try other cases.
"""

import os
from functools import partial

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import lax

SEED = int(os.environ.get("TABLEHLO_SEED", "0"))
TUNED_FLAGS = [
    (),
    ("--threads", "3", "--max-isa", "avx2"),
    ("--threads", "1", "--max-isa", "baseline"),
]
NUMBERS = [np.float32, np.float32, np.int32, np.float64, np.int64, np.int8, np.uint16]


def pick(rng, choices):
    return choices[rng.integers(len(choices))]


def ints(rng, low, high, count):
    return tuple(rng.integers(low, high + 1, count).tolist())


def subset(rng, items, count=None):
    count = rng.integers(len(items) + 1) if count is None else count
    return [items[i] for i in rng.permutation(len(items))[:count]]


def values(rng, shape, dtype):
    return np.asarray(rng.integers(-9, 10, shape)).astype(dtype)


def some_shape(rng, rank, longest):
    """Small sizes, but for one."""
    shape = list(ints(rng, 1, 5, rank))
    if rank:
        shape[rng.integers(rank)] = int(rng.integers(1, longest + 1))
    return tuple(shape)


def viewed(rng, array):
    """An argument, and a way to make `array` of it that the planner turns into strides."""
    order = rng.permutation(array.ndim)
    transposed = array.transpose(order), lambda x: x.transpose(np.argsort(order))
    reversed_ = np.flip(array), jnp.flip
    sliced = np.stack([array, array + 1], -1), lambda x: x[..., 0]
    return pick(rng, [(array, lambda x: x)] * 3 + [transposed, reversed_, sliced])


def indexing(rng, longest, *, reach):
    """What gather and scatter share. Starts pass the last that fits by up to `reach`."""
    rank = int(rng.integers(1, 5))
    shape, batch = (
        list(some_shape(rng, rank, longest)),
        list(some_shape(rng, rng.integers(3), longest // 2)),
    )
    paired = subset(rng, range(len(batch)), rng.integers(min(len(batch), rank - 1) + 1))
    batching = sorted(subset(rng, range(rank), len(paired)))
    for own, other in zip(batching, paired, strict=True):
        shape[own] = batch[other] = min(batch[other], 6)
    free = [axis for axis in range(rank) if axis not in batching]
    collapsed, indexed = (
        sorted(subset(rng, free)),
        subset(rng, free, rng.integers(1, len(free) + 1)),
    )
    sliced = [axis for axis in free if axis not in collapsed]
    sizes = [
        pick(rng, [n, int(rng.integers(1, n + 1))]) if i in sliced else 1
        for i, n in enumerate(shape)
    ]
    window_dims = sorted(subset(rng, range(len(batch) + len(sliced)), len(sliced)))
    windows = list(batch)
    for position, axis in zip(window_dims, sliced, strict=True):
        windows.insert(position, sizes[axis])
    beyond = [reach if axis in sliced else 2 for axis in indexed]
    starts = [
        rng.integers(-r, shape[a] - sizes[a] + r + 1, batch)
        for a, r in zip(indexed, beyond, strict=True)
    ]
    indices = np.stack(starts, -1).astype(pick(rng, [np.int32, np.int32, np.int64, np.int16]))
    numbers = map(tuple, (window_dims, collapsed, indexed, batching, paired))
    return shape, indices, tuple(numbers), sizes, windows


def gather(rng, longest):
    shape, indices, numbers, sizes, _ = indexing(rng, longest, reach=3)
    operand = values(rng, shape, pick(rng, [*NUMBERS, np.complex64, np.complex128]))
    numbers = lax.GatherDimensionNumbers(*numbers)
    return partial(
        lax.gather, dimension_numbers=numbers, slice_sizes=sizes, mode="promise_in_bounds"
    ), [operand, indices]


def scatter(rng, longest, reach=0):
    shape, indices, numbers, _, windows = indexing(rng, longest, reach=reach)
    dtype = pick(rng, NUMBERS)
    functions = [lax.scatter, lax.scatter_add, lax.scatter_sub, lax.scatter_min, lax.scatter_max]
    function = pick(rng, functions + [lax.scatter_mul] * np.issubdtype(dtype, np.integer))
    from_zeros, repeats = rng.random(2) < 0.2

    def apply(operand, indices, updates):
        operand = jnp.zeros_like(operand) if from_zeros else operand
        updates = jnp.broadcast_to(updates[:1], windows) if repeats and windows else updates
        return function(
            operand, indices, updates, lax.ScatterDimensionNumbers(*numbers), mode="drop"
        )

    return apply, [values(rng, shape, dtype), indices, values(rng, windows, dtype)]


def scatter_partly_outside(rng, longest):
    return scatter(rng, longest, reach=4)


def pad(rng, longest):
    shape, dtype = some_shape(rng, rng.integers(1, 5), longest), pick(rng, NUMBERS)
    amounts = [(*ints(rng, -(n // 2), 3, 2), pick(rng, [0, 0, 1, 2])) for n in shape]
    return partial(lax.pad, padding_config=amounts), [
        values(rng, shape, dtype),
        values(rng, (), dtype),
    ]


def sort_values(rng, shape):
    array = values(rng, shape, pick(rng, [*NUMBERS, np.float16]))
    if rng.random() < 0.5:
        array = array * rng.integers(1, 3000, shape).astype(array.dtype)
    if np.issubdtype(array.dtype, np.floating):
        special = rng.choice([np.nan, -np.nan, np.inf, -np.inf, -0.0], shape)
        array = np.where(rng.random(shape) < 0.1, special, array).astype(array.dtype)
    return array


def sort(rng, longest):
    shape = some_shape(rng, rng.integers(1, 4), longest)
    arrays = [sort_values(rng, shape) for _ in range(rng.integers(1, 4))]
    axis, keys = int(rng.integers(len(shape))), int(rng.integers(len(arrays))) + 1
    return lambda *arrays: lax.sort(arrays, axis, num_keys=keys), arrays


def top_k(rng, longest):
    length = int(rng.integers(1, 4 * longest))
    k = min(length, pick(rng, [1, 3, 17, 40, length]))
    return partial(lax.top_k, k=k), [sort_values(rng, (*ints(rng, 1, 3, rng.integers(3)), length))]


def window_attributes(rng, shape):
    spans = [rng.random() < 0.6 for _ in shape]
    window = [
        int(rng.integers(1, min(n, 3) + 1)) if span else 1
        for n, span in zip(shape, spans, strict=True)
    ]
    strides = [int(rng.integers(1, 4)) if span else 1 for span in spans]
    return spans, window, strides, [ints(rng, 0, size - 1, 2) for size in window]


def reduce_window(rng, longest, init=None):
    shape, dtype = some_shape(rng, rng.integers(1, 5), longest), pick(rng, NUMBERS[:5])
    spans, window, strides, padding = window_attributes(rng, shape)
    holes, gaps = ([pick(rng, [1, 1, 1, 2, 3]) if span else 1 for span in spans] for _ in range(2))
    padding = [
        (low + 4 * (gap > 1) - (n > 8), high + 2) if span else (low, high)
        for (low, high), gap, n, span in zip(padding, gaps, shape, spans, strict=True)
    ]
    body, identity = pick(
        rng, [(lax.add, 0), (lax.max, -99), (lax.min, 99), (lambda a, b: lax.max(a, abs(b)), 0)]
    )
    start = dtype(identity if init is None else init)
    return lambda x: lax.reduce_window(x, start, body, window, strides, padding, holes, gaps), [
        values(rng, shape, dtype)
    ]


def reduce_window_from_any_init(rng, longest):
    if rng.random() < 0.5:
        return reduce_window(rng, longest, init=3)
    length, body = int(rng.integers(2, 40)), pick(rng, [lax.add, lax.max])
    padding = [(0, 0), pick(rng, [(length - 1, 0), (0, length - 1)])]
    return lambda x: lax.reduce_window(x, np.int32(3), body, (1, length), (1, 1), padding), [
        values(rng, (3, length), np.int32)
    ]


def pooling_with_positions(rng, longest):
    shape = some_shape(rng, rng.integers(1, 4), longest)
    _, window, strides, padding = window_attributes(rng, shape)

    def better(a, b):
        keeps = (a[0] > b[0]) | (a[0] == b[0]) & (a[1] < b[1])
        return lax.select(keeps, a[0], b[0]), lax.select(keeps, a[1], b[1])

    inits = np.float32(-np.inf), np.int32(0)
    arrays = [values(rng, shape, np.float32), values(rng, shape, np.int32)]
    return lambda *arrays: lax.reduce_window(
        arrays, inits, better, window, strides, padding
    ), arrays


def cumulative(rng, longest):
    shape = list(some_shape(rng, rng.integers(1, 4), longest))
    axis = int(rng.integers(len(shape)))
    shape[axis] = int(rng.integers(2, 33))
    function = pick(rng, [lax.cumsum, lax.cummax, lax.cummin])
    return partial(function, axis=axis, reverse=bool(rng.integers(2))), [
        values(rng, shape, pick(rng, NUMBERS))
    ]


def select_and_scatter(rng, longest):
    shape, dtype = (
        some_shape(rng, rng.integers(1, 5), longest),
        pick(rng, [np.float32, np.float64, np.float16]),
    )
    _, window, strides, padding = window_attributes(rng, shape)
    body, init = pick(rng, [(lax.max, -np.inf), (lax.min, np.inf)])
    pool = partial(
        lax.reduce_window,
        init_value=dtype(init),
        computation=body,
        window_dimensions=window,
        window_strides=strides,
        padding=padding,
    )
    operand = values(rng, shape, dtype)
    source = values(rng, jax.eval_shape(pool, operand).shape, dtype)
    return lambda x, source: jax.vjp(pool, x)[1](source), [operand, source]


def program_of(family, count):
    """One function for `count` cases, of which every third is long enough for several tiles."""
    rng = np.random.default_rng([SEED, *family.__name__.encode()])
    cases = []
    while len(cases) < count:
        function, arrays = family(rng, 9 if len(cases) % 3 else 700)
        results = jax.tree.leaves(jax.eval_shape(function, *arrays))
        if max(each.size for each in (*arrays, *results)) <= 40_000:
            cases.append((function, *zip(*(viewed(rng, array) for array in arrays), strict=True)))

    def run(arguments):
        return [
            function(*(view(each) for view, each in zip(views, own, strict=True)))
            for (function, _, views), own in zip(cases, arguments, strict=True)
        ]

    arguments = [own for _, own, _ in cases]
    return jax.jit(run, keep_unused=True).lower(arguments), arguments


def assert_same(found, wanted, what):
    assert len(found) == len(wanted)
    for index, (one, other) in enumerate(zip(found, wanted, strict=True)):
        np.testing.assert_array_equal(one, other, f"result {index} with {what}", strict=True)


def check(run_program, family, count, *, against_xla):
    with jax.enable_x64():
        lowered, arguments = program_of(family, count)
        inputs = [np.array(each, order="C") for each in jax.tree.leaves(arguments)]
        plain = run_program(lowered.as_text(), *inputs, flags=["--reference"])
        if against_xla:
            compiled = lowered.compile({"xla_backend_optimization_level": 0})
            assert_same(
                plain,
                [np.asarray(each) for each in jax.tree.leaves(compiled(arguments))],
                "the plain kernels",
            )
    for flags in TUNED_FLAGS:
        assert_same(run_program(lowered.as_text(), *inputs, flags=flags), plain, flags)


@pytest.mark.parametrize(
    "family",
    [
        gather,
        scatter,
        pad,
        sort,
        top_k,
        reduce_window,
        pooling_with_positions,
        cumulative,
        select_and_scatter,
    ],
)
def test_both_paths_agree_with_xla(run_program, family):
    check(run_program, family, 15, against_xla=True)


@pytest.mark.parametrize("family", [scatter_partly_outside, reduce_window_from_any_init])
def test_both_paths_agree_where_xla_departs_from_the_specification(run_program, family):
    check(run_program, family, 24, against_xla=False)
