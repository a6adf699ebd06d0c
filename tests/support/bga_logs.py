"""Board Game Arena's logs, written from a game of ours, and the ways in which one is saved.

It shares the reader's table of tiles, which a test holds against the reference.
"""

import binascii
import html
import json
import random
from collections import Counter
from string import ascii_lowercase, ascii_uppercase, digits
from urllib.parse import quote

from goldmines import Game
from goldmines._library.records import to_record
from goldmines._library.records.bga import tiles
from goldmines._library.setup import tiles_in_play
from tests.support.games import played_at_random

NAMES = ["Ana <b>&amp;", "Ș'te\"fan\\", "1234", "};</script>", "Eva", "Flo"]
COLOURS = ["ffa500", "000000", "008000", "ff0000", "0000ff", "982fff"]
TYPE_OF = {tiles.tile_of_type(number): number for number in range(1, 25)}
FIRST_ID = 8400


def random_game(seed, players=2, tiles=71, moves=None):
    deck = random.Random(seed).sample(list(Counter(tiles_in_play(())).elements()), tiles)
    game = Game(players, expansions=[], deck=deck, names=NAMES[:players])
    return played_at_random(game, seed, moves)


def with_a_discard():
    """No city is open when C is drawn."""
    game = Game(expansions=[], deck=list("ECUV"), names=NAMES[:2])
    for move in ("tile 0,-1 180", "follower city S", "tile 1,0 0", "pass"):
        game.play(move)
    return game


def turns_of(game):
    """Each turn's discards, and the positions before its tile, after it, and after its figure."""
    deck = to_record(game)["deck"]
    # A spare tile holds final scoring back.
    position = Game(game.players, expansions=[], deck=[*deck, "U"], manual_draw=True)
    draws, moves = iter(deck), list(game.moves)
    while True:
        discards = []
        for tile in draws:
            position.play(f"draw {tile}")
            if not position.is_chance:
                break
            discards.append(tile)
        before = position.copy()
        if not moves:
            yield discards, before, None, None
            return
        position.play(moves.pop(0))
        laid = position.copy()
        if moves:
            position.play(moves.pop(0))
            yield discards, before, laid, position.copy()
        else:
            yield discards, before, laid, None
            return


def placement_of(laid, chance):
    """The cell, and any `ori` that looks the same."""
    cell, (tile, rotation) = list(laid.board.items())[-1]
    step = {"B": 90, "C": 90, "X": 90, "F": 180, "G": 180, "H": 180, "U": 180}.get(tile, 360)
    alike = [ori for ori in (1, 2, 3, 4) if (tiles.our_rotation(tile, ori) - rotation) % step == 0]
    return cell, chance.choice(alike)


def pos_of(laid, ori, move):
    def is_meant(pos):
        trial = laid.copy()
        try:
            trial.play(f"follower {tiles.our_spot(tile, tiles.our_rotation(tile, ori), pos)}")
        except ValueError:
            return False
        return trial.moves[-1] == move

    tile = laid.tile
    return next(filter(is_meant, range(1, 9))) if move.kind == "follower" else 0


class _Writer:
    def __init__(self, game, seed):
        self.game, self.chance = game, random.Random(seed)
        self.packets, self.totals = [], [0] * game.players
        self.pieces = {tile: [] for tile in TYPE_OF}
        for piece in range(1, 73):
            if piece != 36:
                self.pieces[tiles.tile_of_piece(piece)].append(piece)

    def packet(self):
        number = str(len(self.packets) + 1)
        head = {"channel": "/table/t77", "table_id": "77", "packet_id": number}
        self.packets.append(head | {"time": "1700000000", "data": []})

    def say(self, kind, /, **args):
        mixed = {
            key: str(value) if type(value) is int and self.chance.random() < 0.5 else value
            for key, value in args.items()
        }
        self.packets[-1]["data"].append({"type": kind, "log": '<i class="a">', "args": mixed})

    def state(self, number, seat, **args):
        clocks = {"total": {str(FIRST_ID + seat): 60 for seat in range(self.game.players)}}
        active = FIRST_ID + seat
        self.say(
            "gameStateChange", id=number, active_player=active, args=args or [], reflexion=clocks
        )

    def who(self, seat):
        return {"player_id": FIRST_ID + seat, "player_name": self.game.names[seat]}

    def score(self, scores):
        for seat, score in enumerate(scores):
            if points := score - self.totals[seat]:
                self.say("winPoints", **self.who(seat), points=points, score=score)
        self.totals = scores

    def lay(self, piece, laid, done):
        seat = laid.turn_player
        (x, y), ori = placement_of(laid, self.chance)
        place = self.who(seat) | {"id": piece, "x": x, "y": y, "ori": ori}
        self.packet()
        self.say("playTile", **place, type=TYPE_OF[laid.tile])
        self.state(3, seat)
        self.packet()
        if done:
            if pos := pos_of(laid, ori, done.moves[-1]):
                kind = done.moves[-1].spot.split()[0].replace("monastery", "abbey")
                self.say("playPartisan", **place, pos=pos, ptype="normal", type=kind, target=kind)
            self.state(4, seat)
            self.score(done.scores)

    def lay_and_take_back(self, piece, before):
        totals, laid = self.totals, before.copy()
        laid.play(self.chance.choice(laid.legal_moves()))
        done = laid.copy()
        done.play(self.chance.choice(done.legal_moves()))
        self.lay(piece, laid, done)
        self.totals = totals
        if self.chance.random() < 0.5:
            self.state(2, before.turn_player, tile_type=TYPE_OF[before.tile], tile_id=piece)

    def end(self, scores, conceder):
        rows = [
            {"player": str(FIRST_ID + seat), "name": name, "color": COLOURS[seat]}
            | {"score": str(scores[seat]), "concede": int(seat == conceder)}
            for seat, name in enumerate(self.game.names)
        ]
        self.state(99, 0, table={"concede": conceder is not None}, result=rows[::-1])


def as_log(game, seed=0, *, takes_back=False, conceder=None):
    """As the variable `g_gamelogs` holds it."""
    writer = _Writer(game, seed)
    writer.packet()
    for discards, before, laid, done in turns_of(game):
        seat = before.turn_player
        for tile in discards:
            writer.say("cantPlay", player_id=FIRST_ID + seat, tile_id=writer.pieces[tile].pop())
        if before.tile:
            piece = writer.pieces[before.tile].pop()
            writer.state(2, seat, tile_type=str(TYPE_OF[before.tile]), tile_id=str(piece))
        if laid:
            if takes_back and writer.chance.random() < 0.3:
                writer.lay_and_take_back(piece, before)
            writer.lay(piece, laid, done)
    if game.is_over:
        writer.state(6, 0)
        writer.score(game.scores)
        writer.end(game.scores, None)
    elif conceder is not None:
        writer.say("playerConcedeGame", player_name=game.names[conceder])
        writer.end([int(seat != conceder) for seat in range(game.players)], conceder)
    return {"status": 1, "data": {"valid": 1, "data": writer.packets}}


def notifications(log, kind):
    """The `args` of each, to read or to change."""
    packets = log["data"]["data"]
    return [each["args"] for packet in packets for each in packet["data"] if each["type"] == kind]


def as_lab_link(game):
    base_58 = [each for each in digits + ascii_uppercase + ascii_lowercase if each not in "0IOl"]
    base_64 = ascii_uppercase + ascii_lowercase + digits + "-_"
    drawn, discarded, moves = ["D"], "0", ""
    for played, (discards, _, laid, done) in enumerate(turns_of(game)):
        drawn += discards
        discarded += f".{played}" * len(discards)
        if done:
            drawn.append(laid.tile)
            (x, y), ori = placement_of(laid, random.Random(played))
            parts = abs(x), abs(y), ori - 1 + 16 * (x < 0) + 32 * (y < 0)
            moves += "".join(base_58[part] for part in parts) + str(
                pos_of(laid, ori, done.moves[-1])
            )
    number = sum((TYPE_OF[tile] - 1) * 24**place for place, tile in enumerate(drawn[::-1]))
    written = "".join(base_64[number >> at & 63] for at in range(0, number.bit_length(), 6))[::-1]
    names = ",".join(quote(name, safe="") for name in game.names)
    return f"https://www.carcassonnelab.com/#/0/{discarded}/{written}/{moves}?players={names}"


def in_page(log, padding=""):
    script = json.dumps(log).replace("/", "\\/")
    return (
        f"<!DOCTYPE html>\n<html><script>var g_gamelogs = null;</script>{padding}\n"
        f"<script>\n  g_gamelogs = {script}\n;\n  start({{a: 1}});</script>{padding}</html>"
    )


def _archive(log):
    return json.dumps({"status": "1", "data": {"logs": log["data"]["data"], "players": []}})


def _shown(text):
    return f"<html><body><pre>{html.escape(text)}</pre><div></div></body></html>"


def _in_one_file(log):
    head = b"From: <Saved by Blink>\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n"
    return head + binascii.b2a_qp(_shown(_archive(log)).encode()) + b"\r\n------Boundary--\r\n"


def _as_literal(log):
    return "'" + json.dumps(log).replace("\\", "\\\\").replace("'", "\\'") + "'"


WRAPPERS = {
    "the variable": json.dumps,
    "indented by Notepad": lambda log: (
        json.dumps(log, indent=0, ensure_ascii=False).replace("\n", "\r\n").encode("utf-16")
    ),
    "with sorted keys": lambda log: json.dumps(log, sort_keys=True).encode("utf-8-sig"),
    "its data": lambda log: json.dumps(log["data"]),
    "its packets": lambda log: json.dumps(log["data"]["data"]),
    "packets by number": lambda log: json.dumps({"logs": dict(enumerate(log["data"]["data"]))}),
    "each packet twice": lambda log: json.dumps([p for p in log["data"]["data"] for _ in "12"]),
    "a statement": lambda log: f"var g_gamelogs={json.dumps(log)};",
    "with a semicolon": lambda log: f"{json.dumps(log)};\n",
    "a string in JSON": lambda log: json.dumps(json.dumps(log)),
    "a string in the console": _as_literal,
    "the page": in_page,
    "the page with stray bytes": lambda log: in_page(log, "é").encode("cp1252"),
    "the page's source on show": lambda log: _shown(in_page(log)),
    "the archive": _archive,
    "the archive with the viewer's words": lambda log: f"Pretty-print\n{_archive(log)}",
    "the archive on show": lambda log: _shown(_archive(log)),
    "the archive in one file": _in_one_file,
}


def as_bytes(saved):
    return saved if isinstance(saved, bytes) else saved.encode()
