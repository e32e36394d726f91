"""What the reference pages show beyond an op's row."""

from functools import cache

from ...table.kinds import Trait
from ...table.model import PROFILES, Difference, Op, Version
from ..programs import Program
from . import BaseView


class View(BaseView):
    @staticmethod
    @cache
    def example(op: Op) -> str:
        return Program(op).text if op.example else ""

    @staticmethod
    def scope(version: Version) -> str:
        """Names the profiles of a rule that not all of them have."""
        return "" if version.profiles == PROFILES else f" in {' and '.join(version.profiles)}"

    @staticmethod
    def meanings(op: Op) -> list[tuple[str, str]]:
        """The formulas of `means`, each after words for when it applies."""
        settings = ("within", "absolute_below", "for")
        found = [(case, text) for case, text in op.means.items() if not case.startswith(settings)]
        otherwise = "Otherwise: " if found[1:] else ""
        return [(otherwise if case == "else" else f"For {case}: ", text) for case, text in found]

    def differences(self, profile: str) -> list[tuple[Op, Difference]]:
        return [(op, d) for op in self.table.ops for d in op.differences if d.profile == profile]

    @property
    def mixed_precision_ops(self) -> list[Op]:
        return [op for op in self.table.ops if Trait.MIXED_PRECISION in op.traits]
