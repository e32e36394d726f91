"""A git repository of this checkout's files, and an installation made from it, both elsewhere."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def run(*command, cwd=None, text=None, **variables):
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    done = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=environment,
        input=text,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, f"{command}\n{done.stdout[-4000:]}\n{done.stderr[-4000:]}"
    return done.stdout


@pytest.fixture(scope="session")
def repository(tmp_path_factory):
    """With uncommitted changes too, so that they are what is tested."""
    copy = tmp_path_factory.mktemp("repository")
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in filter(lambda name: (ROOT / name).is_file(), listed.split("\0")):
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy / name)
    run("git", "init", "-q", cwd=copy)
    run("git", "add", "-A", cwd=copy)
    identity = "-c", "user.name=test", "-c", "user.email=test@example.invalid"
    run("git", *identity, "-c", "commit.gpgsign=false", "commit", "-qm", "Copy", cwd=copy)
    return copy


@pytest.fixture(scope="session")
def bare_path(tmp_path_factory):
    """A PATH whose `python3` has none of the generator's packages."""
    folder = tmp_path_factory.mktemp("bare")
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    return f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}"


@pytest.fixture(scope="session")
def prefix(repository, bare_path, tmp_path_factory):
    """Installed in one place and then moved, so that no path of the build can be relied on."""
    first, moved = tmp_path_factory.mktemp("installed"), tmp_path_factory.mktemp("moved") / "prefix"
    options = f"--prefix={first}", "--libdir=lib", "-Dtests=disabled", "-Ddefault_library=both"
    run("meson", "setup", "build", *options, cwd=repository, PATH=bare_path)
    run("meson", "install", "-C", "build", cwd=repository, PATH=bare_path)
    first.rename(moved)
    return moved
