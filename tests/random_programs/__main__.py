"""Runs random whole programs on the tuned path, and compares with the plain kernels.

Program i is made from the seed N + i alone. Making programs takes JAX, and most of the time, so they
can be saved once and replayed often. The exit status is 1 if the tuned path fails or differs.
"""

import argparse
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path

from .cases import Case, TooSlowError
from .xla import Xla

PROGRAMS_PER_CACHE = 50


def read_options():
    parser = argparse.ArgumentParser(prog="./dev random-programs", description=__doc__)
    add = parser.add_argument
    add("--binary", default="build/tablehlo", help="the command to test")
    add("--seed", type=int, default=0, metavar="N")
    add("--count", type=int, help="how many; 100 by default, or all that were saved")
    add("--xla", action="store_true", help="also print where XLA:CPU differs, which fails nothing")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--save", type=Path, metavar="DIR", help="save the programs; run nothing")
    where.add_argument("--replay", type=Path, metavar="DIR", help="run saved ones, without JAX")
    where.add_argument("--keep", type=Path, metavar="DIR", help="shrink and save those that differ")
    return parser.parse_args()


def made_cases(options, scratch):
    import jax

    from .programs import Program

    for seed in range(options.seed, options.seed + (options.count or 100)):
        try:
            case = Program.from_seed(seed).save(
                options.save / f"seed_{seed}" if options.save else scratch
            )
        except (TypeError, ValueError, NotImplementedError) as error:
            print(f"seed {seed}: JAX refuses it: {str(error).splitlines()[0][:100]}", flush=True)
        else:
            yield seed, case
        if seed % PROGRAMS_PER_CACHE == 0:
            jax.clear_caches()


def saved_cases(options):
    folders = {
        int(path.parent.name.removeprefix("seed_")): path.parent
        for path in options.replay.glob("seed_*/case.json")
    }
    seeds = sorted(seed for seed in folders if seed >= options.seed)[: options.count]
    return ((seed, Case.load(folders[seed])) for seed in seeds)


def judge(case, options, xla):
    """The verdict, and what differs. XLA:CPU itself gets some clz, slices and NaN maxima wrong."""
    if why := case.fault(options.binary):
        return "differ", why
    if not options.xla:
        return "agree", ""
    if not (expected := xla.run(case.program.read_text(), case.inputs)):
        return "agree but crash XLA", ""
    why = case.differences(case.run(options.binary, "--reference"), expected, slack=1)
    return "differ only from XLA" if why else "agree", why


def keep_shrunk(seed, options, scratch):
    from .programs import Program, shrink

    shrink(options.binary, Program.from_seed(seed), scratch).save(options.keep / f"seed_{seed}")


def main():
    options, verdicts, xla = read_options(), Counter(), Xla()
    with tempfile.TemporaryDirectory() as folder, closing(xla):
        scratch = Path(folder)
        for seed, case in saved_cases(options) if options.replay else made_cases(options, scratch):
            try:
                verdict, why = ("saved", "") if options.save else judge(case, options, xla)
                if why:
                    print(f"seed {seed}: {verdict}: {why[:300]}", flush=True)
                verdicts[verdict] += 1
                if verdict == "differ" and options.keep:
                    keep_shrunk(seed, options, scratch)
            except TooSlowError:
                verdicts["too slow for the reference"] += 1
    print(f"{verdicts.total()} programs:", ", ".join(f"{n} {word}" for word, n in verdicts.items()))
    return bool(verdicts["differ"]) or not verdicts


if __name__ == "__main__":
    sys.exit(main())
