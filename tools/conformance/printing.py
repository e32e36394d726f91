"""What `print` writes is stable after one round, and is the same module to upstream."""

from collections.abc import Iterator
from pathlib import Path

from .cases import OK, SETS, call
from .oracle import Oracle


def valid_programs(upstream: Path) -> Iterator[tuple[str, str]]:
    for load in SETS.values():
        yield from ((case.name, case.text) for case in load(upstream) if case.status == OK)


def failure(binary: Path, oracle: Oracle, text: str) -> str | None:
    original = oracle.read(text).generic
    for form in (("print",), ("print", "--generic")):
        once = call(binary, form, text)
        if once.returncode:
            return once.stderr.partition("\n")[0]
        if call(binary, form, once.stdout).stdout != once.stdout:
            return f"`{' '.join(form)}` is not stable"
        again = oracle.read(once.stdout) if original else None
        if again and again.generic != original:
            return f"jaxlib reads `{' '.join(form)}` as another module {again.error}".strip()
    return None
