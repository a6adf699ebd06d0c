"""The checked game: moves, positions, events and records."""
