"""Shows, from evidence, which parts of the specification have code and a passing test."""

import argparse
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from ..emit import kernels
from ..errors import BadTableError
from ..freshness import digest
from ..project import HOME, Project, Regeneration, regenerate
from . import edits, evidence, outputs, specification
from .observe import observe
from .report import Gap, Report

BUILD_OPTIONS = ("-Db_coverage=true", "-Doptimization=0", "-Dtests=enabled")


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev audit", description=__doc__)
    add = parser.add_argument
    add("--spec", type=Path, metavar="spec.md", help="also find drift from this specification")
    add("--accept", action="store_true", help="record --spec as what the rows now follow, and stop")
    add("--corpus", type=Path, metavar="DIR", help="also list the tests in this upstream checkout")
    add("--only", nargs="+", default=[], metavar="OP", help="look at these ops alone")
    add("--json", action="store_true", help="print the whole report as JSON")
    add("--root", type=Path, default=HOME, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.accept and not options.spec:
        parser.error("--accept needs --spec")
    if options.corpus and not options.corpus.is_dir():
        parser.error(f"{options.corpus} is not a folder")
    return options


def _upstream_tests(corpus: Path | None) -> dict[str, list[str]]:
    """By op, the files that name it."""
    found = defaultdict(list)
    for path in sorted(corpus.glob("**/tests/**/*.mlir")) if corpus else ():
        for name in set(re.findall(r"\b[a-z]+\.\w+", path.read_text("utf-8", errors="replace"))):
            found[name].append(path.relative_to(corpus or path).as_posix())
    return found


def _builds(root: Path, build: Path) -> bool:
    if not (build / "build.ninja").exists():
        subprocess.run(
            ["meson", "setup", build, root, *BUILD_OPTIONS], stdout=sys.stderr, check=True
        )
    return subprocess.run(["ninja", "-C", build, "c_tests"], stdout=sys.stderr).returncode == 0


def _gather(report: Report, fresh: Regeneration, options: argparse.Namespace) -> None:
    table, root = fresh.table, options.root
    entries = kernels.entries(table, fresh.sources)
    chosen = [entries[key] for key in options.only or entries]
    suites = [f"op_{entry.op.identifier}" for entry in chosen] if options.only else []
    report.gaps += [Gap(e.op.name, "", "has no kernel") for e in chosen if evidence.lacks_kernel(e)]
    build = root / "build-audit"
    if not _builds(root, build):
        report.gaps.append(Gap("the tests", "", "do not build, so there is no evidence"))
        return
    seen = observe(root, build, suites)
    auditor, upstream = evidence.Auditor(root, table, seen), _upstream_tests(options.corpus)
    for entry in chosen:
        report.ops.append(auditor.examine(entry, upstream.get(entry.op.name, [])))
        report.gaps += evidence.gaps(entry, report.ops[-1])
    report.tests_passed = sum(outcome == "PASSED" for outcome in seen.outcomes.values())
    failed = [
        test for test, outcome in seen.outcomes.items() if outcome not in ("PASSED", "SKIPPED")
    ]
    report.gaps += [Gap("the test", test, "failed") for test in failed]


def _audit(options: argparse.Namespace) -> Report:
    root, recorded = options.root, specification.recorded(options.root / "spec")
    fresh = regenerate(Project(root, root / "generated"))
    if strays := set(options.only) - {op.key for op in fresh.table.ops}:
        raise SystemExit(f"the table has no op called {', '.join(sorted(strays))}")
    report = Report(digest(root, fresh.sources)[:12], spec_compared=bool(options.spec))
    if options.spec:
        report.gaps += specification.drift(recorded, specification.read(options.spec))
    report.gaps += specification.missing_rows(fresh.table, recorded)
    report.hlo_without_op = {each.name: each.no_op for each in fresh.table.hlo if not each.op}
    unexplained = [name for name, why in report.hlo_without_op.items() if not why]
    report.gaps += [Gap("XLA's opcode", name, "has lost its op") for name in unexplained]
    stale = list(edits.stale_files(root, fresh))
    report.gaps += stale
    if not stale:  # otherwise the tests would speak of another table
        _gather(report, fresh, options)
    return report


def main() -> int:
    options = _options()
    root = options.root = options.root.resolve()
    page = root / "build" / "audit.html"
    try:
        if options.accept:
            specification.record(root / "spec", specification.read(options.spec))
            return 0
        page.unlink(missing_ok=True)
        report = _audit(options)
    except (BadTableError, subprocess.CalledProcessError) as error:
        print(error, file=sys.stderr)
        return 1
    except (OSError, UnicodeError) as error:
        print(f"audit: {error}", file=sys.stderr)
        return 2
    page.parent.mkdir(exist_ok=True)
    page.write_text(outputs.render(report, root / "templates", "html"), "utf-8")
    if not options.only:
        (root / "docs" / "status.md").write_text(
            outputs.render(report, root / "templates", "md"), "utf-8"
        )
    print(
        outputs.as_json(report)
        if options.json
        else outputs.render(report, root / "templates", "txt")
    )
    return int(bool(report.gaps))


if __name__ == "__main__":
    sys.exit(main())
