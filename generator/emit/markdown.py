"""Spelling Markdown, so that the table's text stays text."""

import re

SPECIAL = re.compile(r"[\\`*<>\[\]|&~]|(?<!\w)_|_(?!\w)|^[#+-]|(?<=^\d)[.)]")
SHORTEST_FENCE = 3


def text(plain: str) -> str:
    return SPECIAL.sub(lambda found: "\\" + found[0], " ".join(plain.split()))


def _longest_ticks(plain: str) -> int:
    return max(map(len, re.findall("`+", plain)), default=0)


def code_span(plain: str) -> str:
    ticks = "`" * (_longest_ticks(plain) + 1)
    return f"{ticks} {plain} {ticks}" if "`" in plain else f"`{plain}`"


def fenced(plain: str, language: str) -> str:
    fence = "`" * max(SHORTEST_FENCE, _longest_ticks(plain) + 1)
    return f"{fence}{language}\n{plain.rstrip()}\n{fence}"
