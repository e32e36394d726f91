"""Lays out the Python package as pip would install it, out of links to the sources and to a build.

usage: python tools/staged_package.py BUILD SITE, and then put SITE on PYTHONPATH
"""

import shutil
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def stage(build: Path, site: Path, with_plugin: bool = True) -> None:
    package = site / "tablehlo"
    shutil.rmtree(package, ignore_errors=True)
    package.mkdir(parents=True)
    sources = (ROOT / "bindings/python/tablehlo").glob("*.py")
    for file in (*sources, *build.resolve().glob("bindings/*/*.so")):
        (package / file.name).symlink_to(file)
    if with_plugin:
        project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
        plugins = project["entry-points"]["jax_plugins"]
        record = site / "tablehlo-0.dist-info"
        record.mkdir(exist_ok=True)
        (record / "METADATA").write_text("Name: tablehlo\nVersion: 0\n")
        lines = ["[jax_plugins]", *(f"{name} = {module}" for name, module in plugins.items())]
        (record / "entry_points.txt").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    stage(Path(sys.argv[1]), Path(sys.argv[2]))
