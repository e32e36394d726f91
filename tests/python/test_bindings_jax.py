"""The Python package on what JAX lowers and exports. `./dev jax-versions` runs it at both ends."""

import jax
import jax.experimental
import jax.export
import jax.numpy as jnp
import numpy as np
import pytest

X = np.arange(400, dtype=np.float32)
enable_x64 = jax.enable_x64 if hasattr(jax, "enable_x64") else jax.experimental.enable_x64


def lower(function, *args):
    return jax.jit(function).lower(*args)


def export(function, *args):
    return jax.export.export(jax.jit(function))(*args)


def serialize(function, *args):
    return bytes(export(function, *args).serialize())


def layer(params, unused, x, *, scale):
    return {"y": jnp.tanh(x @ params["w"]) * scale, "sum": (x.sum(),)}


@pytest.mark.parametrize("how", ["lower", "export", "platforms", "file"])
def test_jax_programs_keep_their_calling_convention(thlo, how):
    args = {"w": np.eye(3)}, jnp.zeros(5), jnp.arange(6.0).reshape(2, 3)
    platforms = ("tpu", "cpu") if how in ("platforms", "file") else None
    jitted = jax.jit(layer)
    stage = jitted.lower if how == "lower" else jax.export.export(jitted, platforms=platforms)
    staged = stage(*args, scale=2.0)
    program = thlo.compile(staged.serialize() if how == "file" else staged)
    found, wanted = program(*args, scale=3.0), layer(*args, scale=3.0)
    jax.tree.map(lambda a, b: np.testing.assert_allclose(a, b, rtol=1e-6), found, wanted)
    with pytest.raises(TypeError, match="the arguments should be"):
        program(*args)


def test_symbolic_shapes_and_keys(thlo):
    def function(x, key):
        return x.mean(0), jax.random.key_data(key)

    rows = jax.ShapeDtypeStruct(jax.export.symbolic_shape("n, 2"), np.float32)
    program = thlo.compile(jax.export.export(jax.jit(function))(rows, jax.random.key(0)))
    for count in (1, 4):
        mean, data = program(np.full((count, 2), count, np.float32), jax.random.key(7))
        assert (mean.tolist(), data.tolist()) == ([count, count], [0, 7])


def test_a_64_bit_export_keeps_its_precision_wherever_it_is_called(thlo):
    with enable_x64():
        exported = jax.export.export(jax.jit(lambda x: x - 1))(np.float64(0))
    assert thlo.compile(exported)(np.float64(1 + 2**-40)) == 2**-40


@pytest.mark.parametrize("stage", [lower, export, serialize])
@pytest.mark.parametrize("make", [np.array, jnp.array])
def test_arrays_that_are_closed_over_beside_unused_arguments(thlo, stage, make):
    near, far, key = make(X * 2), make(X * 5), jax.random.key(3)

    def function(first, x, last):
        return x + near * far + jax.random.bits(key, (400,), "uint8")

    args = 7 * X, X, 11 * X
    np.testing.assert_array_equal(thlo.compile(stage(function, *args))(*args), function(*args))


def test_a_numpy_array_that_is_closed_over_keeps_its_value(thlo):
    offset = X.copy()
    program = thlo.compile(lower(lambda x: x + offset, X))
    offset[:] = 0
    np.testing.assert_array_equal(program(X), 2 * X)


@pytest.mark.parametrize(
    "function",
    [
        jnp.exp2,
        jnp.log2,
        jax.scipy.special.erfc,
        jax.scipy.special.gammaln,
        lambda x: jax.nn.gelu(x, approximate=False),
        lambda x: x + jax.random.normal(jax.random.key(0), x.shape),
        lambda x: jnp.empty(4).at[:].set(x[:4]),
    ],
)
def test_everyday_functions(thlo, function):
    x = np.linspace(0.1, 3, 50, dtype=np.float32)
    np.testing.assert_allclose(thlo.compile(lower(function, x))(x), function(x), 2e-5, 2e-6)


@pytest.mark.parametrize("platforms", [("cpu", "cuda"), ("tpu", "cuda", "cpu")])
@pytest.mark.parametrize("as_file", [False, True])
def test_calls_of_other_platforms_are_no_obstacle(thlo, platforms, as_file):
    a = np.array([[2, 1], [1, 3]], np.float32)
    exported = jax.export.export(jax.jit(jnp.linalg.inv), platforms=platforms)(a)
    program = thlo.compile(exported.serialize() if as_file else exported)
    np.testing.assert_allclose(program(a), np.linalg.inv(a), 1e-5)


@pytest.mark.skipif(not hasattr(jax, "new_ref"), reason="this JAX has no refs")
def test_refs_are_read_and_written(thlo):
    total, offset = jax.new_ref(jnp.ones(400)), jnp.array(X)

    def accumulate(unused, x, last):
        total[...] += x
        last[...] = x + offset
        return total[...].sum()

    last = jax.new_ref(jnp.zeros(400))
    program = thlo.compile(lower(accumulate, X, X, last))
    assert [program(X, X, last) for _ in range(2)] == [400 + X.sum(), 400 + 2 * X.sum()]
    np.testing.assert_array_equal(total[...], 1 + 2 * X)
    np.testing.assert_array_equal(last[...], 2 * X)


@pytest.mark.parametrize("kept", [None, {0}, {0, 1, 5}])
def test_a_private_field_that_has_changed_is_an_error(thlo, kept):
    lowered = lower(lambda x, y: x + y, X, X)
    lowered._lowering.compile_args["kept_var_idx"] = kept
    with pytest.raises(NotImplementedError, match=r"cannot tell how JAX .* 0\.6\.2 to 0\.12\.2"):
        thlo.compile(lowered)


def test_callbacks(thlo, capsys):
    seen = []

    def function(x):
        jax.debug.print("sum {}", x.sum(), ordered=True)
        jax.lax.fori_loop(0, 3, lambda i, _: jax.debug.callback(seen.append, i), None)
        return jax.pure_callback(lambda v: np.asarray(v)[::-1] * 2, x, x)

    np.testing.assert_array_equal(thlo.compile(lower(function, X))(X), X[::-1] * 2)
    assert capsys.readouterr().out == "sum 79800.0\n"
    assert seen == [0, 1, 2]


def test_an_exception_in_a_callback_reaches_the_caller(thlo):
    def refuse(x):
        raise LookupError("no")

    with pytest.raises(LookupError, match="no"):
        thlo.compile(lower(lambda x: jax.pure_callback(refuse, x, x), X))(X)


@pytest.mark.parametrize("stage", [lower, serialize])
def test_out_is_laid_out_as_the_results(thlo, stage):
    program = thlo.compile(stage(lambda x: {"state": x + 1, "sum": x.sum()}, X))
    state = X.copy()
    found = program(state, out={"state": state, "sum": None})
    assert found["state"] is state
    assert (state[0], found["sum"]) == (1, X.sum())


def test_a_keyword_of_the_function_called_out_stays_its_own(thlo):
    program = thlo.compile(jax.jit(lambda x, out: x + out).lower(X, out=X))
    np.testing.assert_array_equal(program(X, out=X), 2 * X)


def test_weights_go_by_the_names_of_arguments(thlo):
    offset = jnp.array(X)
    lowered = lower(lambda params, x: [params["w"] * x + offset], {"w": X}, X)
    [found] = thlo.compile(lowered, weights={"params['w']": X})(2 * X)
    np.testing.assert_array_equal(found, 2 * X * X + X)


def test_a_file_gives_back_the_standard_containers(thlo):
    def function(pair, table):
        return [pair[0], None, {"b": table["z"], "a": (table["y"],)}]

    program = thlo.compile(serialize(function, (X, X), {"z": X, "y": X}))
    found = program((X, 2 * X), {"z": 3 * X, "y": 4 * X})
    assert jax.tree.map(lambda x: x[1], found) == [1, None, {"a": (4,), "b": 3}]
    for wrong in ([(X, X), {"z": X, "other": X}], [(X,), {"z": X, "y": X}]):
        with pytest.raises(TypeError, match="the arguments should be"):
            program(*wrong)


@pytest.mark.parametrize("shardy", [True, False] if jax.__version_info__ < (0, 7) else [True])
def test_an_export_of_shard_map_takes_and_gives_whole_arrays(thlo, shardy):
    """JAX 0.6 writes it with GSPMD's custom calls or with Shardy's, and later ones as an op."""
    mesh, cut = jax.sharding.AbstractMesh((2, 2), ("x", "y")), jax.sharding.PartitionSpec
    row_sums = jax.shard_map(
        lambda piece: jax.lax.psum(piece, "y"),
        mesh=mesh,
        in_specs=cut("x", "y"),
        out_specs=cut("x"),
    )
    x = X[:16].reshape(4, 4)
    shape = jax.ShapeDtypeStruct(x.shape, x.dtype, sharding=jax.NamedSharding(mesh, cut("x", "y")))
    before = jax.config.jax_use_shardy_partitioner
    jax.config.update("jax_use_shardy_partitioner", shardy)
    try:
        file = serialize(row_sums, shape)
    finally:
        jax.config.update("jax_use_shardy_partitioner", before)
    np.testing.assert_array_equal(thlo.compile(file)(x), x[:, :2] + x[:, 2:])
