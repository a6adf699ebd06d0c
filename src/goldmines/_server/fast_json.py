"""JSON for answers and sockets, from the encoder that pydantic brings, which is the faster."""

from pydantic_core import PydanticSerializationError, to_json

from goldmines._tables.json_text import json_text


def fast_json(content: object) -> str:
    try:
        return to_json(content).decode()
    except PydanticSerializationError:  # A lone surrogate, which only an escape can carry.
        return json_text(content)
