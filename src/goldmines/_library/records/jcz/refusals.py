"""Every reason for which a save is refused, in words that are true of it.

A key is the error's `params["fault"]`, by which the page finds its translation.
"""

from ...errors import RecordError, brief
from ..fields import as_written, on_one_line

_NOT_HERE = "which goldmines does not have"

UNSUPPORTED = {
    "add_on": f"it uses the add-on {{name}}, {_NOT_HERE}",
    "unknown_set": f"it uses the expansion {{name}}, {_NOT_HERE}",
    "unknown_edition": "it uses {name}, an edition of that set which goldmines does not know",
    "set_copies": "it has {value} copies of the set {name}, and goldmines plays with exactly one",
    "mixed_editions": "it has mixed editions, {name}, and goldmines plays with one at a time",
    "no_base_set": "it leaves out the set {name}, which goldmines always plays with",
    "unknown_element": f"its set-up names the element {{name}}, {_NOT_HERE}",
    "element_value": "it sets the element {name} to {value}, and goldmines reads only {usual}",
    "element_edition": "it has the element {name} with the tiles of edition 1, and goldmines"
    " has it only with those of edition 2",
    "element_without_set": "it has the element {name} without the set '{set}', and goldmines"
    " plays it only with that set's tiles",
    "element_off": "it is played without the element {name}, which goldmines cannot switch off",
    "unknown_rule": f"it sets the rule {{name}}, {_NOT_HERE}",
    "rule_value": "it sets the rule {name} to {value}, and goldmines reads only {usual}",
    "other_start": "it starts from {value}, and goldmines only from the usual start tile",
    "one_player": "it is a game for 1 player, and goldmines needs at least 2",
    "many_players": "it is a game for {count} players, and goldmines seats at most {most}",
    "unknown_message": f"it uses the message {{name}}, {_NOT_HERE}",
    "unknown_token": f"it places the token {{name}}, {_NOT_HERE}",
    "unknown_return": f"it takes a figure back by {{name}}, {_NOT_HERE}",
    "unknown_figure": f"it places the figure {{name}}, {_NOT_HERE}",
    "unknown_feature": "it puts a figure on {name}, where goldmines allows none",
    "unknown_piece": f"it moves the piece {{name}}, {_NOT_HERE}",
}
DIFFERENT = {
    "dragon_meets_magic": "the dragon steps onto the tile of the {name}, whom it eats in goldmines"
    " and spares in JCloisterZone",
    "ferry_joins_magic": "a ferry joins the {name}'s road to the witch's. In goldmines one of them"
    " must then move, and in JCloisterZone both stay",
    "ferry_strands_builder": "a moved ferry leaves a {name} with no follower on its road. In"
    " goldmines it then goes home, and in JCloisterZone it stays",
    "fairy_left_behind": "it takes {name} from the fairy and leaves an alike follower there. In"
    " goldmines she then stays with that one, and in JCloisterZone with nobody",
}
TOO_OLD = {
    "old_version": "it is a save of JCloisterZone version {version}",
    "old_format": "it is a JCloisterZone save in an old format, with 'initialSeed'",
    "old_xml": "it is an XML save of JCloisterZone 3 or older",
    "gzip": "it is compressed with gzip: unpack it, unless it comes from JCloisterZone 3 or older",
}
DAMAGED = {
    "wrong_value": "{key!r} must be {wanted}, not {value}",
    "no_players": "it has no players",
    "unknown_tile_id": "there is no tile {tile}",
    "tile_not_in_pack": "'drawOrder' names {tile}, and the pack has none left",
    "other_tile_drawn": "it places the tile {tile}, but the tile drawn is {drawn}",
    "others_figure": "it uses the figure {figure}, but the decision is player {player}'s",
    "figure_elsewhere": "it puts a figure at {cell}, but the tile just placed lies at {placed}",
    "no_such_location": "a {feature} cannot have the location {location}",
    "second_figure": "it is the turn's second decision on a figure",
    "no_commit": "{message} comes where a COMMIT is due",
    "early_commit": "the turn ends in its {phase} phase, which has yet to be played",
    "early_undo": "there is nothing for UNDO to cancel",
    "after_the_end": "{message} comes after the end of the game",
}
OLDEST_VERSION = (5, 7, 0)


def unsupported(fault: str, name: object, **details: int | str) -> RecordError:
    """`name` is the save's own word for what is at fault."""
    message = (UNSUPPORTED | DIFFERENT)[fault].format(name=brief(name), **details)
    params = {"fault": fault, "name": on_one_line(str(name)), **details}
    return RecordError(message, "unsupported", params)


def too_old(fault: str, **details: str) -> RecordError:
    oldest = ".".join(map(str, OLDEST_VERSION))
    message = f"{TOO_OLD[fault].format(**details)}; saves are read from version {oldest} on"
    return RecordError(message, "too_old", {"fault": fault, "oldest": oldest, **details})


def damaged(fault: str, **details: int | str) -> RecordError:
    cause = DAMAGED[fault].format(**details)
    return RecordError(cause, "damaged", {"fault": fault, "cause": cause, **details})


def wrong_value(key: str, wanted: str, value: object) -> RecordError:
    return damaged("wrong_value", key=key, wanted=wanted, value=as_written(value))
