"""Portable artifacts beside jaxlib's own reader and writer."""

import json
import subprocess

import jax
import numpy as np
import pytest
from conftest import BINARY, ROOT
from jax.interpreters import mlir
from jaxlib.mlir import ir
from jaxlib.mlir.dialects import stablehlo

CONSTANTS = """
func.func @main() -> (tensor<11xi1>, tensor<9xi1>, tensor<i1>, tensor<3xi4>, tensor<0xf32>, tensor<2xcomplex<f64>>)
    attributes {a.small = -3 : i8, a.wide = -3 : i32, a.huge = 18446744073709551615 : ui64, a.half = -0.5 : bf16,
                a.text = "a\\00b", a.type = tensor<?xf32, #stablehlo.bounds<4>>, a.deep = [{b = [true]}]} {
  %0 = stablehlo.constant dense<[true, false, true, true, false, false, false, true, false, true, true]> : tensor<11xi1>
  %1 = stablehlo.constant dense<true> : tensor<9xi1>
  %2 = stablehlo.constant dense<true> : tensor<i1>
  %3 = stablehlo.constant dense<[-8, 7, -1]> : tensor<3xi4>
  %4 = stablehlo.constant dense<> : tensor<0xf32>
  %5 = stablehlo.constant dense<(1.5, -2.0)> : tensor<2xcomplex<f64>>
  return %0, %1, %2, %3, %4, %5 : tensor<11xi1>, tensor<9xi1>, tensor<i1>, tensor<3xi4>, tensor<0xf32>, tensor<2xcomplex<f64>>
}"""

LOCATIONS = """
func.func @main(%x: tensor<f32> loc("x"), %y: tensor<f32> loc("y")) -> tensor<f32> {
  %0 = stablehlo.add %x, %y : tensor<f32> loc("add"(callsite("f.py":3:4 to :9 at "g.py":5:6 to 7:8)))
  %1 = stablehlo.abs %0 : tensor<f32> loc(fused<"why">["a", "h.py":1:2])
  return %1 : tensor<f32> loc(fused["b", "c"])
} loc("main")"""

SHARDY = """
sdy.mesh @m = <["x"=4, "y"=1], device_ids=[3, 2, 1, 0]>
func.func @main(%a: tensor<8x2xDTYPE> {sdy.sharding = #sdy.sharding<@m, [{"x":(1)2, ?}p1, {?}], replicated={"y"}>},
                %token: !stablehlo.token) -> tensor<8x2xDTYPE> {
  %0 = sdy.sharding_constraint %a <mesh<["z"=4]>, [{}, {}], unreduced={"z"}> : tensor<8x2xDTYPE>
  %1 = stablehlo.custom_call @f(%0) {a.flag,
    sdy.sharding_rule = #sdy.op_sharding_rule<([ij, k])->([ij, k]) {i=4, j=2, k=2} need_replication={k}, custom>
  } : (tensor<8x2xDTYPE>) -> tensor<8x2xDTYPE>
  sdy.sharding_group %1 group_id=3 : tensor<8x2xDTYPE>
  %2 = sdy.propagation_barrier %1 allowed_direction=FORWARD : tensor<8x2xDTYPE>
  %3:2 = sdy.manual_computation(%2, %token) in_shardings=[<@m, [{"x"}, {}]>, <@m, []>]
      out_shardings=[<@m, [{"x"}, {}]>, <@m, []>] manual_axes={"x"} (%b: tensor<2x2xDTYPE>, %t: !stablehlo.token) {
    %c = stablehlo.add %b, %b : tensor<2x2xDTYPE>
    sdy.return %c, %t : tensor<2x2xDTYPE>, !stablehlo.token
  } : (tensor<8x2xDTYPE>, !stablehlo.token) -> (tensor<8x2xDTYPE>, !stablehlo.token)
  return %3#0 : tensor<8x2xDTYPE>
}"""

MESH_GROUPS = """
func.func @main(%a: tensor<2xf32>) -> tensor<4xf32> {
  %0 = "stablehlo.all_gather"(%a) {all_gather_dim = 0, replica_groups = #stablehlo.replica_group_mesh_axes<
    mesh = #stablehlo.mesh<axes = [<name = "x", size = 4>], device_ids = dense<[3, 2, 1, 0]> : tensor<4xi64>>,
    axes = [#stablehlo.axis_ref<name = "x", sub_axis_info = (1)2>]>} : (tensor<2xf32>) -> tensor<4xf32>
  return %0 : tensor<4xf32>
}"""

NEWEST = """
!m = tensor<4x4xf32>
sdy.mesh @m = <["x"=2]>
func.func @main(%a: !m, %b: tensor<1x4xf32>, %slots: tensor<1x4xi32>, %scales: tensor<4x2xf32>) -> tensor<4x4xf8E5M3FNU> {
  %0 = stablehlo.dot_general %a, %b, [%scales, %slots], contracting_dims = [1] x [0] {
    block_scaling_config = #stablehlo.block_scaling_config<lhs = <scale_idx = 2, strides = [1, 2], steps = [1, 1], block_sizes = [1, 2]>>,
    sparsity_config = #stablehlo.sparsity_config<rhs = <num_non_zero = 1, block_size = 4, dimension = 0, stride = 1, idx = 3>>
  } : (!m, tensor<1x4xf32>, tensor<4x2xf32>, tensor<1x4xi32>) -> !m
  %1 = stablehlo.dot_general %0, %a, [%scales], contracting_dims = [1] x [0] {
    block_scaling_config = #stablehlo.block_scaling_config<rhs = <scale_idx = 2>>
  } : (!m, !m, tensor<4x2xf32>) -> !m
  %2 = stablehlo.dot_general %1, %a, contracting_dims = [1] x [0] : (!m, !m) -> !m
  %3 = stablehlo.exp2 %2 : !m
  %4 = stablehlo.log2 %3 : !m
  %5 = "stablehlo.fma"(%4, %a, %a) : (!m, !m, !m) -> !m
  %6 = stablehlo.convert %5 : (!m) -> tensor<4x4xf8E5M3FNU>
  %7 = sdy.sharding_constraint %6 <@m, [{}, {}], unreduced=max{"x"}> : tensor<4x4xf8E5M3FNU>
  return %7 : tensor<4x4xf8E5M3FNU>
}"""
HAS_NEWEST = stablehlo.get_smaller_version(stablehlo.get_current_version(), "1.26.0") == "1.26.0"

PROGRAMS = {
    "mesh groups": MESH_GROUPS,
    **({"newest": NEWEST} if HAS_NEWEST else {}),
    "constants": CONSTANTS,
    "locations": LOCATIONS,
    **{
        f"shardy {dtype}": SHARDY.replace("DTYPE", dtype)
        for dtype in ("f32", "bf16", "ui8", "complex<f32>", "f8E4M3FN", "f4E2M1FN")
    },
    **{path.name: path.read_text() for path in (ROOT / "tests" / "sharded").glob("*.mlir")},
}


def command(*arguments, contents=None):
    words = [BINARY, *map(str, arguments)]
    return subprocess.run(words, input=contents, capture_output=True, timeout=120)


def output_of(*arguments, contents):
    done = command(*arguments, contents=contents)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


@pytest.fixture(scope="module", autouse=True)
def context():
    with mlir.make_ir_context() as made:
        yield made


def artifact_of(text, version=None):
    version = version or stablehlo.get_current_version()
    return stablehlo.serialize_portable_artifact(ir.Module.parse(text), version, True)


def as_upstream_reads(contents, locations=False):
    if contents.startswith(b"ML"):
        module = stablehlo.deserialize_portable_artifact(ir.Context.current, contents)
    else:
        module = ir.Module.parse(contents.decode())
    ops = module.body.operations
    return [op.get_asm(enable_debug_info=locations, use_local_scope=True) for op in ops]


@pytest.mark.parametrize("name", PROGRAMS)
def test_what_jaxlib_writes_reads_as_it_does_there(name):
    artifact, locations = artifact_of(PROGRAMS[name]), name == "locations"
    printed = output_of("print", "-", contents=artifact)
    assert as_upstream_reads(printed, locations) == as_upstream_reads(artifact, locations)


@pytest.mark.parametrize("name", PROGRAMS)
def test_jaxlib_reads_what_is_written(name):
    text, locations = PROGRAMS[name], name == "locations"
    flags = ["--target-version", "1.9.0"] if locations else []
    written = output_of("serialize", "-", "--output", "-", *flags, contents=text.encode())
    assert as_upstream_reads(written, locations) == as_upstream_reads(artifact_of(text), locations)
    printed = output_of("print", "-", contents=written)
    assert as_upstream_reads(printed) == as_upstream_reads(written)


@pytest.mark.parametrize("dtype", ["f4", "f8", "i2", "c16"])
def test_large_constants_at_every_alignment(tmp_path, dtype):
    element = {"f4": "f32", "f8": "f64", "i2": "i16", "c16": "complex<f64>"}[dtype]
    arrays = [np.arange(n, n + 2100).astype(dtype) for n in range(9)]
    kind = f"tensor<2100x{element}>"
    lines = [
        f'%{n} = stablehlo.constant dense<"0x{array.tobytes().hex()}"> : {kind}'
        for n, array in enumerate(arrays)
    ]
    kinds, values = ", ".join([kind] * 9), ", ".join(f"%{n}" for n in range(9))
    text = f"func.func @main() -> ({kinds}) {{ {' '.join(lines)} return {values} : {kinds} }}"
    ours = output_of("serialize", "-", "--output", "-", contents=text.encode())
    assert all(ours.index(array.tobytes()) % 8 == 0 for array in arrays)
    for artifact in (artifact_of(text), ours):
        output_of("run", "-", "--output-dir", tmp_path, contents=artifact)
        for n, array in enumerate(arrays):
            np.testing.assert_array_equal(np.load(tmp_path / f"output_{n}.npy"), array)


def test_a_resource_is_read_and_written_as_its_elements():
    text = """func.func @main() -> tensor<2xf32> {
      %0 = stablehlo.constant dense_resource<weights> : tensor<2xf32>
      return %0 : tensor<2xf32>
    } {-# dialect_resources: { builtin: { weights: "0x400000000000803F00000040" } } #-}"""
    ours = output_of("serialize", "-", "--output", "-", contents=text.encode())
    for artifact in (artifact_of(text), ours):
        assert output_of("run", "-", contents=artifact) == b"tensor<2xf32> [1.0, 2.0]\n"


def test_a_diagnostic_names_the_op_and_the_producers_line():
    text = """func.func @main(%x: tensor<i32>) -> tensor<i32> {
      %0 = stablehlo.custom_call @nobody(%x) : (tensor<i32>) -> tensor<i32> loc(callsite("model.py":12:3 at "main.py":1:1))
      return %0 : tensor<i32> }"""
    errors = command("plan", "-", contents=artifact_of(text)).stderr.decode()
    assert "nobody" in errors and "from model.py:12:3" in errors
    broken = artifact_of(LOCATIONS).replace(b"abs_v1", b"not_v1")
    (error,) = json.loads(command("verify", "-", "--json", contents=broken).stdout)["diagnostics"]
    assert (error["op"], error["label"]) == ("stablehlo.not", "not_x1")


def test_a_newer_artifact_is_read_if_all_that_it_uses_is_known():
    newer = artifact_of(LOCATIONS, "1.10.0").replace(b"_v1.10.0", b"_v9.10.0")
    assert command("verify", "-", contents=newer).returncode == 0
    done = command("verify", "-", contents=newer.replace(b"abs_v1", b"abs_v7"))
    assert done.returncode == 3
    assert all(
        part in done.stderr for part in (b"vhlo.abs_v7", b"9.10.0", b"up to 1.", b"h.py:1:2")
    )


def test_plain_bytecode_is_named(tmp_path):
    with (tmp_path / "plain").open("wb") as file:
        ir.Module.parse(LOCATIONS).operation.write_bytecode(file)
    done = command("verify", tmp_path / "plain")
    assert done.returncode == 3 and b"plain MLIR bytecode" in done.stderr
    assert b"stablehlo-translate --serialize" in done.stderr


def unary(op, dtype="f32", attributes=""):
    kind = f"tensor<{dtype}>"
    line = f'%0 = "{op}"(%x) {{{attributes}}} : ({kind}) -> {kind}'
    return f"func.func @main(%x: {kind}) {{ {line} return }}"


ACCURACY = "#stablehlo.result_accuracy<mode = #stablehlo.result_accuracy_mode<HIGHEST>>"


@pytest.mark.parametrize(
    ("text", "too_old", "first", "feature"),
    [
        (unary("stablehlo.tan"), "1.3.9", "1.4.0", "stablehlo.tan"),
        (unary("stablehlo.abs", "f8E3M4"), "1.6.0", "1.7.0", "f8E3M4"),
        (
            unary("stablehlo.log", attributes=f"result_accuracy = {ACCURACY}"),
            "1.9.0",
            "1.10.0",
            "`result_accuracy`",
        ),
        (unary("stablehlo.abs", attributes="a.flag"), "1.10.0", "1.11.0", "unit attribute"),
        (PROGRAMS["shardy f32"], "1.10.0", "1.11.0", "sdy.mesh"),
    ],
    ids=["op", "dtype", "attribute", "unit", "dialect"],
)
def test_what_a_version_cannot_hold(tmp_path, text, too_old, first, feature):
    out = tmp_path / "out"
    out.write_text("kept")
    for words in (["verify"], ["serialize", "--output", out]):
        done = command(*words, "-", "--target-version", too_old, contents=text.encode())
        assert done.returncode == 3
        assert feature in done.stderr.decode() and f"came with {first}" in done.stderr.decode()
    assert out.read_text() == "kept" and list(tmp_path.iterdir()) == [out]
    output_of("serialize", "-", "--output", out, contents=text.encode())
    assert f"StableHLO_v{first}\0".encode() in out.read_bytes()[:32]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (unary("chlo.lgamma"), "chlo.lgamma cannot be written"),
        (unary("acme.op"), "acme.op cannot be written"),
        ("#a = 1\n" + unary("stablehlo.abs", attributes="a.b = #acme.c<#a>"), "the alias #a"),
        (
            "func.func @main() { %0 = stablehlo.constant dense_resource<gone> : tensor<2xf32> return }",
            "gone has no contents",
        ),
    ],
)
def test_what_no_version_can_hold(text, message):
    done = command("serialize", "-", "--output", "-", contents=text.encode())
    assert (done.returncode, done.stdout) == (3, b"") and message in done.stderr.decode()


@pytest.mark.parametrize("version", ["1.5", "0.8.0", "99.0.0", "v1.5.0", "1.5.0 ", ""])
def test_a_target_that_is_no_version(version):
    done = command("verify", "-", "--target-version", version, contents=LOCATIONS.encode())
    assert done.returncode == 2 and b"from 0.9.0 to" in done.stderr


def test_an_invalid_program_or_a_full_disk_writes_nothing(tmp_path):
    invalid = unary("stablehlo.not").encode()
    assert command("serialize", "-", "--output", tmp_path / "out", contents=invalid).returncode == 1
    assert not any(tmp_path.iterdir())
    done = command("serialize", "-", "--output", "/dev/full", contents=LOCATIONS.encode())
    assert done.returncode == 2 and b"No space" in done.stderr


def test_chlo_ops_that_one_op_can_stand_in_for(run_program):
    text = """func.func @main(%x: !t) -> (tensor<2xf32>, tensor<2xi32>) {
      %c = chlo.constant dense<[0.5, 0.25, 1.0]> : !t
      %0 = chlo.square %x : !t -> !t
      %1 = chlo.broadcast_subtract %c, %0 : (!t, !t) -> !t
      %2 = chlo.tan %1 : !t -> !t
      %3 = chlo.erf %2 : !t -> !t
      %4:2 = chlo.top_k(%3, k = 2) : !t -> (tensor<2xf32>, tensor<2xi32>)
      return %4#0, %4#1 : tensor<2xf32>, tensor<2xi32>
    }""".replace("!t", "tensor<3xf32>")
    x = np.float32([0.9, 0.1, 0.5])
    values, indices = run_program(text, x)
    written = output_of("serialize", "-", "--output", "-", contents=text.encode())
    printed = output_of("print", "-", contents=written).decode()
    assert "chlo." not in printed
    device = jax.devices("cpu")[0]
    compiled = device.client.compile_and_load(printed, [device])
    for found in (run_program(printed, x), compiled.execute([jax.device_put(x, device)])):
        np.testing.assert_allclose(found[0], values, rtol=1e-5)
        np.testing.assert_array_equal(found[1], indices)


@pytest.mark.parametrize(
    ("lhs", "rhs", "attributes"),
    [
        ("2x2", "1x2", ""),
        ("?x2", "?x2", ""),
        ("2x2", "2x2", "broadcast_dimensions = array<i64: 1, 0>"),
    ],
)
def test_a_chlo_op_that_may_broadcast_is_refused(lhs, rhs, attributes):
    text = f"""func.func @main(%x: tensor<{lhs}xf32>, %y: tensor<{rhs}xf32>) {{
      %0 = chlo.broadcast_add %x, %y {{{attributes}}} : (tensor<{lhs}xf32>, tensor<{rhs}xf32>) -> tensor<{lhs}xf32>
      return }}"""
    done = command("serialize", "-", "--output", "-", contents=text.encode())
    assert done.returncode == 3 and b"chlo.broadcast_add cannot be written" in done.stderr


def test_no_pairs_as_upstream_spells_them():
    text = """func.func @main(%x: tensor<f32>, %t: !stablehlo.token) {
      %0 = "stablehlo.send"(%x, %t) {channel_handle = #stablehlo.channel_handle<handle = 1, type = 2>,
        is_host_transfer = true, source_target_pairs = PAIRS} : (tensor<f32>, !stablehlo.token) -> !stablehlo.token
      return }"""
    for pairs, status in (("dense<[]> : tensor<0xi64>", 0), ("dense<[0]> : tensor<1xi64>", 1)):
        contents = text.replace("PAIRS", pairs).encode()
        done = command("verify", "-", "--target-version", "1.11.0", contents=contents)
        assert done.returncode == status
