"""Reads a link to the viewer CarcassonneLab, which holds a whole game in the log's own numbers."""

import re
from string import ascii_lowercase, ascii_uppercase, digits
from urllib.parse import unquote

from ...._engine.codes import MAX_PLAYERS
from ...setup import start_tile
from . import tiles
from .log import Log, Turn
from .refusals import damaged, unsupported
from .values import text

_BASE_64 = f"{ascii_uppercase}{ascii_lowercase}{digits}-_"
_BASE_58 = re.sub("[0IOl]", "", digits + ascii_uppercase + ascii_lowercase)
_START = re.compile(r"(?:https?://)?(?:www\.)?carcassonnelab\.com/")
_GAME = re.compile(
    rf"#/[0-9]+/0(?P<discards>(?:\.[0-9]{{1,2}})*)/(?P<tiles>[{_BASE_64[:-2]}_-]{{1,60}})"
    rf"/(?P<moves>(?:[{_BASE_58}]{{3}}[0-9]){{1,71}})\?(?P<query>.*)"
)
_WEST, _NORTH = 16, 32


def read_link(link: str) -> Log | None:
    """None if it is no such link."""
    if not (start := _START.match(link)):
        return None
    if not (found := _GAME.fullmatch(link, start.end())):
        raise damaged("bga_lab_link")
    query = dict(part.partition("=")[::2] for part in found["query"].split("&"))
    log = Log(names=_names(query.get("players", "")), has_scores=False)
    if colours := text(unquote(query.get("colors", "")).replace(",", " ")):
        log.tags["colours"] = colours
    first, *drawn = _tiles(found["tiles"])
    moves = re.findall("....", found["moves"])
    discarded_after = [int(count) for count in found["discards"].split(".")[1:]]
    if first != start_tile(()) or len(drawn) != len(moves) + len(discarded_after):
        raise damaged("bga_lab_link")
    for tile in drawn:
        played = len(log.turns)
        if len(log.last_discards) < discarded_after.count(played):
            log.last_discards.append(tile)
        elif played < len(moves):
            log.turns.append(
                _turn(str(played % len(log.names)), tile, moves[played], log.last_discards)
            )
            log.last_discards = []
        else:
            raise damaged("bga_lab_link")
    return log


def _names(listed: str) -> dict[str, str]:
    names = [text(unquote(name)) for name in listed.split(",")]
    if len(names) < 2:
        raise damaged("bga_lab_link")
    if len(names) > MAX_PLAYERS:
        raise unsupported("bga_players", str(len(names)), most=MAX_PLAYERS)
    return {str(seat): name or f"Player {seat + 1}" for seat, name in enumerate(names)}


def _tiles(written: str) -> list[str]:
    number = sum(_BASE_64.index(digit) * 64**place for place, digit in enumerate(written[::-1]))
    found: list[str] = []
    while number or not found:
        number, digit = divmod(number, tiles.TYPE_COUNT)
        found.append(tiles.tile_of_type(digit + 1))
    return found[::-1]


def _turn(player: str, tile: str, move: str, discards: list[str]) -> Turn:
    x, y, flags = map(_BASE_58.index, move[:3])
    cell = -x if flags & _WEST else x, -y if flags & _NORTH else y
    rotation = tiles.our_rotation(tile, flags % _WEST + 1)
    spot = tiles.our_spot(tile, rotation, int(move[3])) if move[3] != "0" else None
    return Turn(player, tile, cell, rotation, discards, spot)
