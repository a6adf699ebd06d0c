"""A game with its seats, options and clock, as a value that never changes."""
