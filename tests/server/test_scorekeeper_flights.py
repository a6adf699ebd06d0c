"""A kept game whose turns have a roll, and a move on another tile than the one just laid."""

import gzip
import json
import random
from itertools import islice

import pytest

from goldmines import Game
from goldmines._library.records import from_record
from goldmines._tables.scorekeeping.correcting import carry_on
from goldmines._tables.scorekeeping.facing import Facing
from goldmines._tables.scorekeeping.turns import turns_of
from goldmines._tables.scorekeeping.typed import play_typed
from tests.server.coaching import brisk_coach, finished_review  # noqa: F401
from tests.server.kept_games import ask, at_a_real_table, kept, position, texts_of
from tests.server.running import Match
from tests.server.texts import catalogue

RULES = {"expansions": ["flier", "inns", "gold"]}
# The machine points north, at the start tile with its road and its city.
LAID = "draw FL2; tile 0,1 90"
ROLLED = f"{LAID}; fly big; roll 1"
LANDED = f"{ROLLED}; big road E at 0,0"
RUNWAY = "B 0,1; B 0,2"


def typed(text, degrees=0, **rules):
    return play_typed(Game(manual_draw=True, **RULES | rules), text, degrees)


def entered(text, degrees=0, **rules):
    game, stop = typed(text, degrees, **rules)
    assert stop is None, text
    return game


@pytest.mark.parametrize(
    "text",
    [
        LANDED,
        "FL2 0,1 90 fly big roll 1 big road E at 0,0",
        "fl2 0,1 90 fly big 1 road",
        "FL2 0,1 90, the big follower flies, rolls a 1 and lands on the road",
        "FL2 0,1 90 fly the big one, the die shows 1, big lands at (0, 0) west",
        "FL2 0,1 90 roll 1 fly big road west",
        "FL2 0,1 90\nfly big\nroll 1\nlands road",
        "FL2 0,1 90 zboară supusul mare, zar 1, aterizează pe drum la 0,0",
        "FL2 0,1 90 supusul mare zboara, da cu zarul 1, drum est",
    ],
)
def test_a_flight_is_read_as_people_write_it(text):
    assert "; ".join(texts_of(entered(text))) == LANDED


def test_a_lone_figure_and_a_lone_landing_go_without_saying():
    game = entered(f"{RUNWAY}; FL2 0,3 90 fly 2; U 1,0", expansions=["flier"])
    assert texts_of(game)[8:11] == ["fly follower", "roll 2", "follower monastery at 0,1"]


@pytest.mark.parametrize(
    ("rest", "code", "choices"),
    [
        ("fly 1 road", "which_figure", "follower, big"),
        ("fly pig", "no_figure", "follower, big"),
        ("fly big road", "roll_missing", "1, 2, 3"),
        ("fly big roll", "which_number", "1, 2, 3"),
        ("fly big roll 4", "which_number", "1, 2, 3"),
        ("fly big roll -1 2", "which_number", "1, 2, 3"),
        ("fly big 1 lands", "which_spot", "city N, road E"),
        ("fly big 1 field SSE", "wrong_feature", "road E, city N"),
        ("fly big 1 road at 5,5", "wrong_tile", "0,0"),
        ("fly big 1 knight", "not_the_flier", "big"),
        ("fly big 1, U 1,0", "land_missing", "road E, city N"),
        ("fly big 2 road", "unexpected", ""),
        ("roll 2", "unexpected", ""),
        ("pass, U 1,0 fly", "no_machine", ""),
    ],
)
def test_nothing_about_a_flight_is_guessed(rest, code, choices):
    game, stop = typed(f"FL2 0,1 90 {rest}")
    assert (game.moves, stop.code, ", ".join(stop.choices)) == ((), code, choices)


def test_no_text_about_a_flight_breaks_the_reader():
    words = "fly big pig knight roll 1 2 -1 999999 lands road field N at 0,0 9999,9 pass take \n"
    chance, codes = random.Random(1), set()
    for _ in range(500):
        text = " ".join(chance.choices(words.split(" "), k=chance.randrange(6)))
        stop = typed(f"{chance.choice([LAID, f'{LAID} fly big', ROLLED])} {text}")[1]
        codes.add(stop and f"error.{stop.code}")
    assert codes - set(catalogue("en")) == {None}


def test_the_table_reports_its_roll_and_picks_the_landing_on_the_turned_board(server):
    flown = position(server, kept(LAID, **RULES), facing=90, play=["fly big"])
    assert (flown["is_chance"], flown["is_draft"], flown["rotations"]) == (True, False, [])
    assert flown["view"]["legal_moves"] == ["roll 1", "roll 2", "roll 3"]
    assert flown["view"]["page"]["choices"][0]["reach"] == [[0, 0], [1, 0], [2, 0]]

    far = texts_of(entered("U 1,0; B 0,1; B 1,1; FL2 1,2 90 fly big 2"))
    landed = position(server, kept(far, **RULES), facing=90)
    assert landed["view"]["moves"][-1] == "big road E at 1,0"
    assert landed["turns"][-1]["moves"][-1] == "big road N at 0,1"
    assert landed["view"]["page"]["figures"] == [["big", 1, [0, 1], "road N"]]

    asked = position(server, kept(ROLLED, **RULES), facing=90)
    places = [(c["move"], c["cell"], c["spot"]) for c in asked["view"]["page"]["choices"]]
    assert places == [
        ("big road N at 0,0", [0, 0], "road N"),
        ("big city E at 0,0", [0, 0], "city E"),
    ]


def test_undo_steps_back_through_landing_roll_and_flight_and_over_a_lone_landing(server):
    moves = kept(LANDED)["moves"]
    for made in (5, 4, 3):
        assert position(server, kept(moves[:made], **RULES))["undo_leaves"] == made - 1
    lone = texts_of(entered(f"{RUNWAY}; FL2 0,3 90 fly big 2"))
    assert lone[position(server, kept(lone, **RULES))["undo_leaves"]] == "roll 2"


@pytest.mark.parametrize(
    ("slip", "right", "flight", "losses", "ending"),
    [
        ("U 1,0", "W 1,0 0", "1 road", [], "big road E at 0,0"),
        ("E 0,-1 180", "U 1,0", "1 road", [], "big road E at 0,0"),
        ("U 1,0", "E 0,-1 180", "1 city", [("land", "feature_complete")], "big road E at 0,0"),
        ("N 0,-1 180", "U 1,0", "2 city", [("land", "pick_needless")], "roll 2"),
        ("U 1,0", "N 0,-1 180", "2", [("land", "pick_needed")], "big city E at 0,-1"),
    ],
)
def test_a_correction_carries_a_later_flight_over_or_says_what_cannot_stand(
    slip, right, flight, losses, ending
):
    later = turns_of(entered(f"{slip}; FL2 0,1 90 fly big {flight}; V -1,0 180 pass"))[1:]
    game = entered(f"{right} pass")
    outcome = carry_on(game, later)
    assert [(loss.part, loss.why) for loss in outcome.losses] == losses
    assert (outcome.kept, texts_of(game)[-4]) == (2, ending)


def test_a_flight_that_cannot_start_takes_its_roll_and_its_landing_with_it():
    game = Game(expansions=["flier"], manual_draw=True)
    losses = carry_on(game, turns_of(entered(LANDED))).losses
    assert [(loss.part, loss.why) for loss in losses] == [
        ("figure", "no_figure"),
        ("land", "pick_needless"),
    ]
    assert "; ".join(texts_of(game)) == f"{LAID}; pass"


def test_a_kept_game_with_a_flight_is_stored_and_reviewed(server):
    moves = texts_of(entered(f"{LANDED}; U 1,0 pass"))
    stored = Match(server, ask(server, "games", kept(moves, ended=True, **RULES)))
    assert stored.record()["moves"] == moves
    assert len(finished_review(stored)["turns"]) == 2


@pytest.mark.parametrize(("number", "facing"), [(0, 0), (1, 90), (2, 180), (3, 270)])
def test_a_reference_game_that_is_typed_in_gets_its_scores(server, reference, number, facing):
    with gzip.open(reference / "games-more" / "flier.jsonl.gz", "rt") as lines:
        records = (json.loads(line) for line in lines)
        landing = (r for r in records if any("land" in turn["phases"] for turn in r["turns"]))
        record = next(islice(landing, number, None))
    game = at_a_real_table(record)
    seen, lines = Facing(game, facing), []
    for turn in turns_of(game):
        moves = [seen.move(move, turn.placement and turn.placement.cell) for move in turn.moves]
        lines.append(" ".join(map(str, moves)).replace("draw ", "").replace("tile ", ""))
    table = kept(players=record["players"], expansions=record["expansions"])

    shown = position(server, table, facing=facing, typed="\n".join(lines))

    assert (shown["stop"], shown["view"]["scores"]) == (None, record["final"]["scores"])
    table["moves"] = shown["view"]["moves"]
    stored = server.http.get(f"/api/games/{ask(server, 'games', table).json()['id']}/record")
    assert list(from_record(stored.json()).rolls) == record["dice"]
