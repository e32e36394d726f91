"""A copy of the project to edit, for tests of what follows from a change to the table."""

import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FOR_GENERATING = ("spec", "templates", "generator", "generated", "runtime", "tests", "meson.build")


@dataclass
class Copy:
    root: Path

    @staticmethod
    def of_sources(root, names=FOR_GENERATING):
        root.mkdir(parents=True, exist_ok=True)
        for name in names:
            if (ROOT / name).is_dir():
                shutil.copytree(
                    ROOT / name, root / name, ignore=shutil.ignore_patterns("__pycache__")
                )
            else:
                shutil.copy(ROOT / name, root / name)
        return Copy(root)

    @staticmethod
    def of_everything(root):
        skipped = (".", "build")
        return Copy.of_sources(
            root, [p.name for p in ROOT.iterdir() if not p.name.startswith(skipped)]
        )

    def edit(self, file, old, new):
        path = self.root / file
        text = path.read_text()
        assert old in text, f"{file} no longer holds {old!r}"
        path.write_text(text.replace(old, new, 1))

    def holding(self, folder, text):
        """The one hand-written file under `folder` with `text` in it."""
        files = [p for p in (self.root / folder).rglob("*.*") if text.encode() in p.read_bytes()]
        assert len(files) == 1, files
        return files[0].relative_to(self.root)

    def replace(self, folder, old, new):
        self.edit(self.holding(folder, old), old, new)

    def run(self, *command, text=None):
        words = list(map(str, command))
        return subprocess.run(words, cwd=self.root, input=text, capture_output=True, text=True)

    def module(self, name, *arguments):
        return self.run(sys.executable, "-m", name, *arguments)

    def generate(self, *arguments):
        done = self.module("generator", *arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def snapshot(self, folder="generated"):
        files = (path for path in (self.root / folder).rglob("*") if path.is_file())
        return {path.relative_to(self.root): path.read_bytes() for path in files}
