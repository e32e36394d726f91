"""Turns the op table into C, tests and reference pages."""

import argparse
import gc
import json
import os
import sys
from pathlib import Path

from .errors import BadTableError
from .project import HOME, Project, Regeneration, describe, regenerate, render_only
from .suite.make import write_suites

EXAMPLES = """examples:
  %(prog)s --output build/generated
  %(prog)s --extra my_dialect --output build/generated
  %(prog)s --extra my_target --output build/generated --suite
  %(prog)s --json > table.json
  %(prog)s --templates my_templates --output src"""


def _project(options: argparse.Namespace, parser: argparse.ArgumentParser) -> Project:
    root = options.root.resolve()
    if not (root / "spec" / "schema.json").is_file():
        parser.error(f"{root} holds no table")
    if options.extra and not options.extra.is_dir():
        parser.error(f"--extra {options.extra} is not a folder")
    if options.templates and not any(options.templates.rglob("*.j2")):
        parser.error(f"--templates {options.templates} is not a folder with *.j2 files in it")
    if options.suite and (options.json or options.templates or options.check or not options.extra):
        parser.error("--suite goes with --extra, and not with --json, --templates or --check")
    if not options.output and (options.json or options.templates):
        options.output = Path()
    if not options.output and (
        options.extra or options.ops_from or not (root / "meson.build").exists()
    ):
        parser.error("say where the files go with --output")
    output = options.output.resolve() if options.output else root / "generated"
    if options.ops_from and output == root / "generated":
        parser.error("--ops-from needs an --output other than the checkout's generated/")
    return Project(root, output, options.extra and options.extra.resolve(), tuple(options.ops_from))


def _check(result: Regeneration) -> int:
    for line in result.news:
        print(line, file=sys.stderr)
    for path in (*result.stale, *result.orphans):
        print(f"{os.path.relpath(path)} is stale: run ./dev generate", file=sys.stderr)
    return int(bool(result.stale or result.orphans))


def main() -> int:
    if "--audit" in sys.argv[1:]:
        from .audit.__main__ import main as audit  # only it needs NumPy

        return audit([each for each in sys.argv[1:] if each != "--audit"], "tablehlo-gen --audit")
    parser = argparse.ArgumentParser(
        prog="tablehlo-gen",
        description=__doc__,
        epilog=EXAMPLES,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("--check", action="store_true", help="change nothing, and fail on any difference")
    add("--retire", action="store_true", help="let ops and labels leave the table")
    add("--root", type=Path, default=HOME, metavar="DIR", help="the project with the base table")
    add("--extra", type=Path, metavar="DIR", help="further rows, with their kernels in kernels/")
    add("--output", type=Path, metavar="DIR", help="where files go; in a checkout, generated/")
    add(
        "--ops-from",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="keep only the ops and dtypes of this program; can be repeated",
    )
    add("--json", action="store_true", help="write the whole table to standard output instead")
    add("--templates", type=Path, metavar="DIR", help="render these templates, and not ours")
    add("--audit", action="store_true", help="audit a dialect instead; see --audit --help")
    add("--suite", action="store_true", help="also write each target's conformance suite")
    options = parser.parse_args()
    gc.disable()  # the run is short, and nearly all that it makes stays in use
    try:
        project = _project(options, parser)
        if options.json:
            print(json.dumps(describe(project), indent=1))
        if options.templates:
            result = render_only(project, options.templates)
        elif options.json:
            return 0
        else:
            result = regenerate(project, options.retire)
        if options.check:
            return _check(result)
        result.write()
        if options.suite:
            result.news.extend(write_suites(result.table, project.root, project.output))
    except BadTableError as error:
        print(error, file=sys.stderr)
        return 1
    except OSError as error:
        print(f"tablehlo-gen: {error}", file=sys.stderr)
        return 2
    for line in result.news:
        print(line)
    if (result.stale or result.orphans) and not options.json:
        print(f"{len(result.stale)} files written, {len(result.orphans)} removed")
    return 0


if __name__ == "__main__":
    sys.exit(main())
