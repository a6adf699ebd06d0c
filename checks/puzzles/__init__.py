"""Finds the puzzles that ship in the package, and checks them. See docs/practice.md."""
