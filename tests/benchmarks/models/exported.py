"""Reading the folder that export.py writes for a model."""

import json

import ml_dtypes
import numpy as np


def files(case, prefix):
    return [case / f"{prefix}_{i}.npy" for i in range(len(list(case.glob(f"{prefix}_*.npy"))))]


def meta(case):
    return json.loads((case / "meta.json").read_text())


def data_files(case):
    return files(case, "input")[: meta(case)["data_inputs"]]


def read(paths):
    return [a.view(ml_dtypes.bfloat16) if a.dtype.kind == "V" else a for a in map(np.load, paths)]


def check(case, results):
    """Return the largest error, or raise if it is past the case's tolerance."""
    limits, worst = json.loads((case / "case.json").read_text()), 0.0
    for got, want in zip(results, read(files(case, "expected")), strict=True):
        got = np.asarray(got)
        worst = max(worst, float(np.abs(got - want).max()))
        if got.shape != want.shape or not np.allclose(got, want, **limits):
            raise ValueError(f"wrong results, off by {worst:.2g}")
    return worst
