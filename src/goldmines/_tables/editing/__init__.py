"""The position editor. See docs/editor.md.

Its whole state is a position's text, which may be impossible for the moment. `reading` turns that
into a `sketch`, one of the `edits` changes it, and `shown` has the engine judge the result.
"""
