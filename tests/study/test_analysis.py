"""The analysis board's questions, as a server and the site's worker answer them."""

import random
from dataclasses import replace

import pytest

from goldmines import EXPANSIONS, Game
from goldmines._tables.studying import thinking
from goldmines._tables.studying.playing import play_on
from goldmines._tables.studying.thinking import outcome_worths, ranked_turns
from goldmines._tables.views.positions import game_at
from tests.backup.hosts import Refused
from tests.server.running import ROOMY, Server
from tests.support.bga_logs import as_log, random_game

# Player 0 is three behind. E closes the city for 4, and with B there are at most 2 to be had.
LAST_TILES = "players 2; tiles D 0,0 0; scores 0 3; bag E; phase draw"
OPENING = "players 2; tiles D 0,0 0; bag rest; phase draw"


def moves_of(turn):
    return [step["move"] for step in turn["steps"]]


def test_an_ending_is_exact_and_the_played_turn_is_judged_beside_the_best(host):
    played = ["tile 0,1 180", "pass"]
    body = {"position": LAST_TILES, "moves": ["draw E"], "played": played, "seconds": 0.4}
    turns = host.ask("POST", "/page/positions/turns", body)["turns"]
    assert moves_of(turns[0]) == ["tile 0,-1 180", "follower city S"]
    assert (turns[0]["rank"], turns[0]["win"], turns[0]["lead"]) == (1, 1, 1)
    assert turns[0]["reasons"]
    (own,) = (turn for turn in turns if turn["is_played"])
    assert (moves_of(own), own["win"], own["lead"]) == (played, 0, -3)
    assert all(turn["exact"] for turn in turns)


def test_an_opening_is_estimated_and_ranked():
    turns = ranked_turns(OPENING, ["draw E"], ["tile 0,1 180"], 0.05)["turns"]
    assert [turn["rank"] for turn in turns] == [1, 2, 3, 4, 5]
    assert [turn["win"] for turn in turns] == sorted((turn["win"] for turn in turns), reverse=True)
    assert not any(turn["exact"] or turn["is_played"] for turn in turns)  # Half a turn was played.


def test_each_tile_is_worth_what_its_best_turn_is(host):
    position = LAST_TILES.replace("bag E", "bag B E")
    body = {"position": position, "moves": [], "outcomes": ["draw B", "draw E"]}
    worths = {}
    while body["outcomes"]:
        worths |= host.ask("POST", "/page/positions/outcomes", body)["worths"]
        body["outcomes"] = [move for move in body["outcomes"] if move not in worths]
    for draw, worth in worths.items():
        best = ranked_turns(position, [draw], [], 1)["turns"][0]
        assert worth == {"win": best["win"], "lead": best["lead"], "exact": True}
    assert worths["draw E"]["lead"] > worths["draw B"]["lead"]


def test_a_move_brings_those_that_have_no_alternative(host):
    body = {"position": LAST_TILES.replace("bag E", "bag E*2"), "moves": ["draw E"], "seats": []}
    shown = host.ask("POST", "/page/positions/play", body | {"then": ["tile 0,1 180", "pass"]})
    assert [(step["move"], step["is_forced"]) for step in shown["steps"]] == [
        ("tile 0,1 180", False),
        ("pass", False),
        ("draw E", True),
    ]
    assert (shown["view"]["phase"], shown["view"]["to_move"]) == ("tile", 1)


def test_a_feature_of_a_position_has_its_chance_of_being_finished(host):
    shown = host.ask("POST", "/page/positions/view", {"position": LAST_TILES.replace("E", "B")})
    (city,) = (each for each in shown["survey"]["features"] if each["kind"] == "city")
    found = host.ask("POST", "/page/positions/chance", city["ask_chance"])
    assert (found["chance"], found["is_blocked"]) == (0, True)


def test_every_kind_of_decision_and_of_chance_is_analysed(monkeypatch):
    monkeypatch.setattr(thinking, "GLANCE_SECONDS", 0)  # So that it gives reasons too.
    start = Game(3, expansions=EXPANSIONS, manual_draw=True).position()
    game, chance, phases = game_at(start), random.Random(3), set()
    while not game.is_over:
        moves, legal = game._move_texts, list(map(str, game.legal_moves()))
        played = chance.choice(legal)
        if game.phase not in phases and game.is_chance:
            (worth,) = outcome_worths(start, moves, [played])["worths"].values()
            assert 0 <= worth["win"] <= 1
        elif game.phase not in phases:
            turns = ranked_turns(start, moves, [played], 0.02)["turns"]
            assert play_on(start, moves, moves_of(turns[0]), [])["steps"][0]["move"] in legal
        phases.add(game.phase)
        game.play(played)
    assert {"roll", "reveal", "dragon", "ferry", "magic", "robber", "crop", "gold"} <= phases


def test_a_game_opens_at_a_place_and_tells_nothing_of_its_deck(host):
    game = host.start(hints=True)
    tile = host.view(game)["tile"]
    now = host.play(game, 0)
    study = host.at(game, "POST", "study", {"moves": 0})["study"]
    assert study["lines"][0]["moves"][: 1 + len(now["moves"])][:2] == [
        f"draw {tile}",
        now["moves"][0],
    ]
    assert study["place"] == {"line": 0, "after": 1}
    assert game_at(study["position"], study["lines"][0]["moves"]).tile == now["tile"]


def test_a_game_without_hints_waits_for_its_end(host):
    game = host.start(hints=False)
    with pytest.raises(Refused, match="hints_off"):
        host.at(game, "POST", "study", {"moves": 0})
    host.ask("POST", f"/api/games/{game['id']}/resignation", None, game["tokens"][0])
    assert host.at(game, "POST", "study", {"moves": 0})["steps"]


@pytest.mark.parametrize(
    ("players", "conceder", "ending"),
    [(2, 0, "forfeit"), (3, 1, "forfeit"), (2, None, "ended_early")],
)
def test_an_unfinished_log_is_ended_for_its_review(host, players, conceder, ending):
    log = as_log(random_game(1, players=players, moves=5), conceder=conceder)
    path = f"/page/records?seats={','.join(['person'] * players)}&ended=true"
    game = host.ask("POST", path, log)
    view = host.view(game)
    assert view["page"]["ending"] == ending
    assert conceder not in view["winners"]
    assert len(host.at(game, "GET", "review")["turns"]) == 3


@pytest.mark.parametrize(
    ("route", "body", "code"),
    [
        ("turns", {"moves": ["draw E"], "seconds": 60}, "bad_request"),
        ("turns", {"seconds": 0.1}, "wrong_phase"),
        ("turns", {"moves": ["draw E"], "played": ["pass"], "seconds": 0.1}, "wrong_phase"),
        ("turns", {"moves": ["draw E", "tile 0,1 180", "pass"], "seconds": 0.1}, "game_over"),
        ("outcomes", {"outcomes": ["draw C"]}, "not_in_bag"),
        ("outcomes", {"moves": ["draw E"], "outcomes": []}, "wrong_phase"),
        ("play", {"then": ["roll 2"]}, "wrong_phase"),
        ("view", {"moves": ["pass"] * 30_000}, "body_too_large"),
    ],
)
def test_a_server_refuses_what_cannot_be_answered(server, route, body, code):
    answer = server.http.post(f"/page/positions/{route}", json={"position": LAST_TILES} | body)
    assert answer.json()["code"] == code


def test_a_server_rations_analysis_and_still_serves_games(tmp_path):
    limits = replace(ROOMY, analysis_burst=2, analyses_per_second=0.01)
    body = {"position": LAST_TILES, "moves": ["draw E"], "seconds": 0.1}
    with Server(tmp_path / "games.sqlite", limits=limits) as server:
        answers = [server.http.post("/page/positions/turns", json=body) for _ in range(3)]
        assert [answer.status_code for answer in answers] == [200, 200, 429]
        assert int(answers[-1].headers["Retry-After"]) > 1
        assert server.http.get(f"/api/games/{server.create().id}").status_code == 200
