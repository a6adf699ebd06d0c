"""The one error of the arena."""


class ArenaError(Exception):
    """Something that stops a tournament, in words for its user."""
