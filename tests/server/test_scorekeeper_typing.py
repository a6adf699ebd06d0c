"""Typed turns: what is plain is taken, and otherwise the part at fault is named."""

import random

import pytest

from goldmines import Game
from goldmines._library.parts import FIGURE_KINDS
from goldmines._tables.scorekeeping.facing import Facing
from goldmines._tables.scorekeeping.typed import play_typed
from tests.server.kept_games import texts_of
from tests.server.positions import EVERYTHING
from tests.server.texts import catalogue
from tests.support.games import played_at_random

ROAD = "draw U; tile 1,0 0"
ROBBER = f"{ROAD}; follower road E"
BEND = "draw V; tile 1,0 90"


def typed(text, degrees=0):
    game = Game(manual_draw=True, names=["Ana", "Ștefan"], expansions=["gold", "inns"])
    game, stop = play_typed(game, text, degrees)
    return "; ".join(texts_of(game)), stop


PLAIN = {
    ROAD: [
        *("U (1,0) 0", "U [1, 0] 0°", "U 1 0 0", "U 1,0", "U,1,0,0", "U;1,0;0", "U - 1,0 - 0"),
        *("Ana: U 1,0 0", "ana U 1,0 0", "Ana's turn: U 1,0 0", "Roșu: U 1,0 0", "U: 1,0 0"),
        *("1.U 1,0 0", "- U 1,0 0", "• 1) Ana: U 1,0 0", "Turul 1: U 1,0 0", "1,U,1,0,0"),
        *("tile U at x=1 y=0", "cartonașul U la (1; 0)", "U\nU 1,0 0", "U\n1,0 0", "U 1,0 180"),
    ],
    ROBBER: [
        *("U 1,0 0 follower road", "U 1,0 0 follower road east", "U 1,0 0 meeple road E."),
        *("U 1,0 robber", "U 1,0 0 follower W", "U 1,0 0 road E follower", "U 1,0 supus drum V"),
        *("U 1,0 0\na follower on the road", "U la 1,0, cu un tâlhar", "U 1,0 TALHAR"),
    ],
    BEND: ["V 1,0 r90", "V 90 1,0", "V 1,0 -270", "V la 1,0 rotit 90º", "V 1,0 90 de grade"],
    f"{ROAD}; follower field NNW": ["U 1,0 0 follower field N", "U 1,0 țăran sus"],
    f"{ROAD}; follower field ESE": ["U 1,0 farmer south-west", "U 1,0 supus camp SSV"],
    f"{ROAD}; big road E": ["U 1,0 big follower on the road", "U 1,0 supusul mare pe drum"],
    f"{ROAD}; pass": ["U 1,0 no figure", "U 1,0 fără figurină", "U 1,0 fara supus"],
    f"{ROAD}; pass; draw V; tile 2,0 90": ["U 1,0 0, V 2,0 90", "Ana: U 1,0\nstefan: V 2,0 90"],
    "draw A; tile 0,1 0; follower monastery": ["A 0,1 0 monk", "A 0,1 0 supus în mijloc"],
    "draw GM7; tile 0,-1 90; gold 0,0; follower city N": [
        *("GM7 0,-1 90 follower city N gold 0,0", "gm 7 (0, - 1) cavaler, aur"),
    ],
}


@pytest.mark.parametrize("moves", PLAIN)
def test_what_is_plain_is_taken(moves):
    assert {text: typed(text) for text in PLAIN[moves]} == dict.fromkeys(
        PLAIN[moves], (moves, None)
    )


def test_sides_and_choices_are_as_the_board_is_turned():
    assert typed("U 0,1 farmer right", 90) == (f"{ROAD}; follower field NNW", None)
    assert typed("V 0,1", 90)[1].choices == ["90", "180"]
    assert sorted(typed("U 5,5", 90)[1].choices) == ["-1,0", "0,-1", "0,1"]


@pytest.mark.parametrize(
    ("phrase", "code", "part", "choices"),
    [
        ("Z 0,-1 0", "unknown_tile", "Z", "C D E F G GM2"),
        ("RI3 0,-1", "not_in_bag", "RI3", "C D E F G GM2"),
        ("0,-1 0", "which_tile", "0,-1 0", "C D E F G GM2"),
        ("V 1", "which_cell", "1", "-1,0 0,1 1,0"),
        ("V 5,5 0", "not_adjacent", "5,5", "-1,0 0,1 1,0"),
        ("V 0,-1 0", "edge_mismatch", "0,-1", "-1,0 0,1 1,0"),
        ("V 1,0", "which_rotation", "1,0", "0 90"),
        ("V 1,0 45", "which_rotation", "45", "0 90"),
        ("V;1,0;180", "edge_mismatch", "180", "0 90"),
        ("U 1,0 0 7", "unexpected", "7", ""),
        ("U 1,0 0 gold 0,0", "unexpected", "gold 0,0", ""),
        ("U 1,0 robber farmer N", "unexpected", "farmer N", ""),
        ("U 1,0 0 folower road", "unknown_word", "folower", "follower"),
        ("U 1,0 0 supus drun", "unknown_word", "drun", "drum"),
        ("U y=0 x=1", "unknown_word", "y", ""),
        ("U 1,0 0 road E", "which_figure", "road E", "follower big"),
        ("U 1,0 0 pig field N", "no_figure", "pig field N", "follower big"),
        ("U 1,0 farmer east", "which_spot", "farmer east", "field NNW field ESE"),
        ("U 1,0 knight", "no_such_spot", "knight", "road E field NNW field ESE"),
        ("Ștefan: U 1,0 0", "wrong_player", "Ștefan", "Ana"),
    ],
)
def test_nothing_is_guessed_and_the_part_at_fault_is_named(phrase, code, part, choices):
    moves, stop = typed(phrase)
    assert (moves, stop.code, stop.part) == ("", code, part)
    assert " ".join(stop.choices[:6]) == choices


@pytest.mark.parametrize(
    ("text", "code", "choices"),
    [
        ("U 1,0\nGM6 0,-1 180 knight", "gold_missing", ["0,0", "1,0"]),
        ("U\nV 1,0 0", "tile_missing", ["-1,0", "0,1", "1,0"]),
        ("E 0,-1\nC 0,1 0", "no_place", []),
    ],
)
def test_a_decision_that_was_left_out_is_asked_for(text, code, choices):
    stop = typed(text)[1]
    assert (stop.phrase, stop.code, stop.choices) == (text.split("\n")[1], code, choices)


@pytest.mark.parametrize(("language", "degrees"), [("en", 0), ("ro", 270)])
def test_a_whole_game_can_be_typed_in_the_words_of_the_page(language, degrees):
    texts, start = catalogue(language), Game(4, expansions=EVERYTHING, manual_draw=True)
    game, lines = played_at_random(start.copy(), 3), []
    facing, cell = Facing(game, degrees), None
    for move in game.moves:
        cell = move.cell if move.kind == "tile" else cell
        seen = facing.move(move, cell)
        feature, _, side = (seen.spot or "").partition(" ")
        keys = [f"figure.{seen.kind}", f"feature.{feature}", f"side.{side}"]
        is_worded = seen.kind in FIGURE_KINDS.values() or seen.kind in ("mage", "witch")
        words = ", ".join(texts[key] for key in keys if key in texts)
        at = " {},{}".format(*seen.cell) if seen.cell else ""
        lines.append(words + at if is_worded or seen.kind == "recall" else str(seen))
    assert {move.kind for move in game.moves} >= set(FIGURE_KINDS.values())
    assert play_typed(start, "\n".join(lines), degrees) == (game, None)
    assert typed(texts["keeper.type_example"])[1] is None


def test_no_text_breaks_the_reader():
    words = [
        *" ".join(text for texts in PLAIN.values() for text in texts).split(),
        *("\n", "#", '"', ";", "take", "draw", "tile", "recall", "9" * 5000, "\ud800", "٣", "²"),
    ]
    chance, codes = random.Random(1), set()
    for _ in range(1000):
        text = " ".join(chance.choices(words, k=chance.randrange(7)))
        stop = typed(f"{chance.choice(['', 'U;', 'GM8 1,0 0;'])}\n{text}")[1]
        codes.add(stop and stop.code)
        assert not stop or (text.endswith(stop.rest) and stop.rest.startswith(stop.phrase))
    assert None in codes
    assert {f"error.{code}" for code in codes if code} <= set(catalogue("en"))
