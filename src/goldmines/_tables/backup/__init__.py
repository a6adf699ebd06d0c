"""Games as a backup holds them, and what restoring one does. docs/storage.md has the format.

The page puts the file together and takes it apart, and asks its host about one game at a time.
"""

from .entries import MAX_ENTRY_BYTES, Entry, read_entry
from .kept import checked_keeping
from .portable import portable
from .restoring import Shelf, restore

__all__ = [
    "MAX_ENTRY_BYTES",
    "Entry",
    "Shelf",
    "checked_keeping",
    "portable",
    "read_entry",
    "restore",
]
