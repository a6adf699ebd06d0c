"""Builds the game as static files."""
