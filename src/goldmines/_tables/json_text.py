"""JSON as the server sends and stores it."""

import json
from typing import Any

Json = dict[str, Any]

# Nothing here holds itself, and looking for that costs as much as writing a short list.
_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


def json_text(content: object) -> str:
    """Compact, and escaped to ASCII: UTF-8 holds no lone surrogate, and PostgreSQL no NUL."""
    return _ENCODER.encode(content)
