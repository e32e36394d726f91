"""What `Exported.serialize()` writes, now and in the releases whose files JAX keeps for its tests."""

import ctypes
import json
import pkgutil
from collections import OrderedDict
from importlib import import_module

import jax
import jax.extend.core
import jax.numpy as jnp
import numpy as np
import pytest
from conftest import BINARY
from jax import export
from jax._src.internal_test_util import export_back_compat_test_data as kept

X, Y = np.float32([[4, 1], [1, 3]]), np.float32([0.5, -2])


@pytest.fixture
def run_file(tablehlo, tmp_path):
    def run(contents, *inputs):
        (tmp_path / "program").write_bytes(contents)
        for stale in tmp_path.glob("*.npy"):
            stale.unlink()
        for index, array in enumerate(inputs):
            np.save(tmp_path / f"input_{index}.npy", array)
        flags = [
            word for n in range(len(inputs)) for word in ("--input", f"{tmp_path}/input_{n}.npy")
        ]
        done = tablehlo("run", tmp_path / "program", "--output-dir", tmp_path, *flags)
        assert done.returncode == 0, done.stderr
        count = len(list(tmp_path.glob("output_*.npy")))
        return [np.load(tmp_path / f"output_{index}.npy") for index in range(count)]

    return run


def nested(tree, unused, *, scale):
    return {"sum": tree["b"][0] + tree["a"], "rest": (None, [scale * tree["a"]])}


def by_platform(unused, x):
    chosen = jax.lax.platform_dependent(x, cpu=jnp.sin, default=jnp.cos)
    return chosen + jnp.linalg.cholesky(x) + jnp.linalg.eigvalsh(x)


CASES = {
    "pytrees": (nested, ({"b": [X, np.int8([1])], "a": Y}, X), {"scale": np.float32(3)}, None),
    "nothing used": (lambda x, y: 7, (X, Y), {}, None),
    "closed over": (lambda x: x + jnp.arange(2000.0)[::1000] + np.float32([5, 6]), (X,), {}, None),
    "cpu last": (by_platform, (Y, X), {}, ["cuda", "tpu", "cpu"]),
    "cpu first": (by_platform, (Y, X), {}, ["cpu", "cuda"]),
    "chlo": (lambda x: (jax.lax.top_k(x, 1), jax.lax.erf(x), jnp.arcsinh(x)), (X,), {}, None),
}


@pytest.mark.parametrize("name", CASES)
def test_an_export_takes_the_functions_own_inputs(run_file, name):
    function, args, kwargs, platforms = CASES[name]
    exported = export.export(jax.jit(function), platforms=platforms)(*args, **kwargs)
    found = run_file(exported.serialize(), *jax.tree.leaves((args, kwargs)))
    for ours, theirs in zip(found, jax.tree.leaves(function(*args, **kwargs)), strict=True):
        np.testing.assert_allclose(ours, theirs, rtol=1e-5)


def test_symbolic_shapes_on_several_platforms(run_file):
    def function(x, unused):
        return jnp.concatenate([x, x]).reshape(-1) / x.shape[0]

    specs = export.symbolic_args_specs((X, Y), ("b, 2", "c"))
    exported = export.export(jax.jit(function), platforms=["tpu", "cpu"])(*specs)
    x = np.arange(10, dtype=np.float32).reshape(5, 2)
    np.testing.assert_allclose(run_file(exported.serialize(), x, Y)[0], function(x, Y), rtol=1e-6)


def test_random_keys_used_and_unused(run_file):
    key = jax.random.key(3)
    exported = export.export(jax.jit(lambda unused, key: jax.random.bits(key, (3,))))(key, key)
    words = np.asarray(jax.random.key_data(key))
    (found,) = run_file(exported.serialize(), 0 * words, words)
    np.testing.assert_array_equal(found, jax.random.bits(key, (3,)))


class Ordered(jax._src.effects.Effect):
    def __hash__(self):
        return 1

    def __eq__(self, other):
        return type(other) is Ordered


def test_tokens_are_supplied(run_file):
    jax._src.effects.ordered_effects.add_type(Ordered)
    jax._src.effects.lowerable_effects.add_type(Ordered)
    primitive = jax.extend.core.Primitive("ordered")
    primitive.def_effectful_abstract_eval(lambda x: (x, {Ordered()}))

    def lower(context, x):
        context.set_tokens_out(context.tokens_in)
        return [x]

    jax.interpreters.mlir.register_lowering(primitive, lower)
    function = jax.jit(lambda unused, x: primitive.bind(x) * 2)
    exported = export.export(function, platforms=["tpu", "cpu"])(X, Y)
    assert len(exported.ordered_effects) == 1
    (found,) = run_file(exported.serialize(), X, Y)
    np.testing.assert_array_equal(found, 2 * Y)


def description_of(contents):
    library = ctypes.CDLL(BINARY.parent / "bindings" / "python" / "libtablehlo.so")
    library.thlo_module_export.restype = ctypes.c_char_p
    context, module = ctypes.c_void_p(), ctypes.c_void_p()
    assert library.thlo_context_new(None, None, None, ctypes.byref(context)) == 0
    size = ctypes.c_size_t(len(contents))
    assert library.thlo_parse(context, b"", bytes(contents), size, ctypes.byref(module), None) == 0
    text = library.thlo_module_export(module)
    library.thlo_module_free(module)
    library.thlo_context_free(context)
    return text and json.loads(text)


def test_the_description():
    def function(tree):
        return OrderedDict(k=tree['"é\n'][0])

    (spec,) = export.symbolic_args_specs((X,), ("2*b, 2",))
    exported = export.export(jax.jit(function))({'"é\n': [spec, None]})
    leaf, none = ({"kind": kind, "children": []} for kind in ("leaf", "none"))
    tree = {
        "kind": "dict",
        "keys": ['"é\n'],
        "children": [{"kind": "list", "children": [leaf, none]}],
    }
    found = description_of(exported.serialize())
    assert (found["name"], found["platforms"]) == ("function", ["cpu"])
    assert found["inputs"] == found["outputs"] == [{"dtype": "f32", "shape": ["2*b", "2"]}]
    assert found["in_tree"]["children"] == [
        {"kind": "tuple", "children": [tree]},
        {"kind": "dict", "keys": [], "children": []},
    ]
    assert found["out_tree"]["name"] == "collections.OrderedDict"
    assert json.loads(bytes.fromhex(found["out_tree"]["data"])) == ["k"]
    assert description_of(exported.mlir_module_serialized) is None


def test_a_cut_off_export(tablehlo, tmp_path):
    contents = export.export(jax.jit(jnp.sin))(X).serialize()
    for size in (len(contents) // 2, len(contents) - 12):
        (tmp_path / "cut").write_bytes(contents[:size])
        done = tablehlo("verify", tmp_path / "cut")
        assert done.returncode == 1 and "cut off" in done.stderr, done.stderr


def records(*prefixes, key):
    def search(name, value):
        if isinstance(value, dict) and key in value:
            yield pytest.param(value, id=name)
        elif isinstance(value, dict | list):
            for part, inner in value.items() if isinstance(value, dict) else enumerate(value):
                yield from search(f"{name}-{part}", inner)

    return [
        record
        for each in pkgutil.iter_modules(kept.__path__)
        if each.name.startswith(prefixes)
        for name, value in vars(import_module(f"{kept.__name__}.{each.name}")).items()
        if not name.startswith("_")
        for record in search(f"{each.name}-{name}", value)
    ]


def adjoint(matrix):
    return matrix.conj().T


# These records factor singular matrices, whose vectors differ from one LAPACK to the next. So
# what is compared is the eigenvalues, and the matrix that the factors multiply back to.
DETERMINED = {
    "geev": lambda w, left, right: (
        w,
        right * w @ np.linalg.inv(right),
        np.linalg.inv(adjoint(left)) * w @ adjoint(left),
    ),
    "syevd": lambda v, w: (w, v * w @ adjoint(v)),
    "heevd": lambda v, w: (w, v * w @ adjoint(v)),
    "gees": lambda t, z: (np.diag(t), np.tril(t, -2), z @ t @ adjoint(z)),
}


@pytest.mark.parametrize("record", records("cpu_", "stablehlo_", key="mlir_module_serialized"))
def test_the_artifacts_that_jax_keeps(run_file, record):
    found = run_file(record["mlir_module_serialized"], *record["inputs"])
    wanted, targets = record["expected_outputs"], " ".join(record["custom_call_targets"])
    for routine, determined in DETERMINED.items():
        if f"{routine}_ffi" in targets:
            found, wanted = determined(*found), determined(*wanted)
    for ours, theirs in zip(found, wanted, strict=True):
        tolerance = 1e-4 if ours.dtype in (np.float32, np.complex64) else 1e-11
        np.testing.assert_allclose(ours, theirs, tolerance, tolerance * np.abs(theirs).max())


@pytest.mark.parametrize("record", records("export_with_", key="exported_serialized"))
def test_the_exports_that_jax_keeps(tablehlo, tmp_path, record):
    (tmp_path / "export").write_bytes(record["exported_serialized"])
    done = tablehlo("signature", tmp_path / "export", "--json")
    assert done.returncode == 0, done.stderr
    theirs, ours = export.deserialize(record["exported_serialized"]), json.loads(done.stdout)
    assert [each["shape"] for each in ours["inputs"]] == [list(a.shape) for a in theirs.in_avals]
    assert description_of(record["exported_serialized"])["name"] == theirs.fun_name
