"""What lasts beyond one game: players, and all that they do together."""
