"""Lists what the public headers declare. Needs no package beyond Python's own."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

NOT_DECLARATIONS = re.compile(r"/\*.*?\*/|#ifdef __cplusplus.*?#endif|^#[^\n]*", re.S | re.M)
STATEMENT = re.compile(r"[^;{]*(?:\{[^}]*\}[^;]*)?;")
COMPOUND = re.compile(r"(?:typedef )?(enum|struct) ?(\w*) ?\{(.*)\}")
PARAMETER_NAME = re.compile(r"(?<=[\w*]) \w+(?=[,)])|(?<=\*)\w+(?=[,)])")
FUNCTION = re.compile(r"(?!typedef).*?\b(thlo_\w+)\(")


def _pieces(statement: str) -> Iterator[str]:
    """An enum's cases and a struct's members stand alone, since more may be added at the end."""
    compound = COMPOUND.match(statement)
    if not compound:
        yield PARAMETER_NAME.sub("", re.sub(r"\( ", "(", statement))
        return
    kind, name, body = compound.groups()
    items = [item.strip() for item in body.split("," if kind == "enum" else ";") if item.strip()]
    for place, item in enumerate(items):
        numbered = kind == "enum" and "=" in item
        yield f"{kind} {name}: {item}" if numbered else f"{kind} {name}[{place}]: {item}"


def declarations(folders: list[Path]) -> Iterator[tuple[str, str]]:
    """Each one with its header, blind to layout, comments and the names of parameters."""
    for folder in folders:
        for header in sorted(folder.rglob("*.h")):
            text = NOT_DECLARATIONS.sub("", header.read_text("utf-8"))
            for statement in STATEMENT.findall(" ".join(text.split())):
                yield from ((header.name, piece) for piece in _pieces(statement.strip()))


def write_exports(script: Path, folders: list[Path]) -> None:
    found = (FUNCTION.match(text) for _, text in declarations(folders))
    names = "".join(f"    {each[1]};\n" for each in found if each)
    text = f"{{\n  global:\n{names}  local: *;\n}};\n"
    if not script.exists() or script.read_text() != text:
        script.write_text(text)


def main() -> str | None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["exports", "check", "record"])
    parser.add_argument("file", type=Path, help="the linker's version script, or the record")
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--allow-breaks", action="store_true", help="record even a removal")
    options = parser.parse_args()
    if options.action == "exports":
        write_exports(options.file, options.folders)
        return None
    current = {f"{header}\t{text}" for header, text in declarations(options.folders)}
    broken = sorted(set(options.file.read_text().splitlines()) - current)
    if broken and not options.allow_breaks:
        return "These public declarations were removed or changed:\n" + "\n".join(broken)
    if options.action == "record":
        options.file.write_text("".join(f"{line}\n" for line in sorted(current)))
    return None


if __name__ == "__main__":
    sys.exit(main())
