"""The review of a whole game: each turn by itself, in worker processes, and then a summary."""
