"""The audit can fail, and names the op and the label when it does."""

import json
import re
import shutil

import pytest
from playwright.sync_api import sync_playwright

LAST_RULE = re.compile(r"      C5:\n        rule: shape\(result\) = ceil_div.*\n(?:        .*\n)*")


# Mistakes that leave each row's own example and counterexamples as they were. The first few are
# mutants that the audit makes itself, and the rest are of other kinds.
SUBTLE_EDITS = {
    "chlo.top_k": ("spec/ops", "0 <= k <= shape(operand)[-1]", "0 <= k < shape(operand)[-1]"),
    "dynamic_slice": ("spec/ops/slicing.yaml", "0 <= slice_sizes <= shape", "slice_sizes <= shape"),
    "slice": ("spec/ops", "rule: 0 < strides\n", "rule: 0 < strides < 50\n"),
    "pad": ("spec/ops", "rule: 0 <= interior_padding\n", "rule: 0 <= sum(interior_padding)\n"),
    "cholesky": ("spec/ops", "rule: 2 <= rank(a)\n", "rule: 2 <= rank(a) and rank(a) != 3\n"),
    "dynamic_update_slice": (
        "spec/ops",
        "rule: shape(update) <= shape(operand)",
        "rule: size(update) <= size(operand)",
    ),
    "reshape": (
        "spec/ops/shape.yaml",
        "rule: size(operand) == size(result)",
        "rule: size(operand) == size(result) or size(operand) == 0",
    ),
    "convolution": (
        "spec/ops",
        "rule: feature_group_count == 1 or batch_group_count == 1",
        "rule: feature_group_count == 1 or batch_group_count == 1 or feature_group_count != batch_group_count",
    ),
    "chlo.mulhi": (
        "spec/ops/chlo.yaml",
        "    of: [integer]\n",
        "    of: [signed, ui2, ui8, ui16, ui32, ui64]\n",
    ),
    "cbrt": (
        "runtime/kernels/scalar",
        "    return cbrt(operand);",
        "    return sizeof(T) == 8 && operand == 1 ? 2 : cbrt(operand);",
    ),
    "sine": (
        "runtime/kernels/scalar",
        "    return sin(operand);",
        "    return sinf((float)operand);",
    ),
    "popcnt": (
        "runtime/kernels/scalar",
        "(T)__builtin_popcountll(HELPER(bits)(operand))",
        "(T)__builtin_popcount((unsigned)HELPER(bits)(operand))",
    ),
    "reverse": (
        "runtime/kernels/shape.c",
        "i < attrs->dimensions.count; i++) {\n        const int64_t axis",
        "i < attrs->dimensions.count - (thlo_element_size(operand) == 16); i++) {\n"
        "        const int64_t axis",
    ),
}


def audit(checkout, *flags, ops=("slice", "iota")):
    done = checkout.module("generator.audit", "--only", *ops, "--json", *flags)
    report = json.loads(done.stdout or "null")
    assert report, done.stderr[-3000:]
    assert done.returncode == bool(report["gaps"])
    return [" ".join(filter(None, gap.values())) for gap in report["gaps"]]


def test_no_gap_as_it_stands(checkout):
    assert audit(checkout) == []


def test_each_subtle_edit_is_named(checkout):
    for place, old, new in SUBTLE_EDITS.values():
        is_file = (checkout.root / place).is_file()
        checkout.edit(place if is_file else checkout.holding(place, old), old, new)
    stored = checkout.snapshot("spec/cases")
    checkout.generate()
    gaps = audit(checkout, ops=[*SUBTLE_EDITS, "iota"])
    noticed = [gap for gap in gaps if re.search("has a stored case that| gives .* not ", gap)]
    assert {gap.split()[0].removeprefix("stablehlo.") for gap in noticed} == set(SUBTLE_EDITS)
    assert checkout.snapshot("spec/cases") == stored


def test_moved_verdicts_are_recorded_only_when_accepted(checkout):
    checkout.replace("spec/ops", "rule: 0 < strides\n", "rule: 0 < strides < 50\n")
    checkout.generate()
    stored, update = (
        checkout.snapshot("spec/cases"),
        ("generator.audit", "--cases", "--only", "slice"),
    )
    shown = checkout.module(*update)
    assert shown.returncode == 1 and "stablehlo.slice was ok (jaxlib: valid), is C4" in shown.stdout
    assert checkout.snapshot("spec/cases") == stored
    checkout.module(*update, "--accept")
    gaps = audit(checkout)
    assert not any("has a stored case" in gap for gap in gaps)
    assert any(gap.startswith("stablehlo.slice says C4 but jaxlib says valid") for gap in gaps)


def test_a_mutant_survives_without_its_case(checkout):
    path = checkout.root / "spec" / "cases" / "iota.jsonl"
    lines = path.read_text().splitlines(keepends=True)
    path.write_text("".join(line for line in lines if '"iota_dimension":-' not in line))
    survivor = "stablehlo.iota C1 can become `iota_dimension < rank(output)`"
    assert any(gap.startswith(survivor) for gap in audit(checkout))
    checkout.module("generator.audit", "--cases", "--only", "iota", "--effort", "3")
    assert audit(checkout) == []


def test_a_rule_removed(checkout):
    path = checkout.root / checkout.holding("spec", "rule: 0 < strides\n")
    path.write_text(LAST_RULE.sub("", path.read_text(), count=1))
    refused = checkout.module("generator.audit")
    assert refused.returncode == 1 and "stablehlo.slice C5" in refused.stderr
    checkout.generate("--retire")
    checkout.must("git", "checkout", "generated")  # which spares a build of everything
    assert "stablehlo.slice C5 is in the specification, but not in the row" in audit(checkout)


@pytest.mark.parametrize("op", ["slice", "iota"])  # without iota's, dynamic_iota does not link
def test_a_kernel_removed(checkout, op):
    checkout.replace("runtime", f"thlo_status thlo_kernel_{op}(", "thlo_status thlo_unused(")
    checkout.generate()
    assert f"stablehlo.{op} has no kernel" in audit(checkout)


def test_a_generated_file_edited(checkout):
    checkout.replace("generated/rules", '"0 < strides"', '"0 < 1"')
    [gap] = audit(checkout)
    assert gap.startswith(
        "stablehlo.slice C4 differs from what the table gives, at generated/rules/"
    )


def test_a_constraint_reworded(checkout, tmp_path):
    spec = tmp_path / "spec.md"
    section = "### iota\n#### Semantics\n#### Inputs\n| (I1) | `iota_dimension` | int |\n#### Constraints\n"
    spec.write_text(section + "* (C1) The dimension exists.\n")
    assert checkout.module("generator.audit", "--spec", spec, "--accept").returncode == 0
    assert audit(checkout, "--spec", spec) == []
    spec.write_text(
        section.replace("Semantics\n", "Semantics\nIt counts down.\n")
        + "* (C1) The dimension exists.\n"
    )
    [gap] = audit(checkout, "--spec", spec)
    assert gap.startswith("stablehlo.iota Semantics has changed") and "runtime/kernels/" in gap
    spec.write_text(section + "* (C1) The dimension is the last.\n")
    assert audit(checkout, "--spec", spec) == [
        "stablehlo.iota C1 has changed in this specification since its row was written"
    ]


def test_a_rule_made_always_true_shows_on_the_page(checkout):
    markup = "</script><img src=x onerror=alert(1)>"
    checkout.replace(
        "spec", "rule: 0 < strides\n", f'rule: len(strides) >= 0 or "{markup}" == ""\n'
    )
    checkout.generate()
    assert "stablehlo.slice C4 fired in no test that passed" in audit(checkout)

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        page.goto((checkout.root / "build" / "audit.html").as_uri())
        assert "stablehlo.slice C4" in page.inner_text("#gaps")

        row = page.locator('[data-op="stablehlo.slice"]')
        row.locator("summary").first.click()
        assert markup in row.locator('[data-place="C4"]').inner_text()
        row.locator('[data-place="C3"] summary').click()
        shown = row.locator('[data-place="C3"]').inner_text()
        for part in (
            "op_slice/c3",
            "generated/rules/verify_",
            "without 0 <= start_indices",
            "jaxlib agrees",
        ):
            assert part in shown
        for width in (1400, 390):
            page.set_viewport_size({"width": width, "height": 800})
            assert page.evaluate("document.documentElement.scrollWidth") <= width

        names = page.locator("[data-op]:visible .name")
        page.fill("#filter", "iot")
        assert names.all_inner_texts() == ["stablehlo.iota"]
        page.fill("#filter", "")
        page.check("#only-gaps")
        assert names.all_inner_texts() == ["stablehlo.slice"]
        assert len(requests) == 1
