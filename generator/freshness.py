"""Stops a build whose generated/ is older than its inputs. Needs no package beyond Python's own.

usage: python -m generator.freshness STAMP
"""

import codecs
import hashlib
import sys
from pathlib import Path

from .sources import Sources, scan

DIGEST_FILE = "inputs.sha256"
INPUTS = ("spec/**/*.yaml", "spec/schema.json", "templates/**/*.j2", "generator/**/*.py")
NOT_INPUTS = ("generator/audit/", "templates/audit/")


def _contents(path: Path) -> bytes:
    return path.read_bytes().removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")


def digest(root: Path, sources: Sources) -> str:
    """Of contents, not times, and blind to how an editor or git marks lines and encodings."""
    total = hashlib.sha256(repr(sources).encode())
    found = {path.relative_to(root).as_posix(): path for each in INPUTS for path in root.glob(each)}
    for name, path in sorted(found.items()):
        if not name.startswith(NOT_INPUTS):
            total.update(name.encode() + b"\0" + _contents(path) + b"\0")
    return total.hexdigest()


def main(stamp: Path) -> str | None:
    root = Path(__file__).resolve().parent.parent
    recorded = root / "generated" / DIGEST_FILE
    is_fresh = recorded.exists() and recorded.read_text().strip() == digest(root, scan(root))
    if not is_fresh and recorded.parent.is_dir():  # an installed package has no generated/
        return "generated/ is out of date with the table or the kernels: run ./dev generate"
    if not stamp.exists():
        stamp.touch()
    return None


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
