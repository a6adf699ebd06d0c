"""The coach: what each turn cost and why, hints, and chances. See docs/coach.md."""
