"""The audit can fail, and names the op and the label when it does."""

import json
import re
import shutil

import pytest
from playwright.sync_api import sync_playwright

from generator.audit.building import WITH_TESTS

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


@pytest.fixture(scope="module", autouse=True)
def smaller_build(original):
    """The audit takes the build folder that it finds, and one instruction set is enough here."""
    original.must("meson", "setup", "build-audit", *WITH_TESTS, "-Disas=baseline")


def audit(checkout, *flags, ops=("slice", "iota")):
    done = checkout.module("generator.audit", "--only", *ops, "--json", *flags)
    report = json.loads(done.stdout or "null")
    assert report, done.stderr[-3000:]
    assert done.returncode == bool(report["gaps"])
    return [" ".join(filter(None, gap.values())) for gap in report["gaps"]]


def forget_negative_dimensions(checkout):
    path = checkout.root / "spec" / "cases" / "iota.jsonl"
    lines = path.read_text().splitlines(keepends=True)
    path.write_text("".join(line for line in lines if '"iota_dimension":-' not in line))


def test_each_subtle_edit_is_named(checkout):
    for place, old, new in SUBTLE_EDITS.values():
        is_file = (checkout.root / place).is_file()
        checkout.edit(place if is_file else checkout.holding(place, old), old, new)
    forget_negative_dimensions(checkout)
    stored = checkout.snapshot("spec/cases")
    checkout.generate()
    gaps = audit(checkout, ops=[*SUBTLE_EDITS, "iota"])
    noticed = [gap for gap in gaps if re.search("has a stored case that| gives .* not ", gap)]
    assert {gap.split()[0].removeprefix("stablehlo.") for gap in noticed} == set(SUBTLE_EDITS)
    survivor = "stablehlo.iota C1 can become `iota_dimension < rank(output)`"
    assert any(gap.startswith(survivor) for gap in gaps)
    assert checkout.snapshot("spec/cases") == stored


def test_cases_are_searched_for_and_moved_verdicts_wait_to_be_accepted(checkout):
    checkout.replace("spec/ops", "rule: 0 < strides\n", "rule: 0 < strides < 50\n")
    forget_negative_dimensions(checkout)
    checkout.generate()
    update = ("generator.audit", "--cases", "--only", "slice", "iota")
    stored = (checkout.root / "spec" / "cases" / "slice.jsonl").read_text()
    shown = checkout.module(*update, "--effort", "0")
    assert shown.returncode == 1 and "stablehlo.slice was ok (jaxlib: valid), is C4" in shown.stdout
    assert "iota survives C1: without 0 <= iota_dimension" in shown.stdout
    assert (checkout.root / "spec" / "cases" / "slice.jsonl").read_text() == stored
    checkout.module(*update, "--accept", "--effort", "3")
    gaps = audit(checkout)
    assert not any("has a stored case" in gap or "stablehlo.iota" in gap for gap in gaps)
    assert any(gap.startswith("stablehlo.slice says C4 but jaxlib says valid") for gap in gaps)


def test_a_rule_removed(checkout):
    path = checkout.root / checkout.holding("spec", "rule: 0 < strides\n")
    path.write_text(LAST_RULE.sub("", path.read_text(), count=1))
    refused = checkout.module("generator.audit")
    assert refused.returncode == 1 and "stablehlo.slice C5" in refused.stderr
    checkout.generate("--retire")
    checkout.must("git", "checkout", "generated")  # which spares a build of everything
    assert "stablehlo.slice C5 is in the specification, but not in the row" in audit(checkout)


def test_kernels_removed(checkout):
    for op in ("slice", "iota"):  # without iota's, dynamic_iota does not link
        checkout.replace("runtime", f"thlo_status thlo_kernel_{op}(", f"thlo_status unused_{op}(")
    checkout.generate()
    assert {"stablehlo.slice has no kernel", "stablehlo.iota has no kernel"} <= set(audit(checkout))


def test_a_generated_file_edited_and_a_section_reworded(checkout, tmp_path):
    spec = tmp_path / "spec.md"
    section = "### iota\n#### Semantics\n#### Inputs\n| (I1) | `iota_dimension` | int |\n#### Constraints\n"
    spec.write_text(section + "* (C1) The dimension exists.\n")
    assert checkout.module("generator.audit", "--spec", spec, "--accept").returncode == 0
    section = section.replace("Semantics\n", "Semantics\nIt counts down.\n")
    spec.write_text(section + "* (C1) The dimension is the last.\n")
    checkout.replace("generated/rules", '"0 < strides"', '"0 < 1"')
    constraint, semantics, edit = audit(checkout, "--spec", spec)
    assert constraint.startswith("stablehlo.iota C1 has changed in this specification")
    assert semantics.startswith("stablehlo.iota Semantics has changed")
    assert "runtime/kernels/" in semantics
    assert edit.startswith(
        "stablehlo.slice C4 differs from what the table gives, at generated/rules/"
    )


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
