"""What follows from editing the table, with no C edited."""

import re
import shutil

SHIFTS = "shift_(?:left|right_arithmetic|right_logical)"
STRIDE_OF_TWO = """func.func @main(%x: tensor<4xf32>) {
  %0 = stablehlo.slice %x [0:4:2] : (tensor<4xf32>) -> tensor<2xf32>
  return }"""


def files_in(checkout, page):
    """The fenced blocks of a page that start with a comment naming their file."""
    text = (checkout.root / "docs" / page).read_text()
    return {
        found[2]: found[1]
        for found in re.finditer(r"```\w+\n((?:#|/\*) (\S+/\S+).*?)```", text, re.DOTALL)
    }


def test_changing_a_rule_changes_the_verdict(checkout):
    checkout.build()
    assert checkout.tablehlo("verify", "-", text=STRIDE_OF_TWO).returncode == 0
    checkout.replace("spec", "rule: 0 < strides\n", "rule: 0 < strides < 2\n")
    stale = checkout.run("ninja", "-C", "build")
    assert stale.returncode != 0 and "./dev generate" in stale.stdout
    checkout.generate()
    checkout.build()
    assert "error[slice_c4]" in checkout.tablehlo("verify", "-", text=STRIDE_OF_TWO).stderr


def test_the_pages_on_ops_and_rules(checkout):
    program = """func.func @main() -> tensor<bf16> {
      %0 = stablehlo.constant dense<5.0> : tensor<bf16>
      %1 = stablehlo.halve %0 : tensor<bf16>
      return %1 : tensor<bf16> }"""
    added = checkout.module("generator.new_op", "halve", "--like", "unary")
    assert "static inline T SCALAR(halve)(T operand)" in added.stdout, added.stderr
    files = files_in(checkout, "adding-an-op.md") | files_in(checkout, "table.md")
    rows = {name: text for name, text in files.items() if name.endswith(".yaml")}
    assert (len(files), len(rows)) == (3, 2)
    for name, text in rows.items():
        (checkout.root / name).write_text(text)
    assert "stablehlo.squeeze: added, with no kernel" in checkout.generate()
    checkout.build("c_tests")
    assert re.search(r"op_halve::example_runs .*SKIP pending", checkout.c_tests("op_halve/*"))
    assert "ok - op_squeeze::c2_upstream_accepts" in checkout.c_tests("op_squeeze/*")
    assert (
        "stablehlo.halve %0 : tensor<bf16>" in checkout.tablehlo("print", "-", text=program).stdout
    )
    assert checkout.tablehlo("run", "-", text=program).returncode == 3

    for name, text in files.items():
        (checkout.root / name).write_text(text)
    assert "stablehlo.halve: added kernel" in checkout.generate()
    checkout.build("c_tests")
    assert not re.search(r"op_halve::.*SKIP", checkout.c_tests("op_halve/*"))
    assert checkout.tablehlo("run", "-", text=program).stdout == "tensor<bf16> 2.5\n"


def test_the_three_shifts_take_two_files_and_thirty_lines(checkout):
    corners = sorted((checkout.root / "tests" / "corners").glob("shift_*.mlir"))
    rows = checkout.root / checkout.holding("spec/ops", "\n  shift_left:")
    kernels = checkout.root / checkout.holding("runtime", "T SCALAR(shift_left)(")
    kept = {path: path.read_text() for path in (rows, kernels)}
    rows.write_text(re.sub(rf"(?m)^  {SHIFTS}:.*\n(?:    .*\n)*", "", kept[rows]))
    kernels.write_text(
        re.sub(rf"(?ms)^static inline T SCALAR\({SHIFTS}\).*?^}}\n", "", kept[kernels])
    )
    assert checkout.generate("--retire").count(": removed\n") == 3
    checkout.build()
    assert "no op called stablehlo.shift_left" in checkout.tablehlo("run", corners[0]).stderr
    checkout.commit()

    for path, text in kept.items():
        path.write_text(text)
    checkout.generate()
    touched = checkout.changed_lines()
    assert len(touched) <= 2 and sum(touched.values()) <= 30, touched
    checkout.build()
    assert [checkout.tablehlo("run", path).returncode for path in corners] == [0, 0]


def test_any_op_can_leave_and_the_rest_still_builds(checkout):
    staying = r"(?:func\.func|func\.return|builtin\.module|arith\.constant):"
    for path in (checkout.root / "spec" / "ops").glob("*.yaml"):
        head, _, rows = path.read_text().partition("\nops:")
        rows = re.sub(rf"(?m)^  (?!{staying})\w.*\n(?:    .*\n|\n)*", "", rows)
        path.write_text(f"{head}\nops:{rows}")
    assert checkout.generate("--retire").count(": removed\n") > 200
    assert checkout.module("generator", "--check").returncode == 0
    checkout.build()
    program = """func.func @main() -> tensor<i8> {{
      %0 = {}.constant dense<5> : tensor<i8>
      return %0 : tensor<i8> }}"""
    assert checkout.tablehlo("run", "-", text=program.format("arith")).stdout == "tensor<i8> 5\n"
    refused = checkout.tablehlo("run", "-", text=program.format("stablehlo"))
    assert "no op called stablehlo.constant" in refused.stderr


def test_a_dialect_from_outside_the_checkout(checkout, tmp_path):
    dialect = shutil.copytree(checkout.root / "examples" / "dialect", tmp_path / "my dialect")
    shutil.copytree(checkout.root / "tests" / "dialect", dialect, dirs_exist_ok=True)
    build = tmp_path / "build"
    checkout.build("c_tests", folder=build, options=[f"-Dextra_ops={dialect}"])
    assert (
        checkout.must(build / "tablehlo", "run", dialect / "program.mlir")
        == "tensor<4xf32> [0.5, 0.75, -0.5, 0.0]\n"
    )
    assert (
        checkout.must(build / "tablehlo", "run", dialect / "narrow.mlir")
        == "tensor<3xi3> [-2, 0, 2]\ntensor<3xf32> [0.25, 5.0, 7.0]\n"
    )
    plan = checkout.must(build / "tablehlo", "plan", dialect / "fused.mlir")
    assert re.findall(r"(?m)^step.*", plan) == ["step 0: fused"]
    assert "map acme_leaky_relu(%0 as [100] by [101] via acme.diagonal, 0.25)" in plan
    passed = checkout.must(build / "c_tests", "--filter=op_acme_*/*", "--tap=/dev/stdout")
    assert "ok - op_acme_roll::c2" in passed and "ok - op_acme_rms_norm::example_2_runs" in passed
    assert "WARNING" not in (build / "meson-logs" / "meson-log.txt").read_text()
    builders = (build / "generated" / "include" / "tablehlo" / "ops.h").read_text()
    assert re.search(r"\*operand,\s+thlo_acme_norm_mode mode,\s+const thlo_value \*scale", builders)
    assert checkout.changed_lines() == {}
