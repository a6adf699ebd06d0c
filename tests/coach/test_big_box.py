"""Decisions out of turn, messages, and what the coach says of the later expansions."""

import json

import pytest

from goldmines import EXPANSIONS, TILES, Game, IllegalMove, Move, save
from goldmines._coach import hints, puzzles
from goldmines._coach.effort import Effort
from goldmines._coach.explaining.english import reason_text
from goldmines._coach.explaining.reasons import reasons_json, why_better
from goldmines._coach.judging import finishing
from goldmines._coach.judging.analyst import Analyst
from goldmines._coach.positions import turns_of
from goldmines._coach.puzzles import judge_answer, puzzle_in
from goldmines._coach.reviewing.one_turn import review_turn
from goldmines._coach.reviewing.summary import totals, turning_points, verdicts
from goldmines._tables.backup.reviews import usable_turns
from tests.cli.running import goldmines_command
from tests.coach.reviewing import (
    CITIES,
    QUICK,
    SOME_TILES,
    check_turns,
    dragon_at_a_fork,
    reading,
    reviewed,
)
from tests.support.games import after, played_at_random, random_positions

NAMES = ["Red", "Blue", "Yellow", "Green", "Black", "Pink"]
INTO_HIS_OWN_KNIGHT = ("0,0", "0,-1")


@pytest.fixture(autouse=True)
def little_work(monkeypatch):
    monkeypatch.setattr(finishing, "DEALS", 20)
    for module in (hints, puzzles):
        monkeypatch.setattr(module, "WHILE_WAITING", QUICK)


def last_turn(game):
    *_, turn = turns_of(game)
    return turn, review_turn(turn, QUICK)


def words(found, player):
    return [reason_text(reason, player, NAMES) for reason in found["reasons"]]


def test_a_step_of_the_dragon_is_judged_for_the_player_who_made_it():
    turn, review = last_turn(dragon_at_a_fork(*INTO_HIS_OWN_KNIGHT))
    [other] = review["others"]
    assert (review["player"], other["player"]) == (0, 1)
    assert other["best"][:4] == [*review["played"][:3], "dragon -1,1"]
    assert other["loss"] >= 2
    assert "sends the dragon after Red’s follower in a monastery" in words(other, 1)
    assert "leaves your follower in a city to the dragon" in words(other, 1)
    assert [(own["turns"], own["loss"]) for own in totals([review], 2)] == [
        (1, review["loss"]),
        (0, other["loss"]),
    ]
    stored = json.loads(json.dumps([review]))
    assert list(usable_turns(stored, dragon_at_a_fork(*INTO_HIS_OWN_KNIGHT))) == stored
    swung = review | {"luck": 0, "chances_before": [0.5, 0.5], "chances": [0.8, 0.2]}
    assert turning_points([swung]) == [{"turn": 7, "player": 1, "cause": "mistake"}]

    puzzle = puzzle_in(turn, other | {"loss": 4})
    assert (puzzle.player, puzzle.start) == (1, turn.start + 3)
    assert [judge_answer(puzzle, [f"dragon {to}"])["solved"] for to in ("-1,1", "0,0")] == [
        True,
        False,
    ]
    with pytest.raises(IllegalMove, match="ends before"):
        judge_answer(puzzle, ["dragon -1,1", "dragon -1,0"])


def test_what_a_rival_does_later_in_the_turn_changes_nothing_for_the_mover():
    spoilt, well = (
        last_turn(dragon_at_a_fork(*steps))[1] for steps in (INTO_HIS_OWN_KNIGHT, ["-1,1"])
    )
    assert "others" not in well
    assert (spoilt["loss"], spoilt["best"]) == (well["loss"], well["best"])


def test_a_hint_out_of_turn_is_one_step_and_says_who_is_eaten():
    advice = hints.hint(dragon_at_a_fork())
    assert advice["moves"] == ["dragon -1,1"]
    assert "sends the dragon after Red’s follower in a monastery" in words(advice, 1)


def test_a_message_is_luck_and_the_turn_that_earned_it_is_judged_without_it():
    reviews = [last_turn(reading(message))[1] for message in ("monastery", "farmers")]
    good, bad = (review["message_luck"] for review in reviews)
    assert bad < 0 < good
    assert reviews[0]["loss"] == reviews[1]["loss"]
    holding = [reading(message) for message in ("monastery", "farmers")]
    for game in holding:
        game.undo()
    assert hints.hint(holding[0]) == hints.hint(holding[1])


def test_a_message_is_weighed_against_its_seal():
    _, sealed = last_turn(reading("monastery", "seal", "advance marker"))
    assert "obeys the message for 5 points, where its seal gives 2" in words(sealed, 0)
    assert "act" in sealed["best"]
    advice = hints.hint(reading("farmers"))
    assert advice["moves"][0] == "seal"
    assert "takes 2 for the seal, where the message gives 0 points" in words(advice, 0)


@pytest.mark.parametrize(
    ("expansion", "turns", "tile", "best", "played", "said"),
    [
        (
            "mage",
            CITIES,
            "MW2",
            "tile 1,0 180; witch city S at 0,1; pass",
            "tile 1,0 180; witch city S at 0,-1; pass",
            ["puts the witch on Blue’s city, which halves it", "puts the witch on your city"],
        ),
        (
            "dragon",
            CITIES,
            "PD20",
            "tile 0,3 0; princess follower city S at 0,1 of 1",
            "tile 0,3 0; pass",
            ["uses the princess to send home Blue’s follower in a city"],
        ),
        (
            "dragon",
            CITIES,
            "U",
            "tile 1,0 0; fairy follower city N at 0,-1",
            "tile 1,0 0; pass",
            ["brings the fairy to your follower in a city"],
        ),
        (
            "crops",
            (CITIES[0].partition(";")[0], *CITIES[1:]),
            "CC5",
            "tile 1,1 0; pass; crop remove; remove follower city S at 0,1",
            "tile 1,1 0; pass; crop add; follower city S at 0,1",
            [
                "uses the crop circle to remove Blue’s follower in a city",
                "lets Blue add a follower",
            ],
        ),
        (
            "ferries",
            ("W 1,0 0; follower road W", "U -1,0 0", "U -2,0 0", "B 0,1 0"),
            "FE2",
            "tile -3,0 0; pass; ferry S W at -3,0",
            "tile -3,0 0; pass; ferry E W at -3,0",
            ["completes your road for 5 points"],
        ),
        (
            "robbers",
            ("U 1,0 0", "F 0,-1 90; follower city S"),
            "RO4",
            "tile 0,-2 180; robber 0; pass; pass",
            "tile 0,-2 180; pass; pass; pass",
            ["brings your robber 4 points of loot"],
        ),
    ],
)
def test_reasons_speak_of_the_new_pieces(expansion, turns, tile, best, played, said):
    game = after(*turns, then=[tile, *SOME_TILES], expansions=[expansion])
    lines = (tuple(map(Move.parse, line.split(";"))) for line in (best, played))
    reasons = why_better(Analyst(QUICK, 1), game._blind(), *lines, 0)
    told = " ".join(words({"reasons": reasons_json(reasons)}, 0))
    assert [sentence for sentence in said if sentence not in told] == [], told


def eventful_game(players, **settings):
    """A short one, whose tiles each bring a decision."""
    tiles = [tile for tile in TILES if tile[:2] in ("FE", "MW", "RO", "CC", "PD", "FL")]
    deck = ["PD5", *(tile for tile in tiles[players % 3 :: 3] if tile != "PD5"), *"EEWW"]
    return Game(players, expansions=set(EXPANSIONS) - {"river"}, deck=deck, seed=1, **settings)


@pytest.mark.parametrize(("players", "manual_draw"), [(2, False), (5, True)])
def test_every_verdict_can_be_played_put_into_words_and_solved(players, manual_draw):
    game = played_at_random(eventful_game(players, manual_draw=manual_draw), 1)
    reviews = reviewed(game, Effort(simulations=1))
    check_turns(game, reviews)
    out_of_turn = 0
    for turn, review in zip(turns_of(game), reviews, strict=True):
        for verdict in verdicts(review):
            assert "None" not in " ".join(words(verdict, verdict["player"]))
            assert (verdict["loss"] > 0) == (verdict["best"] != review["played"])
            if puzzle := puzzle_in(turn, verdict):
                assert game._at(puzzle.start).to_move == puzzle.player == verdict["player"]
            out_of_turn += verdict["player"] != turn.player
    assert out_of_turn


def test_every_kind_of_decision_has_a_hint_of_the_players_own_moves():
    asked = set()
    for game in random_positions(eventful_game(3), 1):
        situation = game.phase, game.to_move == game.turn_player
        if game.is_over or situation in asked:
            continue
        asked.add(situation)
        advice, line = hints.hint(game), game.copy()
        assert advice["moves"]
        assert "None" not in " ".join(words(advice, game.to_move))
        for move in advice["moves"]:
            assert line.to_move == game.to_move
            line.play(move)
    assert {("dragon", False), ("robber", False), ("ferry", True), ("magic", True)} < asked


def test_the_usual_budget_shrinks_only_where_the_search_is_slower():
    effort = Effort(simulations=600, seed=3)
    assert effort.suited_to(["gold", "flier", "mage"]) == effort
    assert effort.suited_to(EXPANSIONS) == Effort(simulations=100, seed=3)


def test_the_command_says_who_decided(tmp_path):
    save(dragon_at_a_fork(*INTO_HIS_OWN_KNIGHT), tmp_path / "game")
    options = tmp_path / "game", "--simulations", 1, "--jobs", 1
    printed = goldmines_command("review", *options, COLUMNS="200").stdout
    assert "Turn 7, Player 1 (out of turn): a" in printed
    assert "dragon 0,1; Player 1: dragon -1,1" in printed
    assert "dragon 0,1; Player 1: dragon 0,0; Player 0: dragon 0,-1" in printed
    report = json.loads(goldmines_command("review", *options, "--json").stdout)
    [other] = report["turns"][-1]["others"]
    assert sorted(other) == ["best", "loss", "luck", "player", "reasons"]
    own_turns = [turn for turn in report["turns"] if turn["player"] == 1]
    sums = report["players"][1]
    assert sums["loss"] == pytest.approx(sum(turn["loss"] for turn in own_turns))
    assert sums["mistakes"] == sum(turn["loss"] >= 4 for turn in own_turns)
    assert sums["out_of_turn"] == {"loss": other["loss"], "luck": 0, "mistakes": other["loss"] >= 4}
