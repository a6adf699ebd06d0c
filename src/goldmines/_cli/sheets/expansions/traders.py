"""Traders and Builders."""

from ..parts import Deeds

DEEDS: Deeds = {"goods": lambda run: ((event.player, f"takes {event.subject}") for event in run)}
