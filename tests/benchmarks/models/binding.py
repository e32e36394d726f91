"""Whether bound weights are as fast as constants: the table for docs/deploying.md."""

from pathlib import Path

PAGE = Path(__file__).resolve().parents[3] / "docs" / "deploying.md"
START, END = (
    "<!-- figures: written by ./dev bench models -->",
    "<!-- end of the models' figures -->",
)


def table(times: dict[str, dict[str, float]]) -> str:
    rows = [
        f"| `{name}` | {ms['bound']:.1f} | {ms['constants']:.1f} "
        f"| {ms['bound'] / ms['constants']:.2f} |"
        for name, ms in times.items()
    ]
    return "\n".join(["| Model | Bound, ms | Constants, ms | Ratio |", "|---|--:|--:|--:|", *rows])


def write(figures: str) -> None:
    before, rest = PAGE.read_text().split(START)
    PAGE.write_text(f"{before}{START}\n\n{figures}\n\n{END}{rest.split(END)[1]}")
