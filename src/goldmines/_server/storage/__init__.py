"""Games in a SQL database."""

from .database import default_url, open_database, shown_url
from .heartbeat import Heartbeat
from .notices import Notices
from .store import Store, in_thread
from .writer import Writer

__all__ = [
    "Heartbeat",
    "Notices",
    "Store",
    "Writer",
    "default_url",
    "in_thread",
    "open_database",
    "shown_url",
]
