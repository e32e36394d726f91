"""The audit can fail, and names the op and the label when it does."""

import json
import re
import shutil

import pytest
from playwright.sync_api import sync_playwright

LAST_RULE = re.compile(r"      C5:\n        rule: shape\(result\) = ceil_div.*\n(?:        .*\n)*")


def audit(checkout, *flags):
    done = checkout.module("generator.audit", "--only", "slice", "iota", "--json", *flags)
    report = json.loads(done.stdout or "null")
    assert report, done.stderr[-3000:]
    assert done.returncode == bool(report["gaps"])
    return [" ".join(filter(None, gap.values())) for gap in report["gaps"]]


def test_no_gap_as_it_stands(checkout):
    assert audit(checkout) == []


def test_a_rule_removed(checkout):
    path = checkout.root / checkout.holding("spec", "rule: 0 < strides\n")
    path.write_text(LAST_RULE.sub("", path.read_text(), count=1))
    refused = checkout.module("generator.audit")
    assert refused.returncode == 1 and "stablehlo.slice C5" in refused.stderr
    checkout.generate("--retire")
    assert "stablehlo.slice C5 is in the specification, but not in the row" in audit(checkout)


@pytest.mark.parametrize("op", ["slice", "iota"])  # without iota's, dynamic_iota does not link
def test_a_kernel_removed(checkout, op):
    checkout.replace("runtime", f"thlo_status thlo_kernel_{op}(", "thlo_status thlo_unused(")
    checkout.generate()
    assert f"stablehlo.{op} has no kernel" in audit(checkout)


def test_a_generated_file_edited(checkout):
    checkout.replace("generated/rules", 'THLO_SLICE_C4, "0 < strides"', 'THLO_SLICE_C4, "0 < 1"')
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

        page.click('#labels [data-op="stablehlo.slice"] [data-cell="C3"]')
        assert "op_slice/c3" in page.inner_text("#evidence")
        assert "generated/rules/verify_" in page.inner_text("#evidence")
        page.click('#labels [data-op="stablehlo.slice"] .gap')
        assert markup in page.inner_text("#evidence")
        page.click('#dtypes [data-op="stablehlo.iota"] [data-cell="bf16"]')
        assert "op_iota/runs_on_each_dtype" in page.inner_text("#evidence")

        page.fill("#filter", "iot")
        assert page.locator("#labels tbody tr:visible th").all_inner_texts() == ["stablehlo.iota"]
        page.fill("#filter", "")
        page.check("#only-gaps")
        assert page.locator("#labels tbody tr:visible th").all_inner_texts() == ["stablehlo.slice"]
        assert len(requests) == 1
