"""JAX on the plugin, beside XLA:CPU in the same process. `./dev jax-versions` sets that up."""

import gc
import os
import subprocess
import sys

import jax
import jax.numpy as jnp
import ml_dtypes
import numpy as np
import pytest
from jax.sharding import Mesh, NamedSharding
from jax.sharding import PartitionSpec as P

X = np.linspace(0.1, 2, 32, dtype=np.float32).reshape(8, 4)
SPD = X.T @ X + np.eye(4, dtype=np.float32)


def same_as_xla(function, *args, tolerance=2e-5):
    found = jax.jit(function)(*args)
    assert all(leaf.device.platform == "tablehlo" for leaf in jax.tree.leaves(found))
    with jax.default_device(jax.devices("cpu")[0]):
        wanted = jax.jit(function)(*args)
    jax.tree.map(lambda a, b: np.testing.assert_allclose(a, b, tolerance, tolerance), found, wanted)


def in_new_process(code, **variables):
    ours = ("JAX_PLATFORMS", "TABLEHLO_DEVICES")
    environment = {name: value for name, value in os.environ.items() if name not in ours}
    command = [sys.executable, "-c", f"import jax; {code}"]
    return subprocess.run(command, env=environment | variables, capture_output=True, text=True)


def test_installing_changes_no_default_and_says_nothing():
    done = in_new_process("print(jax.default_backend(), jax.devices('tablehlo'))")
    assert (done.stdout, done.stderr) == ("cpu [TableHloDevice(id=0)]\n", "")


@pytest.mark.parametrize(
    "change",
    [
        "jax.__version_info__ = (0, 99, 0)",
        "jax._src.callback.emit_python_callback = None",
    ],
)
def test_an_unknown_jax_is_left_alone(change):
    code = (
        f"import jax.extend; {change}; print([*jax.extend.backend.backends()], jax.numpy.ones(1))"
    )
    done = in_new_process(code)
    assert (done.stdout, done.stderr) == ("['cpu'] [1.]\n", "")


def test_a_bad_setting_is_named():
    done = in_new_process("jax.devices()", JAX_PLATFORMS="tablehlo", TABLEHLO_DEVICES="two")
    assert "TABLEHLO_DEVICES takes an integer, not `two`" in done.stderr


@pytest.mark.parametrize(
    "function",
    [
        jax.grad(lambda x: jax.nn.logsumexp(jnp.tanh(x @ x.T))),
        jax.vmap(lambda row: jax.lax.cond(row[0] > 1, jnp.sort, jnp.cumsum, -row)),
        lambda x: jax.lax.scan(lambda total, row: (total + row, total.max()), x[0], x),
        lambda x: (jnp.linalg.eigvalsh(SPD + x[0, 0]), jnp.linalg.svd(x, compute_uv=False)),
        lambda x: (jnp.abs(jnp.linalg.qr(x + jnp.eye(8, 4))[1]), jnp.linalg.solve(SPD, x.T)),
        lambda x: jax.random.normal(jax.random.key(1), x.shape) + jnp.fft.rfft(x).real.sum(),
        lambda x: (
            jax.lax.lgamma(x),
            jax.lax.digamma(x),
            jax.lax.zeta(x + 1, 2.0),
            jax.lax.erfc(x),
        ),
    ],
)
def test_transformations(function):
    same_as_xla(function, X, tolerance=1e-4)


def test_special_functions_are_not_expanded():
    assert 'composite "chlo.lgamma"' in jax.jit(jax.lax.lgamma).lower(X).as_text()


def test_64_bit_types():
    with jax.enable_x64():
        assert jnp.float64(1 + 2**-40) - 1 == 2**-40
        assert jnp.int64(2**40) + 1 == 2**40 + 1


@pytest.mark.parametrize("dtype", [bool, ml_dtypes.int4, ml_dtypes.bfloat16, np.complex64])
def test_host_arrays_of_any_strides(dtype):
    x = (np.arange(24).reshape(2, 3, 4) % 5 - 2).astype(dtype)
    for view in (x, x.T, x[::-1, :, ::2], x[:0], np.broadcast_to(x[0, 0], (3, 4)), x[1, 1, 1]):
        assert np.asarray(jax.jit(jnp.copy)(view)).tolist() == view.tolist()


def test_memory_is_shared_with_numpy_and_outlives_the_buffer():
    raw = np.zeros(1024 + 16, np.float32)
    aligned = raw[-raw.ctypes.data % 64 // 4 :][:1024]
    assert jax.device_put(aligned).unsafe_buffer_pointer() == aligned.ctypes.data
    made = jnp.arange(1024.0)
    view = np.asarray(made)
    assert view.ctypes.data == made.unsafe_buffer_pointer()
    made.delete()
    del made
    gc.collect()
    jnp.ones(1024).block_until_ready()
    assert view[-1] == 1023


def test_donation_is_in_place_unless_numpy_can_see_it():
    update = jax.jit(lambda cache: cache.at[1].set(7), donate_argnums=0)
    cache = jnp.zeros(1024) + 1
    address = cache.unsafe_buffer_pointer()
    updated = update(cache)
    assert cache.is_deleted()
    assert (updated.unsafe_buffer_pointer(), updated[1]) == (address, 7)
    cache = jnp.zeros(1024) + 1
    view = np.asarray(cache)
    assert (update(cache)[1], view[1]) == (7, 1)
    raw = np.ones(1024 + 16, np.float32)
    assert update(jax.device_put(raw[-raw.ctypes.data % 64 // 4 :][:1024]))[1] == 7
    assert (raw == 1).all()


def test_callbacks(capsys):
    def function(x):
        jax.debug.print("first {}", x[0, 0], ordered=True)
        return jax.pure_callback(lambda v: np.asarray(v) * 2, x, x)

    def refuse(x):
        raise LookupError("not today")

    jitted = jax.jit(function)
    jitted(X)
    gc.collect()
    np.testing.assert_array_equal(jitted(X), 2 * X)
    jax.effects_barrier()
    assert capsys.readouterr().out.count("first 0.1") == 2
    with pytest.raises(Exception, match="LookupError: not today"):
        jax.jit(lambda x: jax.pure_callback(refuse, x, x))(X)


def test_an_error_names_the_line_of_the_source():
    def function(x):
        return jax.ffi.ffi_call("nobodys_target", x)(x)

    line = function.__code__.co_firstlineno + 1
    with pytest.raises(jax.errors.JaxRuntimeError, match="UNIMPLEMENTED") as caught:
        jax.jit(function)(X)
    assert "nobodys_target" in str(caught.value)
    assert f"{__file__}:{line}" in str(caught.value)


def test_a_sharded_program_without_results(capsys):
    mesh = Mesh(np.array(jax.devices()), ("a",))
    show = jax.shard_map(
        lambda x: jax.debug.print("{}", x[0]), mesh=mesh, in_specs=P("a"), out_specs=None
    )
    jax.jit(show)(np.arange(4))
    jax.effects_barrier()
    assert sorted(capsys.readouterr().out.split()) == ["0", "1", "2", "3"]


def test_pmap():
    x = X.reshape(4, 8)
    found = jax.pmap(lambda row: row / jax.lax.psum(row, "i"), "i")(x)
    np.testing.assert_allclose(found, x / x.sum(0), 1e-6)


@pytest.mark.parametrize("order", [[0, 1, 2, 3], [3, 1, 0, 2]])
@pytest.mark.parametrize("spec", [P("a"), P("b", "a"), P(None, ("b", "a")), P()])
def test_sharded_jit_and_shard_map(order, spec):
    mesh = Mesh(np.array(jax.devices())[order].reshape(2, 2), ("a", "b"))
    x = jax.device_put(X, NamedSharding(mesh, spec))
    doubled = jax.jit(lambda x: x * 2)(x)
    assert doubled.sharding.is_equivalent_to(x.sharding, 2)
    for shard in doubled.addressable_shards:
        np.testing.assert_array_equal(shard.data, 2 * X[shard.index])
    columns = NamedSharding(mesh, P(None, "b"))
    np.testing.assert_allclose(jax.jit(lambda x: x.T @ x, out_shardings=columns)(x), X.T @ X, 1e-6)
    total = jax.shard_map(lambda x: jax.lax.psum(x, "a"), mesh=mesh, in_specs=P("a"), out_specs=P())
    np.testing.assert_allclose(jax.jit(total)(x), X[:4] + X[4:], 1e-6)


@pytest.mark.parametrize("scatter", [jax.lax.scatter, jax.lax.scatter_add, jax.lax.scatter_max])
@pytest.mark.parametrize("dtype", [np.int8, np.int32, np.uint32])
def test_a_window_that_is_partly_outside_is_dropped_whole(scatter, dtype):
    numbers = jax.lax.ScatterDimensionNumbers((1,), (1,), (0, 1))
    starts = np.array([[-1, 0], [0, 1], [5, 2], [6, 3], [1, 4]]).astype(dtype)

    def scattered(x, windows):
        return scatter(x, starts, windows, numbers, mode="drop")

    windows = 5 + X[:5, :3]
    same_as_xla(scattered, X, windows)
    same_as_xla(jax.grad(lambda *args: (scattered(*args) ** 2).sum(), (0, 1)), X, windows)


@pytest.mark.parametrize("dtype", [np.float32, np.int32])
def test_a_sum_can_be_left_unreduced_between_calls(dtype):
    explicit = (jax.sharding.AxisType.Explicit,) * 2
    x = np.arange(32, dtype=dtype).reshape(8, 4)
    with jax.set_mesh(jax.make_mesh((2, 2), ("x", "y"), axis_types=explicit)):
        lhs, rhs = jax.device_put(x, P("x", "y")), jax.device_put(x.T, P("y", None))
        unreduced = P("x", None, unreduced={"y"})
        product = jax.jit(lambda a, b: jnp.dot(a, b, out_sharding=unreduced))(lhs, rhs)
        reduce = jax.jit(lambda terms: jax.reshard(terms, P()))
        np.testing.assert_array_equal(reduce(product), x @ x.T)

        def numbered(piece):
            return jax.lax.pcast(piece + jax.lax.axis_index("y").astype(dtype), "y", to="unreduced")

        made = jax.jit(jax.shard_map(numbered, in_specs=P("x", "y"), out_specs=unreduced))(lhs)
        np.testing.assert_array_equal(reduce(made), x[:, :2] + x[:, 2:] + 1)
        if jax.__version_info__ < (0, 11):  # later ones make no such array from its parts
            devices = enumerate(product.sharding.mesh.devices.flat)
            terms = [jax.device_put(np.full((4, 8), n, dtype), device) for n, device in devices]
            made = jax.make_array_from_single_device_arrays((8, 8), product.sharding, terms)
            np.testing.assert_array_equal(reduce(made)[:, 0], [0 + 1] * 4 + [2 + 3] * 4)


def test_a_result_of_lower_rank_keeps_the_rows_of_its_operand():
    mesh = jax.make_mesh((4,), ("x",), axis_types=(jax.sharding.AxisType.Auto,))
    rows = jax.NamedSharding(mesh, P("x"))
    x = np.arange(24, dtype=np.float32).reshape(8, 3)
    sums = jax.jit(lambda matrix: matrix.sum(axis=1))(jax.device_put(x, rows))
    assert sums.sharding.is_equivalent_to(rows, 1)
    np.testing.assert_array_equal(sums, x.sum(axis=1))
