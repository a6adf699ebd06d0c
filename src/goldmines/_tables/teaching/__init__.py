"""The drill for counting tiles, and the guided lessons. See docs/practice.md."""
