"""The coach: what each turn cost and why, hints, and chances. See docs/coach.md.

`judging` gives numbers for the `positions` that the players saw, and `explaining` the facts behind
them. `reviewing`, `hints` and `puzzles` are made of both.
"""
