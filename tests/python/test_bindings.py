"""The Python package, laid out as a wheel has it, over the library of this build."""

import gc
import locale
import os
import pickle
import signal
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import jax
import jax.numpy as jnp
import ml_dtypes
import numpy as np
import pytest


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


@pytest.mark.parametrize(
    ("element", "value"),
    [
        ("i32", [1.9]),
        ("i32", [np.float32(-0.5)]),
        ("ui8", [256]),
        ("ui8", [np.int64(-1)]),
        ("i4", [8]),
        ("i64", [float("nan")]),
        ("i1", [2]),
        ("f32", ["1.5"]),
        ("f32", [None]),
        ("f32", [np.complex64(1j)]),
    ],
)
def test_a_python_value_that_would_change_is_refused(thlo, element, value):
    with pytest.raises((TypeError, OverflowError, ValueError)):
        thlo.compile(doubling(f"1x{element}"))(value)


def test_python_values_that_fit_are_taken_exactly(thlo):
    assert thlo.compile(doubling("2xi32"))([2.0, True]).tolist() == [4, 2]
    assert thlo.compile(doubling("2xui64"))([2**63 + 1, 1]).tolist() == [2, 2]
    assert thlo.compile(doubling("f32"))(10**30) == np.float32(2e30)


def test_a_boolean_is_true_whatever_its_byte(thlo):
    text = """func.func @main(%x: tensor<3xi1>) -> tensor<3xi32> {
      %0 = stablehlo.convert %x : (tensor<3xi1>) -> tensor<3xi32>
      return %0 : tensor<3xi32> }"""
    raw = np.array([0, 2, 255], np.uint8)
    assert thlo.compile(text)(raw.view(bool)).tolist() == [0, 1, 1]
    assert raw.tolist() == [0, 2, 255]


def test_a_program_is_text_bytes_or_a_path(thlo, tmp_path):
    path = tmp_path / "a model.mlir"
    path.write_text(doubling("f32"))
    for source in (path, str(path), path.read_bytes(), bytearray(path.read_bytes())):
        assert thlo.compile(source)(2) == 4
    with pytest.raises(thlo.Error) as caught:
        thlo.compile("missing.mlir")
    assert "no file 'missing.mlir'" in caught.value.__notes__[0]
    with pytest.raises(FileNotFoundError):
        thlo.compile(tmp_path / "missing.mlir")


def test_an_artifact_is_written_and_read(thlo, tmp_path):
    path = tmp_path / "model.mlirbc"
    path.write_bytes(thlo.serialize(doubling("f32"), "1.2.0"))
    assert b"StableHLO_v1.2.0" in path.read_bytes()
    assert thlo.compile(path)(2) == thlo.compile(path.read_bytes())(2) == 4
    tangent = doubling("f32").replace("add %x, %x", "tan %x")
    thlo.verify(tangent, target_version="1.4.0")
    with pytest.raises(thlo.Error, match=r"stablehlo\.tan.*1\.4"):
        thlo.verify(tangent, target_version="1.3.0")


def test_later_small_calls_check_what_the_first_did(thlo):
    text = """func.func @main(%x: tensor<2x2xi32>) -> tensor<2x2xi32> {
      %0 = stablehlo.slice %x [0:1, 0:1] : (tensor<2x2xi32>) -> tensor<1x1xi32>
      check.expect_eq_const %0, dense<0> : tensor<1x1xi32>
      return %x : tensor<2x2xi32> }"""
    same, x = thlo.compile(text), np.arange(4, dtype=np.int32).reshape(2, 2)
    read_only = np.frombuffer(x.tobytes(), np.int32).reshape(2, 2)
    for each in (x, x, x.T, read_only, x.tolist()):
        np.testing.assert_array_equal(same(each), each)
    for wrong in (x + 1, x.view(np.float32), x.reshape(4)):
        with pytest.raises(thlo.Error):
            same(wrong)


def test_programs_share_threads_and_results_keep_none(thlo):
    x = np.ones(1 << 20, np.float32)
    thlo.compile(doubling("1048576xf32"), threads=4)(x)
    before = len(list(Path("/proc/self/task").iterdir()))
    kept = [thlo.compile(doubling("1048576xf32"), threads=4)(x) for _ in range(5)]
    assert len(list(Path("/proc/self/task").iterdir())) <= before
    assert all((result == 2).all() for result in kept)


def test_out_takes_the_results_and_may_be_an_argument(thlo):
    double = thlo.compile(doubling("4xf32"))
    memory = np.arange(8, dtype=np.float32)
    x, y = memory[:4], memory[4:]
    assert double(x, out=y) is y
    assert double(x, out=x) is x
    assert memory.tolist() == [0, 2, 4, 6] * 2
    with pytest.raises(ValueError, match="overlap"):
        double(x, out=memory[1:5])
    with pytest.raises(ValueError, match="writable"):
        double(x, out=memory[::2])
    with pytest.raises(thlo.Error, match="4xf64"):
        double(x, out=np.empty(4))
    assert memory.tolist() == [0, 2, 4, 6] * 2


class OnlyDlpack:
    def __init__(self, array):
        self.__dlpack__, self.__dlpack_device__ = array.__dlpack__, array.__dlpack_device__


@pytest.mark.parametrize(("element", "dtype"), [("f32", np.float32), ("bf16", ml_dtypes.bfloat16)])
def test_dlpack_in_and_out(thlo, element, dtype):
    result = thlo.compile(doubling(f"2x{element}"))(OnlyDlpack(jnp.array([1, 2], dtype)))
    theirs = jnp.from_dlpack(thlo.to_dlpack(result))
    assert (theirs.dtype, theirs.tolist()) == (dtype, [2, 4])


AFFINE = """func.func @main(%w: tensor<2xf32> loc("w"), %x: tensor<?xf32> {jax.buffer_donor = true} loc("x"))
    -> tensor<?xf32> {
  %0 = stablehlo.concatenate %w, %x, dim = 0 : (tensor<2xf32>, tensor<?xf32>) -> tensor<?xf32>
  return %0 : tensor<?xf32>
}"""


def test_signature_infer_and_print(thlo):
    found = thlo.signature(AFFINE)
    assert [(port.name, port.shape, port.donated) for port in found.inputs] == [
        ("w", (2,), False),
        ("x", (None,), True),
    ]
    assert thlo.signature(AFFINE, [None, (5,)]).outputs[0].shape == (7,)
    with pytest.raises(ValueError, match="cannot have the shape"):
        thlo.signature(AFFINE, [None, (5, 1)])
    assert "tensor<5xf32>" in thlo.infer(AFFINE, ["tensor<2xf32>", "tensor<3xf32>"])
    assert '"stablehlo.concatenate"' in thlo.print(AFFINE, generic=True)
    assert repr(thlo.compile(AFFINE)) == (
        "<tablehlo.Program (w: float32[2], x: float32[?]) -> (float32[?])>"
    )


@pytest.mark.parametrize("ending", ["safetensors", "npz"])
def test_weights_are_bound_from_files_or_arrays(thlo, tmp_path, ending):
    arrays, file = {"w": np.array([5, 6], np.float32)}, tmp_path / f"weights.{ending}"
    thlo.save(file, arrays)
    assert thlo.load(file)["w"].tolist() == [5, 6]
    for weights in (file, [str(file)], arrays, {"input_0": [5, 6]}):
        program = thlo.compile(AFFINE, weights=weights)
        gc.collect()
        assert program([7]).tolist() == [5, 6, 7]
        assert [port.name for port in program.signature.inputs] == ["x"]
    with pytest.raises(ValueError, match="no input is called 'ww'; the nearest is 'w'"):
        thlo.compile(AFFINE, weights={"ww": arrays["w"]})


CUSTOM = """func.func @main(%x: tensor<2xf32>) -> tensor<2xf32> {
  %0 = stablehlo.custom_call @scale(%x) {api_version = 4 : i32, backend_config = {by = 3.0 : f32, mode = "up"}}
      : (tensor<2xf32>) -> tensor<2xf32>
  return %0 : tensor<2xf32>
}"""


def test_a_custom_call_in_python(thlo):
    def run(target):
        return thlo.compile(CUSTOM, custom_calls={"scale": target})([1, 2]).tolist()

    assert run(lambda x, by, mode: x * by if mode == "up" else x) == [3, 6]
    with pytest.raises(ZeroDivisionError):
        run(lambda x, **config: 1 / 0)
    with pytest.raises(TypeError, match=r"should be float32\[2\], but is float32\[1\]"):
        run(lambda x, **config: x[:1])
    with pytest.raises(thlo.Error, match="scale"):
        thlo.compile(CUSTOM)


FOR_EVER = """func.func @main(%x: tensor<i32>) -> tensor<i32> {
  stablehlo.custom_call @started() {has_side_effect = true} : () -> ()
  %0 = stablehlo.while(%i = %x) : tensor<i32>
  cond {
    %go = stablehlo.compare NE, %i, %i : (tensor<i32>, tensor<i32>) -> tensor<i1>
    %on = stablehlo.not %go : tensor<i1>
    stablehlo.return %on : tensor<i1>
  } do {
    stablehlo.return %i : tensor<i32>
  }
  return %0 : tensor<i32>
}"""


def test_ctrl_c_stops_a_call(thlo):
    timer = threading.Timer(0.05, os.kill, [os.getpid(), signal.SIGINT])
    endless = thlo.compile(FOR_EVER, custom_calls={"started": timer.start})
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            endless(0)
    finally:
        signal.signal(signal.SIGINT, before)
    assert thlo.compile(doubling("f32"))(1) == 2
