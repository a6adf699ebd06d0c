"""The checked game. Start at `game`, which puts the rest together.

- What goes in: `setup`, `move` with its `notation`, and `cells`, on `checking`.
- What comes out: `values`, read by `position`, `features` and `events`; `errors` and `refusals`.
- Files: `records`, on `json_input` and `whole_file`.
"""
