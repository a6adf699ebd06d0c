import gzip
import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goldmines import TILES, Game, Move, RecordError, load, save
from goldmines._library.expansions import ALL
from goldmines._library.records.jcz import habits
from goldmines._library.records.jcz.refusals import UNSUPPORTED
from goldmines._library.records.jcz.tiles import THEIR_ID
from tests.server.texts import catalogue, forms
from tests.support.games import after, played_at_random, reference_tiles
from tests.support.json_edits import AS_PEOPLE_SAVE_IT, edited
from tests.support.saves import (
    COMMIT,
    ELEMENTS,
    KNIGHT,
    RIVER,
    TWO_TURNS,
    UNDO,
    a_save,
    deploy,
    place,
    read,
    refusal,
)


@pytest.mark.parametrize("folder", ["jcz", "jcz-public", "jcz-more"])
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


def test_a_save_with_flights_gives_its_expected_result_and_opens_wherever_it_is_cut(reference):
    whole = json.loads((reference / "jcz-more" / "flier.jcz").read_bytes())
    expected = json.loads((reference / "jcz-more" / "expected.json").read_bytes())["flier.jcz"]
    game = read(whole)
    assert {"scores": [*game.scores], "gold": [*game.gold], "is_over": game.is_over} == expected
    flight = next(n for n, m in enumerate(whole["replay"]) if "FlyingMachine" in json.dumps(m))
    before, *in_the_air = (
        read(whole | {"replay": whole["replay"][: flight + n]}) for n in range(3)
    )
    assert [(each.moves, each.rolls) for each in in_the_air] == [(before.moves, ())] * 2
    del whole["replay"][flight]["payload"]["random"]
    assert "'random' must be a number" in str(refusal(whole))


def test_their_tile_ids_are_those_of_the_reference(reference):
    facts = reference_tiles(reference)
    sets = {"base", *(name for name, expansion in ALL.items() if expansion.jcz.set)}
    read = [tile for tile in facts if TILES[tile.get("replaces") or tile["id"]].set in sets]
    assert {tile["id"]: tile["jcz"] for tile in read} == THEIR_ID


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
    habits.end_turn(game, [Move.parse("pass")])
    assert (game.gold, str(game.moves[-1])) == ((0, 2), "take 0,0")


def test_a_name_with_broken_characters_is_refused_in_words_that_can_be_written_down():
    error = refusal(a_save([{"type": "BID\ud800\x1b"}]))
    assert error.params["name"] == "BID  "
    assert str(error).isascii() and str(error).isprintable()


def with_sets(**sets):
    return a_save(setup={"sets": {"basic:1": 1, "goldmines": 1} | sets})


def with_elements(**elements):
    return a_save(setup={"elements": ELEMENTS | elements})


def after_a_tile(message):
    return a_save([TWO_TURNS[0], message])


OTHER_START = [{"tile": "BA/L", "x": 0, "y": 0, "rotation": 0}]
# The save, the fault, what is at fault, and words of the message.
LACKING = [
    (with_sets(**{"tower:1": 1}), "unknown_set", "tower:1", "uses the expansion 'tower:1'"),
    (with_sets(**{"river/2:1": 1}), "unknown_set", "river/2:1", "river/2"),
    (with_sets(**{"river/1:3": 1}), "unknown_edition", "river/1:3", "an edition"),
    (with_sets(**{"corn-circles/1": 1}), "unknown_edition", "corn-circles/1", "an edition"),
    (with_sets(ferries=1), "element_off", "ferry", "without the element 'ferry'"),
    *(
        (with_elements(**{name: 1}), "element_without_set", name, f"without the set '{needed}")
        for name, needed in [
            ("flier", "flier"),
            ("ferry", "ferries"),
            ("witch", "mage-and-witch"),
            ("corn-circle", "corn-circles/2"),
            ("fairy", "princess-and-dragon"),
        ]
    ),
    (
        a_save([{"type": "MOVE_NEUTRAL_FIGURE", "payload": {"figureId": "count.1"}}]),
        *("unknown_piece", "count.1", "the piece 'count.1'"),
    ),
    (with_sets(**{"basic:1": 2}), "set_copies", "basic:1", "2 copies of the set 'basic:1'"),
    (with_sets(**{"river/1:2": 1}), "mixed_editions", "basic:1, river/1:2", "mixed editions"),
    (with_sets(**{"inns-and-cathedrals:1": 1}), "element_off", "inn", "without the element 'inn'"),
    (a_save(setup={"sets": {"goldmines": 1}}), "no_base_set", "basic", "leaves out"),
    (a_save(setup={"sets": {"basic:2": 1}}), "element_off", "abbot", "without"),
    (with_elements(abbot=1), "element_edition", "abbot", "'abbot' with the tiles of edition 1"),
    (with_elements(phantom=1), "unknown_element", "phantom", "phantom"),
    (with_elements(tower=False), "unknown_element", "tower", "names the element 'tower'"),
    (with_elements(farmers=False), "element_value", "farmers", "'farmers' to false"),
    (with_elements(**{"small-follower": 8}), "element_value", "small-follower", "only 7"),
    (a_save(setup={"rules": {"barn": "any"}}), "unknown_rule", "barn", "the rule 'barn'"),
    (a_save(setup={"rules": {"tiny-city-scoring": "3"}}), "rule_value", "tiny-city-scoring", "'3'"),
    (a_save(setup={"start": OTHER_START}), "other_start", "start", "BA/L"),
    (a_save(setup={"addons": {"wells": 1}}), "add_on", "wells", "wells"),
    (a_save(players=[{"name": "Ana"}]), "one_player", "players", "for 1 player,"),
    (a_save(players=[{"name": "Ana"}] * 7), "many_players", "players", "7 players"),
    (a_save([{"type": "BID"}]), "unknown_message", "BID", "move 1: it uses the message 'BID'"),
    (
        a_save([{"type": "PLACE_TOKEN", "payload": {"token": "BRIDGE"}}]),
        *("unknown_token", "BRIDGE", "the token 'BRIDGE'"),
    ),
    (
        a_save([{"type": "RETURN_MEEPLE", "payload": {"source": "FESTIVAL"}}]),
        *("unknown_return", "FESTIVAL", "back by 'FESTIVAL'"),
    ),
    (after_a_tile(deploy("0.wagon.1", 0, -1, "City", "S")), "unknown_figure", "wagon", "wagon"),
    (after_a_tile(deploy("0.small.1", 0, -1, "Tower", "I")), "unknown_feature", "Tower", "Tower"),
]


def as_the_page_says(error, language):
    """Raises if the text has a blank that the error does not fill."""
    text = forms(catalogue(language)[f"error.{error.params.get('fault', error.code)}"])[-1]
    return text.format(**error.params)


def test_what_we_lack_is_refused_by_name_and_for_its_own_reason():
    assert {fault for _, fault, _, _ in LACKING} == set(UNSUPPORTED)
    for content, fault, name, words in LACKING:
        error = refusal(content)
        found = (error.code, error.params["fault"], error.params["name"])
        assert found == ("unsupported", fault, name)
        assert words in str(error)
        assert as_the_page_says(error, "en") != as_the_page_says(error, "ro")


@pytest.mark.parametrize(
    ("content", "code", "cause", "on_the_page"),
    [
        (a_save(appVersion="5.6.9"), "too_old", "5.6.9", "5.6.9"),
        ({"appVersion": "4.6.1", "initialSeed": 1}, "too_old", "version 4.6.1", "4.6.1"),
        ({"appVersion": "5.4.0", "initialSeed": 1}, "too_old", "version 5.4.0", "5.4.0"),
        ({"appVersion": "5.12.0", "initialSeed": 1}, "too_old", "old format", "old format"),
        (b'<?xml version="1.0"?>\n<game app-version="3.4.3"/>', "too_old", "XML", "3 or older"),
        (b'<?xml version="1.0"?>\n<gameList/>', "not_json", "not valid JSON", "not a saved"),
        (gzip.compress(b"{}", mtime=0), "too_old", "gzip", "Unpack"),
        ({"appVersion": "5.12.1", "setup": {}}, "setup_only", "set-up", "set-up"),
        ({"appVersion": "1.0", "name": "a chart"}, "foreign", "neither", "neither"),
        (a_save(appVersion="new"), "damaged", "appVersion", "appVersion"),
        (a_save(initialRandom=1), "damaged", "initialRandom", "initialRandom"),
        (a_save(players=[]), "damaged", "no players", "no players"),
        (a_save(draws=["E", "BA/Nope"]), "damaged", "BA/Nope", "BA/Nope"),
        (a_save(draws=["RI2"]), "damaged", "none left", "none is left"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_are_refused_for_what_they_are(content, code, cause, on_the_page):
    error = refusal(content)
    assert error.code == code
    assert cause in str(error)
    assert on_the_page in as_the_page_says(error, "en")


@pytest.mark.parametrize(
    ("replay", "cause"),
    [
        ([place("U", 1, 0)], "places the tile 'BA/RFr', but the tile drawn is 'BA/C'"),
        ([place("E", 0, -1, 0)], "must match"),
        ([place("E", 0, -1, 45)], "R45"),
        ([COMMIT], "ends in its tile phase"),
        ([UNDO], "nothing for UNDO"),
        ([*TWO_TURNS[:2], KNIGHT], "second decision"),
        ([*TWO_TURNS[:4], COMMIT], "ends in its gold phase"),
        ([TWO_TURNS[0], deploy("1.small.1", 0, -1, "City", "S")], "the decision is player 0's"),
        ([TWO_TURNS[0], deploy("0.small.1", 0, 0, "City", "N")], "tile just placed lies at 0,-1"),
        ([TWO_TURNS[0], deploy("0.small.1", 0, -1, "City", "N")], "has no city N"),
        ([TWO_TURNS[0], deploy("0.small.1", 0, -1, "Field", "XX")], "location 'XX'"),
        ([TWO_TURNS[0], deploy("small", 0, -1, "City", "S")], "'meepleId' must be like"),
        ([TWO_TURNS[0], "PASS"], "must be an object"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_save_names_the_cause_and_the_move(replay, cause):
    error = refusal(a_save(replay))
    assert error.move_number == len(replay)
    assert str(error).startswith(f"move {len(replay)}: ")
    assert cause in str(error)
    assert as_the_page_says(error, "en") != as_the_page_says(error, "ro")


@settings(max_examples=500)
@given(st.data())
def test_any_edit_gives_a_game_or_a_record_error(data):
    try:
        assert isinstance(read(data.draw(edited(a_save()))), Game)
    except RecordError as error:
        assert len(str(error)) < 400
