"""Races everyday idioms against the newest XLA:CPU."""

import shutil
import tempfile
import zlib
from pathlib import Path

import jax
import jaxlib
import numpy as np

from .against_xla import race
from .case import Case
from .idioms import IDIOMS
from .standings import Standings, finish, race_options


def main() -> None:
    parser = race_options("idioms", __doc__)
    parser.add_argument("--runs", type=int, default=10, help="in each round; 10 by default")
    options = parser.parse_args()
    if unknown := set(options.names) - set(IDIOMS):
        parser.error(f"no idiom {', '.join(unknown)}; there are {', '.join(IDIOMS)}")
    standings = Standings.start("idioms", options)
    flags = ("--max-isa", "avx2") if options.avx2 else ()
    with tempfile.TemporaryDirectory() as scratch:
        for name in options.names or IDIOMS:
            idiom = IDIOMS[name]
            jax.config.update("jax_enable_x64", idiom.x64)
            program = idiom.build(np.random.default_rng(zlib.crc32(name.encode())))
            case = Case(Case.export(Path(scratch, name), *program).folder, flags)
            warm = race(case, idiom.rtol, idiom.atol, options.runs).warm_ms
            standings.add(name, warm.ours, {f"XLA of jaxlib {jaxlib.__version__}": warm.theirs})
            shutil.rmtree(case.folder)
    finish(standings, options)


if __name__ == "__main__":
    main()
