"""Writes the saved standings of a race into docs/performance.md, with a chart of wins and losses."""

import json
from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import FormatStrFormatter, LogLocator, NullFormatter

from .case import ROOT
from .report import colour_of, number, replace_part, save_chart, table
from .standings import SAVED, Standings


def draw(standings: Standings, path: Path) -> None:
    """Bars grow from 1 on a logarithmic scale, so that a win and a loss weigh the same."""
    ratios = dict(sorted(standings.ratios.items(), key=lambda item: item[1]))
    values = list(ratios.values())
    figure = Figure(figsize=(8, 1 + 0.25 * len(ratios)), layout="constrained")
    panel = figure.subplots()
    lengths, colours = [ratio - 1 for ratio in values], [colour_of(ratio) for ratio in values]
    bars = panel.barh(list(ratios), lengths, left=1, color=colours)
    panel.bar_label(bars, [number(ratio) for ratio in values], padding=3)
    panel.axvline(1, color="grey", linewidth=1)
    panel.set(xscale="log", xlim=(min(1, *values) / 1.6, max(1, *values) * 1.6))
    panel.set(ylim=(len(ratios) - 0.4, -0.6))
    panel.set_xlabel("TableHLO's time over the fastest other's; left of 1 is a win")
    panel.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5)))
    panel.xaxis.set_major_formatter(FormatStrFormatter("%g"))
    panel.xaxis.set_minor_formatter(NullFormatter())
    panel.spines[["top", "right"]].set_visible(False)
    save_chart(figure, path)


def markdown(standings: Standings, chart: str) -> str:
    peers = list(dict.fromkeys(peer for times in standings.theirs.values() for peer in times))
    rows = (
        [
            f"`{name}`",
            number(standings.ours[name]),
            *(number(times[peer]) if peer in times else "" for peer in peers),
            number(standings.ratios[name]),
        ]
        for name, times in standings.theirs.items()
    )
    return "\n\n".join(
        [
            f"Measured on {standings.machine}. {standings.summary}",
            f"![TableHLO's time over the fastest other's]({chart})",
            table(("Warm run, ms", "TableHLO", *peers, "Ratio"), rows),
        ]
    )


def main() -> None:
    standings = Standings(**json.loads(SAVED.read_text()))
    page = ROOT / "docs" / "performance.md"
    chart = page.with_name(f"performance-{standings.race}.svg")
    draw(standings, chart)
    replace_part(page, standings.race, markdown(standings, chart.name))
    print(f"Wrote docs/{page.name} and docs/{chart.name}")


if __name__ == "__main__":
    main()
