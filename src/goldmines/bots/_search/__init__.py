"""The evaluation and the look-ahead, compiled like the engine. See docs/expert.md."""
