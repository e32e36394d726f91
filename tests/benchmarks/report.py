"""The figures as Markdown and as a chart."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import geometric_mean

import jaxlib
import matplotlib
from matplotlib.figure import Figure

from .against_xla import Pair, Race
from .standings import machine


@dataclass
class Figures:
    races: dict[str, Race] = field(default_factory=dict)
    hard: dict[str, Race] = field(default_factory=dict)
    parsing: dict[int, Pair] = field(default_factory=dict)  # ops a second, by number of ops
    reading: Pair = field(init=False)  # ops a second, from an artifact of the most ops
    loading: Pair = field(init=False)  # peak bytes, and the size of an artifact of weights
    interpreter: dict[str, Pair] = field(default_factory=dict)  # ms
    threads: dict[str, Pair] = field(default_factory=dict)  # ms on two threads and on one
    products: dict[str, tuple[float, ...]] = field(default_factory=dict)  # GFLOP/s
    blas: str = ""


def table(header: Sequence[str], rows: Iterable[Sequence[str]], align: str = "---:") -> str:
    lines = [header, ["---", *[align] * (len(header) - 1)], *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def summary(figures: Figures) -> str:
    races = figures.races
    warm = geometric_mean(race.warm_ms.ratio for race in races.values())
    first = geometric_mean(race.first_ms.ratio for race in races.values())
    worst, slowest = max((race.warm_ms.ratio, name) for name, race in races.items())
    most, largest = max((race.peak_bytes.ratio, name) for name, race in races.items())
    (few, short), (many, long) = sorted(figures.parsing.items())
    growth = short.ours / long.ours
    interpreted = min(1 / pair.ratio for pair in figures.interpreter.values())
    shared = min(1 / pair.ratio for pair in figures.threads.values())
    megabytes = figures.loading.theirs / 1e6
    loading = f"Peak memory in loading an artifact of {megabytes:.0f} MB, over its size"
    ratios = {
        "Warm run over XLA's, geometric mean": warm,
        f"Warm run over XLA's, the worst (`{slowest}`)": worst,
        "Text to first result over XLA's, geometric mean": first,
        f"Growth of peak memory over XLA's, the worst (`{largest}`)": most,
        f"Time to parse and verify an op, among {many:,} over among {few:,}": growth,
        loading: figures.loading.ratio,
        f"Rate of parsing and verifying {many:,} ops over MLIR's": long.ratio,
        "The same from an artifact, over jaxlib's": figures.reading.ratio,
        "Speed over upstream's interpreter, the least of three": interpreted,
        "Speed of two threads over one, the least": shared,
    }
    return table(("Ratio", "Measured"), ((text, number(got)) for text, got in ratios.items()))


def number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:#.3g}" if value >= 1 else f"{value:#.2g}"


def both(pair: Pair, unit: float = 1) -> list[str]:
    return [number(pair.ours / unit), number(pair.theirs / unit)]


def speedups(header: Sequence[str], pairs: dict[str, Pair]) -> str:
    rows = ([name, *both(pair), number(1 / pair.ratio)] for name, pair in pairs.items())
    return table((*header, "Times faster"), rows)


def programs(races: dict[str, Race]) -> str:
    return table(
        ("Program", "Warm, ms", "XLA", "Ratio", "First result, ms", "XLA", "Memory, MB", "XLA"),
        (
            [
                f"`{name}`",
                *both(race.warm_ms),
                number(race.warm_ms.ratio),
                *both(race.first_ms),
                *both(race.peak_bytes, 1e6),
            ]
            for name, race in races.items()
        ),
    )


def markdown(figures: Figures, chart: str) -> str:
    parsing = table(
        ("Ops parsed and verified", "TableHLO, ops/s", "MLIR, ops/s"),
        [
            *([f"{count:,}", *both(pair)] for count, pair in figures.parsing.items()),
            [f"{max(figures.parsing):,}, from an artifact", *both(figures.reading)],
        ],
    )
    products = table(
        ("M x N x K, in f32", "TableHLO, GFLOP/s", "XLA", figures.blas),
        ([shape, *map(number, rates)] for shape, rates in figures.products.items()),
    )
    return "\n\n".join(
        [
            f"Measured on {machine()}, against jaxlib {jaxlib.__version__}.",
            summary(figures),
            "### Whole programs",
            f"![Each program's time and memory over XLA's]({chart})",
            programs(figures.races),
            "These are [hard cases](#where-xla-is-faster), and are not among the ratios above:",
            programs(figures.hard),
            "### Upstream's parser and interpreter",
            parsing,
            speedups(("Program", "TableHLO, ms", "Interpreter, ms"), figures.interpreter),
            "### Threads",
            speedups(("Program", "Two threads, ms", "One thread, ms"), figures.threads),
            "### Matrix products",
            products,
        ]
    )


def colour_of(ratio: float) -> str:
    return "#2b6cb0" if ratio <= 1 else "#c05621"


def save_chart(figure: Figure, path: Path) -> None:
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "tablehlo"}):
        figure.savefig(path, metadata={"Date": None, "Creator": None})


def replace_part(page: Path, name: str, text: str) -> None:
    start, end = f"<!-- {name}: written by ./dev bench -->", f"<!-- end of {name} -->"
    before, rest = page.read_text().split(start)
    _, after = rest.split(end)
    page.write_text(f"{before}{start}\n\n{text}\n\n{end}{after}")


def draw(races: dict[str, Race], path: Path) -> None:
    measures = {
        "Warm run": [race.warm_ms.ratio for race in races.values()],
        "Text to first result": [race.first_ms.ratio for race in races.values()],
        "Growth of peak memory": [race.peak_bytes.ratio for race in races.values()],
    }
    figure = Figure(figsize=(10, 4.8), layout="constrained")
    panels = figure.subplots(1, len(measures), sharey=True)
    for panel, (title, ratios) in zip(panels, measures.items(), strict=True):
        colours = [colour_of(ratio) for ratio in ratios]
        panel.bar_label(panel.barh(list(races), ratios, color=colours), fmt="%.2f", padding=3)
        panel.axvline(1, color="grey", linestyle="--", linewidth=1, zorder=0)
        panel.set(title=title, xlim=(0, 1.2 * max(1, *ratios)))
        panel.spines[["top", "right"]].set_visible(False)
    panels[0].invert_yaxis()
    figure.supxlabel("TableHLO over XLA:CPU; shorter is better", fontsize="medium")
    save_chart(figure, path)


def write(figures: Figures, page: Path) -> None:
    chart = page.with_suffix(".svg")
    draw(figures.races, chart)
    replace_part(page, "figures", markdown(figures, chart.name))
