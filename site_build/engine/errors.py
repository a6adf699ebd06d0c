class BuildError(Exception):
    """Says in a plain sentence what is missing, or what failed."""
