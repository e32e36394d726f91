"""The Python package, laid out as a wheel has it, over the library of this build."""

import gc
import importlib
import locale
import pickle
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import jax
import jax.numpy as jnp
import ml_dtypes
import numpy as np
import pytest
from conftest import BINARY, ROOT


@pytest.fixture(scope="module")
def thlo(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    shutil.copytree(ROOT / "bindings/python/tablehlo", site / "tablehlo")
    shutil.copy(BINARY.parent / "bindings/python/libtablehlo.so", site / "tablehlo")
    sys.path.insert(0, str(site))
    yield importlib.import_module("tablehlo")
    sys.path.remove(str(site))


def doubling(type_):
    return f"""func.func @main(%x: tensor<{type_}>) -> tensor<{type_}> {{
      %0 = stablehlo.add %x, %x : tensor<{type_}>
      return %0 : tensor<{type_}>
    }}"""


def test_a_host_with_decimal_commas_changes_nothing(thlo, tmp_path, monkeypatch):
    subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", tmp_path / "commas"], check=True)
    monkeypatch.setenv("LOCPATH", str(tmp_path))
    text = """func.func @main() -> tensor<f32> {
      %0 = stablehlo.constant dense<1.5> : tensor<f32>
      return %0 : tensor<f32> }"""
    before = locale.setlocale(locale.LC_NUMERIC)
    locale.setlocale(locale.LC_NUMERIC, "commas")
    try:
        assert locale.str(1.5) == "1,5"
        assert thlo.compile(text)() == 1.5
        with pytest.raises(thlo.Error, match=r"1\.5.*2\.5|2\.5.*1\.5"):
            check = "check.expect_eq_const %0, dense<2.5> : tensor<f32> return"
            thlo.compile(text.replace("return", check))()
    finally:
        locale.setlocale(locale.LC_NUMERIC, before)


def test_an_error_carries_its_label_and_values(thlo):
    text = """func.func @main(%x: tensor<4xf32>) {
      %0 = stablehlo.slice %x [0:9] : (tensor<4xf32>) -> tensor<9xf32>
      return
    }"""
    with pytest.raises(thlo.Error, match=r"2:12: error\[slice_c3\]") as caught:
        thlo.verify(text)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.label, error.diagnostics[0].op) == ("slice_c3", "stablehlo.slice")
    assert error.diagnostics[0].values["limit_indices"] == "[9]"
    thlo.verify(doubling("4xf32"))


@pytest.mark.parametrize(
    ("element", "dtype"),
    [
        ("i1", np.bool_),
        ("i4", ml_dtypes.int4),
        ("ui16", np.uint16),
        ("i64", np.int64),
        ("bf16", ml_dtypes.bfloat16),
        ("f8E4M3B11FNUZ", ml_dtypes.float8_e4m3b11fnuz),
        ("f4E2M1FN", ml_dtypes.float4_e2m1fn),
        ("complex<f64>", np.complex128),
    ],
)
def test_dtypes_cross(thlo, element, dtype):
    x = np.array([-3, 0, 2]).astype(dtype)
    found = thlo.compile(doubling(f"3x{element}"))(x)
    assert found.dtype == dtype
    assert found.tolist() == (x + x).tolist()


def test_layouts_and_python_numbers(thlo):
    double = thlo.compile(doubling("?x?xf32"))
    x = np.arange(6, dtype=np.float32).reshape(2, 3)
    misaligned = np.frombuffer(b"\0" + x.tobytes(), np.float32, offset=1).reshape(2, 3)
    for each in (x, x.T, x[:, ::2], x[:0], misaligned, [[1.5]]):
        np.testing.assert_array_equal(double(each), 2 * np.asarray(each))
    assert thlo.compile(doubling("f32"))(2).shape == ()


def test_nothing_is_copied_and_results_outlive_the_program(thlo):
    x = np.ones(1000, np.float32)
    assert thlo._arrays.dense(x, x.dtype) is x
    result = thlo.compile(doubling("1000xf32"))(x)[10:]
    gc.collect()
    assert not result.base.flags.owndata
    assert result.sum() == 1980


def test_wrong_calls(thlo):
    double = thlo.compile(doubling("2xf32"))
    with pytest.raises(thlo.Error, match="should be tensor<2xf32>, but is tensor<2xf64>"):
        double(np.ones(2))
    with pytest.raises(TypeError, match="takes 1 arrays"):
        double()
    with pytest.raises(TypeError, match="no type for >f4"):
        double(np.ones(2, ">f4"))
    with pytest.raises(TypeError, match="lower or export"):
        thlo.compile(jax.jit(jnp.sin))
    with pytest.raises(ValueError, match="threads"):
        thlo.compile(doubling("2xf32"), threads=-1)


def test_threads_share_a_program(thlo):
    double = thlo.compile(doubling("50000xi32"))
    with ThreadPoolExecutor(4) as pool:
        results = pool.map(lambda n: double(np.full(50000, n, np.int32)), range(64))
    assert all((result == 2 * n).all() for n, result in enumerate(results))


def layer(params, unused, x, *, scale):
    return {"y": jnp.tanh(x @ params["w"]) * scale, "sum": (x.sum(),)}


@pytest.mark.parametrize("how", ["lower", "export", "platforms"])
def test_jax_programs_keep_their_calling_convention(thlo, how):
    args = {"w": np.eye(3)}, jnp.zeros(5), jnp.arange(6.0).reshape(2, 3)
    platforms = ("tpu", "cpu") if how == "platforms" else None
    jitted = jax.jit(layer)
    stage = jitted.lower if how == "lower" else jax.export.export(jitted, platforms=platforms)
    program = thlo.compile(stage(*args, scale=2.0))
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
    with jax.enable_x64():
        exported = jax.export.export(jax.jit(lambda x: x - 1))(np.float64(0))
    assert thlo.compile(exported)(np.float64(1 + 2**-40)) == 2**-40
