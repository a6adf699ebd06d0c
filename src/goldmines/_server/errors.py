"""What keeps the server from starting."""


class StartError(Exception):
    """Why the server cannot start, in words for the person who started it."""
