"""One module of rules for each expansion. `turn`, `choices` and `scoring` call them.

They see the `BaseGame`, and never the turn. Each has those of these names that it needs:

- `set_up` hands out its figures, and `tile_placed` hears of each tile.
- `asks` does what a step needs no decision for, and says whether one is left.
- `list_moves`, `objection` and `play` list, check and make its moves.
- `quick_choice` picks one of them without a search.
- `add_terms`, `feature_completed` and `final_scoring` are its part in scoring.
"""
