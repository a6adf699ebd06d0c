"""The checked game. Start at `game`, which puts the rest together on `game_view`.

- What goes in: `setup`, `move` with its `notation` and `parts`, and `cells`, on `checking`.
- What comes out: `values`, read by `position`, `features` and `events`; `errors` and `refusals`.
- What the moves do not say: `results`.
- What each expansion adds to these: `expansions`.
- A position as one line: `position_text`.
- Files: `records`, on `json_input` and `whole_file`.
"""
