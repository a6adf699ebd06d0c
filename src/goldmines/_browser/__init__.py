"""What serves the page where there is no server: the tables, in a worker of the browser itself."""

from .host import Host

__all__ = ["Host"]
