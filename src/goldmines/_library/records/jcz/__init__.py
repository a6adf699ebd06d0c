"""Reads JCloisterZone's `.jcz` saves. What is accepted and refused is in docs/jcloisterzone.md."""

from .reader import from_save, is_save, refuse_old_format

__all__ = ["from_save", "is_save", "refuse_old_format"]
