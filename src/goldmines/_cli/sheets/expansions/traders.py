"""Traders and Builders."""

from ..parts import Deeds

DEEDS: Deeds = {"goods": lambda run: ((e.player, f"takes {e.subject}") for e in run.events)}
