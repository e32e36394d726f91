"""The sides of a race. Making one checks its results; `round(runs)` then gives a median, in ms."""

import json
import multiprocessing
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from .exported import check, data_files, files, meta, read
from .peers import PEERS

TABLEHLO = Path(__file__).resolve().parents[3] / "build" / "tablehlo"
# By what the weights are.
OURS = {"arguments": "program.mlir", "bound": "program.mlir", "constants": "frozen.mlir"}


def milliseconds(function):
    start = time.perf_counter()
    function()
    return 1e3 * (time.perf_counter() - start)


def serve(name, case, threads, pipe):
    try:
        data = read(data_files(case))  # kept, since a peer may only point into it
        run = PEERS[name](case, threads, data)
        pipe.send(check(case, run()))
        while runs := pipe.recv():
            pipe.send(median(milliseconds(run) for _ in range(runs)))
    except Exception as error:  # whatever a peer raises only takes it out of the race
        pipe.send(RuntimeError(" ".join(str(error).split())[:200]))


class Peer:
    def __init__(self, name, case, options):
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        arguments = name, case, options.threads, theirs
        self.process = context.Process(target=serve, args=arguments, daemon=True)
        self.process.start()
        theirs.close()
        self.answer()

    def answer(self):
        if isinstance(answer := self.pipe.recv(), Exception):
            raise answer
        return answer

    def round(self, runs):
        self.pipe.send(runs)
        return self.answer()

    def close(self):
        self.process.kill()
        self.process.join()


class TableHlo:
    def __init__(self, name, case, options):
        inputs = files(case, "input") if name == "arguments" else data_files(case)
        self.flags = [case / OURS[name], "--threads", str(options.threads)]
        self.flags += ["--max-isa", "avx2"] if options.avx2 else []
        self.flags += [word for path in inputs for word in ("--input", path)]
        self.weights = tempfile.TemporaryDirectory()
        if name == "bound":
            for path in files(case, "input")[len(inputs) :]:
                Path(self.weights.name, path.name).symlink_to(path.resolve())
            self.flags += ["--inputs", self.weights.name]
        with tempfile.TemporaryDirectory() as scratch:
            self.call("run", "--output-dir", scratch)
            check(case, read(files(Path(scratch), "output")))

    def call(self, verb, *more):
        command = [TABLEHLO, verb, *self.flags, *more]
        return subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout

    def round(self, runs):
        return json.loads(self.call("bench", "--json", "--runs", str(runs)))["median_ms"]

    def close(self):
        self.weights.cleanup()


class LlamaCpp:
    """llama-bench makes up its own tokens, so there is no result to check."""

    def __init__(self, name, case, options):
        shape = "-p 128 -n 0" if "prefill" in meta(case)["model"] else "-p 0 -n 4 -d 128"
        flags = f"{shape} -t {options.threads} -r 3 -o json".split()
        self.command = [
            Path(sys.prefix, "llama/bin/llama-bench"),
            "-m",
            case / "model.gguf",
            *flags,
        ]

    def round(self, runs):
        done = subprocess.run(self.command, capture_output=True, check=True)
        report = json.loads(done.stdout)[0]
        return median(report["samples_ns"]) / 1e6 / max(report["n_gen"], 1)

    def close(self):
        pass
