"""The next tile is the one that is drawn, and nobody else can tell what it is."""

import json
import random
from dataclasses import replace

import pytest

from goldmines import EXPANSIONS, Game
from goldmines._tables.changes import moves, seats
from goldmines._tables.coaching.help import hint_for
from goldmines._tables.model.next_tiles import EXTRA_TURN_EXPANSIONS, SPARE_TILES
from goldmines._tables.model.seating import seat_players
from goldmines._tables.model.stored import from_stored, to_stored
from goldmines._tables.model.table import Options, Seat
from goldmines._tables.views.records import record_of
from goldmines._tables.views.social import own_next_tile
from goldmines._tables.views.view import summary, view
from tests.server.refusals import refused
from tests.server.running import next_message

WITHOUT_EXTRA_TURNS = [name for name in EXPANSIONS if name not in EXTRA_TURN_EXPANSIONS]
CLOSES_THE_CITY = ("tile 0,-1 180", "pass")  # With E. Then C, which is all city, fits nowhere.


class Party:
    def __init__(self, game):
        people = [Seat(colour) for colour in range(game.players)]
        seated = seat_players(people, Options(next_tile=True, hints=True), game, by_page=False)
        self.table, self.tokens = seated.table, seated.tokens

    def shown(self):
        return [own_next_tile(self.table, token)["tile"] for token in self.tokens]

    def play(self, *texts):
        for text in texts:
            self.table = moves.play(self.table, self.table.game.to_move, text, self.table.version)


@pytest.mark.parametrize("players", [2, 3, 6])
@pytest.mark.parametrize("expansions", [[], ["river"], WITHOUT_EXTRA_TURNS], ids=len)
def test_whatever_a_seat_was_shown_is_the_next_that_it_draws(players, expansions):
    party, chance = Party(Game(players, expansions=expansions, seed=players)), random.Random(1)
    promised, kept = {}, 0
    while not party.table.is_over:
        for seat, tile in enumerate(party.shown()):
            assert promised.get(seat, tile) == tile
            if tile:
                promised[seat] = tile
        before = party.table.game
        party.play(str(chance.choice(before.legal_moves())))
        game = party.table.game
        if game.remaining != before.remaining:
            first_drawn = [*game.discarded[len(before.discarded) :], game.tile][0]
            drawer = (before.turn_player + (before.tile is not None)) % players
            assert promised.pop(drawer) == first_drawn
            kept += 1
    assert not promised
    assert kept >= 69


@pytest.mark.parametrize("bottom", [["V"], ["V", "C"]])
def test_a_discard_is_not_replaced_with_the_tile_of_another(bottom):
    party = Party(Game(4, deck=["E", "C", "U", "W", "X", *["B"] * SPARE_TILES, *bottom]))
    assert party.shown() == [None, "C", "U", "W"]
    party.play(*CLOSES_THE_CITY)
    game = party.table.game
    assert (game.discarded, game.tile) == (("C",) * len(bottom), "V")
    assert party.shown() == ["X", None, "U", "W"]
    assert from_stored("id", to_stored(party.table)).game == game


def test_of_the_last_tiles_only_the_one_that_is_certain_is_shown():
    party = Party(Game(3, deck=["E", "C", "U"]))
    assert party.shown() == [None, "C", None]
    party.play(*CLOSES_THE_CITY)
    assert (party.table.game.tile, party.shown()) == ("U", [None, None, None])


def test_an_undo_keeps_the_next_tile_unless_it_puts_a_drawn_one_back():
    def undone(party):
        party.table = moves.agree_to_undo(party.table, {0, 1}, party.table.version)
        return party.shown()[1]

    after_a_draw = set()
    for _ in range(12):
        party = Party(Game(seed=1, expansions=[]))
        tile, place = party.shown()[1], str(party.table.game.legal_moves()[0])
        party.play(place)
        assert undone(party) == tile
        party.play(place, "pass")
        after_a_draw.add(tile := undone(party))
        party.play("pass")
        assert tile in (party.table.game.tile, *party.table.game.discarded)
    assert len(after_a_draw) > 1


def test_nothing_that_others_are_told_depends_on_the_next_tiles():
    party = Party(Game(3, seed=1))
    table = party.table
    twin = replace(table, game=table.game._with_undrawn(reversed(table.game._undrawn)))
    assert party.shown()[1:] != [own_next_tile(twin, each)["tile"] for each in party.tokens[1:]]
    for told in view, summary, record_of, lambda t: hint_for(t, {0}, 0)["moves"]:
        assert told(table) == told(twin)
    assert own_next_tile(seats.resign(table, 1), party.tokens[1])["tile"] is None


def test_only_the_seat_s_own_token_shows_it(server):
    def look(match, headers):
        return server.http.get(f"{match.path}/next-tile", headers=headers)

    match, plain = server.create({}, {"open": True}, next_tile=True), server.create()
    assert look(match, match.seat(0)).json() == {"version": 0, "tile": None}
    match.join()
    tile = look(match, match.seat(1)).json()["tile"]
    assert refused(look(match, {})) == (401, "token_missing")
    assert refused(look(match, plain.seat(1))) == (403, "token_unknown")
    assert refused(look(plain, plain.seat(1))) == (403, "next_tile_off")
    with match.watch() as socket:
        socket.send(json.dumps({"token": match.tokens[1]}))
        assert next_message(socket) == match.view()
    after = match.play_until(lambda view: view["to_move"] == 1)
    assert [*after["page"]["discarded"], after["tile"]][0] == tile
