"""Regenerates generated/ from the table."""

import argparse
import sys
from pathlib import Path

from . import emit, numbers
from .errors import BadTableError
from .freshness import DIGEST_FILE, digest
from .rows import read_table
from .sources import scan


def outputs(root: Path) -> dict[Path, bytes]:
    sources = scan(root)
    table = read_table(root / "spec", sources.directives)
    lock = root / "spec" / numbers.LOCK_FILE
    assigned = numbers.assign(table, lock)
    texts = emit.render(table, sources, assigned, root / "templates")
    texts[DIGEST_FILE] = digest(root, sources) + "\n"
    files = {root / "generated" / name: text.encode() for name, text in texts.items()}
    return files | {lock: assigned.lock_text.encode()}


def main() -> int:
    parser = argparse.ArgumentParser(prog="generate", description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing; fail if stale")
    parser.add_argument("--root", type=Path, default=Path(__file__).resolve().parent.parent)
    options = parser.parse_args()
    try:
        files = outputs(options.root)
    except BadTableError as error:
        print(error, file=sys.stderr)
        return 1
    existing = {path for path in (options.root / "generated").rglob("*") if path.is_file()}
    changed = [path for path in files if not path.exists() or path.read_bytes() != files[path]]
    orphans = sorted(existing - files.keys())
    if options.check:
        for path in (*changed, *orphans):
            print(f"{path.relative_to(options.root)} is stale: run ./dev generate", file=sys.stderr)
        return int(bool(changed or orphans))
    for path in changed:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(files[path])
    for path in orphans:
        path.unlink()
    return 0


if __name__ == "__main__":
    sys.exit(main())
