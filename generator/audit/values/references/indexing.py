"""Ops that read, write or order elements by values that the program computes."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from ..elements import Array
from ..reference import reference

Ints = Sequence[int]
Fold = Callable[[Array, Array], Array]


def _places(
    shape: Ints,
    rank: int,
    indices: Array,
    window_dims: Ints,
    unit_dims: Ints,
    index_map: Ints,
    batched: Ints,
) -> Iterator[tuple[tuple[int, ...], Array, Array]]:
    """For each index into `shape`: a start in the operand, and an offset from it.

    Each index vector is along the last dimension. Batching pairs the first dimension of `indices`.
    """
    spanned = [n for n in range(rank) if n not in (*unit_dims, *batched)]
    for index in np.ndindex(*shape):
        batch = tuple(each for n, each in enumerate(index) if n not in window_dims)
        start, offset = np.zeros(rank, int), np.zeros(rank, int)
        start[list(index_map)] = indices[batch]
        offset[spanned] = [index[n] for n in window_dims]
        offset[list(batched)] = batch[0]
        yield index, start, offset


INDICES = "2x3x2xi32 = [[[0, 1], [9, -4], [2, 3]], [[1, 1], [3, 0], [1, 1]]]"
ROWS = "4x1xi64 = [[3], [0], [7], [3]]"
GATHER = dict(
    operand="2x4x5x3x$T",
    start_indices=INDICES,
    offset_dims=[1, 3],
    collapsed_slice_dims=[1],
    operand_batching_dims=[0],
    start_indices_batching_dims=[0],
    start_index_map=[2, 1],
    index_vector_dim=2,
    result="2x2x3x3x$T",
)
GATHER_ROWS = dict(
    operand="5x19x$T",
    start_indices=ROWS,
    offset_dims=[1],
    collapsed_slice_dims=[0],
    start_index_map=[0],
    index_vector_dim=1,
    slice_sizes=[1, 19],
    result="4x19x$T",
)


@reference("gather", dict(GATHER, slice_sizes=[1, 1, 2, 3]), GATHER_ROWS)
@reference("dynamic_gather", dict(GATHER, slice_sizes="4xi32 = [1, 1, 2, 3]"))
def gather(
    operand: Array,
    start_indices: Array,
    offset_dims: Ints,
    collapsed_slice_dims: Ints,
    start_index_map: Ints,
    slice_sizes: Ints,
    shape: Ints,
    operand_batching_dims: Ints = (),
) -> Array:
    result, last = np.empty(shape, operand.dtype), np.subtract(operand.shape, slice_sizes)
    dims = offset_dims, collapsed_slice_dims, start_index_map, operand_batching_dims
    for index, start, offset in _places(shape, operand.ndim, start_indices, *dims):
        result[index] = operand[tuple(np.clip(start, 0, last) + offset)]
    return result


SCATTER = dict(
    inputs=["2x4x5x3x$T"],
    scatter_indices=INDICES,
    updates=["2x2x3x3x$T"],
    update_window_dims=[1, 3],
    inserted_window_dims=[1],
    input_batching_dims=[0],
    scatter_indices_batching_dims=[0],
    scatter_dims_to_operand_dims=[2, 1],
    index_vector_dim=2,
    update_computation="($T, $T) -> ($T) = maximum",
    results=["2x4x5x3x$T"],
)
SCATTER_ROWS = dict(
    inputs=["5x19x$T"],
    scatter_indices=ROWS,
    updates=["4x19x$T"],
    update_window_dims=[1],
    inserted_window_dims=[0],
    scatter_dims_to_operand_dims=[0],
    index_vector_dim=1,
    update_computation="($T, $T) -> ($T) = add",
    results=["5x19x$T"],
    only=["boolean", "integer", "f32", "f64", "c64", "c128"],
)


@reference("scatter", SCATTER)
@reference("scatter", SCATTER_ROWS, within=8)
def scatter(
    inputs: Sequence[Array],
    scatter_indices: Array,
    updates: Sequence[Array],
    update_window_dims: Ints,
    inserted_window_dims: Ints,
    scatter_dims_to_operand_dims: Ints,
    fold: Fold,
    input_batching_dims: Ints = (),
) -> Array:
    result, [update] = inputs[0].copy(), updates
    dims = (
        update_window_dims,
        inserted_window_dims,
        scatter_dims_to_operand_dims,
        input_batching_dims,
    )
    for index, start, offset in _places(update.shape, result.ndim, scatter_indices, *dims):
        place = start + offset
        if all((place >= 0) & (place < result.shape)):
            result[*place, ...] = fold(result[*place, ...], update[*np.array(index), ...])
    return result


@reference(
    "torch_index_select",
    dict(
        operand="2x4x3x$T",
        index="2x3xi32 = [[3, 0, 9], [1, 1, -2]]",
        dim=1,
        batch_dims=1,
        result="2x3x3x$T",
    ),
)
def torch_index_select(operand: Array, index: Array) -> Array:
    return np.stack(
        [each.take(chosen, 0, mode="clip") for each, chosen in zip(operand, index, strict=True)]
    )


def comparator(direction: str, further: str = "") -> str:
    return f"""{{ ^bb0(%x: tensor<$T>, %y: tensor<$T>{further}):
      %holds = stablehlo.compare {direction}, %x, %y : (tensor<$T>, tensor<$T>) -> tensor<i1>
      stablehlo.return %holds : tensor<i1> }}"""


@reference(
    "sort",
    *(
        dict(
            inputs=["5x37x$T", "5x37xi32"],
            dimension=dimension,
            is_stable=True,
            comparator=comparator("LT", ", %i: tensor<i32>, %j: tensor<i32>"),
            results=["5x37x$T", "5x37xi32"],
        )
        for dimension in (0, 1)
    ),
    modest=True,
)
def sort(inputs: Sequence[Array], dimension: int) -> list[Array]:
    order = np.argsort(inputs[0], dimension, kind="stable")
    return [np.take_along_axis(each, order, dimension) for each in inputs]


@reference(
    "chlo.top_k", dict(operand="3x37x$T0", k=5, values="3x5x$T0", indices="3x5xi32"), modest=True
)
def top_k(operand: Array, k: int) -> list[Array]:
    falling = np.argsort(operand[:, ::-1], kind="stable")[:, ::-1]
    order = operand.shape[1] - 1 - falling[:, :k]
    return [np.take_along_axis(operand, order, 1), order]
