"""Games in a SQL database."""

from .database import default_url, open_database
from .store import Store

__all__ = ["Store", "default_url", "open_database"]
