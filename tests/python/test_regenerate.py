"""Regenerating: the same bytes each time, only what changed, and nothing after an error."""

import shutil

import pytest
from project_copy import Copy

SLICE_RULE = "rule: 0 < strides\n"


@pytest.fixture
def copy(tmp_path):
    return Copy.of_sources(tmp_path / "a project")


def test_deleting_generated_gives_the_same_bytes_even_from_crlf_and_a_bom(copy):
    before = copy.snapshot()
    shutil.rmtree(copy.root / "generated")
    for path in (copy.root / "spec").rglob("*.yaml"):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    copy.generate()
    assert copy.snapshot() == before


def test_one_edit_stops_the_build_and_rewrites_few_files(copy):
    assert copy.module("generator.freshness", "stamp").returncode == 0
    copy.replace("spec", SLICE_RULE, "rule: 0 < strides < 9\n")
    stopped = copy.module("generator.freshness", "stamp")
    assert stopped.returncode == 1 and "./dev generate" in stopped.stderr

    orphan = copy.root / "generated/rules/verify_gone.c"
    orphan.touch()
    untouched = copy.root / "generated/ir/ops.c"
    written_at, before = untouched.stat().st_mtime_ns, copy.snapshot()
    check = copy.module("generator", "--check")
    assert check.returncode == 1 and "verify_gone.c is stale" in check.stderr
    assert copy.snapshot() == before

    assert "stablehlo.slice: changed C4\n" in copy.generate()
    assert not orphan.exists() and untouched.stat().st_mtime_ns == written_at


def test_a_label_cannot_leave_and_no_number_moves(copy):
    lock = (copy.root / "spec/numbers.lock").read_text()
    last_rule = "      C5:\n        rule: shape(result) = ceil_div(limit_indices - start_indices, strides)\n"
    copy.replace("spec", last_rule, last_rule.replace("C5", "S1"))
    before = copy.snapshot()
    refused = copy.module("generator")
    assert refused.returncode == 1 and "stablehlo.slice C5 has left the table" in refused.stderr
    assert copy.snapshot() == before

    copy.generate("--retire")
    numbered = {line.rstrip(",") for line in lock.splitlines() if line.rstrip(",")[-1].isdigit()}
    now = {line.rstrip(",") for line in (copy.root / "spec/numbers.lock").read_text().splitlines()}
    assert numbered < now


def test_new_op_is_pending_and_names_its_prototype(copy):
    done = copy.module("generator.new_op", "on")
    assert "thlo_kernel_on(thlo_call *call, const thlo_tensor *operand" in done.stdout, done.stderr
    tests = (copy.root / "generated/tests/test_on.c").read_text()
    assert 'cr_skip_test("pending: stablehlo.on has no kernel")' in tests
    assert (copy.root / "generated/docs/ops/on.md").exists()
