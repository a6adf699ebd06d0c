"""Draws the curve.csv that an example wrote, as that example's picture in the manual.

python docs/learning_curve.py examples/curve.csv        # of ppo.py
python docs/learning_curve.py examples/run/curve.csv    # of alphazero.py
"""

import csv
import sys
from pathlib import Path
from typing import NamedTuple

DOCS = Path(__file__).parent
WIDTH, HEIGHT, LEFT, TOP = 300, 180, 56, 40


class Chart(NamedTuple):
    file: str
    axis: str
    unit: int
    step: int
    won: str
    leads: range


# By the name of the curve's first column
CHARTS = {
    "steps": Chart(
        "learning-curve.svg",
        "Thousands of steps",
        1000,
        50_000,
        "Training games won, of each 100",
        range(-25, 101, 25),
    ),
    "games": Chart(
        "alphazero-curve.svg",
        "Games of self-play",
        1,
        400,
        "Test games won against easy, of 40",
        range(-60, 61, 30),
    ),
}


def panel(rows: list[dict[str, str]], along: str, column: str) -> str:
    chart, last = CHARTS[along], int(rows[-1][along])
    title, ticks, label = {
        "won": (chart.won, [0, 0.25, 0.5, 0.75, 1], "{:.0%}"),
        "lead": ("Mean lead, in points", chart.leads, "{}"),
    }[column]

    def x(steps: float) -> float:
        return round(LEFT + WIDTH * steps / last, 1)

    def y(value: float) -> float:
        return round(TOP + HEIGHT * (ticks[-1] - value) / (ticks[-1] - ticks[0]), 1)

    marks = [f'<text x="{x(last / 2)}" y="22">{title}</text>']
    for tick in ticks:
        marks.append(f'<path d="M{LEFT} {y(tick)}h{WIDTH}" stroke="#ddd"/>')
        marks.append(f'<text x="{LEFT - 8}" y="{y(tick) + 5}" text-anchor="end">')
        marks.append(f"{label.format(tick)}</text>")
    for steps in range(0, last + 1, chart.step):
        marks.append(f'<text x="{x(steps)}" y="{TOP + HEIGHT + 20}">{steps // chart.unit}</text>')
    marks.append(f'<text x="{x(last / 2)}" y="{TOP + HEIGHT + 42}">{chart.axis}</text>')
    points = " ".join(f"{x(int(row[along]))},{y(float(row[column]))}" for row in rows)
    marks.append(f'<polyline points="{points}" fill="none" stroke="#b8860b" stroke-width="2"/>')
    return "".join(marks)


def main(curve: str) -> None:
    with Path(curve).open(newline="") as file:
        rows = list(csv.DictReader(file))
    along = next(iter(rows[0]))
    step, height = LEFT + WIDTH + 24, TOP + HEIGHT + 54
    panels = "".join(
        f'<g transform="translate({step * place})">{panel(rows, along, column)}</g>'
        for place, column in enumerate(["won", "lead"])
    )
    (DOCS / CHARTS[along].file).write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{2 * step}" height="{height}"'
        ' font-family="sans-serif" font-size="14" text-anchor="middle">'
        f'<rect width="100%" height="100%" fill="#fff"/>{panels}</svg>\n'
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
