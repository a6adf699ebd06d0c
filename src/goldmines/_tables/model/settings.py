"""A game's settings, as the page's form and the API both give them."""

from ..errors import refusal
from ..json_text import Json
from .next_tiles import EXTRA_TURN_EXPANSIONS
from .table import Options

_RULES = ("expansions", "farmers", "tiny_city", "short")


def rules_in(settings: Json) -> Json:
    return {name: settings[name] for name in _RULES if name in settings}


def options_in(settings: Json) -> Options:
    """Refuses settings that do not go together."""
    given = {name: settings[name] for name in Options.__slots__ if name in settings}
    if given.get("slow") is None or given.get("days_per_move"):
        given["slow"] = not given.get("clock_seconds")
    options = Options(**given)
    if options.increment_seconds and not options.clock_seconds:
        raise refusal("bad_request", field="increment_seconds", reason="needs clock_seconds")
    if options.days_per_move and options.clock_seconds:
        raise refusal("bad_request", field="days_per_move", reason="excludes clock_seconds")
    if options.next_tile and (found := sorted(EXTRA_TURN_EXPANSIONS & {*settings["expansions"]})):
        reason = f"an extra turn can arise with {' and '.join(found)}"
        raise refusal("bad_request", field="next_tile", reason=reason)
    return options.as_rated() if options.rated else options
