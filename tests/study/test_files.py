"""A study's file opens whole, any game opens as a study, and damage gets its cause."""

import json
import random
from copy import deepcopy
from pathlib import Path

import pytest

import goldmines
from goldmines import EXPANSIONS, Game, RecordError
from goldmines._library.records import to_record
from goldmines._tables.errors import Refusal
from goldmines._tables.studying.opening import open_file
from goldmines._tables.studying.study import LIMITS
from goldmines._tables.views.positions import game_at
from tests.server.texts import catalogue
from tests.support.bga_logs import as_log, in_page, random_game
from tests.support.manual import examples

FIXTURE = Path(__file__).parents[1] / "fixtures" / "study-v1.json"
STUDY = json.loads(FIXTURE.read_bytes())
TEXTS = catalogue("en")


def opened(content):
    return open_file(json.dumps(content).encode())


def game_of(study):
    return game_at(study["position"], study["lines"][0]["moves"])


def changed(*path_and_value):
    *path, key, value = path_and_value
    holder = study = deepcopy(STUDY)
    for step in path:
        holder = holder[step]
    holder[key] = value
    return study


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_version_opens_whole(encoding):
    found = open_file(FIXTURE.read_text("utf-8").replace("\n", "\r\n").encode(encoding))
    assert found["study"] == STUDY
    assert [(step["kind"], step["player"], step["turn"]) for step in found["steps"][1]] == [
        ("draw", 1, 2),
        ("tile", 1, 2),
        ("follower", 1, 2),
    ]


def test_the_manual_s_example_opens():
    (example,) = examples("docs/study.md", "json")
    assert [len(line) for line in open_file(example.encode())["steps"]] == [3, 2]


def test_one_that_is_typed_by_hand_needs_only_a_position():
    text = "Players 2; tiles D 0,0 0; bag U V; hand E; phase tile"
    study = opened({"Format": "Goldmines-Study", "Version": 1, "Position": text})["study"]
    assert (study["lines"][0]["moves"], study["place"]) == (["draw E"], {"line": 0, "after": 1})
    assert game_of(study).key == Game.from_position(text).key


@pytest.mark.parametrize("seed", range(4))
def test_a_game_with_any_expansions_is_the_same_game_as_a_study(seed):
    chance = random.Random(seed)
    expansions = chance.sample(EXPANSIONS, 5) if seed else EXPANSIONS
    game = Game(2 + seed, expansions=expansions, seed=seed)
    while not game.is_over and len(game.moves) < 150:
        game.play(chance.choice(game.legal_moves()))
    assert game_of(opened(to_record(game))["study"]).position() == game.position()
    alone = {"format": "goldmines-study", "version": 1, "position": game.position()}
    assert game_of(opened(alone)["study"]).position() == game.position()


def test_a_saved_page_of_board_game_arena_opens_with_its_names():
    game = random_game(1, tiles=9)
    study = open_file(in_page(as_log(game)).encode())["study"]
    assert tuple(seat["name"] for seat in study["seats"]) == game.names
    assert game_of(study).board == game.board


def test_a_deck_that_no_hand_could_draw_opens_where_it_stands():
    game = Game(expansions=["river"], deck=["E", "U", "V"])
    game.play(game.legal_moves()[0])
    assert game_of(opened(to_record(game))["study"]).position() == game.position()


def test_the_library_says_where_a_study_opens():
    with pytest.raises(RecordError, match="analysis board"):
        goldmines.load(FIXTURE)


LINE = {"from": {"line": 0, "after": 0}, "moves": ["draw U"]}


@pytest.mark.parametrize(
    ("study", "fault", "detail"),
    [
        (changed("version", 2), "too_new", "version is 2"),
        (changed("version", "1"), "wrong_value", "version"),
        (changed("position", None), "study_missing", "position"),
        (changed("position", "players 2; tiles D 0,0"), "bad_position", "phase"),
        (changed("seats", STUDY["seats"][:1]), "wrong_value", "seats"),
        (changed("seats", 0, "colour", 4), "study_seats", "same colour"),
        (changed("place", "after", 4), "wrong_value", "place.after"),
        (changed("lines", 1, "from", "line", 1), "wrong_value", "from.line"),
        (changed("lines", 2, "from", None), "study_missing", "from"),
        (changed("lines", 0, "comments", {"7": "?"}), "wrong_value", "comments"),
        (changed("lines", 1, "moves", 1, "tile 5,5 0"), "study_move", "line 1, move 2"),
        (changed("title", "x" * 101), "study_title", "100"),
        (changed("lines", 0, "comments", "0", "x" * 2001), "study_comment", "2000"),
        (changed("lines", 0, "moves", ["pass"] * 3001), "study_depth", "3000"),
        (changed("lines", STUDY["lines"] + [LINE] * 498), "study_lines", "500"),
        (
            changed("lines", STUDY["lines"] + [LINE | {"moves": ["pass"] * 2500}] * 4),
            "study_moves",
            "10000",
        ),
        (changed("more", " " * LIMITS["bytes"]), "study_bytes", "524288"),
        (changed("more", json.loads("[" * 30 + "]" * 30)), "too_deep", "20"),
    ],
)
def test_damage_and_excess_get_their_cause(study, fault, detail):
    with pytest.raises(Refusal, match=detail) as raised:
        opened(study)
    assert fault in (raised.value.code, raised.value.params.get("fault"))
    TEXTS[f"error.{fault}"].format(**raised.value.params)


def test_no_wrong_value_anywhere_gets_past_a_refusal():
    def paths(value, path=()):
        keys = range(len(value)) if isinstance(value, list) else value
        for key in keys if isinstance(value, list | dict) else ():
            yield (*path, key)
            yield from paths(value[key], (*path, key))

    refused = 0
    for path in paths(STUDY):
        for value in (None, True, -1, 10**30, 1.5, "\ud800", [], [[]], {}, {"0": {}}):
            try:
                answer = opened(changed(*path, value))
            except Refusal as error:
                answer, refused = error.as_json(), refused + 1
            json.dumps(answer, ensure_ascii=False).encode()
    assert refused > 300
