"""Games as files: our own records, JCloisterZone's saves and Board Game Arena's logs.

The codes of `RecordError` are listed in docs/records.md.
"""

from .files import MAX_RECORD_BYTES, from_bytes, load, save
from .format import from_record, to_record

__all__ = ["MAX_RECORD_BYTES", "from_bytes", "from_record", "load", "save", "to_record"]
