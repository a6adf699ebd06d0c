"""What can be wrong with a position. Each code has a sentence, which its details fill in."""

from ..errors import PositionError
from ..values import Cell


class Faults(dict[str, str]):
    def __call__(
        self, code: str, cell: Cell | None = None, /, **params: int | str
    ) -> PositionError:
        if cell is not None:
            params |= {"x": cell[0], "y": cell[1]}
        return PositionError(self[code].format(**params), code, params)


fault = Faults(
    # A damaged text
    too_long="a position has at most {most} characters",
    unknown_section="{found} starts no section of a position",
    repeated_section="the section '{section}' stands twice",
    missing_section="the position has no section '{section}'",
    unreadable="in '{section}', cannot read {found}: write it like '{example}'",
    bad_value="in '{section}', cannot read {found}: {cause}",
    out_of_range="in '{section}', {found} is not from {least} to {most}",
    wrong_count="'{section}' must have {count} entries, and has {found}",
    repeated="'{section}' names {found} twice",
    # An impossible position
    needs_expansion="'{name}' needs the expansion '{expansion}'",
    not_in_phase="'{section}' has no place in the {phase} phase",
    too_many_tiles="a position has at most {most} tiles: on the board, in hand and in the bag",
    too_many_copies="the game has {most} of tile {tile}, and the position uses {found}",
    no_start_tile="a tile must lie at 0,0 from before this turn",
    wrong_start_tile="the tile at 0,0 must be {tile}",
    not_connected="the tile at {x},{y} is not joined to the one at 0,0",
    not_last="the tile at {x},{y} cannot be the last one laid, since others hang on it",
    edge_mismatch="a side of tile {tile} at {x},{y} does not match the side that it touches",
    no_tile="in '{section}', no tile lies at {x},{y}",
    no_such_spot="in '{section}', the tile at {x},{y} has no {spot}",
    no_figure="player {player} has no {figure} left for {x},{y}",
    occupied="the tile at {x},{y} cannot hold two figures in this game",
    wrong_feature="the {figure} cannot stand on the {spot} at {x},{y}",
    no_farmers="a farmer stands at {x},{y}, and this game is played without farmers",
    no_own_follower="the builder or pig at {x},{y} has no follower of its owner on its feature",
    figure_too_early="a figure stands on the tile just laid, at {x},{y}, before its step",
    feature_complete="the {spot} at {x},{y} is complete, so nothing can still stand on it",
    fits_nowhere="the tile in hand, {tile}, fits nowhere",
    empty_bag="no tile can be drawn from an empty bag",
    nobody_left="too many players are out for the {phase} phase",
    no_such_decision="nothing here gives player {player} a decision in the {phase} phase",
)
