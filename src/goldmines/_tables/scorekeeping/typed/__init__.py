"""Moves as someone types or pastes them, in English or Romanian. docs/scorekeeper.md has the forms.

A text is cut into `phrases`, and each of those into `parts`, by a list of `words`. In a position a
part has a `meaning`, which is one move. What has no meaning, or several, is a `fault`.
"""

from .playing import Stop, play_typed

__all__ = ["Stop", "play_typed"]
