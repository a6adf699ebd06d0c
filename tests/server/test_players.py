"""Players, their names, and the seats that are theirs."""

import pytest
import sqlalchemy as sa

from goldmines._server.club.players import Player
from goldmines._server.storage import Store
from goldmines._server.storage.schema import seats
from goldmines._tables.model.seating import new_table
from goldmines._tables.model.table import Options, Seat
from tests.server.refusals import refused
from tests.server.running import Server


@pytest.fixture
def club(database):
    with Server(database) as server:
        yield server


def test_a_name_is_taken_once_however_it_is_typed(club):
    stefan = club.register("  Ștefan   Țară ")
    assert club.http.get(f"/api/players/{stefan.id}").json()["name"] == "Ștefan Țară"
    for alike in ("ștefan țară", "\u015etefan \u0162ară", "S\u0326tefan\u00a0Țar\u200ba\u0306"):
        assert refused(club.http.post("/api/players", json={"name": alike})) == (409, "name_taken")
    assert refused(club.http.get("/api/players/%00")) == (404, "player_not_found")


def test_a_table_that_is_opened_for_players_takes_their_tokens(club):
    ana, bo = club.register(), club.register()
    wanted = [Player(ana.id, ana.name).seat(0), Seat(1, bot="easy"), Player(bo.id, bo.name).seat(2)]
    table = new_table(wanted, Options(), first=0, expansions=[]).table
    Store(club.engine).add(table)
    with club.engine.connect() as connection:
        listed = connection.execute(sa.select(seats.c.number, seats.c.player_id)).all()
    assert sorted(listed) == [(0, ana.id), (2, bo.id)]

    path = f"/api/games/{table.id}/moves"
    move = {"move": str(table.game.legal_moves()[0]), "version": 0}
    assert refused(club.http.post(path, json=move, headers=bo.headers)) == (403, "not_your_move")
    assert club.http.post(path, json=move, headers=ana.headers).status_code == 200
