"""One regeneration: from a project's table and kernels to the files that they give."""

import json
from dataclasses import dataclass
from pathlib import Path

from . import changes
from .emit import export, kernels, render, user_templates
from .errors import BadTableError, Origin, TableError
from .freshness import DIGEST_FILE, digest
from .selection import select
from .sources import Sources, scan
from .table import numbers
from .table.build import read_table
from .table.model import Table

HOME = Path(__file__).resolve().parent.parent  # holds spec/, templates/ and runtime/
WRITTEN_LIST = "files.txt"


@dataclass(frozen=True)
class Project:
    root: Path
    output: Path
    extra: Path | None = None  # a folder of further rows and kernels
    programs: tuple[Path, ...] = ()  # if there are any, only their ops and dtypes are kept

    @property
    def is_in_tree(self) -> bool:
        return self.output == self.root / "generated"

    def read(self) -> tuple[Table, Sources]:
        sources = scan(self.root, self.extra)
        folders = [self.root / "spec", *filter(None, [self.extra])]
        return read_table(
            folders, sources.directives, numbers.numbered_ops(self.root / "spec")
        ), sources


@dataclass(frozen=True)
class Regeneration:
    table: Table
    sources: Sources
    stale: dict[Path, bytes]  # the files whose contents are not yet these
    orphans: list[Path]
    news: list[str]

    def write(self) -> None:
        """All files are staged before any is replaced, so a full disk leaves the old ones whole."""
        staged = {path: path.with_name(path.name + ".partial") for path in self.stale}
        try:
            for path, partial in staged.items():
                path.parent.mkdir(parents=True, exist_ok=True)
                partial.write_bytes(self.stale[path])
            for path, partial in staged.items():
                partial.replace(path)
        finally:
            for partial in staged.values():
                partial.unlink(missing_ok=True)
        for path in self.orphans:
            path.unlink(missing_ok=True)


def _for_meson(project: Project, sources: Sources, texts: dict[str, str]) -> dict[str, str]:
    """What a build outside the tree reads in place of meson.build."""
    lines = [
        f"{folder}\t{project.output / file if file in texts else project.root / 'generated' / file}"
        for folder, files in render.source_lists(sources, texts).items()
        for file in files
    ]
    folders = [project.root / "spec", *filter(None, [project.extra])]
    inputs = [path for folder in folders for path in sorted(folder.rglob("*.yaml"))]
    inputs += sorted(project.extra.glob("kernels/*")) if project.extra else []
    inputs += sorted(project.extra.glob("templates/**/*.j2")) if project.extra else []
    return {
        "sources.txt": "".join(f"{line}\n".replace("/generated/../", "/") for line in lines),
        "inputs.txt": "".join(f"{path}\n" for path in inputs),
    }


def _previous_files(project: Project) -> set[Path]:
    """generated/ is all ours. In a folder that the user chose, only what we wrote there is."""
    if project.is_in_tree:
        return {path for path in project.output.rglob("*") if path.is_file()}
    listed = project.output / WRITTEN_LIST
    names = listed.read_text("utf-8").splitlines() if listed.exists() else []
    return {project.output / name for name in names}


def _previous_manifest(project: Project) -> changes.Manifest | None:
    try:
        return dict(json.loads((project.output / changes.MANIFEST_FILE).read_bytes()))
    except (OSError, ValueError):
        return None


def describe(project: Project) -> export.Data:
    """The table as `--json` gives it."""
    table, _ = project.read()
    assigned, _ = numbers.assign(table, project.root / "spec", project.extra, retire=True)
    return export.describe(table, assigned)


def _differing(wanted: dict[Path, str]) -> dict[Path, bytes]:
    files = {path: text.encode() for path, text in wanted.items()}
    return {p: data for p, data in files.items() if not p.exists() or p.read_bytes() != data}


def render_only(project: Project, templates: Path) -> Regeneration:
    """What a folder of the user's templates gives, and none of our own files."""
    table, sources = project.read()
    assigned, _ = numbers.assign(table, project.root / "spec", project.extra, retire=True)
    texts = user_templates.render(templates, export.describe(table, assigned))
    stale = _differing({project.output / name: text for name, text in texts.items()})
    return Regeneration(table, sources, stale, [], [])


def _from_extra_templates(extra: Path, data: export.Data, ours: dict[str, str]) -> dict[str, str]:
    folder = extra / "templates"
    texts = user_templates.render(folder, data) if folder.is_dir() else {}
    for name in texts.keys() & ours.keys():
        message = f"would replace the generator's own {name}; choose another name"
        raise BadTableError([TableError(Origin(f"{folder / name}.j2", 1), message)])
    return texts


def _unused_templates(extra: Path | None) -> list[str]:
    stray = (
        [p for p in extra.rglob("*.j2") if extra / "templates" not in p.parents] if extra else []
    )
    return [f"{path} is not rendered: it is not under {extra}/templates" for path in sorted(stray)]


def regenerate(project: Project, retire: bool = False) -> Regeneration:
    """Changes nothing on disk. Raises BadTableError with all that is wrong with the table."""
    table, sources = project.read()
    assigned, locks = numbers.assign(table, project.root / "spec", project.extra, retire)
    selection = select(table, project.programs, project.root)
    texts = render.render(table, sources, assigned, project.root / "templates", selection)
    data = export.describe(table, assigned)
    python = user_templates.render(project.root / "templates" / render.PYTHON, data)
    texts |= {f"{render.PYTHON}/{name}": text for name, text in python.items()}
    texts |= _from_extra_templates(project.extra, data, texts) if project.extra else {}
    manifest = changes.manifest(table, kernels.entries(table, sources))
    texts[changes.MANIFEST_FILE] = changes.manifest_text(manifest)
    if project.is_in_tree:
        texts[DIGEST_FILE] = digest(project.root, sources) + "\n"
    else:
        del texts["meson.build"], locks[project.root / "spec" / numbers.LOCK_FILE]
        texts |= _for_meson(project, sources, texts)
        texts[WRITTEN_LIST] = "".join(f"{name}\n" for name in texts)
    wanted = locks | {project.output / name: text for name, text in texts.items()}
    before = _previous_manifest(project)
    news = list(changes.describe(before, manifest)) if before else []
    news += _unused_templates(project.extra)
    return Regeneration(
        table, sources, _differing(wanted), sorted(_previous_files(project) - wanted.keys()), news
    )
