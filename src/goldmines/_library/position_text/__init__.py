"""A position as one line of text. See docs/positions.md.

`writer` makes the text. `reader` turns it into a `start`, by way of a `draft` that holds the
`sections` and the state so far. `tiles` and `decision` are the longer parts of that reading.
Each expansion writes and reads its own sections, in its module of `expansions`.
"""
