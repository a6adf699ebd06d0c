"""The coach on the server: reviews in a queue, hints, puzzles and other lines."""
