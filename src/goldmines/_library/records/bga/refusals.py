"""Every reason for which a log is refused. A key is the error's `params["fault"]`.

The page loads their translations when it meets the prefix `bga_`.
"""

from ...errors import RecordError

_BASE_ONLY = "goldmines reads only Board Game Arena's base game"
_COPY_IT = "copy g_gamelogs from the game's replay"

FOREIGN = {
    "bga_failure": "it is Board Game Arena's error message, and no log: {error!r}",
    "bga_no_log": f"it is a page of Board Game Arena with no log in it: {_COPY_IT}",
    "bga_link": f"it is a link to Board Game Arena, and goldmines fetches nothing: {_COPY_IT}",
    "bga_sentences": f"it is the text beside the board, which gives no cells: {_COPY_IT}",
    "bga_preview": "it is only the console's preview of a log: enter copy(g_gamelogs) there",
    "bga_no_tiles": "it is a log of Board Game Arena in which no Carcassonne tile is laid",
}
UNSUPPORTED = {
    "bga_tile_type": f"it has a tile of type {{name}}, from an expansion, and {_BASE_ONLY}",
    "bga_piece": f"it discards the piece {{name}}, from an expansion, and {_BASE_ONLY}",
    "bga_deck": f"its deck holds {{name}} tiles, so it has an expansion, and {_BASE_ONLY}",
    "bga_figure": f"it places the figure {{name!r}}, from an expansion, and {_BASE_ONLY}",
    "bga_players": "it is a game for {name} players, and goldmines seats at most {most}",
    "bga_score": "the log gives {name!r} a score of {theirs}, and goldmines counts {ours}: it was"
    " played by other rules, or is damaged",
    "bga_final_score": "the log gives {name!r} a final score of {theirs}, and goldmines counts"
    " {ours}: it scores fields in another way, or is damaged",
}
DAMAGED = {
    "bga_missing": "{key!r} is missing from the log",
    "bga_value": "the log's {key!r} cannot be {value}",
    "bga_two_tables": "it mixes the logs of several games",
    "bga_too_early": "{key!r} comes before any tile is laid",
    "bga_out_of_turn": "{name!r} lays a tile, but it is the turn of {due!r}: a turn is missing,"
    " or a player left",
    "bga_none_left": "it draws the tile {tile}, and the base game has no more of those",
    "bga_discard_fits": "it discards the tile {tile}, which fits on the board",
    "bga_fits_nowhere": "it lays the tile {tile}, which fits nowhere",
    "bga_no_spot": "it puts a follower on part {pos} of the tile {tile}, which has no such part",
    "bga_other_feature": "it puts a follower on {target!r}, but that part is {spot!r}",
    "bga_stray_follower": "its follower is not the mover's, or not on the tile just laid",
    "bga_sum": "it gives {name!r} {points} points on top of {before}, and makes that {total}",
    "bga_lab_link": "the CarcassonneLab link is cut short or damaged",
}


def foreign(fault: str, **details: str) -> RecordError:
    return RecordError(FOREIGN[fault].format(**details), "foreign", {"fault": fault, **details})


def unsupported(fault: str, name: str, **details: int) -> RecordError:
    message = UNSUPPORTED[fault].format(name=name, **details)
    return RecordError(message, "unsupported", {"fault": fault, "name": name, **details})


def damaged(fault: str, **details: int | str) -> RecordError:
    cause = DAMAGED[fault].format(**details)
    return RecordError(cause, "damaged", {"fault": fault, "cause": cause, **details})
