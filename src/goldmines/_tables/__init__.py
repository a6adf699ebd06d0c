"""A game as people sit at it: seats, changes and views, with no web, database or thread."""
