"""The report as a terminal summary, as JSON, as a status page and as one HTML page."""

import json
from dataclasses import asdict
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ..emit import markdown
from ..table.model import label_order
from .report import Report


def as_json(report: Report) -> str:
    return json.dumps({"totals": report.totals(), **asdict(report)}, indent=1)


def render(report: Report, templates: Path, kind: str) -> str:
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
    dtypes = {
        dtype.dtype: None
        for op in sorted(report.ops, key=lambda op: -len(op.dtypes))
        for dtype in op.dtypes
    }
    return environment.get_template(f"_report.{kind}.j2").render(
        report=report,
        totals=report.totals(),
        data=asdict(report),
        dtypes=list(dtypes),
        labels=sorted({label.label for op in report.ops for label in op.labels}, key=label_order),
        with_gaps={gap.op for gap in report.gaps},
    )
