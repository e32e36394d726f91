"""JAX exports with a symbolic size: run as they are, and made static by `infer`."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from jax import export, lax
from jax.extend.mlir import ir
from jax.interpreters import mlir

X = np.random.default_rng(0).normal(size=(5, 4)).astype(np.float32)


def through_loops(x):
    size = x.shape[0]
    total, rows = lax.scan(lambda carry, row: (carry + row, carry * row), jnp.zeros(4), x)
    counted = lax.fori_loop(0, size, lambda i, c: c + x[i].sum() + jnp.arange(size), x[:, 0])
    chosen = lax.cond(x.sum() > 0, lambda: jnp.vstack([x, x]), lambda: jnp.tile(2 * x, (2, 1)))
    return total, rows, counted, chosen


def through_dynamic_ops(x):
    size = x.shape[0]
    return (
        jnp.pad(x, ((size // 2, 1), (0, 0))),
        x[1::2].reshape(-1),
        lax.dynamic_slice(x, (jnp.argmax(x[:, 0]), 0), (size - 2, 2)),
        x[:, jnp.array([3, 1])],
        lax.conv_general_dilated(x.T[None], jnp.ones((2, 4, 3)), (2,), "SAME"),
    )


def through_custom_calls(x):
    size = x.shape[0]
    return (
        *lax.top_k(x.T, size - 1),
        *lax.approx_max_k(x.T, size - 1),
        lax.reduce_window(x, 0.0, lax.add, (size - 1, 1), (1, 1), "VALID"),
        jax.random.bits(jax.random.key(1, impl="rbg"), x.shape),
    )


def exported(function):
    shape = export.symbolic_shape("rows, 4", constraints=["rows >= 3"])
    return export.export(jax.jit(function))(jax.ShapeDtypeStruct(shape, X.dtype)).mlir_module()


@pytest.mark.parametrize("function", [through_loops, through_dynamic_ops, through_custom_calls])
def test_agrees_with_xla_before_and_after_inference(tablehlo, run_program, function):
    dynamic = exported(function)
    done = tablehlo("infer", "-", "--arg-type", "tensor<5x4xf32>", text=dynamic)
    assert done.returncode == 0, done.stderr
    static = done.stdout
    for trace in ("?x", "@shape_assertion", ".get_dimension_size", "@stablehlo.dynamic_"):
        assert trace not in static
    with mlir.make_ir_context():
        ir.Module.parse(static)
    wanted = jax.jit(function)(X)
    for text, flags in ((dynamic, ["--reference"]), (dynamic, []), (static, [])):
        for found, expected in zip(run_program(text, X, flags=flags), wanted, strict=True):
            np.testing.assert_allclose(found, expected, atol=1e-5, rtol=0)


def test_a_size_that_breaks_a_constraint_is_refused(tablehlo, tmp_path):
    text = exported(jnp.negative)
    np.save(tmp_path / "x.npy", X[:2])
    for command in (
        ["infer", "--arg-type", "tensor<2x4xf32>"],
        ["run", "--input", tmp_path / "x.npy"],
    ):
        done = tablehlo(*command, "-", text=text)
        assert done.returncode == 1
        assert "error[shape_assertion]" in done.stderr
        assert "'rows' = 2" in done.stderr
