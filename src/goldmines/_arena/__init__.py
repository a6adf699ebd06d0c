"""Games between bots, for rated tournaments (docs/arena.md) and for self-play."""
