"""What open sockets are told: each new view, and who else is there."""

from .presence import Presence
from .watchers import Watcher, Watchers

__all__ = ["Presence", "Watcher", "Watchers"]
