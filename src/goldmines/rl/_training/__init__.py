"""Finished games as training examples, the folder that stores them, and self-play to fill it."""
