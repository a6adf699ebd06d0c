"""Trains the network of `master` on its own games, a generation at a time."""
