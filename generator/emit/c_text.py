"""Spelling and laying out C, so that the table's text stays text and long calls stay readable."""

import re
import textwrap
from dataclasses import dataclass

WIDTH = 100
INDENT = "    "
UNPRINTABLE = re.compile("[^ -~]")

# Names that a row may use and a C declaration may not.
RESERVED = frozenset(
    """auto bool break case char complex const continue default do double else enum extern false
    float for goto if imaginary inline int long register restrict return short signed sizeof static
    struct switch true typedef union unsigned void volatile while I NULL NAN errno linux unix
    r call attrs""".split()
)


def identifier(name: str) -> str:
    return name + "_" if name in RESERVED or name.startswith(("thlo_", "THLO_")) else name


def string(text: str) -> str:
    """A string literal. `??` is broken up, since it may start a trigraph."""
    escaped = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    if not (escaped.isascii() and escaped.isprintable()):
        escaped = UNPRINTABLE.sub(_octal, escaped)
    return '"' + escaped.replace("??", "?\\?").replace("??", "?\\?") + '"'


def _octal(character: re.Match[str]) -> str:
    return "".join(f"\\{byte:03o}" for byte in character[0].encode())


def string_lines(text: str) -> list[str]:
    return [string(line) for line in text.splitlines(keepends=True)] or ['""']


def comment(text: str) -> str:
    """Text that is safe inside a block comment."""
    flat = " ".join(text.split())
    return flat.replace("*/", "* /").replace("/*", "/ *").replace("??", "? ?")


@dataclass(frozen=True)
class CCall:
    function: str
    arguments: "tuple[Code, ...]"
    flat: str  # all on one line

    def __str__(self) -> str:
        return self.flat


Code = CCall | str


def call(function: str, *arguments: Code) -> CCall:
    return CCall(function, arguments, f"{function}({', '.join(map(str, arguments))})")


def lay_out(before: str, code: Code, after: str, depth: int) -> list[str]:
    """Lines for `before code after`, with arguments on further lines where one is too short."""
    margin = INDENT * depth
    flat = f"{margin}{before}{code}{after}"
    if len(flat) <= WIDTH or isinstance(code, str) or not code.arguments:
        return [flat]
    lines, has_room = [f"{margin}{before}{code.function}("], True
    for position, argument in enumerate(code.arguments, 1):
        ending = f"){after}" if position == len(code.arguments) else ","
        joined = f"{lines[-1]}{' ' if position > 1 else ''}{argument}{ending}"
        if has_room and len(joined) <= WIDTH:
            lines[-1] = joined
        else:
            added = lay_out("", argument, ending, depth + 1)
            lines += added
            has_room = len(added) == 1
    return lines


def string_declaration(name: str, text: str) -> list[str]:
    """A local string, continued over as many lines as it needs."""
    head = f"{INDENT}const char *{name} = "
    pieces = textwrap.wrap(
        text, WIDTH - len(head) - 4, drop_whitespace=False, break_long_words=False
    )
    lines = [(" " * len(head) if n else head) + string(piece) for n, piece in enumerate(pieces)]
    return [*lines[:-1], lines[-1] + ";"]
