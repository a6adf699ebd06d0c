"""Draws learning-curve.svg from the curve.csv that examples/ppo.py wrote.

python docs/learning_curve.py
"""

import csv
from pathlib import Path

DOCS = Path(__file__).parent
WIDTH, HEIGHT, LEFT, TOP = 300, 180, 56, 40
PANELS = {
    "won": ("Training games won, of each 100", [0, 0.25, 0.5, 0.75, 1], "{:.0%}"),
    "lead": ("Mean lead, in points", [-25, 0, 25, 50, 75, 100], "{}"),
}


def panel(rows: list[dict[str, str]], column: str) -> str:
    title, ticks, label = PANELS[column]
    last = int(rows[-1]["steps"])

    def x(steps: float) -> float:
        return round(LEFT + WIDTH * steps / last, 1)

    def y(value: float) -> float:
        return round(TOP + HEIGHT * (ticks[-1] - value) / (ticks[-1] - ticks[0]), 1)

    marks = [f'<text x="{x(last / 2)}" y="22">{title}</text>']
    for tick in ticks:
        marks.append(f'<path d="M{LEFT} {y(tick)}h{WIDTH}" stroke="#ddd"/>')
        marks.append(f'<text x="{LEFT - 8}" y="{y(tick) + 5}" text-anchor="end">')
        marks.append(f"{label.format(tick)}</text>")
    for steps in range(0, last + 1, 50_000):
        marks.append(f'<text x="{x(steps)}" y="{TOP + HEIGHT + 20}">{steps // 1000}</text>')
    marks.append(f'<text x="{x(last / 2)}" y="{TOP + HEIGHT + 42}">Thousands of steps</text>')
    points = " ".join(f"{x(int(row['steps']))},{y(float(row[column]))}" for row in rows)
    marks.append(f'<polyline points="{points}" fill="none" stroke="#b8860b" stroke-width="2"/>')
    return "".join(marks)


def main() -> None:
    with (DOCS.parent / "examples" / "curve.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    step, height = LEFT + WIDTH + 24, TOP + HEIGHT + 54
    panels = "".join(
        f'<g transform="translate({step * place})">{panel(rows, column)}</g>'
        for place, column in enumerate(PANELS)
    )
    (DOCS / "learning-curve.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{2 * step}" height="{height}"'
        ' font-family="sans-serif" font-size="14" text-anchor="middle">'
        f'<rect width="100%" height="100%" fill="#fff"/>{panels}</svg>\n'
    )


if __name__ == "__main__":
    main()
