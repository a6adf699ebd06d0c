"""Positions as arrays and moves as numbers, for every interface. `_core` does the writing."""
