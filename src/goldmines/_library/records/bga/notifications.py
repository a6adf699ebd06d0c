"""Gathers a log's notifications into turns."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime

from ...errors import RecordError
from ..faults import bad_move
from ..fields import as_written
from . import tiles
from .log import Award, Log, Turn
from .refusals import damaged, foreign, unsupported
from .roster import Roster
from .values import Json, as_number, as_object, number, objects, text

_LAY_TILE, _CHOOSE_FIGURE, _END = 2, 3, 99
_FINAL_SCORING = (6, 7)
_OUR_KINDS = {"abbey": "monastery"}
_LAST_SECOND = 2**32


def read_turns(packets: list[Json], players: list[Json]) -> Log:
    reading = _Reading()
    for row in players:
        reading.roster.note(row.get("id"), row.get("name"), row.get("color"))
    for kind, args in _notifications(packets):
        turn_number = len(reading.log.turns) + (kind in ("playTile", "cantPlay"))
        try:
            reading.read(kind, args)
        except RecordError as error:
            raise bad_move(turn_number, error) if turn_number else error from None
    log = reading.finish()
    log.tags = _tags_of(packets[0]) | log.tags
    return log


def _notifications(packets: list[Json]) -> Iterator[tuple[str, Json]]:
    for packet in packets:
        listed = packet.get("data") or []
        if not isinstance(listed, list):
            raise damaged("bga_value", key="data", value=as_written(listed))
        for each in listed:
            if not isinstance(each, dict):
                raise damaged("bga_value", key="notification", value=as_written(each))
            yield text(each.get("type")), as_object(each.get("args"))


def _tags_of(packet: Json) -> dict[str, str]:
    tags = {}
    if 0 < (seconds := as_number(packet.get("time")) or 0) < _LAST_SECOND:
        tags["date"] = datetime.fromtimestamp(seconds, UTC).date().isoformat()
    if table := as_number(packet.get("table_id")):
        tags["bga_table"] = str(table)
    return tags


class _Reading:
    """A move that was taken back is known by its decision coming up again."""

    def __init__(self) -> None:
        self.log = Log()
        self.roster = Roster()
        self._last_piece: int | None = None
        self._largest_deck = 0
        self._readers: dict[str, Callable[[Json], None]] = {
            "playTile": self._tile,
            "playPartisan": self._follower,
            "cantPlay": self._discard,
            "winPoints": self._points,
            "gameStateChange": self._state,
            "playerConcedeGame": self._concession,
            "deck_size": self._deck_size,
        }

    def read(self, kind: str, args: Json) -> None:
        if kind in self._readers:
            self._readers[kind](args)

    def finish(self) -> Log:
        log = self.log
        if not log.turns:
            raise foreign("bga_no_tiles")
        if self._largest_deck > tiles.PIECE_COUNT:
            raise unsupported("bga_deck", str(self._largest_deck))
        log.names = self.roster.seated([turn.player for turn in log.turns])
        if colours := self.roster.colours(log.names):
            log.tags["colours"] = colours
        return log

    def _tile(self, args: Json) -> None:
        log, player, piece = self.log, str(number(args, "player_id")), as_number(args.get("id"))
        self.roster.note(player, args.get("player_name"))
        self._take_back_if_again(player, piece)
        tile = tiles.tile_of_type(number(args, "type"))
        cell = number(args, "x"), number(args, "y")
        rotation = tiles.our_rotation(tile, number(args, "ori"))
        log.turns.append(Turn(player, tile, cell, rotation, log.last_discards))
        log.last_discards, log.in_hand, log.awaits_figure = [], None, False
        self._last_piece = piece

    def _take_back_if_again(self, player: str, piece: int | None) -> None:
        if piece is not None and piece == self._last_piece and self.log.turns[-1].player == player:
            self.log.last_discards = self.log.turns.pop().discards
            self._last_piece = None

    def _follower(self, args: Json) -> None:
        if (figure := args.get("ptype", "normal")) != "normal":
            raise unsupported("bga_figure", text(figure))
        turn = self._turn("playPartisan")
        stated = {"player_id": int(turn.player), "x": turn.cell[0], "y": turn.cell[1]}
        if any(key in args and number(args, key) != value for key, value in stated.items()):
            raise damaged("bga_stray_follower")
        turn.spot = tiles.our_spot(turn.tile, turn.rotation, number(args, "pos"))
        target = text(args.get("target"))
        # A translated log may have another language's word.
        is_known = target in ("road", "city", "field", "abbey")
        if is_known and not turn.spot.startswith(_OUR_KINDS.get(target, target)):
            raise damaged("bga_other_feature", target=target, spot=turn.spot)
        self.log.awaits_figure = False

    def _discard(self, args: Json) -> None:
        self.log.last_discards.append(tiles.tile_of_piece(number(args, "tile_id")))
        self.log.in_hand, self.log.awaits_figure = None, False

    def _points(self, args: Json) -> None:
        player = str(number(args, "player_id"))
        award = Award(player, number(args, "points"), number(args, "score"))
        if self.log.final_awards is not None:
            self.log.final_awards.append(award)
        else:
            self._turn("winPoints").awards.append(award)
            self.log.awaits_figure = False

    def _state(self, args: Json) -> None:
        log, state, details = self.log, as_number(args.get("id")), as_object(args.get("args"))
        self.roster.note(args.get("active_player"))
        for player in as_object(as_object(args.get("reflexion")).get("total")):
            self.roster.note(player)
        if state == _LAY_TILE:
            player = str(as_number(args.get("active_player")))
            self.roster.note_turn(player)
            self._take_back_if_again(player, as_number(details.get("tile_id")))
            tile_type = as_number(details.get("tile_type")) or 0
            is_known = 1 <= tile_type <= tiles.TYPE_COUNT
            log.in_hand = tiles.tile_of_type(tile_type) if is_known else None
        elif state == _CHOOSE_FIGURE and log.turns:
            log.turns[-1].spot, log.turns[-1].awards = None, []
        elif state in _FINAL_SCORING and log.final_awards is None:
            log.final_awards = []
        if state == _END:
            self._results(details)
        elif state not in _FINAL_SCORING:
            log.awaits_figure = state == _CHOOSE_FIGURE

    def _results(self, details: Json) -> None:
        table = as_object(details.get("table"))
        self.log.is_given_up |= _is_set(table.get("concede")) or _is_set(table.get("neutralized"))
        for row in objects(details.get("result")):
            self.roster.note(row.get("player"), row.get("name"), row.get("color"))
            if _is_set(row.get("concede")):
                self._concession({"player_name": row.get("name")})
            self.log.is_given_up |= _is_set(row.get("zombie"))
            player, score = as_number(row.get("player")), as_number(row.get("score"))
            if player is not None and score is not None:
                self.log.results[str(player)] = score

    def _concession(self, args: Json) -> None:
        self.log.is_given_up = True
        if name := text(args.get("player_name")):
            self.log.tags.setdefault("conceded", name)

    def _deck_size(self, args: Json) -> None:
        self._largest_deck = max(self._largest_deck, as_number(args.get("deck_size")) or 0)

    def _turn(self, kind: str) -> Turn:
        if not self.log.turns:
            raise damaged("bga_too_early", key=kind)
        return self.log.turns[-1]


def _is_set(flag: object) -> bool:
    return flag is True or bool(as_number(flag))
