"""Kept games with ferries, magic, robbers, messages, crop circles and the dragon."""

import random

import pytest

from goldmines import EXPANSIONS, Game, Move
from goldmines._tables.scorekeeping.correcting import carry_on
from goldmines._tables.scorekeeping.facing import Facing, turned_cell, unturned_move
from goldmines._tables.scorekeeping.turns import turns_of
from goldmines._tables.scorekeeping.typed import play_typed
from goldmines._tables.scorekeeping.typed.parts import parts_of
from goldmines._tables.scorekeeping.typed.words import words_with
from tests.server.kept_games import kept, position, texts_of
from tests.server.texts import catalogue
from tests.support.games import played_at_random

SETS = ["ferries", "mage", "robbers", "crops", "dragon", "inns"]
NAMES = ["Ana", "Ștefan", "Ion Pop"]
# Each player holds something: Ana the road, Ștefan the city, and Ion Pop a monastery.
HELD = "U 1,0 follower road; N 0,-1 180 knight; B 0,1 monk"
WOKEN = f"{HELD}; PD1 1,1"
# Ana is about to complete her road of five, and so to read a message.
POST = "U 1,0 follower road; U 2,0; B 0,1; W 3,0 0; E 0,-1 180; B 1,1"
READ = "W -1,0 0"
TWO_ROADS = "W 1,0 0 follower road E; W -1,0 0 follower road W; B 0,1"


def typed(text, degrees=0, expansions=SETS):
    return play_typed(Game(3, manual_draw=True, names=NAMES, expansions=expansions), text, degrees)


def entered(text, **settings):
    game, stop = typed(text, **settings)
    assert stop is None, text
    return game


def after_the_tile(before, turn):
    expansions = ["messengers"] if before == POST else SETS
    last = turns_of(entered(f"{before}; {turn}", expansions=expansions))[-1]
    return "; ".join(map(str, last.moves[2:]))


WAYS = {
    (HELD, "pass; ferry E W at 2,0"): [
        *("FE2 2,0 0 ferry E W at 2,0", "FE2 2,0 0 ferry west east", "FE2 2,0 0 bac est vest"),
        "FE2 2,0 0, the ferry goes from left to right",
    ],
    (HELD, "witch city E at 0,-1; follower field NNW"): [
        "MW5 0,2 90 witch city E at 0,-1 follower field NNW",
        "MW5 0,2 90 farmer north, the witch on the city at 0,-1",
        "MW5 0,2 90 vrăjitoarea în oraș la 0,-1, țăran nord",
    ],
    (HELD, "pass; robber 0; follower road E"): [
        "RO2 0,2 0 pass robber 0 follower road",
        "RO2 0,2 0 follower road, Stefan: robber on space 0",
        "RO2 0,2 0 no robber, hoț 0, tâlhar",
        "RO2 0,2 0\nȘtefan: robber 0\nAna: follower road",
    ],
    (HELD, "robber 0; robber 0; pass"): ["RO2 0,2 0 no figure, robber 0, Ștefan 0"],
    (HELD, "fairy follower road E at 1,0"): [
        *("U 2,0 fairy follower road W at 1,0", "U 2,0 fairy", "U 2,0 zâna lângă supus la 1,0"),
    ],
    (HELD, "princess follower city E at 0,-1 of 1"): [
        "PD20 1,-1 0 princess follower city S at 0,-1 of 1",
        *("PD20 1,-1 0 princess", "PD20 1,-1 0 princess, the knight of Ștefan"),
        "PD20 1,-1 0 prințesa, cavalerul lui Stefan",
    ],
    (HELD, "big field NNW at 1,0"): ["PD8 2,0 0 through the portal, big field north at 1,0"],
    (WOKEN, "pass; dragon 0,1; dragon 0,0; dragon 1,0; dragon 2,0"): [
        "PD16 2,0 0 dragon 0,1 dragon 0,0 dragon 1,0 dragon 2,0",
        "PD16 2,0 0 dragon 0,1 0,0 1,0",
        "PD16 2,0 0 the dragon goes west, north, east",
        "PD16 2,0 0 dragonul V N E E",
    ],
    (TWO_ROADS, "pass; crop add; pass; follower road E at 1,0"): [
        "CC1 0,2 0 crop add pass follower road E at 1,0",
        "CC1 0,2 0 crop circle: add, follower at 1,0",
        "CC1 0,2 0 adaugă, Ana supus",
    ],
    (
        TWO_ROADS,
        "pass; crop remove; remove follower road W at -1,0; remove follower road E at 1,0",
    ): [
        *("CC1 0,2 0 crop remove", "CC1 0,2 0 cerc scoate, scoate supusul de la 1,0"),
        "CC1 0,2 0 crop remove follower at 1,0, follower at -1,0",
    ],
    (POST, "pass; reveal knights; seal; advance messenger"): [
        f"{READ} reveal knights seal advance messenger",
        f"{READ} message: knights, takes the seal, messenger",
        f"{READ} mesaj cavaleri, sigiliu, avansează mesagerul",
    ],
    (POST, "pass; reveal tile; act"): [
        f"{READ} message extra turn, obeys",
        f"{READ} mesaj tile act",
    ],
}


@pytest.mark.parametrize(("before", "moves"), WAYS)
def test_each_decision_is_read_as_people_write_it(before, moves):
    texts = WAYS[before, moves]
    assert {text: after_the_tile(before, text) for text in texts} == dict.fromkeys(texts, moves)


@pytest.mark.parametrize(
    ("before", "turn", "code", "choice"),
    [
        (HELD, "FE2 2,0 0 ferry west", "which_move", "ferry S W at 2,0"),
        (HELD, "FE2 2,0 0 ferry N S", "no_such_roads", "ferry E W at 2,0"),
        (HELD, "FE2 2,0 0, U 1,1 0", "ferry_missing", "ferry E S at 2,0"),
        (HELD, "MW5 0,2 90 mage road", "which_cell", "1,0"),
        (HELD, "MW5 0,2 90 mage monastery at 0,1", "wrong_feature", "1,0"),
        (HELD, "MW5 0,2 90 knight east", "magic_missing", "0,-1"),
        (HELD, "RO2 0,2 0 robber 7", "which_number", "0"),
        (HELD, "RO2 0,2 0 Ion Pop robber 0", "wrong_player", "Ana"),
        (HELD, "U 2,0 fairy knight at 0,-1", "no_such_follower", "1,0"),
        (HELD, "U 2,0 princess", "no_princess", None),
        (WOKEN, "PD16 2,0 0 dragon south", "not_a_step", "0,1"),
        (WOKEN, "PD16 2,0 0 dragon west, U 3,0", "dragon_missing", "0,-1"),
        (TWO_ROADS, "CC1 0,2 0 crop", "which_move", "crop add"),
        (TWO_ROADS, "CC1 0,2 0 crop add follower road at 0,0", "nobody_to_join", "-1,0"),
        (POST, f"{READ} seal", "reveal_missing", "reveal road"),
        (POST, f"{READ} message return act", "pick_a_follower", "seal"),
    ],
)
def test_nothing_is_guessed(before, turn, code, choice):
    expansions = ["messengers"] if before == POST else SETS
    stop = typed(f"{before}; {turn}", expansions=expansions)[1]
    assert (stop.phrase, stop.code) == (turn, code)
    assert choice in stop.choices if choice else not stop.choices


@pytest.mark.parametrize("text", ["RO2 1,0 0 Blue robber 0", "RO2 1,0 0\nalbastru: hoț 0"])
def test_a_player_with_no_name_goes_by_their_colour(server, text):
    shown = position(server, kept(expansions=["robbers"]), typed=text)
    assert shown["view"]["page"]["extras"]["robbers"] == [None, 0]


@pytest.mark.parametrize("language", ["en", "ro"])
def test_the_pages_examples_are_read_as_the_moves_that_they_show(language):
    texts = catalogue(language)
    examples = [texts.get(f"keeper.example.{name}", "") for name in sorted(EXPANSIONS)]
    lines = "\n".join(examples).split("\n")
    kinds = [part.kind for line in lines for part in parts_of(line, words_with(EXPANSIONS), {})]
    assert " ".join(kinds) == (
        "crop follower dragon dragon dragon fairy princess ferry witch reveal seal advance robber"
    )


def test_no_text_breaks_the_reader():
    words = " ".join(["99999 -1", *(text for texts in WAYS.values() for text in texts)]).split()
    chance, codes = random.Random(1), set()
    for (before, _), texts in WAYS.items():
        game = entered(before, expansions=["messengers"] if before == POST else SETS)
        for _ in range(60):
            start = texts[0].split()[: chance.randrange(3, 7)]
            text = " ".join(start + chance.choices(words, k=chance.randrange(5)))
            stop = play_typed(game, text, 0)[1]
            codes.add(stop and f"error.{stop.code}")
    assert codes - set(catalogue("en")) == {None}


def a_whole_game(players, seed):
    start = Game(players, expansions=EXPANSIONS, manual_draw=True)
    return start, played_at_random(start.copy(), seed)


@pytest.mark.parametrize(("players", "degrees"), [(2, 90), (6, 180)])
def test_a_game_with_everything_is_typed_a_turn_a_line_on_a_turned_board(players, degrees):
    start, game = a_whole_game(players, 1)
    seen, lines = Facing(game, degrees), []
    for turn in turns_of(game):
        moves = [seen.move(move, turn.placement and turn.placement.cell) for move in turn.moves]
        lines.append(" ".join(map(str, moves)))
    assert play_typed(start, "\n".join(lines), degrees) == (game, None)
    outcome = carry_on(start, turns_of(game))
    assert (start, outcome.losses) == (game, [])


def test_the_new_pieces_are_shown_as_the_board_is_turned(server):
    moves = texts_of(entered(f"{WOKEN} fairy; FE2 2,0 0 ferry S W; PD16 -1,0 0 dragon west"))
    page = position(server, kept(moves, players=3, expansions=SETS), facing=90)["view"]["page"]
    assert sorted(page["pieces"]) == [
        ["dragon", [0, 0], None, 1],
        ["fairy", [0, 1], "road N", 1],
        ["ferry", [0, 2], "N W", 1],
    ]
    assert page["extras"]["walk"]["path"] == [[-1, 1], [-1, 0], [0, 0]]
    assert page["extras"]["fairy_follower"] == ["follower", 0, [0, 1], "road N"]
    assert [event[3] for event in page["events"] if event[0] == "ferry"] == ["N W"]


def test_every_choice_on_a_turned_board_is_the_games_own_move(server):
    _, game = a_whole_game(3, 2)
    steps = [step for turn in turns_of(game) for step in turn.steps]
    first_of_each = {step.move.kind: made for made, step in reversed([*enumerate(steps)])}
    for made in first_of_each.values():
        table, asked = kept(texts_of(game)[:made], players=3, expansions=EXPANSIONS), game._at(made)
        choices = position(server, table, facing=270)["view"]["page"]["choices"]
        for choice, move in zip(choices, asked.legal_moves(), strict=True):
            seen, tried = Move.parse(choice["move"]), asked.copy()
            assert choice.get("edges") == (seen.edges and list(seen.edges))
            assert not move.cell or tuple(choice["cell"]) == turned_cell(move.cell, 270)
            tried.play(unturned_move(seen, 270))
            assert tried.moves[-1] == move


def corrected(slip, right, later):
    game = entered(right)
    outcome = carry_on(game, turns_of(entered(f"{slip}; {later}"))[len(turns_of(game)) :])
    return game, [(loss.part, loss.why) for loss in outcome.losses]


def test_a_correction_leaves_each_players_decision_with_that_player():
    """Ștefan turns out to have had no follower on a road, so only Ana adds one."""
    right = TWO_ROADS.replace("-1,0 0 follower road W", "-1,0 0") + " pass"
    later = "CC1 0,2 0 crop add follower at -1,0, big at 1,0"
    game, losses = corrected(TWO_ROADS, right, later)
    assert (texts_of(game)[-1], losses) == ("big road E at 1,0", [("add", "pick_needless")])


def test_a_walk_that_the_fairy_now_bars_is_one_loss():
    later = "PD16 2,0 0 dragon north west north"
    game, losses = corrected(WOKEN, f"{WOKEN} fairy", later)
    assert (game.phase, losses) == ("draw", [("dragon", "fairy_there")])
