import gzip
import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goldmines import Game, Move, RecordError, load, save
from goldmines._library.records import from_bytes
from goldmines._library.records.jcz import habits
from goldmines._library.records.jcz.tiles import THEIR_ID
from tests.support.games import after, played_at_random
from tests.support.json_edits import AS_PEOPLE_SAVE_IT, edited

COMMIT = {"type": "COMMIT", "payload": {}}
UNDO = {"type": "UNDO", "payload": {}}
ELEMENTS = {"small-follower": 7, "farmers": True, "gold": True}
RIVER = {
    "sets": {"basic:1": 1, "river/1:1": 1},
    "elements": {"small-follower": 7, "river": True},
    "start": [{"tile": "RI/s", "x": 0, "y": 0, "rotation": 0}],
}


def place(tile, x, y, rotation=0):
    payload = {"tileId": THEIR_ID[tile], "position": [x, y], "rotation": f"R{rotation}"}
    return {"type": "PLACE_TILE", "payload": payload}


def deploy(meeple, x, y, feature, location):
    pointer = {"position": [x, y], "feature": feature, "location": location}
    return {"type": "DEPLOY_MEEPLE", "payload": {"meepleId": meeple, "pointer": pointer}}


KNIGHT = deploy("0.small.1", 0, -1, "City", "S")
TWO_TURNS = [place("E", 0, -1, 180), KNIGHT, COMMIT, place("GM8", 1, 0), COMMIT]
TWO_TURNS.insert(4, {"type": "PLACE_TOKEN", "payload": {"token": "GOLD", "pointer": [0, 0]}})


def a_save(replay=TWO_TURNS, draws=("E", "GM8"), setup=(), **changes):
    return {
        "appVersion": "5.12.1",
        "initialRandom": 0.25,
        "players": [{"name": "Ștefan", "slot": 3}, {"name": "Ana", "slot": 0}],
        "setup": {
            "sets": {"basic:1": 1, "goldmines": 1},
            "elements": ELEMENTS,
            "rules": {},
            "start": [{"tile": "BA/RCr", "x": 0, "y": 0, "rotation": 0}],
            **dict(setup),
        },
        "gameAnnotations": {"drawOrder": [THEIR_ID.get(tile, tile) for tile in draws]},
        "replay": replay,
        **changes,
    }


def read(content):
    return from_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())


def refusal(content):
    with pytest.raises(RecordError) as refused:
        read(content)
    return refused.value


@pytest.mark.parametrize("folder", ["jcz", "jcz-public"])
def test_every_reference_save_gives_its_expected_result_and_can_be_played_on(
    reference, folder, tmp_path
):
    expected = json.loads((reference / folder / "expected.json").read_text(encoding="utf-8"))
    assert expected.keys() == {path.name for path in (reference / folder).glob("*.jcz")}
    for name, result in expected.items():
        game = load(reference / folder / name)
        found = {"scores": list(game.scores), "gold": list(game.gold), "is_over": game.is_over}
        assert found == result, name
        save(game, tmp_path / "ours.json")
        assert load(tmp_path / "ours.json") == game
        assert played_at_random(game, 1).is_over


def test_their_tile_ids_are_those_of_the_reference(reference):
    facts = json.loads((reference / "tiles.json").read_text(encoding="utf-8"))
    assert {tile["id"]: tile["jcz"] for tile in facts} == THEIR_ID


def test_an_unfinished_save_keeps_its_names_and_the_rest_of_its_pack():
    game = read(a_save())
    assert (game.names, game.scores, game.is_over) == (("Ștefan", "Ana"), (4, 0), False)
    tiles = Counter(game.remaining) + Counter([game.tile, "E", "GM8", *game.discarded])
    assert tiles == Game(manual_draw=True).remaining


@pytest.mark.parametrize("form", AS_PEOPLE_SAVE_IT)
def test_a_save_as_people_pass_it_around_reads_the_same(form, tmp_path):
    path = tmp_path / "game.jcz (1).txt"
    path.write_bytes(AS_PEOPLE_SAVE_IT[form](json.dumps(a_save(), indent=2, ensure_ascii=False)))
    assert load(path) == read(a_save())


def test_the_game_ends_after_end_turn_draws_or_at_a_last_entry_end():
    assert read(a_save(draws=["E", "GM8", "#END"])).is_over
    annotations = {"drawOrder": ["BA/C", "GO/RRrr.X"], "endTurn": 5}
    assert sum(read(a_save(gameAnnotations=annotations)).remaining.values()) == 2


def test_undo_cancels_the_last_message_still_standing():
    slip = [place("E", 0, 1, 180), deploy("0.small.1", 0, 1, "City", "S"), UNDO, UNDO]
    assert read(a_save(slip + TWO_TURNS)) == read(a_save())


def test_a_save_that_stops_mid_turn_drops_a_figure_that_was_not_committed():
    game = read(a_save(TWO_TURNS[:2]))
    assert (game.phase, game.figures, game.scores) == ("figure", (), (0, 0))
    assert read(a_save(TWO_TURNS[:4])).phase == "gold"


def test_a_nugget_with_only_one_cell_is_not_in_the_save():
    game = read(a_save([place("GM8", 1, 0), COMMIT], draws=["GM8"]))
    assert game.board_gold == {(0, 0): 1, (1, 0): 1}


def test_a_figure_without_its_set_turns_the_expansion_on_but_adds_no_tiles():
    game = read(a_save(setup={"elements": ELEMENTS | {"big-follower": 1, "pig-herd": False}}))
    assert game.expansions == ("gold", "inns")
    assert not [tile for tile in game.remaining if tile.startswith("IC")]


def test_house_rules_are_read():
    setup = {"elements": {"small-follower": 7, "gold": 1}, "rules": {"tiny-city-scoring": "2"}}
    game = read(a_save(setup=setup))
    assert (game.farmers, game.tiny_city, game.scores) == (False, 2, (2, 0))


def test_a_river_tile_that_only_jcloisterzone_would_discard_is_left_out():
    course = [("RI10", 1, 0, 0), ("RI7", 1, 1, 90), ("RI10", 1, 2, 90), ("RI7", 0, 2, 0)]
    course += [("RI9", -1, 2, 180), ("RI2", -1, 1, 270)]
    replay = [message for turn in course for message in (place(*turn), COMMIT)]
    draws = [tile for tile, *_ in course]
    game = read(a_save(replay, [*draws[:-1], "RI5", "RI2"], RIVER))
    assert len(game.board) == 7
    assert "RI5" not in {*game.remaining, *game.discarded, game.tile}


def test_contested_gold_goes_from_the_cell_with_the_most_claimants_first():
    turns = ("W -1,0 0; follower road E", "GM2 0,-1 180; gold 0,0; follower city S", "N 1,-1 270")
    game = after(*turns, "L 1,0 0...")
    habits.end_turn(game, Move.parse("pass"))
    assert (game.gold, str(game.moves[-1])) == ((0, 2), "take 0,0")


def test_a_name_with_broken_characters_is_refused_in_words_that_can_be_written_down():
    error = refusal(a_save([{"type": "BID\ud800\x1b"}]))
    assert error.params["name"] == "BID  "
    assert str(error).isascii() and str(error).isprintable()


def with_sets(**sets):
    return a_save(setup={"sets": {"basic:1": 1, "goldmines": 1} | sets})


@pytest.mark.parametrize(
    ("content", "name"),
    [
        (with_sets(**{"princess-and-dragon:1": 1}), "princess-and-dragon"),
        (with_sets(**{"river/2:1": 1}), "river/2"),
        (with_sets(**{"basic:1": 2}), "2 copies of the set 'basic:1'"),
        (with_sets(**{"river/1:2": 1}), "mixed editions"),
        (with_sets(**{"inns-and-cathedrals:1": 1}), "without the element 'inn'"),
        (a_save(setup={"sets": {"goldmines": 1}}), "'basic'"),
        (a_save(setup={"sets": {"basic:2": 1}}), "without the element 'abbot'"),
        (
            a_save(setup={"elements": ELEMENTS | {"abbot": 1}}),
            "'abbot' with the tiles of edition 1",
        ),
        (a_save(setup={"elements": ELEMENTS | {"phantom": 1}}), "phantom"),
        (a_save(setup={"elements": ELEMENTS | {"tower": False}}), "tower"),
        (a_save(setup={"elements": ELEMENTS | {"farmers": False}}), "farmers"),
        (a_save(setup={"elements": ELEMENTS | {"small-follower": 8}}), "small-follower"),
        (a_save(setup={"rules": {"espace-variant": "any-tile"}}), "espace-variant"),
        (a_save(setup={"rules": {"tiny-city-scoring": "3"}}), "tiny-city-scoring"),
        (a_save(setup={"start": [{"tile": "BA/L", "x": 0, "y": 0, "rotation": 0}]}), "start"),
        (a_save(setup={"addons": {"wells": 1}}), "wells"),
        (a_save(players=[{"name": "Ana"}]), "1 player"),
        (a_save(players=[{"name": "Ana"}] * 7), "7 players"),
        (
            a_save([{"type": "BAZAAR_BID", "payload": {}}]),
            "move 1: it uses the message 'BAZAAR_BID'",
        ),
        (a_save([{"type": "PLACE_TOKEN", "payload": {"token": "BRIDGE"}}]), "BRIDGE"),
        (a_save([{"type": "RETURN_MEEPLE", "payload": {"source": "FESTIVAL"}}]), "FESTIVAL"),
        (a_save([TWO_TURNS[0], deploy("0.wagon.1", 0, -1, "City", "S")]), "wagon"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_we_lack_is_refused_by_name(content, name):
    error = refusal(content)
    assert error.code == "unsupported"
    assert name in str(error)


@pytest.mark.parametrize(
    ("content", "code", "cause"),
    [
        (a_save(appVersion="5.6.9"), "too_old", "5.6.9"),
        ({"appVersion": "4.6.1", "initialSeed": 1, "replay": []}, "too_old", "version 4"),
        (b'<?xml version="1.0"?>\n<game app-version="3.4.3"/>', "too_old", "XML"),
        (gzip.compress(b"<game/>", mtime=0), "too_old", "gzip"),
        ({"appVersion": "5.12.1", "setup": {}}, "setup_only", "set-up"),
        (a_save(appVersion="new"), "damaged", "appVersion"),
        (a_save(initialRandom=1), "damaged", "initialRandom"),
        (a_save(draws=["E", "BA/Nope"]), "damaged", "BA/Nope"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_of_jcloisterzone_are_refused_for_what_they_are(content, code, cause):
    error = refusal(content)
    assert error.code == code
    assert cause in str(error)


@pytest.mark.parametrize(
    ("replay", "cause"),
    [
        ([place("U", 1, 0)], "places the tile 'BA/RFr', but the tile drawn is 'BA/C'"),
        ([place("E", 0, -1, 0)], "must match"),
        ([place("E", 0, -1, 45)], "R45"),
        ([COMMIT], "ends before its tile"),
        ([UNDO], "nothing for UNDO"),
        ([*TWO_TURNS[:2], KNIGHT], "second decision"),
        ([*TWO_TURNS[:4], COMMIT], "ends before its gold"),
        ([TWO_TURNS[0], deploy("1.small.1", 0, -1, "City", "S")], "in player 0's turn"),
        ([TWO_TURNS[0], deploy("0.small.1", 0, 0, "City", "N")], "tile just placed lies at 0,-1"),
        ([TWO_TURNS[0], deploy("0.small.1", 0, -1, "City", "N")], "has no city N"),
        ([TWO_TURNS[0], deploy("0.small.1", 0, -1, "Field", "XX")], "location 'XX'"),
        ([TWO_TURNS[0], "PASS"], "must be an object"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_save_names_the_cause_and_the_move(replay, cause):
    error = refusal(a_save(replay))
    assert error.move_number == len(replay)
    assert str(error).startswith(f"move {len(replay)}: ")
    assert cause in str(error)


@settings(max_examples=500)
@given(st.data())
def test_any_edit_gives_a_game_or_a_record_error(data):
    try:
        assert isinstance(read(data.draw(edited(a_save()))), Game)
    except RecordError as error:
        assert len(str(error)) < 400
