"""Checks each row against stored cases, and each kernel against outside answers."""

import argparse
import gc
import re
import subprocess
import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from ..emit import kernels
from ..errors import BadTableError, TableError, unknown
from ..freshness import digest
from ..project import HOME, Project, regenerate
from ..sources import Sources
from ..table.model import Op, Table
from . import building, edits, evidence, outputs, specification, updating
from .confirming import Jaxlib
from .coverage import TestedCode
from .kernel_places import KernelPlaces
from .observe import Observations, observe
from .probing import Probe, ProbeError
from .reasons import Reasons
from .report import MOST_EXCUSED, Gap, Report
from .scoring import Scorer
from .values.checking import Checker

CASES_FOLDER = "cases"


def _options(arguments: Sequence[str] | None, program: str) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog=program, description=__doc__)
    add = parser.add_argument
    add("--only", nargs="+", default=[], metavar="OP", help="look at these ops alone")
    add("--json", action="store_true", help="print the whole report as JSON")
    add("--extra", type=Path, metavar="DIR", help="audit the dialect in this folder")
    add("--output", type=Path, metavar="DIR", help="where a dialect is built, and its page goes")
    add("--cases", action="store_true", help="bring the stored cases up to date, and stop")
    add(
        "--effort",
        type=int,
        default=1,
        metavar="N",
        help="how long --cases searches; 0 for not at all",
    )
    add("--spec", type=Path, metavar="spec.md", help="also find drift from this specification")
    add(
        "--accept",
        action="store_true",
        help="record --spec, or with --cases the verdicts that moved",
    )
    add("--jaxlib", action="store_true", help="also compare the table with the installed jaxlib")
    add("--corpus", type=Path, metavar="DIR", help="also list the tests in this upstream checkout")
    add("--build", type=Path, metavar="DIR", help="use this meson build, and skip the C tests")
    add("--root", type=Path, default=HOME, help=argparse.SUPPRESS)
    options = parser.parse_args(arguments)
    if options.accept and not options.spec and not options.cases:
        parser.error("--accept needs --spec or --cases")
    for folder in filter(None, (options.corpus, options.extra)):
        if not folder.is_dir():
            parser.error(f"{folder} is not a folder")
    if not options.extra and not (options.root / "generated").is_dir():
        parser.error("name a dialect with --extra; TableHLO itself is audited in its checkout")
    options.root = options.root.resolve()
    options.extra = options.extra and options.extra.resolve()
    usual = Path(f"build-audit-{options.extra.name}") if options.extra else options.root / "build"
    options.output = (options.output or usual).resolve()
    return options


def _upstream_tests(corpus: Path | None) -> dict[str, list[str]]:
    """By op, the files that name it."""
    found = defaultdict(list)
    for path in sorted(corpus.glob("**/tests/**/*.mlir")) if corpus else ():
        for name in set(re.findall(r"\b[a-z]+\.\w+", path.read_text("utf-8", errors="replace"))):
            found[name].append(path.relative_to(corpus or path).as_posix())
    return found


@dataclass(frozen=True)
class _Subject:
    """The project, or a dialect beside it."""

    options: argparse.Namespace
    table: Table
    sources: Sources

    @property
    def ops(self) -> list[Op]:
        own = {op.key: op for op in self.table.ops if op.is_extra == bool(self.options.extra)}
        for name in [name for name in self.options.only if name not in own]:
            raise SystemExit(unknown("op", name, own))
        return [own[key] for key in self.options.only or own]

    @property
    def cases(self) -> Path:
        return Path(self.options.extra or self.options.root / "spec") / CASES_FOLDER

    @property
    def runs_tests(self) -> bool:
        return not (self.options.extra or self.options.build)

    @property
    def build_folder(self) -> Path:
        options = self.options
        usual = options.output if options.extra else options.root / "build-audit"
        return Path(options.build or usual).resolve()

    def build(self, *targets: str) -> Probe | None:
        extra = self.options.extra
        settings = building.for_dialect(extra) if extra else building.WITH_TESTS
        return building.build(self.options.root, self.build_folder, settings, *targets)

    def scorer(self, probe: Probe) -> Scorer:
        """A function is scored with all of the ops that may call it, or not at all."""
        functions = set() if self.options.only else set(self.table.functions)
        if self.options.extra:
            functions -= Project(self.options.root, self.options.output).read()[0].functions.keys()
        return Scorer(self.table, probe, self.cases, Reasons(self.cases), functions)


def _gather(
    report: Report, subject: _Subject, record: specification.Record, places: KernelPlaces
) -> None:
    options, table, ops = subject.options, subject.table, subject.ops
    entries = kernels.entries(table, subject.sources)
    report.gaps += [
        Gap(op.name, "", "has no kernel") for op in ops if evidence.lacks_kernel(entries[op.key])
    ]
    probe = subject.build(*(["c_tests"] if subject.runs_tests else []))
    if not probe:
        report.gaps.append(Gap("the tests", "", "do not build, so there is no evidence"))
        return
    suites = [f"op_{op.identifier}" for op in ops] if options.only else []
    seen = (
        observe(options.root, subject.build_folder, suites)
        if subject.runs_tests
        else Observations()
    )
    scorer, upstream = subject.scorer(probe), _upstream_tests(options.corpus)
    auditor = evidence.Auditor(
        root=options.root,
        generated=(subject.build_folder if options.extra else options.root) / "generated",
        table=table,
        record=record,
        reasons=scorer.reasons,
        scorer=scorer,
        checker=Checker(table, probe, options.extra),
        kernels=places,
        tested=TestedCode(options.root, table, seen),
        gaps=report.gaps,
    )
    report.ops = [auditor.examine(entries[op.key], upstream.get(op.name, [])) for op in ops]
    report.function_mutants = list(auditor.examine_functions())
    totals = report.totals()
    is_whole = not options.only and not options.extra
    if is_whole and 100 * totals["mutants_excused"] > MOST_EXCUSED * totals["mutants"]:
        report.gaps.append(Gap("the table", "", f"excuses over {MOST_EXCUSED}% of its mutants"))
    report.tests_passed = sum(outcome == "PASSED" for outcome in seen.outcomes.values())
    failed = [
        test for test, outcome in seen.outcomes.items() if outcome not in ("PASSED", "SKIPPED")
    ]
    report.gaps += [Gap("the test", test, "failed") for test in failed]


def _audit(options: argparse.Namespace) -> Report:
    root, record = options.root, specification.recorded(options.root / "spec")
    stale: list[Gap] = []
    if options.extra:  # its build generates afresh
        subject = _Subject(options, *Project(root, options.output, options.extra).read())
    else:
        fresh = regenerate(Project(root, root / "generated"))
        subject, stale = (
            _Subject(options, fresh.table, fresh.sources),
            list(edits.stale_files(root, fresh)),
        )
    table, places = subject.table, KernelPlaces(root, subject.sources)
    report = Report(digest(root, subject.sources)[:12], spec_compared=bool(options.spec))
    if options.spec:
        code = {op.key: ", ".join([*places.of(op), op.origin.place]) for op in table.ops}
        now = specification.read(options.spec)
        report.gaps += specification.drift(record, now, lambda key: code.get(key, "it"))
    if options.jaxlib:
        report.gaps += import_module(".jaxlib_drift", __package__).gaps(table)
    if not options.extra:
        report.gaps += specification.missing_rows(table, record)
        report.hlo_without_op = {each.name: each.no_op for each in table.hlo if not each.op}
    unexplained = [name for name, why in report.hlo_without_op.items() if not why]
    report.gaps += [Gap("XLA's opcode", name, "has lost its op") for name in unexplained]
    report.gaps += stale
    if not stale:  # otherwise the tests would speak of another table
        _gather(report, subject, record, places)
    return report


def _update_cases(options: argparse.Namespace) -> bool:
    subject = _Subject(options, *Project(options.root, options.output, options.extra).read())
    ops, probe = subject.ops, subject.build()
    if not probe:
        return False
    scorer, jaxlib = subject.scorer(probe), Jaxlib(options.root)
    return updating.update(scorer, jaxlib, ops, options.accept, options.effort)


def _publish(report: Report, options: argparse.Namespace, page: Path) -> None:
    templates = options.root / "templates"
    page.parent.mkdir(parents=True, exist_ok=True)
    page.write_text(outputs.render(report, templates, "html"), "utf-8")
    if report.ops and not (options.only or options.extra or options.build):
        status = outputs.render(report, templates, "md")
        (options.root / "docs" / "status.md").write_text(status, "utf-8")
    print(
        outputs.as_json(report) if options.json else outputs.render(report, templates, "txt", page)
    )


def main(arguments: Sequence[str] | None = None, program: str = "./dev audit") -> int:
    options = _options(arguments, program)
    page = options.output / "audit.html"
    gc.set_threshold(200_000)  # most of what it makes stays in use, so collecting is wasted time
    try:
        if options.cases:
            return int(not _update_cases(options))
        if options.accept:
            specification.record(options.root / "spec", specification.read(options.spec))
            return 0
        page.unlink(missing_ok=True)
        report = _audit(options)
        _publish(report, options, page)
    except (BadTableError, TableError, ProbeError, subprocess.CalledProcessError) as error:
        print(error, file=sys.stderr)
        return 1
    except (OSError, UnicodeError) as error:
        print(f"audit: {error}", file=sys.stderr)
        return 2
    return int(bool(report.gaps))


if __name__ == "__main__":
    sys.exit(main())
