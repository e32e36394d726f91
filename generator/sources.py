"""What the hand-written C offers, found by its names. Needs no package beyond Python's own."""

import re
from dataclasses import dataclass
from pathlib import Path

KERNEL = re.compile(r"^thlo_status thlo_(kernel|control)_(\w+)\(", re.MULTILINE)
DIRECTIVE = re.compile(r"^const thlo_directive thlo_directive_(\w+) =", re.MULTILINE)
FAST = re.compile(r"^thlo_status thlo_fast_(\w+)\(const thlo_request", re.MULTILINE)
TARGETS = re.compile(r"^thlo_target_fn \*thlo_find_target_(\w+)\(", re.MULTILINE)
HOOK = re.compile(
    r"^(?:bool|thlo_view|thlo_status) "
    r"thlo_(rearrange|compute|trace|rewrite|gates|refine|make_static|fold_shape)_(\w+)\(",
    re.MULTILINE,
)
SCALAR = re.compile(r"^static inline (\w+) SCALAR\((\w+)\)\(([^)]*)\)", re.MULTILINE)


@dataclass(frozen=True)
class Scalar:
    """A function of single elements, as one file of runtime/kernels/scalar/ defines it."""

    name: str
    group: str  # the file name's first word: boolean, integer, float, complex or any
    result: str  # T, REAL, COMPLEX or bool
    parameters: tuple[str, ...]


@dataclass(frozen=True)
class Sources:
    files: tuple[str, ...]  # every C file of the runtime and its tests, from the project's root
    scalar_files: tuple[str, ...]  # from runtime/
    kernels: tuple[str, ...]  # by op identifier
    controls: tuple[str, ...]
    fast_kernels: tuple[str, ...]
    target_families: tuple[str, ...]  # of custom calls
    scalars: tuple[Scalar, ...]
    directives: tuple[str, ...]
    hooks: tuple[tuple[str, str], ...]  # each `thlo_<prefix>_<name>`, as (prefix, name)


def scalar_group(file: str) -> str:
    return Path(file).stem.partition("_")[0]


def _find(root: Path, pattern: str) -> dict[str, Path]:
    return dict(sorted((path.relative_to(root).as_posix(), path) for path in root.glob(pattern)))


def _find_extra(extra: Path | None, pattern: str) -> dict[str, Path]:
    return {path.as_posix(): path for path in sorted(extra.glob(pattern))} if extra else {}


def scan(root: Path, extra: Path | None = None) -> Sources:
    """The files of an `extra` folder are named by their absolute paths."""
    runtime = _find(root, "runtime/**/*.c") | _find_extra(extra, "kernels/*.c")
    text = "\n".join(path.read_text("utf-8") for path in runtime.values())
    scalar_files = _find(root / "runtime", "kernels/scalar/*.inc")
    scalar_files |= _find_extra(extra, "kernels/*.inc")
    scalars = [
        Scalar(name, scalar_group(file), result, tuple(p.split()[0] for p in takes.split(",")))
        for file, path in scalar_files.items()
        for result, name, takes in SCALAR.findall(path.read_text("utf-8"))
    ]
    found = KERNEL.findall(text)
    return Sources(
        files=(*runtime, *_find(root, "tests/c/*.c"), *_find(root, "tests/support/*.c")),
        scalar_files=tuple(scalar_files),
        kernels=tuple(sorted(name for kind, name in found if kind == "kernel")),
        controls=tuple(sorted(name for kind, name in found if kind == "control")),
        fast_kernels=tuple(sorted(FAST.findall(text))),
        target_families=tuple(sorted(TARGETS.findall(text))),
        scalars=tuple(scalars),
        directives=tuple(sorted(DIRECTIVE.findall(text))),
        hooks=tuple(sorted(HOOK.findall(text))),
    )
