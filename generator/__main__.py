"""Turns the op table into C, tests and reference pages."""

import argparse
import gc
import os
import sys
from pathlib import Path

from .errors import BadTableError
from .project import HOME, Project, Regeneration, regenerate

EXAMPLES = """examples:
  %(prog)s --output build/generated
  %(prog)s --extra my_dialect --output build/generated"""


def _project(options: argparse.Namespace, parser: argparse.ArgumentParser) -> Project:
    root = options.root.resolve()
    if not (root / "spec" / "schema.json").is_file():
        parser.error(f"{root} holds no table")
    if options.extra and not options.extra.is_dir():
        parser.error(f"--extra {options.extra} is not a folder")
    if not options.output and (options.extra or not (root / "meson.build").exists()):
        parser.error("say where the files go with --output")
    output = options.output.resolve() if options.output else root / "generated"
    return Project(root, output, options.extra and options.extra.resolve())


def _check(result: Regeneration) -> int:
    for line in result.news:
        print(line, file=sys.stderr)
    for path in (*result.stale, *result.orphans):
        print(f"{os.path.relpath(path)} is stale: run ./dev generate", file=sys.stderr)
    return int(bool(result.stale or result.orphans))


def main() -> int:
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
    options = parser.parse_args()
    gc.disable()  # the run is short, and nearly all that it makes stays in use
    try:
        result = regenerate(_project(options, parser), options.retire)
        if options.check:
            return _check(result)
        result.write()
    except BadTableError as error:
        print(error, file=sys.stderr)
        return 1
    except OSError as error:
        print(f"tablehlo-gen: {error}", file=sys.stderr)
        return 2
    for line in result.news:
        print(line)
    if result.stale or result.orphans:
        print(f"{len(result.stale)} files written, {len(result.orphans)} removed")
    return 0


if __name__ == "__main__":
    sys.exit(main())
