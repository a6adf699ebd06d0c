"""Recognises a log, in JSON or amid other text, and hands its turns to the replay."""

from ...game import Game
from . import lab_links, surroundings
from .notifications import read_turns
from .packets import is_log, unwrapped
from .replay import replayed


def from_log(content: object) -> Game:
    return replayed(read_turns(*unwrapped(content)))


def from_text(data: bytes) -> Game | None:
    """For a file that is not just JSON. None if it has nothing to do with Board Game Arena."""
    text = surroundings.decoded(data)
    content = surroundings.json_within(text)
    if is_log(content):
        return from_log(content)
    if linked := lab_links.read_link(text):
        return replayed(linked)
    surroundings.refuse_near_miss(text)
    return None
