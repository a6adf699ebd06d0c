"""JSON as the server sends and stores it."""

import json


def json_text(content: object) -> str:
    """Compact, and escaped to ASCII: UTF-8 holds no lone surrogate, and PostgreSQL no NUL."""
    return json.dumps(content, separators=(",", ":"))
