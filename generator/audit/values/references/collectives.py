"""Ops of three processes, which one group lists out of order. Axis 0 is the process."""

from collections.abc import Callable, Sequence
from functools import reduce

import numpy as np

from ..elements import Array
from ..reference import SUM_ERROR, reference
from .folds import GREATEST, SUM, SUMMABLE

Fold = Callable[[Array, Array], Array]
GROUP = [2, 0, 1]
PLACES = np.argsort(GROUP)  # of each process in the group
GROUPED = dict(replica_groups=f"dense<[{GROUP}]> : tensor<1x3xi64>")
WHOLE = dict(GROUPED, operands=["2x3x$T"], results=["2x3x$T"])


def _everywhere(value: Array) -> Array:
    return np.stack([value] * len(GROUP))


@reference("all_gather", dict(WHOLE, all_gather_dim=1, results=["2x9x$T"]), processes=3)
def all_gather(operands: Sequence[Array], all_gather_dim: int) -> Array:
    return _everywhere(np.concatenate(operands[0][GROUP], all_gather_dim))


@reference("all_reduce", dict(WHOLE, computation=GREATEST), processes=3)
@reference("all_reduce", dict(WHOLE, computation=SUM, only=SUMMABLE), processes=3, within=SUM_ERROR)
def all_reduce(operands: Sequence[Array], fold: Fold) -> Array:
    return _everywhere(reduce(fold, operands[0]))


@reference(
    "cross-replica-sum",
    dict(operand="7x$T", replica_groups=[[1, 0]], result="7x$T"),
    processes=2,
    within=1,
)
def cross_replica_sum(operand: Array) -> Array:
    return np.stack([operand[0] + operand[1]] * 2)


@reference(
    "reduce_scatter",
    dict(GROUPED, operand="2x6x$T", scatter_dimension=1, computation=GREATEST, result="2x2x$T"),
    processes=3,
)
def reduce_scatter(operand: Array, scatter_dimension: int, fold: Fold) -> Array:
    return np.stack(np.split(reduce(fold, operand), len(GROUP), scatter_dimension))[PLACES]


@reference(
    "all_to_all",
    dict(WHOLE, split_dimension=1, concat_dimension=0, split_count=3, results=["6x1x$T"]),
    processes=3,
)
def all_to_all(operands: Sequence[Array], split_dimension: int, concat_dimension: int) -> Array:
    sent = [np.split(each, len(GROUP), split_dimension) for each in operands[0][GROUP]]
    return np.stack(
        [np.concatenate([each[place] for each in sent], concat_dimension) for place in PLACES]
    )


@reference("collective_broadcast", WHOLE, processes=3)
def collective_broadcast(operands: Sequence[Array]) -> Array:
    return _everywhere(operands[0][GROUP[0]])


@reference("collective_reduce", dict(WHOLE, computation=GREATEST), processes=3)
def collective_reduce(operands: Sequence[Array], fold: Fold) -> Array:
    result = np.zeros_like(operands[0])
    result[GROUP[0]] = reduce(fold, operands[0])
    return result


@reference(
    "collective_permute",
    dict(operand="7x$T", source_target_pairs=[[0, 2], [2, 1], [1, 0]], result="7x$T"),
    processes=3,
)
def collective_permute(operand: Array, source_target_pairs: Sequence[Sequence[int]]) -> Array:
    sources = {target: source for source, target in source_target_pairs}
    return operand[[sources[process] for process in range(len(operand))]]


@reference("replica_id", dict(result="ui32"), processes=3)
def replica_id() -> Array:
    return np.arange(3)


@reference("partition_id", dict(result="ui32"), processes=3)
def partition_id() -> Array:
    return np.zeros(3, int)
