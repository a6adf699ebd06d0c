"""Rated tournaments between bots. See docs/arena.md."""
