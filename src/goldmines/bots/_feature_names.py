"""A name for each term of the evaluation, in the order of `_search/codes.py`."""

from itertools import product

_CHANCES = ("alive", "fitting", "closing", "soon")
_PRIZES = ("growth", "points", "followers", "gold")
_KINDS = ("road", "city", "field", "monastery")


def _each(*words: str | tuple[str, ...] | range) -> list[str]:
    choices = [(word,) if isinstance(word, str) else map(str, word) for word in words]
    return [" ".join(choice) for choice in product(*choices)]


BY_FIRST_TERM = {
    "PROSPECTS": _each(
        "prospects", ("road", "city", "monastery"), ("near", "halfway", "far"), _CHANCES, _PRIZES
    ),
    "NEXT_DRAW": _each("next_draw", _PRIZES),
    "FIGURE_OUT": _each("followers_on", _KINDS),
    "SAFE_LEAD": _each("safe_lead", _KINDS),
    "TRAPPED": ["trapped"],
    "FIELD_POINTS": _each("field", ("points", "openings", "exposed")),
    "FIELD_CITIES": _each("field cities", ("free", "held"), _CHANCES),
    "JOINS": _each("join", _KINDS[:3], ("gain", "loss"), ("ever", "soon")),
    "SUPPLY": _each("supply", range(1, 8)),
    "IN_HAND": _each("in_hand", ("big", "abbot", "builder", "pig")),
    "TO_MOVE": ["to_move"],
    "GOODS_LEAD": _each("goods", ("tied", "one_ahead", "further_ahead")),
    "NUGGETS_HELD": _each("nuggets", range(1, 11)),
    "READY_TO_FLY": _each("flier", ("ready", "exposed")),
    "FERRY_HELD": _each("ferry", ("held", "free"), ("roads", "tiles", "gain")),
    "MAGIC": _each(("mage", "witch"), ("present", "hats", "soon")),
    "ROBBER_OUT": _each("robber", ("out", "loot cornered", "loot waylaid")),
    "PAST_DARK": _each("past_dark", range(5)),
    "EXTRA_TURN": _each("message", ("extra_turn", "knights", "farmers", "least")),
    "CIRCLES": _each("circles", _KINDS[:3], ("follower", "loss")),
    "PRINCESS": ["princess"],
    "UNGUARDED": _each("unguarded", ("other", "farmer")),
    "DRAGON_NEAR": _each("dragon_near", ("1", "2", "3", "4_to_6", "figure")),
    "FAIRY": _each("fairy", ("waiting", "to_move", "soon")),
    "LATER_TO_MOVE": _each(
        "to_move", ("flier", "ferries", "mage", "robbers", "messengers", "crops", "dragon")
    ),
}
