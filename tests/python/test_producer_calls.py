"""The custom calls and composites that XLA and JAX use in place of an op."""

import numpy as np
import pytest
import scipy.linalg
import scipy.sparse
from elements import on_both_paths, type_of
from scipy import special


def calling(target, operands, results, attributes="", in_tuple=False):
    """`results` are arrays of the right types."""
    given, wanted = (", ".join(map(type_of, arrays)) for arrays in (operands, results))
    parameters = ", ".join(f"%a{i}: {type_of(each)}" for i, each in enumerate(operands))
    names = ", ".join(f"%a{i}" for i in range(len(operands)))
    wanted = f"tuple<{wanted}>" if in_tuple else wanted
    values = ", ".join(f"%r{i}" for i in range(1 if in_tuple else len(results)))
    return f"""func.func @main({parameters}) -> ({wanted}) {{
      {values} = stablehlo.custom_call @{target}({names}) {{{attributes}}} : ({given}) -> ({wanted})
      return {values} : {wanted} }}"""


def draw(*shape, dtype=np.float32):
    real, imaginary = np.random.default_rng(len(shape)).normal(size=(2, *shape))
    return (real + 1j * imaginary if np.dtype(dtype).kind == "c" else real).astype(dtype)


@on_both_paths
@pytest.mark.parametrize(
    ("target", "function"),
    [("mhlo.asinh", np.arcsinh), ("mhlo.tan", np.tan), ("cpu_lgamma_ffi", special.gammaln)],
)
def test_a_target_that_stands_for_an_op(run_program, target, function, flags):
    x = np.linspace(0.1, 0.9, 70, dtype=np.float32)
    (found,) = run_program(calling(target, [x], [x]).replace("70x", "?x"), x, flags=flags)
    np.testing.assert_allclose(found, function(x.astype(float)), rtol=1e-6)


@on_both_paths
def test_such_a_target_keeps_the_rules_of_its_op(tablehlo, flags):
    text = """func.func @main() -> tensor<3xf32> {
      %x = stablehlo.iota dim = 0 : tensor<2xf32>
      %y = stablehlo.custom_call @mhlo.erf(%x) : (tensor<2xf32>) -> tensor<3xf32>
      return %y : tensor<3xf32> }"""
    done = tablehlo("run", "-", *flags, text=text)
    assert done.returncode == 1 and "error[erf_" in done.stderr


@on_both_paths
@pytest.mark.parametrize(("attributes", "function"), [("", special.erf), ("twice", np.negative)])
def test_a_composite_runs_on_the_kernel_of_its_name(run_program, attributes, function, flags):
    """Unless it has an attribute that the op lacks. The decomposition is wrong, to tell which ran."""
    text = f"""func.func @main(%x: tensor<3xf32>) -> tensor<3xf32> {{
      %y = stablehlo.composite "chlo.erf" %x {{decomposition = @other, composite_attributes = {{{attributes}}}}}
          : (tensor<3xf32>) -> tensor<3xf32>
      return %y : tensor<3xf32> }}
    func.func private @other(%x: tensor<3xf32>) -> tensor<3xf32> {{
      %y = stablehlo.negate %x : tensor<3xf32>
      return %y : tensor<3xf32> }}"""
    np.testing.assert_allclose(*run_program(text, draw(3), flags=flags), function(draw(3)), 1e-6)


@pytest.mark.parametrize("dtype", [np.float32, np.complex128])
@pytest.mark.parametrize("shape", [(5, 3), (3, 5), (3, 0)])
def test_lu_decomposition(run_program, shape, dtype):
    a, (m, n), k = draw(2, *shape, dtype=dtype), shape, min(shape)
    results = [a, np.zeros((2, k), np.int32), np.zeros((2, m), np.int32)]
    lu, pivots, rows = run_program(calling("LuDecomposition", [a], results, in_tuple=True), a)
    product = (np.tril(lu[..., :k], -1) + np.eye(m, k)) @ np.triu(lu[:, :k])
    np.testing.assert_allclose(product, np.take_along_axis(a, rows[..., None], 1), atol=1e-5)
    assert sorted(rows[1]) == list(range(m))
    assert not n or pivots[1].tolist() == scipy.linalg.lu_factor(a[1])[1].tolist()


@pytest.mark.parametrize("dtype", [np.float32, np.complex128])
@pytest.mark.parametrize("lower", [0, 1])
def test_eigh(run_program, lower, dtype):
    a = draw(2, 4, 4, dtype=dtype)
    text = calling("Eigh", [a], [a, a[..., 0].real], f'backend_config = "{lower},1,100,1e-6"')
    vectors, values = run_program(text, a)
    wanted = np.linalg.eigh(a, "UL"[lower])
    np.testing.assert_allclose(values, wanted.eigenvalues, atol=1e-5)
    np.testing.assert_allclose(abs(vectors), abs(wanted.eigenvectors), atol=1e-5)


@pytest.mark.parametrize("dtype", [np.float32, np.complex128])
def test_perturbed_tridiagonal_solve(run_program, dtype):
    lower, main, upper = draw(3, 2, 6, dtype=dtype)
    lower[1], main[1], upper[1] = -1, [1, 2, 2, 2, 2, 1], -1  # singular: it takes ones to zeros
    operands = [lower, main, upper, abs(draw(2, 6, 2)).astype(dtype)]
    text = calling("tridiagonal_solve_perturbed_ffi", operands, operands[3:])
    (x,) = run_program(text, *operands)
    matrix = np.diag(lower[0, 1:], -1) + np.diag(main[0]) + np.diag(upper[0, :-1], 1)
    np.testing.assert_allclose(x[0], np.linalg.solve(matrix, operands[3][0]), rtol=1e-4)
    np.testing.assert_allclose(x[1] / x[1, 0], 1, rtol=1e-4)


@pytest.mark.parametrize("columns", [(), (3,)])
def test_sparse_times_dense(run_program, tablehlo, tmp_path, columns):
    matrix = scipy.sparse.csr_array(np.maximum(draw(6, 5), 0))
    operands = [matrix.data, matrix.indptr, matrix.indices, draw(5, *columns)]
    text = calling("cpu_csr_sparse_dense_ffi", operands, [draw(6, *columns)])
    np.testing.assert_allclose(*run_program(text, *operands), matrix @ operands[3], atol=1e-6)
    np.save(tmp_path / "input_2.npy", matrix.indices + 1)
    inputs = [f"--input={tmp_path}/input_{index}.npy" for index in range(4)]
    assert "a column outside the matrix" in tablehlo("run", "-", *inputs, text=text).stderr


@on_both_paths
@pytest.mark.parametrize(
    ("sharding", "piece", "devices"),
    [
        ("{devices=[2,2]0,3,1,2}", "1x2", [[0, 0, 3, 3], [1, 1, 2, 2]]),
        ("{devices=[2,2]<=[2,2]T(1,0)}", "1x2", [[0, 0, 2, 2], [1, 1, 3, 3]]),
        ("{devices=[1,2,2]<=[4] last_tile_dim_replicate}", "2x2", [[0, 0, 2, 2]] * 2),
    ],
)
def test_gspmd_gives_each_device_its_tile(run_program, sharding, piece, devices, flags):
    whole, piece = "tensor<2x4xui32>", f"tensor<{piece}xui32>"
    text = f"""func.func @main(%x: {whole}) -> {whole} {{
      %a = stablehlo.custom_call @Sharding(%x) {{mhlo.sharding = "{sharding}"}} : ({whole}) -> {whole}
      %b = stablehlo.custom_call @SPMDFullToShardShape(%a) {{mhlo.sharding = "{{manual}}"}} : ({whole}) -> {piece}
      %id = stablehlo.partition_id : tensor<ui32>
      %ids = stablehlo.broadcast_in_dim %id, dims = [] : (tensor<ui32>) -> {piece}
      %c = stablehlo.add %b, %ids : {piece}
      %d = stablehlo.custom_call @SPMDShardToFullShape(%c) {{mhlo.sharding = "{sharding}"}} : ({piece}) -> {whole}
      return %d : {whole} }}"""
    x = 10 * np.arange(8, dtype=np.uint32).reshape(2, 4)
    np.testing.assert_array_equal(*run_program(text, x, flags=flags), x + np.array(devices))


def marker(target, side, shardings, operands, types):
    quoted = f"#sdy.sharding_per_value<[{shardings}]>".replace('"', "\\22")
    return f"""stablehlo.custom_call @xla.sdy.{target}({operands}) {{mhlo.frontend_attributes = {{
        xla.sdy.{side}_shardings = "{quoted}", xla.sdy.manual_axes = "#sdy<manual_axes{{\\22x\\22, \\22y\\22}}>"}}}}
        : {types}"""


def between_shardy_markers(enters, leaves, piece, devices=""):
    """A program in which each device adds its number to its piece."""
    whole, piece = "tensor<2x4xui32>", f"tensor<{piece}xui32>"
    mesh = f"{{m = #sdy.mesh<[\\22x\\22=2, \\22y\\22=2]{devices}>}}"
    return f"""module attributes {{mhlo.frontend_attributes = {{xla.sdy.meshes = "{mesh}"}}}} {{
    func.func @main(%x: {whole}) -> {whole} {{
      %a = {marker("GlobalToLocalShape", "in", f"<@m, {enters}>", "%x", f"({whole}) -> {piece}")}
      %id = stablehlo.partition_id : tensor<ui32>
      %ids = stablehlo.broadcast_in_dim %id, dims = [] : (tensor<ui32>) -> {piece}
      %b = stablehlo.add %a, %ids : {piece}
      %c = {marker("LocalToGlobalShape", "out", f"<@m, {leaves}>", "%b", f"({piece}) -> {whole}")}
      return %c : {whole} }} }}"""


def in_manual_computation(enters, leaves, piece, devices=""):
    whole, piece = "tensor<2x4xui32>", f"tensor<{piece}xui32>"
    return f"""module attributes {{mhlo.num_partitions = 4 : i32}} {{
    sdy.mesh @m = <["x"=2, "y"=2]{devices}>
    func.func @main(%x: {whole}) -> {whole} {{
      %c = sdy.manual_computation(%x) in_shardings=[<@m, {enters}>] out_shardings=[<@m, {leaves}>]
          manual_axes={{"x", "y"}} (%a: {piece}) {{
        %id = stablehlo.partition_id : tensor<ui32>
        %ids = stablehlo.broadcast_in_dim %id, dims = [] : (tensor<ui32>) -> {piece}
        %b = stablehlo.add %a, %ids : {piece}
        sdy.return %b : {piece}
      }} : ({whole}) -> {whole}
      return %c : {whole} }} }}"""


BY_BOTH, BY_ROWS = '[{"x"}, {"y"}]', '[{"x"}, {}]'


@on_both_paths
@pytest.mark.parametrize("form", [between_shardy_markers, in_manual_computation])
@pytest.mark.parametrize(
    ("arguments", "times", "added"),
    [
        ((BY_BOTH, BY_BOTH, "1x2"), 1, [[0, 0, 1, 1], [2, 2, 3, 3]]),
        ((BY_BOTH, BY_BOTH, "1x2", ", device_ids=[3, 1, 0, 2]"), 1, [[3, 3, 1, 1], [0, 0, 2, 2]]),
        ((BY_ROWS, BY_ROWS + ', unreduced={"y"}', "1x4"), 2, [[0 + 1], [2 + 3]]),
        ((BY_ROWS, BY_ROWS + ', unreduced=max{"y"}', "1x4"), 1, [[1], [3]]),
        ((BY_ROWS, BY_ROWS + ', unreduced=min{"y"}', "1x4"), 1, [[0], [2]]),
    ],
)
def test_shardy_gives_each_device_its_piece(run_program, form, arguments, times, added, flags):
    x = 10 * np.arange(8, dtype=np.uint32).reshape(2, 4)
    found = run_program(form(*arguments), x, flags=flags)
    np.testing.assert_array_equal(*found, times * x + np.array(added))


@pytest.mark.parametrize("form", [between_shardy_markers, in_manual_computation])
def test_an_unreduced_tensor_cannot_enter(tablehlo, form, tmp_path):
    np.save(tmp_path / "x.npy", np.zeros((2, 4), np.uint32))
    text = form(BY_ROWS + ', unreduced={"y"}', BY_ROWS, "1x4")
    done = tablehlo("run", "-", "--input", tmp_path / "x.npy", text=text)
    assert done.returncode == 3 and "cannot take an unreduced tensor" in done.stderr


def test_a_shardy_marker_whose_pieces_do_not_fit_is_refused(tablehlo):
    done = tablehlo("bench", "-", text=between_shardy_markers(BY_BOTH, BY_BOTH, "1x4"))
    assert done.returncode == 1 and "does not cut it into such pieces" in done.stderr


def test_a_plain_run_starts_the_threads_that_markers_need(thlo):
    x = np.zeros((2, 4), np.uint32)
    found = thlo.compile(between_shardy_markers(BY_BOTH, BY_BOTH, "1x2"))(x)
    np.testing.assert_array_equal(found, [[0, 0, 1, 1], [2, 2, 3, 3]])
