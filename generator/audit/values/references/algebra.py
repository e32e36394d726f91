"""Sums of products, factorizations, transforms and normalization."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ..elements import Array
from ..reference import SUM_ERROR, reference
from .shapes import pad

Ints = Sequence[int]


def _contracted(subscripts: str, *operands: Array) -> Array:
    """A sum of booleans is their `or`, as a count that is converted back is."""
    numbers = (each.astype(int) if each.dtype.kind == "b" else each for each in operands)
    return np.asarray(np.einsum(subscripts, *numbers))


def _dot(lhs: str, rhs: str, result: str, subscripts: str) -> dict[str, Any]:
    left, right, out = subscripts.replace("->", ",").split(",")
    program: dict[str, Any] = dict(lhs=lhs, rhs=rhs, result=result, einsum_config=subscripts)
    for role, is_kept in (("batching", True), ("contracting", False)):
        shared = [letter for letter in left if letter in right and (letter in out) == is_kept]
        program[f"lhs_{role}_dimensions"] = [left.index(letter) for letter in shared]
        program[f"rhs_{role}_dimensions"] = [right.index(letter) for letter in shared]
    return program


@reference(
    "dot_general",
    _dot("3x2x2x4x$T", "2x5x3x2x$T1", "2x4x5x$T", "kblm,lnkb->bmn"),
    _dot("9x7x$T", "7x35x$T1", "9x35x$T", "mk,kn->mn"),
    _dot("7x$T", "5x7x$T0", "5x$T", "k,nk->n"),
    within=SUM_ERROR,
)
@reference(
    "dot",
    dict(lhs="5x3x$T", rhs="3x7x$T1", result="5x7x$T", einsum_config="mk,kn->mn"),
    within=SUM_ERROR,
)
@reference(
    "einsum",
    dict(lhs="2x5x3x$T", rhs="3x2x4x$T", result="4x2x5x$T", einsum_config="bmk,kbn->nbm"),
    within=SUM_ERROR,
)
def dot(lhs: Array, rhs: Array, einsum_config: str) -> Array:
    return _contracted(einsum_config, lhs, rhs)


@reference(
    "unary_einsum",
    dict(operand="3x5x3x2x$T", result="2x5x$T", einsum_config="ijik->kj"),
    within=SUM_ERROR,
)
def unary_einsum(operand: Array, einsum_config: str) -> Array:
    return _contracted(einsum_config, operand)


@reference(
    "chlo.ragged_dot",
    dict(
        lhs="7x3x$T",
        rhs="3x3x4x$T2",
        group_sizes="3xi32 = [2, 0, 5]",
        lhs_contracting_dimensions=[1],
        rhs_contracting_dimensions=[1],
        lhs_ragged_dimensions=[0],
        rhs_group_dimensions=[0],
        result="7x4x$T",
    ),
    within=SUM_ERROR,
)
def ragged_dot(lhs: Array, rhs: Array, group_sizes: Array) -> Array:
    return _contracted("mk,mkn->mn", lhs, np.repeat(rhs, group_sizes, 0))


CONVOLUTION = dict(
    lhs="2x5x6x4x$T",
    input_batch_dimension=0,
    input_spatial_dimensions=[1, 2],
    input_feature_dimension=3,
    kernel_spatial_dimensions=[0, 1],
    kernel_input_feature_dimension=2,
    kernel_output_feature_dimension=3,
    output_batch_dimension=0,
    output_spatial_dimensions=[1, 2],
    output_feature_dimension=3,
    feature_group_count=1,
    batch_group_count=1,
    padding=[[1, 0], [-1, 2]],
    window_strides=[1, 2],
)
DENSE = dict(CONVOLUTION, rhs="2x3x4x6x$T3", result="2x5x3x6x$T")


@reference(
    "convolution",
    DENSE,
    dict(DENSE, rhs="2x3x2x6x$T3", feature_group_count=2, window_reversal=[False, True]),
    dict(DENSE, batch_group_count=2, lhs_dilation=[2, 1], rhs_dilation=[3, 1], result="1x7x3x6x$T"),
    within=2 * SUM_ERROR,
)
@reference("dynamic_conv", dict(DENSE, padding="2x2xi32 = [[1, 0], [-1, 2]]"), within=2 * SUM_ERROR)
def convolution(
    lhs: Array,
    rhs: Array,
    padding: Sequence[Ints],
    window_strides: Ints,
    feature_group_count: int,
    batch_group_count: int,
    lhs_dilation: Ints = (1, 1),
    rhs_dilation: Ints = (1, 1),
    window_reversal: Sequence[bool] = (False, False),
) -> Array:
    low, high = ([0, *side, 0] for side in zip(*padding, strict=True))
    padded = pad(lhs, np.array(0), low, high, [0, *(each - 1 for each in lhs_dilation), 0])
    spans = (np.array(rhs.shape[:2]) - 1) * rhs_dilation + 1
    steps = (slice(None, None, each) for each in (1, *window_strides, 1, *rhs_dilation))
    windows = sliding_window_view(padded, tuple(spans), (1, 2))[tuple(steps)]
    kernel = np.flip(rhs, tuple(np.flatnonzero(window_reversal)))
    groups = feature_group_count * batch_group_count
    pairs = zip(
        np.split(windows, groups, 3 if feature_group_count > 1 else 0),
        np.split(kernel, groups, 3),
        strict=True,
    )
    return np.concatenate([_contracted("bhwiyx,yxio->bhwo", *pair) for pair in pairs], 3)


def _dominant(arguments: dict[str, Any]) -> dict[str, Array]:
    """Hermitian, positive definite and well conditioned, even once it is rounded."""
    a = arguments["a"]
    return {"a": (a + a.conj().swapaxes(-1, -2)) / 4 * (1 - np.eye(3)) + 4 * np.eye(3)}


@reference(
    "cholesky",
    *(dict(a="2x3x3x$T", lower=lower, result="2x3x3x$T") for lower in (True, False)),
    within=SUM_ERROR,
    prepare=_dominant,
)
def cholesky(a: Array, lower: bool) -> Array:
    factor = np.linalg.cholesky(a)
    return factor if lower else factor.conj().swapaxes(-1, -2)


@reference(
    "triangular_solve",
    *(
        dict(
            a="2x3x3x$T",
            b="2x3x5x$T" if left else "2x5x3x$T",
            left_side=left,
            lower=lower,
            unit_diagonal=unit,
            transpose_a=transpose,
            result="2x3x5x$T" if left else "2x5x3x$T",
        )
        for left, lower, unit, transpose in (
            (True, True, False, "NO_TRANSPOSE"),
            (True, False, True, "ADJOINT"),
            (False, True, True, "TRANSPOSE"),
            (False, False, False, "NO_TRANSPOSE"),
        )
    ),
    within=SUM_ERROR,
    prepare=_dominant,
)
def triangular_solve(
    a: Array, b: Array, left_side: bool, lower: bool, unit_diagonal: bool, transpose_a: str
) -> Array:
    a = np.tril(a) if lower else np.triu(a)
    a = np.where(np.eye(3, dtype=bool), 1, a) if unit_diagonal else a
    a = a if transpose_a == "NO_TRANSPOSE" else a.swapaxes(-1, -2)
    inverse = np.linalg.inv(a.conj() if transpose_a == "ADJOINT" else a)
    return np.asarray(inverse @ b if left_side else b @ inverse)


@reference(
    "fft",
    dict(
        operand="2x4x6x$T", fft_type="FFT", fft_length=[4, 6], result="2x4x6x$T", only=["complex"]
    ),
    dict(operand="2x7x$T", fft_type="IFFT", fft_length=[7], result="2x7x$T", only=["complex"]),
    dict(
        operand="2x3x5x$T", fft_type="IRFFT", fft_length=[3, 8], result="2x3x8x$R", only=["complex"]
    ),
    dict(operand="2x3x9x$T", fft_type="RFFT", fft_length=[3, 9], result="2x3x5x$C", only=["float"]),
    dict(operand="16x$T", fft_type="RFFT", fft_length=[16], result="9x$C", only=["float"]),
    within=2 * SUM_ERROR,
)
def fft(operand: Array, fft_type: str, fft_length: Ints) -> Array:
    transform = getattr(np.fft, f"{fft_type.lower()}n")
    return np.asarray(transform(operand, fft_length, range(-len(fft_length), 0)))


NORMALIZED = dict(operand="5x3x2x$T", scale="3x$T", epsilon=0.25, feature_index=1)
ACROSS = (0, 2)


def _positive(arguments: dict[str, Any]) -> dict[str, Array]:
    return {"variance": abs(arguments["variance"])}


@reference(
    "batch_norm_inference",
    dict(NORMALIZED, offset="3x$T", mean="3x$T", variance="3x$T", result="5x3x2x$T"),
    within=SUM_ERROR,
    prepare=_positive,
)
def batch_norm_inference(
    operand: Array, scale: Array, offset: Array, mean: Array, variance: Array, epsilon: float
) -> Array:
    factor = scale / np.sqrt(variance + epsilon)
    return np.asarray((operand - mean[:, None]) * factor[:, None] + offset[:, None])


@reference(
    "batch_norm_training",
    dict(NORMALIZED, offset="3x$T", output="5x3x2x$T", batch_mean="3x$T", batch_var="3x$T"),
    within=SUM_ERROR,
)
def batch_norm_training(operand: Array, scale: Array, offset: Array, epsilon: float) -> list[Array]:
    mean, variance = operand.mean(ACROSS), operand.var(ACROSS)
    return [batch_norm_inference(operand, scale, offset, mean, variance, epsilon), mean, variance]


@reference(
    "batch_norm_grad",
    dict(
        NORMALIZED,
        mean="3x$T",
        variance="3x$T",
        grad_output="5x3x2x$T",
        grad_operand="5x3x2x$T",
        grad_scale="3x$T",
        grad_offset="3x$T",
    ),
    within=4 * SUM_ERROR,
    prepare=_positive,
)
def batch_norm_grad(
    operand: Array, scale: Array, mean: Array, variance: Array, grad_output: Array, epsilon: float
) -> list[Array]:
    spread = np.sqrt(variance + epsilon)[:, None]
    unit = (operand - mean[:, None]) / spread
    along = (grad_output * unit).mean(ACROSS)[:, None] * unit
    centered = grad_output - grad_output.mean(ACROSS)[:, None] - along
    return [
        scale[:, None] / spread * centered,
        (grad_output * unit).sum(ACROSS),
        grad_output.sum(ACROSS),
    ]
