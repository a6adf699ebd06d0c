"""The coach at a table: reviews as the page gets them, puzzles and other lines."""
