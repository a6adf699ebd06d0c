"""The ratings as an SVG: a dot and an interval for each bot."""

import math
from collections.abc import Sequence
from html import escape

from .ratings import Rating

_ROW, _TOP, _AXIS_WIDTH, _LETTER = 34, 44, 480, 8


def ratings_svg(ratings: Sequence[Rating]) -> str:
    reach = max(abs(end or 0) for rating in ratings for end in (rating.low, rating.high))
    step = next(step for step in (10, 25, 50, 100, 250, 500, 1000, 10_000) if reach <= 4 * step)
    limit = step * max(1, math.ceil(reach / step))
    left = 32 + _LETTER * max(len(rating.bot) for rating in ratings)
    bottom = _TOP + _ROW * len(ratings)
    width, height = left + _AXIS_WIDTH + 32, bottom + 34

    def x(rating: float) -> float:
        return round(left + _AXIS_WIDTH * (rating + limit) / (2 * limit), 1)

    marks = [
        f'<rect width="{width}" height="{height}" fill="#fff"/>',
        f'<text x="{x(0)}" y="24" text-anchor="middle">Rating (Elo), with 95% intervals</text>',
    ]
    for tick in range(-limit, limit + 1, step):
        marks.append(f'<path d="M{x(tick)} {_TOP}V{bottom}" stroke="#ddd"/>')
        marks.append(f'<text x="{x(tick)}" y="{bottom + 20}" text-anchor="middle">{tick}</text>')
    for row, rating in enumerate(ratings):
        y = _TOP + _ROW * row + _ROW // 2
        name = escape(rating.bot)
        marks.append(f'<text x="{left - 16}" y="{y + 5}" text-anchor="end">{name}</text>')
        if rating.rating is None or rating.low is None or rating.high is None:
            marks.append(f'<text x="{left + 8}" y="{y + 5}">cannot play</text>')
            continue
        marks += [
            f'<path d="M{x(rating.low)} {y}H{x(rating.high)}" stroke="#b8860b" stroke-width="3"/>',
            f'<circle cx="{x(rating.rating)}" cy="{y}" r="5" fill="#4a3000"/>',
        ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' font-family="sans-serif" font-size="14">{"".join(marks)}</svg>\n'
    )
