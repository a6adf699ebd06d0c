"""Our record of a game: its set-up, its deck, its moves and its result. See docs/records.md."""

from dataclasses import asdict, fields
from operator import attrgetter
from typing import Any

from ..._engine import codes as c
from ..._engine import reading
from ..._engine.shapes import TILE_IDS
from ..checking import checked_seed
from ..errors import IllegalMove, PositionError, RecordError, brief
from ..expansions import messengers
from ..game import Game
from ..parts import TILES_BY_TEXT
from ..position_text.reader import read_position
from ..position_text.start import Start
from ..results import ENDINGS, PLAYED_OUT, Result
from ..setup import MAX_DECK, Setup, rolls_dice
from .faults import bad_move, damaged
from .fields import field, in_lower_case, typed

FORMAT = "goldmines"
BACKUP_FORMAT = "goldmines-backup"
STUDY_FORMAT = "goldmines-study"
VERSION = 3
RULES_REVISION = 1

_SETUP_KEYS = [setting.name for setting in fields(Setup)]
_setup_values = attrgetter(*_SETUP_KEYS)


def to_record(game: Game, *, hide_undrawn: bool = False) -> dict[str, Any]:
    """With `hide_undrawn`, the record holds only what the players can see."""
    start, given = game._start, len(game._given_tiles)
    deck = [TILE_IDS[tile_type] for tile_type in game._deck[given:]]
    result = _result_keys(game._result, len(start.result.forfeits) if start else 0)
    record: dict[str, Any] = {
        "format": FORMAT,
        # An older reader would pass over a position or a result, and show another game.
        "version": 3 if start else 2 if result else 1,
        "rules": RULES_REVISION,
        **({"tags": dict(game._tags)} if game._tags else {}),
        "setup": {
            key: list(value) if isinstance(value, tuple) else value
            for key, value in zip(_SETUP_KEYS, _setup_values(game._setup), strict=True)
        },
        **({"position": start.text} if start else {}),
        "deck": deck,
    }
    if hide_undrawn and not game.manual_draw and game.remaining:
        record["deck"] = deck[: reading.drawn_count(game._state) - given]
        record["undrawn"] = game.remaining
    if not game.manual_draw and rolls_dice(game.expansions):
        record["dice"] = list(game.rolls if hide_undrawn else game._dice)
    if game._messages:
        pile = messengers.seen(game._state) if hide_undrawn else game._messages
        record["messages"] = [messengers.IDS[message] for message in pile]
    return record | {"moves": game._move_texts} | result


def _result_keys(result: Result, out_at_start: int) -> dict[str, Any]:
    left = result.forfeits[out_at_start:]
    forfeits = [{"player": player, "reason": reason} for player, reason in left]
    keys = {"forfeits": forfeits, "ending": result.early_ending}
    return {key: value for key, value in keys.items() if value}


def from_record(content: object) -> Game:
    record = in_lower_case(content) if isinstance(content, dict) else {}
    if record.get("format") == BACKUP_FORMAT:
        message = "it is a backup of many games: choose 'Restore a backup' on the page"
        raise RecordError(message, "foreign", {"fault": "backup"})
    if _lowered(record.get("format")) == STUDY_FORMAT:
        message = "it is a study with variations: open it on the page's analysis board"
        raise RecordError(message, "foreign", {"fault": "study"})
    if _lowered(record.get("format")) != FORMAT:
        others = "a JCloisterZone save or a Board Game Arena log"
        raise RecordError(f"it is neither a goldmines record nor {others}", "foreign")
    _check_known(field(record, "version", int), VERSION, "format version")
    _check_known(field(record, "rules", int, 1), RULES_REVISION, "rules revision")
    game = _set_up(record)
    for number, move in enumerate(field(record, "moves", list), start=1):
        try:
            game.play(move)
        except IllegalMove as error:
            _check_chance_is_listed(record, game)  # If it is not, the move may be blameless.
            raise bad_move(number, error) from None
    _check_chance_is_listed(record, game)
    game._settle(_read_result(record, game))
    if "undrawn" not in record or game.manual_draw:
        return game
    if reading.drawn_count(game._state) != len(game._given_tiles) + len(record["deck"]):
        raise damaged("beside 'undrawn', 'deck' must list exactly the tiles that were drawn")
    return game._with_deck_reshuffled(checked_seed(None))


def _check_chance_is_listed(record: dict[str, Any], game: Game) -> None:
    """`Game` makes up whatever a list lacks, and the moves were not played with that."""
    if game.manual_draw:
        return
    rolls, seen = len(game.rolls), len(messengers.seen(game._state))
    if rolls > len(record.get("dice") or ()):
        times = "once" if rolls == 1 else f"{rolls} times"
        raise damaged(f"its moves roll the die {times}, and 'dice' lists fewer")
    if seen > len(record.get("messages") or ()):
        raise damaged(f"its moves turn up {seen} of the messages, and 'messages' lists fewer")


def _lowered(word: Any) -> Any:
    """What is no text is left for the checks that follow."""
    return word.lower() if isinstance(word, str) else word


def _check_known(number: int, newest: int, what: str) -> None:
    if number > newest:
        message = f"its {what} is {brief(number)}, and this goldmines reads up to {newest}: upgrade"
        raise RecordError(message, "too_new")
    if number < 1:
        raise damaged(f"there is no {what} {brief(number)}")


def _set_up(record: dict[str, Any]) -> Game:
    setup = in_lower_case(field(record, "setup", dict, {}))
    for key in setup:
        if key not in _SETUP_KEYS:
            raise damaged(f"its set-up has an unknown setting, {brief(key)}")
    if isinstance(setup.get("expansions"), list):
        setup["expansions"] = list(map(_lowered, setup["expansions"]))
    start = _read_start(record)
    if start:
        setup = asdict(start.setup) | setup
    if isinstance(setup.get("names"), list):
        setup.setdefault("players", len(setup["names"]))
    if setup.get("manual_draw") is True and "deck" not in record:
        deck = [TILE_IDS[tile] for tile in start.bag] if start else None
    else:
        deck = _read_deck(record)
    tags = field(record, "tags", dict, {})
    messages = record.get("messages")
    if isinstance(messages, list):
        messages = list(map(_lowered, messages))
    try:
        game = Game(deck=deck, dice=record.get("dice"), messages=messages, **setup)
        if start:
            _move_to_start(game, start, bytes(record.get("dice") or ()), len(messages or ()))
        game.tags = tags
    except (TypeError, ValueError) as error:
        raise damaged(str(error)) from None
    return game


def _read_start(record: dict[str, Any]) -> Start | None:
    if record.get("position") is None:
        return None
    try:
        return read_position(field(record, "position", str))
    except PositionError as error:
        params = {**error.params, "cause": f"in its position, {error}", "fault": error.code}
        raise RecordError(f"in its position, {error}", "damaged", params) from None


def _move_to_start(game: Game, start: Start, dice: bytes, messages_listed: int) -> None:
    """`game` has the record's set-up and what was dealt. These must agree with the position."""
    if (game.players, game._setup.rules | c.MANUAL_DRAW) != (
        start.setup.players,
        start.setup.rules | c.MANUAL_DRAW,
    ):
        raise ValueError("its set-up has other players or rules than its position")
    if start.setup.manual_draw and not game.manual_draw:
        raise ValueError("chance decides next in its position, so it needs 'manual_draw'")
    if bytes(sorted(game._deck)) != start.bag:
        raise ValueError("its deck must hold exactly the tiles of its position's bag")
    pile = game._messages[:messages_listed]
    if not game.manual_draw and not (
        dice.startswith(start.dice) and pile.startswith(start.messages)
    ):
        raise ValueError("'dice' and 'messages' must begin with those that its position shows")
    game._begin(game._setup, start, game._deck, dice, pile, checked_seed(None))


def _read_deck(record: dict[str, Any]) -> list[Any]:
    undrawn: list[str] = []
    for tile_id, count in field(record, "undrawn", dict, {}).items():
        if not 0 <= typed(count, int, f"the count of {brief(tile_id)}") <= MAX_DECK - len(undrawn):
            raise damaged(f"'undrawn' must count from 0 to {MAX_DECK} tiles in all")
        undrawn += [tile_id] * count
    return [
        TILES_BY_TEXT.get(tile.lower(), tile) if isinstance(tile, str) else tile
        for tile in field(record, "deck", list) + undrawn
    ]


def _read_result(record: dict[str, Any], game: Game) -> Result:
    """`game` has had all its moves."""
    result = game._result
    for entry in field(record, "forfeits", list, []):
        forfeit = in_lower_case(typed(entry, dict, "a forfeit"))
        player, reason = field(forfeit, "player", int), field(forfeit, "reason", str, "resigned")
        try:
            result = result.with_forfeit(player, reason.lower())
        except ValueError as error:
            raise damaged(f"in 'forfeits', {error}") from None
    stated = field(record, "ending", str, "").lower()
    if stated and stated not in ENDINGS:
        raise damaged(f"'ending' must be one of {', '.join(ENDINGS)}, not {brief(stated)}")
    if result.early_ending and stated not in ("", result.early_ending):
        raise damaged(f"its forfeits leave one player, so its ending cannot be {stated!r}")
    ending = stated or result.early_ending
    if ending and game.is_over != (ending == PLAYED_OUT):
        fact = "use up the deck" if game.is_over else "stop before the end"
        raise damaged(f"its moves {fact}, so its ending cannot be {ending!r}")
    return result.ended(ending) if ending and not game.is_over else result
