"""The report as a terminal summary, as JSON, as a status page and as one HTML page."""

import json
import os
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..emit import markdown
from .report import OpEvidence, Report


@dataclass(frozen=True)
class Share:
    count: int
    meaning: str
    tone: str  # "good", "quiet" or "gap"


@dataclass(frozen=True)
class Total:
    """One kind of evidence, and the shares that make it up."""

    title: str
    count: int
    shares: list[Share]


# A share is its suffix in Report.totals, its meaning and its tone.
LABEL_SHARES = (
    ("fired", "fired", "good"),
    ("implied", "implied by another", "quiet"),
    ("free", "need no case", "quiet"),
    ("gap", "never fired", "gap"),
)
KINDS = {
    "mutants": (
        "Mutants of the rules",
        (
            ("caught", "caught", "good"),
            ("excused", "mean the same", "quiet"),
            ("gap", "survive", "gap"),
        ),
    ),
    "cases": (
        "Stored cases",
        (
            ("confirmed", "confirmed by jaxlib", "good"),
            ("unconfirmed", "that jaxlib cannot judge", "quiet"),
            ("disputed", "where it differs for a reason", "quiet"),
            ("gap", "moved or disputed", "gap"),
        ),
    ),
    "dtypes": (
        "Pairs of op and dtype",
        (
            ("run", "match an outside answer", "good"),
            ("excused", "have none, for a reason", "quiet"),
            ("gap", "are wrong or unchecked", "gap"),
        ),
    ),
    "spec_labels": ("Labels of the specification", LABEL_SHARES),
    "other_labels": ("Further labels", LABEL_SHARES),
}


def _headline(totals: dict[str, int]) -> list[Total]:
    found = []
    for kind, (title, parts) in KINDS.items():
        shares = [Share(totals[f"{kind}_{key}"], meaning, tone) for key, meaning, tone in parts]
        found.append(Total(title, totals[kind], [share for share in shares if share.count]))
    return [total for total in found if total.count]


def _families(ops: Iterable[OpEvidence]) -> dict[str, list[OpEvidence]]:
    families: dict[str, list[OpEvidence]] = {}
    for op in ops:
        families.setdefault(op.family, []).append(op)
    return families


def as_json(report: Report) -> str:
    return json.dumps({"totals": report.totals(), **asdict(report)}, indent=1)


def render(report: Report, templates: Path, kind: str, page: Path | None = None) -> str:
    """`kind` is txt, md or html."""
    environment = Environment(
        loader=FileSystemLoader(templates / "audit"),
        undefined=StrictUndefined,
        autoescape=kind == "html",
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["markdown"] = markdown.text
    environment.filters["states"] = lambda items: Counter(each.state for each in items)
    environment.filters["grouped"] = "{:,}".format
    environment.policies["json.dumps_kwargs"] = {"default": vars, "separators": (",", ":")}
    totals = report.totals()
    widest_first = sorted(report.ops, key=lambda op: -len(op.dtypes))
    return environment.get_template(f"_report.{kind}.j2").render(
        report=report,
        totals=totals,
        headline=_headline(totals),
        families=_families(report.ops),
        dtypes=list({cell.dtype: None for op in widest_first for cell in op.dtypes}),
        with_gaps={gap.op for gap in report.gaps},
        page=os.path.relpath(page) if page else "",
    )
