"""Saves with the Flier, the Ferries, Mage and Witch, Crop Circles and the Dragon."""

import json
import runpy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goldmines import TILES, Game, RecordError
from goldmines._library.records import to_record
from goldmines._library.records.jcz.refusals import DIFFERENT
from tests.library.test_jcz import as_the_page_says
from tests.support.games import after, played, reference_games
from tests.support.json_edits import edited
from tests.support.saves import COMMIT, UNDO, as_save, message, read, refusal
from tests.support.slow import IS_SLOW_RUN

DRAGON_AND_WITCH = ("PD17 -1,0 0", "MW5 -1,-1 90; witch city E at -1,-1", "PD16 1,0 0; pass")
BUILDERS = ["U", "FE3", "U", "U", "U"]
ALIKE = (
    "U 1,0 0; follower road E",
    "CC1 2,0 0; pass; crop add; follower road E at 1,0",
    "B 0,1 0; fairy follower road E at 1,0",
)
REMOVAL = "CC2 2,1 0; pass; crop remove; remove follower road E at 1,0"


def with_alike_followers(*turns):
    return after(*ALIKE, *turns, expansions=["crops", "dragon"])


def cut(save, count):
    return read(save | {"replay": save["replay"][:count]})


@pytest.mark.parametrize("name", ["flier", "ferries", "mage", "crops", "dragon", "mixed", "all"])
def test_games_that_jcloisterzone_refereed_come_back_from_a_save(reference, name):
    check_turn = runpy.run_path(str(reference / "check_more.py"))["check_turn"]
    for record in reference_games(reference, name, "games-more")[: None if IS_SLOW_RUN else 2]:
        dealt = {"deck": record["deck"], "dice": record.get("dice")}
        game = Game(record["players"], expansions=record["expansions"], **dealt)
        for turn in record["turns"]:
            game = check_turn(game, turn)
        again = read(as_save(game))
        assert (again.scores, again.gold, again.is_over) == (game.scores, game.gold, True)
        assert (again.figures, again.rolls) == (game.figures, game.rolls)


@pytest.mark.parametrize("name", ["ferries", "mage", "crops", "dragon", "all"])
def test_a_save_that_is_cut_opens_at_an_earlier_position_of_the_same_game(reference, name):
    whole = json.loads((reference / "jcz-more" / f"{name}.jcz").read_bytes())
    moves, made = read(whole).moves, 0
    for count in range(0, len(whole["replay"]), 1 if IS_SLOW_RUN else 59):
        game = cut(whole, count)
        assert game.moves == moves[: len(game.moves)]
        assert len(game.moves) >= made
        assert game.phase in ("tile", "gold", "magic", "figure", "crop", "add", "remove")
        made = len(game.moves)


def test_before_the_first_commit_only_the_tile_and_the_magic_move_stand():
    save = as_save(after(*DRAGON_AND_WITCH, expansions=["mage", "dragon"]))
    kinds = [each["type"] for each in save["replay"]]
    with_witch = kinds.index("MOVE_NEUTRAL_FIGURE") + 1
    assert cut(save, with_witch - 1).phase == "magic"
    assert cut(save, with_witch).witch == ((-1, -1), "city E")
    save["replay"].append(message("MOVE_NEUTRAL_FIGURE", figureId="dragon.1", to=[0, 0]))
    assert (read(save).phase, read(save).dragon) == ("figure", (-1, 0))


def test_an_added_or_removed_follower_counts_only_with_its_commit():
    save = as_save(with_alike_followers(REMOVAL))
    assert [(g.phase, len(g.figures)) for g in (cut(save, -1), read(save))] == [
        ("remove", 2),
        ("tile", 1),
    ]
    save["replay"][-1] = save["replay"][0]
    assert "'PLACE_TILE' comes where a COMMIT is due" in str(refusal(save))


def test_the_fairy_moving_between_alike_followers_is_a_pass_and_she_then_has_the_other():
    save = as_save(with_alike_followers("U -1,0 0", "U -2,0 0", "U -3,0 0", "U -4,0 0"))
    (joining,) = [each for each in save["replay"] if "fairy.1" in json.dumps(each)]
    game = read(save)
    save["replay"][-2] = joining
    assert "the fairy is with that follower already" in str(refusal(save))
    save["replay"][-2] = json.loads(json.dumps(joining).replace("small.1", "small.2"))
    assert read(save) == game


def test_a_choice_of_crop_that_jcloisterzone_skips_is_played_as_add():
    for game in (
        after("CC1 1,0 0; pass; crop add", expansions=["crops"]),
        after("CC4 1,0 0; follower road W; crop add", expansions=["crops"], farmers=False),
    ):
        save = as_save(game)
        assert "CIRCLE" not in json.dumps(save["replay"])
        assert read(save).moves == game.moves


def test_a_player_who_could_add_only_a_big_follower_that_the_save_lacks_passes():
    game = Game(expansions=["inns", "crops"], deck=[*"BBBBUUUUUUUUVV", "CC3", "V"])
    while game.phase != "crop":
        is_placing = game.phase == "figure" and game.to_move == 0
        moves = [m for m in game.legal_moves() if m.kind != "big"]
        fields = [m for m in moves if is_placing and "field" in str(m)]
        game.play((fields or moves)[0 if is_placing else -1])
    assert game.supply[0] == 0
    game.play("crop add")
    game.play("pass")
    save = as_save(game)
    assert save["replay"].pop() == message("PASS")
    assert read(save).phase == "add"
    del save["setup"]["elements"]["big-follower"]
    assert read(save).moves == game.moves


def test_the_mage_or_the_witch_leaves_by_a_message_only_if_both_are_on_the_board():
    start = ("A 1,0 90", "A -1,0 270", "MW5 0,-1 0; mage city N at 0,-1", "B 1,-1 0")
    alone = ("PD3 1,-2 90", "MW6 0,-2 270; dismiss mage")
    both = (
        "B 1,-2 0",
        "PD3 1,-3 90",
        "MW6 0,-3 270; witch city N at 0,-3",
        "F 0,-2 90; dismiss witch",
    )
    for turns, messages in ((alone, 0), (both, 1)):
        game = after(*start, *turns, expansions=["mage", "dragon"])
        assert json.dumps(as_save(game)).count('"to": null') == messages
        assert read(as_save(game)).moves == game.moves


def test_a_lone_pass_declines_the_ferries_where_no_figure_could_be_placed():
    turns = ("FE2 1,0 0; pass; ferry E W at 1,0", "PD17 2,0 0; pass; pass")
    game = after(*turns, expansions=["ferries", "dragon"])
    save = as_save(game)
    assert [each["type"] for each in save["replay"][-3:]] == ["PLACE_TILE", "PASS", "COMMIT"]
    assert read(save).moves == game.moves
    del save["replay"][-2]
    assert "ends in its ferry phase" in str(refusal(save))


def test_an_unfinished_save_deals_no_dragon_tile_before_a_volcano():
    save = as_save(after("U 1,0 0", expansions=["dragon"]))
    save["gameAnnotations"]["drawOrder"] = ["BA/RFr"]
    for number in range(20):
        deck = to_record(read(save | {"initialRandom": number / 20}))["deck"]
        marks = [mark for tile in deck for mark in TILES[tile].marks]
        assert marks.index("volcano") < marks.index("dragon")


def test_their_rules_are_read_where_they_name_what_we_play():
    save = as_save(after("U 1,0 0", expansions=["dragon", "crops", "flier"]))
    game = read(save)
    save["setup"]["elements"] |= {"flier": True, "corn-circle": True}
    for rule, ours, theirs in [
        ("princess-action", "may", "must"),
        ("fairy-placement", "next-follower", "on-tile"),
        ("dragon-move", "before-scoring", "after-scoring"),
    ]:
        save["setup"]["rules"] = {rule: ours}
        assert read(save) == game
        save["setup"]["rules"] = {rule: theirs}
        assert f"{rule!r} to {theirs!r}, and goldmines reads only {ours!r}" in str(refusal(save))


def saves_of_the_differences():
    eaten = after(*DRAGON_AND_WITCH, expansions=["mage", "dragon"])
    eaten.play("dragon -1,-1")
    joined = after(
        "FE3 1,0 0; pass; ferry N W at 1,0",
        "MW5 0,-1 0; mage road E at 0,0",
        "MW6 0,-2 180; witch road E at 1,0",
        "U -1,0 0; pass; ferry E W at 1,0",
        expansions=["mage", "ferries"],
    )
    stranded = played(
        "tile -1,0 0; follower road E",
        "tile -2,0 0; follower road S; ferry E W at -2,0",
        "tile -3,0 0; builder road E; ferry E S at -2,0",
        "tile 1,0 0; builder road E; ferry N E at -2,0",
        deck=BUILDERS,
        expansions=["traders", "ferries"],
    )
    taken = json.dumps(as_save(with_alike_followers(REMOVAL))).replace("small.2", "small.1")
    return {
        "dragon_meets_magic": as_save(eaten),
        "ferry_joins_magic": as_save(joined),
        "ferry_strands_builder": as_save(stranded),
        "fairy_left_behind": json.loads(taken),
    }


def test_each_case_that_jcloisterzone_plays_otherwise_is_refused_unless_it_was_undone():
    saves = saves_of_the_differences()
    assert saves.keys() == DIFFERENT.keys()
    for fault, save in saves.items():
        error = refusal(save)
        assert (error.code, error.params["fault"]) == ("unsupported", fault)
        assert all("JCloisterZone" in as_the_page_says(error, each) for each in ("en", "ro"))
        save["replay"][error.move_number :] = [UNDO]
        assert not read(save).is_over


def test_a_builder_on_the_road_that_a_ferry_has_left_goes_home_in_both():
    game = played(
        "tile -1,0 0; follower road E",
        "tile 1,0 0; follower road S; ferry E S at 1,0",
        "tile -2,0 0; builder road E",
        "tile 2,0 0; builder road E; ferry S W at 1,0",
        deck=BUILDERS,
        expansions=["traders", "ferries"],
    )
    assert read(as_save(game)).reserve["builder"] == (0, 1)


def test_a_lone_builder_whose_road_the_turn_completes_goes_home_in_both():
    game = after(
        "FE3 1,0 0; follower road E; ferry E W at 1,0",
        "A 1,1 180",
        "A -1,0 270; builder road E; ferry S W at 1,0",
        expansions=["traders", "ferries"],
    )
    assert game.feature_at((-1, 0), "road E").complete
    assert read(as_save(game)).moves == game.moves


@pytest.mark.parametrize(
    ("last", "cause"),
    [
        (message("CIRCLE_REMOVE_OR_DEPLOY", value="BOTH"), "must be DEPLOY or REMOVE"),
        (message("PLACE_TOKEN", token="FERRY", pointer={"location": "EE"}), "location 'EE'"),
        (message("MOVE_NEUTRAL_FIGURE", figureId="fairy.1", to=[1, 0]), "'to' must be an object"),
        (message("RETURN_MEEPLE", source="PRINCESS"), "'pointer'"),
        (COMMIT, "ends in its crop phase"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_message_is_named(last, cause):
    save = as_save(after(ALIKE[0], "CC1 2,0 0", expansions=["crops", "dragon"]))
    save["replay"].append(last)
    assert cause in str(refusal(save))


EDITABLE = [*saves_of_the_differences().values()]


@settings(max_examples=200)
@given(st.data())
def test_any_edit_gives_a_game_or_a_record_error(data):
    save = data.draw(st.sampled_from(EDITABLE))
    try:
        assert isinstance(read(save | {"replay": data.draw(edited(save["replay"]))}), Game)
    except RecordError as error:
        assert len(str(error)) < 400
