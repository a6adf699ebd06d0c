"""Slow checks of the engine and its readers, run by hand. See CONTRIBUTING.md."""
