"""Every route against every sort of token: none acts for another player, event or owner."""

import logging
import random
import re
from types import SimpleNamespace

from fastapi import FastAPI

from tests.events.organiser import Organiser
from tests.server.members import code_of, everything_stored, invitation, on_new_device, own
from tests.server.rated import offer
from tests.server.running import PAGE_SETUP, Match, Server
from tests.support.slow import IS_SLOW_RUN

VERSION = {"version": 0}
MOVE = {"move": "pass", **VERSION}
SCORES_BY_PLAYER = object()
TABLE = "rounds/{round}/tables/{table}"

# Whose token each route needs, and a body that it takes. Those that destroy come last.
GUARDED = {
    "seat": {
        "GET /api/games/{id}/next-tile": None,
        "GET /page/games/{id}/seat": None,
        "POST /api/games/{id}/moves": MOVE,
        "POST /page/games/{id}/moves": MOVE,
        "POST /page/games/{id}/bots": {"bot": "easy"},
        "POST /page/games/{id}/chat": {"text": "Hello"},
        "POST /page/games/{id}/hint": VERSION,
        "POST /page/games/{id}/rematch": None,
        "POST /page/games/{id}/removal": {"seat": 0},
        "POST /page/games/{id}/stand-in": {"seat": 0},
        "DELETE /page/games/{id}/stand-in": {"seat": 0},
        "POST /page/games/{id}/undo": VERSION,
        "POST /page/games/{id}/undo/refusal": VERSION,
        "DELETE /page/games/{id}/seat": None,
        "POST /api/games/{id}/resignation": None,
        "DELETE /page/games/{id}": None,
    },
    "organiser": {
        "GET /page/events/{id}/key": None,
        "POST /api/events/{id}/guests": {"names": ["Ion"]},
        "POST /api/events/{id}/rounds": None,
        f"PUT /api/events/{{id}}/{TABLE}": {"scores": [1, 2]},
        f"PUT /page/events/{{id}}/{TABLE}": SCORES_BY_PLAYER,
        f"DELETE /page/events/{{id}}/{TABLE}": None,
        "DELETE /api/events/{id}/players/{player}": None,
        "PUT /page/events/{id}/players/{player}": None,
        "DELETE /api/events/{id}/rounds/{round}": None,
        "PUT /page/events/{id}/end": {"stopped": True},
        "POST /page/events/{id}/key": None,
        "DELETE /page/events/{id}": None,
    },
    "player": {
        "DELETE /page/games/{id}/challenge": None,
        "DELETE /page/me/devices/{id}": None,
    },
    # These act only for the player whose token comes.
    "any player": {
        "GET /page/me": None,
        "GET /page/me/export": None,
        "GET /page/me/games": None,
        "GET /page/lobby/challenges": None,
        "POST /page/me/codes": {"kind": "device"},
        "POST /page/me/games": {"tokens": {}},
        "PUT /page/me/name": {"name": "Renamed"},
        "POST /api/events/{id}/players": None,
        "POST /page/lobby/seek": {"pace": "fast"},
        "PUT /page/lobby/seek": None,
        "DELETE /page/lobby/seek": None,
        "DELETE /page/me": None,
    },
    "owner": {
        "GET /page/owner/invitations": None,
        "POST /page/owner/invitations": {"people": 1},
        "DELETE /page/owner/invitations/{id}": None,
        "POST /page/owner/players": {"name": ""},
        "GET /page/owner/players/{id}/games": None,
        "POST /page/owner/players/{id}/code": None,
        "GET /page/owner/events": None,
        "POST /page/owner/events/{id}/key": None,
        "DELETE /page/owner/events/{id}": None,
        "DELETE /page/owner/games/{id}": None,
        "DELETE /page/owner/players/{id}": None,
    },
}
# Whoever knows a game's id may take an open seat, or ask the coach about it.
BY_ID_ALONE = re.compile(r"\w+ /\w+/games/\{id\}/(seats?|review|answer|chance|line|study|try)")
NOT_ALLOWED = {
    *("token_missing", "token_unknown", "player_missing", "player_unknown", "not_the_owner"),
    *("organiser_missing", "not_the_organiser", "not_your_table"),
    *("device_not_found", "no_challenge"),
}


def test_the_table_has_every_route_that_changes_what_it_names(monkeypatch):
    included, include = [], FastAPI.include_router

    def note(app, router, **options):
        included.extend(router.routes)
        include(app, router, **options)

    monkeypatch.setattr(FastAPI, "include_router", note)
    with Server("sqlite://"):
        routes = {f"{verb} {r.path}" for r in included for verb in getattr(r, "methods", ())}
    guarded = {route for some in GUARDED.values() for route in some}
    personal = re.compile(r"\w+ /page/(me|owner)\b.*|(?!GET ).*\{.*")
    assert guarded <= routes
    assert {
        r for r in routes - guarded if personal.fullmatch(r) and not BY_ID_ALONE.fullmatch(r)
    } == set()


def busy_club(server):
    """Ana has a game, a challenge and a table at an event. Eve and her things are strangers."""
    ana, bo, eve = (server.register() for _ in range(3))
    owner = server.owner_headers()
    game = Match(server, server.http.post("/page/games", json=PAGE_SETUP))
    server.http.post(f"{game.path}/seats", json={}, headers=bo.headers).raise_for_status()
    own(server, ana, "POST", "games", tokens={game.id: game.tokens[:1]}).raise_for_status()
    lost = on_new_device(server, code_of(server, ana, "device"))
    own(server, ana, "DELETE", f"devices/{own(server, lost, 'GET', '').json()['device']}")
    event, other_event = Organiser(server, players=[ana, bo]), Organiser(server, players=[eve])
    event.pair()
    tokens = {
        "nobody": None,
        "Ana": ana.token,
        "Eve": eve.token,
        "Ana's lost device": lost.token,
        "Ana's seat before she claimed it": game.tokens[0],
        "Ana's id": ana.id,
        "Ana's recovery code": code_of(server, ana, "recovery"),
        "Ana's code for a device": code_of(server, ana, "device"),
        "a seat of another game": server.create().tokens[0],
        "the organiser": event.token,
        "another event's organiser": other_event.token,
        "an invitation": invitation(server, owner),
        "the owner": owner["Authorization"].removeprefix("Bearer "),
    }
    ids = {
        "/challenge": offer(server, bo, challenge=ana.name).id,
        "/devices/": own(server, ana, "GET", "").json()["device"],
        "/invitations/": server.http.get("/page/owner/invitations", headers=owner).json()[0]["id"],
        "/owner/players/": ana.id,
        "/games/": game.id,
        "/events/": event.id,
    }

    def send(route, body, who):
        method, path = route.split()
        id = next((id for part, id in ids.items() if part in path), "")
        if body is SCORES_BY_PLAYER:
            body = {"scores": {ana.id: 1, bo.id: 2}}
        headers = {"Authorization": f"Bearer {tokens[who]}"} if tokens[who] else {}
        path = path.format(id=id, player=ana.id, round=1, table=1)
        answer = server.http.request(method, path, json=body, headers=headers)
        if route == "POST /page/events/{id}/key" and answer.is_success:
            tokens["the organiser, before"], tokens[who] = tokens[who], answer.json()["token"]
        return answer.json()["code"] if answer.is_error else "done"

    return SimpleNamespace(tokens=tokens, send=send)


HOLDER = {
    "seat": "Ana",
    "organiser": "the organiser",
    "player": "Ana",
    "any player": "Eve",
    "owner": "the owner",
}


def may_too(needed, route):
    """Ana may withdraw herself, and send her own table's result from the scorekeeper."""
    own_affairs = "DELETE /api/events/{id}/players/{player}", f"PUT /page/events/{{id}}/{TABLE}"
    return {"Ana"} if needed == "any player" or route in own_affairs else set()


def test_only_the_right_token_acts_and_none_is_stored_or_logged(club, caplog):
    caplog.set_level(logging.DEBUG, "goldmines")
    world = busy_club(club)
    before = everything_stored(club)
    trials = [
        (route, body, who)
        for needed, routes in GUARDED.items()
        for route, body in routes.items()
        for who in sorted(world.tokens.keys() - {HOLDER[needed], *may_too(needed, route)})
    ]
    if not IS_SLOW_RUN:  # The two databases then share them out.
        random.Random(1).shuffle(trials)
        trials = trials[club.engine.dialect.name == "sqlite" :: 2]
    for route, body, who in trials:
        assert world.send(route, body, who) in NOT_ALLOWED, (route, who)
    assert everything_stored(club) == before

    # The same requests are taken from their holders, so none was refused for being ill-formed.
    for needed, routes in GUARDED.items():
        for route, body in routes.items():
            outcome = world.send(route, body, HOLDER[needed])
            assert outcome not in {*NOT_ALLOWED, "bad_request", "not_found", "internal"}, route

    assert "is deleted" in caplog.text
    written = before + everything_stored(club) + caplog.text
    for who, token in world.tokens.items():
        if token and who != "Ana's id":
            assert token not in written, who
            assert token.replace("-", "") not in written, who
