"""Numbers the actions, writes the observations and steps batches. Compiled like the engine.

It checks the size of each buffer and nothing else: `Layout` and `Batch` do the rest.
"""
