"""A small, seeded run of ./dev differential."""

from conftest import BINARY

from generator.project import HOME, Project
from tools.conformance import differential

# The tests' own jaxlib is the oldest that is supported, and lacks these.
NEWER = ("has_dynamic_root", "WEAKORDER", "f8E5M3FNU", "complex<f16>")


def test_verdicts_agree_with_upstream_on_a_few_mutants_of_every_op():
    ops = list(Project(HOME, HOME / "generated").read()[0].ops)
    found = list(differential.compare(BINARY, ops, total=1000, seed=1))
    assert len(found) >= 1000 and 200 < sum(each.theirs == "valid" for each in found) < 800
    differing = [each for each in found if each.differ and not differential.known_reason(each)]
    assert [each.summary for each in differing if not any(n in each.text for n in NEWER)] == []
