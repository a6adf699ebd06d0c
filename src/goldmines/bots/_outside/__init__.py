"""Bots in any language, which run as programs of their own. See docs/protocol.md."""
