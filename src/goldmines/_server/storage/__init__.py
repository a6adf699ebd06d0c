"""Games in a SQL database."""

from .database import default_url, insert_if_new, open_database, shown_url
from .faults import in_thread, retry_while_locked
from .heartbeat import Heartbeat
from .notices import Notices
from .store import Store
from .writer import Writer

__all__ = [
    "Heartbeat",
    "Notices",
    "Store",
    "Writer",
    "default_url",
    "in_thread",
    "insert_if_new",
    "open_database",
    "retry_while_locked",
    "shown_url",
]
