"""The analysis board: studies as files, moves in them, and what the search makes of a position."""
