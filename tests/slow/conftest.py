"""Tests that edit a copy of the project and build it."""

import pytest
from project_copy import Copy

BUILD_OPTIONS = ("-Doptimization=0", "-Disas=baseline", "-Dlapack=disabled", "-Dmpi=disabled")


class Checkout(Copy):
    def must(self, *command):
        done = self.run(*command)
        assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
        return done.stdout

    def build(self, *targets, folder="build", options=()):
        if not (self.root / folder / "build.ninja").exists():
            self.must("meson", "setup", folder, *BUILD_OPTIONS, *options)
        self.must("ninja", "-C", folder, "tablehlo", *targets)

    def tablehlo(self, *arguments, text=None):
        return self.run(self.root / "build" / "tablehlo", *arguments, text=text)

    def c_tests(self, pattern):
        """Criterion's lines for the tests that match, all of which must pass or be skipped."""
        self.must("build/c_tests", f"--filter={pattern}", "--tap=tests.tap")
        return (self.root / "tests.tap").read_text()

    def changed_lines(self):
        """By hand-written file, since the last commit."""
        self.must("git", "add", "--all")
        rows = self.must("git", "diff", "--cached", "--numstat", "--", ":!generated", ":!*.lock")
        return {row.split()[2]: sum(map(int, row.split()[:2])) for row in rows.splitlines()}

    def commit(self):
        self.must("git", "add", "--all")
        self.must(
            "git",
            "-c",
            "user.name=test",
            "-c",
            "user.email=test@example.com",
            "commit",
            "-qm",
            "state",
        )


@pytest.fixture(scope="session")
def original(tmp_path_factory):
    checkout = Checkout(Copy.of_everything(tmp_path_factory.mktemp("checkout")).root)
    (checkout.root / ".gitignore").write_text("/build*/\n__pycache__/\n*.tap\n")
    checkout.must("git", "init", "--quiet")
    checkout.commit()
    checkout.must("git", "tag", "original")
    return checkout


@pytest.fixture
def checkout(original):
    """One copy serves every test, so that each rebuilds only what it changes."""
    yield original
    original.must("git", "reset", "--quiet", "--hard", "original")
    original.must("git", "clean", "--quiet", "-fd")
