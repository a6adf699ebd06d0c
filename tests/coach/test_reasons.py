"""What the coach says must be so."""

import pytest

from goldmines import EXPANSIONS, Game, Move
from goldmines._coach import positions
from goldmines._coach.explaining.english import reason_text
from goldmines._coach.explaining.expansions import ALL
from goldmines._coach.explaining.facts import BAD
from goldmines._coach.explaining.reasons import GOOD, reasons_json, why_better
from goldmines._coach.explaining.turn_effects import Effects
from goldmines._coach.hints import hint
from goldmines._coach.judging import finishing
from goldmines._coach.judging.analyst import Analyst
from goldmines._coach.puzzles import Puzzle, judge_answer
from goldmines.bots import create
from tests.coach.reviewing import QUICK, RIVALS_ROAD, SOME_TILES
from tests.server.texts import catalogue
from tests.support.games import after, played_at_random

NAMES = ["Red", "Blue", "Yellow"]
OPEN_CITY = ("N 0,-1 180; follower city E", "U -1,0 0")  # Red's, and open at 1,-1.


def said(game, played, best):
    turns = (tuple(map(Move.parse, turn.split(";"))) for turn in (best, played))
    reasons = why_better(Analyst(QUICK, 1), game._blind(), *turns, game.to_move)
    return [(r["about"], reason_text(r, game.to_move, NAMES)) for r in reasons_json(reasons)]


def hinted(game):
    advice = hint(game)
    return advice["moves"], [reason_text(r, game.to_move, NAMES) for r in advice["reasons"]]


def test_gold_left_to_a_rival():
    game = after(*RIVALS_ROAD, then=["A", *SOME_TILES])
    assert set(said(game, "tile -2,0 270; pass", "tile 0,1 0; follower monastery")) == {
        ("played", "leaves 2 nuggets to Blue"),
        ("played", "completes Blue’s road for 4 points"),
        ("best", "claims a monastery worth 4 points so far"),
    }


def test_a_trapped_follower():
    """Only the tile that is all city fits the open side, until a road is laid beside that."""
    bag = ["C", *"UVB" * 8]
    trap, elsewhere = "tile 1,0 0; pass", "tile -2,0 0; pass"
    assert said(after(*OPEN_CITY, then=["U", *bag]), trap, elsewhere)[0] == (
        "played",
        "traps your follower in a city: no tile left fits",
    )
    assert "no tile left" not in str(
        said(after(*OPEN_CITY, then=["U", "E", *bag]), trap, elsewhere)
    )
    assert said(after(OPEN_CITY[0], then=["U", *bag]), "tile -1,0 0; pass", trap)[0] == (
        "best",
        "traps Red’s follower in a city: no tile left fits",
    )


def facts_of(game, turn):
    moves = tuple(map(Move.parse, turn))
    effects = Effects(Analyst(QUICK, 1).evaluator, game._blind(), moves, game.to_move)
    return {(f.kind, f.player) for effect in effects.by_topic.values() for f in effect.facts()}


def test_a_follower_in_the_minority_is_trapped_too():
    """The tile joins Red's big follower to Blue's city, and leaves an end that nothing fits."""
    turns = ("U 1,0 0", "N 0,-1 180; follower city E", "U 2,0 0", "U -1,0 0")
    turns += ("E 2,-1 270; big city W", "U -2,0 0")
    game = after(*turns, then=["R", *"UVB" * 4], expansions=["inns"])
    assert {("traps", 0), ("traps", 1), ("lost", 1)} <= facts_of(game, ["tile 1,-1 0", "pass"])


def test_no_gold_is_within_reach_when_no_tile_left_fits_anywhere():
    turn = ["tile 1,0 0", "gold 0,0", "follower road E"]
    goes_on, ends = (after("E 0,-1 180", then=["GM8", last]) for last in "UC")
    assert ("gold_on", 1) in facts_of(goes_on, turn)
    assert ("gold_on", 1) not in facts_of(ends, turn)


def test_a_city_made_harder_to_finish(monkeypatch):
    """Of the five tiles that would close it, only one takes a road from the south."""
    monkeypatch.setattr(finishing, "DEALS", 1000)
    game = after(OPEN_CITY[0], then=["V", "K", *"EEEE", *"UVB" * 4])
    [(about, words), *_] = said(game, "tile -1,0 270; pass", "tile 1,0 90; pass")
    assert about == "best"
    assert words.startswith("cuts the chance of finishing Red’s city from 100% to 5")


def test_a_nugget_on_the_wrong_tile():
    turns = ("B 0,1 0; follower monastery", "N 0,-1 180; follower city E")
    game = after(*turns, then=["GM8", *SOME_TILES])
    reasons = said(game, "tile 1,0 0; gold 0,-1; pass", "tile 1,0 0; gold 0,1; pass")
    assert ("played", "leaves 1 nugget within reach of Blue’s city") in reasons


def test_sharing_in_a_city():
    game = after(
        "U 1,0 0",
        "Q 0,-1 180; follower city E",
        "U 2,0 0",
        "U -1,0 0",
        "E 2,-1 270; follower city W",
        "U -2,0 0",
        then=["G", *SOME_TILES],
    )
    reasons = said(game, "tile 0,1 0; pass", "tile 1,-1 0; pass")
    assert reasons[0] == ("best", "gets you a share of Blue’s city")


def test_a_hint_gives_the_rest_of_the_turn_and_what_it_achieves():
    game = after(*RIVALS_ROAD, "U 0,1 0", then=["A", *SOME_TILES])
    moves, reasons = hinted(game)
    assert moves[0] == "tile -2,0 270"
    assert reasons[:2] == ["takes 2 nuggets", "completes your road for 4 points"]
    assert hinted(game.reshuffled(1)) == (moves, reasons)
    assert hinted(after("E 0,-1 180...", then=SOME_TILES)) == (
        ["follower city S"],
        ["completes your city for 4 points"],
    )


def test_there_is_a_hint_at_every_decision():
    game = Game(3, expansions=EXPANSIONS, deck=["GM8", "W", "GM5", "A", "GM2", "E"] * 2)
    turns = ("W -1,0 0; follower road E", "GM2 0,-1 180; gold 0,0; follower city S", "N 1,-1 270")
    games = [played_at_random(game.copy(), 1, moves) for moves in range(14, 20)]
    games.append(after(*turns, "L 1,0 0"))
    assert {game.phase for game in games} == {"tile", "gold", "figure", "take"}
    for game in games:
        moves, reasons = hinted(game)
        later = positions.after(game, moves)
        assert later.phase in ("tile", "over") or later.to_move != game.to_move
        assert reasons


def test_a_puzzle_takes_any_turn_that_is_about_as_good():
    game = after(*RIVALS_ROAD, "A -2,0 270", then=SOME_TILES)
    turn, solution = list(positions.turns_of(game))[2], ["tile 0,1 0", "follower monastery"]
    answers = (solution, ["tile 0,1 90", "follower monastery"], ["tile -2,0 270", "pass"])
    puzzle = Puzzle(turn, 0, (), tuple(map(Move.parse, solution)), 9)
    same, alike, mistake = (judge_answer(puzzle, answer) for answer in answers)
    assert (same["solved"], same["loss"], alike["solved"]) == (True, 0, True)
    assert not mistake["solved"]
    assert {reason["about"] for reason in mistake["reasons"]} == {"played"}


def holds(fact, mover, before, later):
    """Checks a fact against the two positions, by the library's own readings."""
    player, events = fact.player, later.events[len(before.events) :]
    features = [f for f in later.features() if f.kind == fact.feature]
    meant = [f for f in features if f.cells == fact.cells]
    scored = [(e.player, e.subject, e.points) for e in events if e.kind == "score" and not e.final]
    placed = [
        (e.player, e.subject, later.feature_at(*e.spot)) for e in events if e.kind == "figure"
    ]

    def parts(feature):
        return [f for f in before.features() if f.spots[0] in feature.spots and player in f.owners]

    def growth(feature):
        return feature.awards[player] - sum(part.awards[player] for part in parts(feature))

    match fact.kind:
        case "takes_gold":
            return later.gold[player] - before.gold[player] == fact.count > 0
        case "completes" | "recalls":
            complete = any(f.complete for f in meant)
            return (player, fact.feature, fact.count) in scored and complete != (
                fact.kind == "recalls"
            )
        case "gold_on":
            return any(player in f.owners and f.nuggets == fact.count > 0 for f in meant)
        case "claims" | "stakes" | "backs" | "spends" | "spends_last":
            [(who, figure, feature)] = placed
            is_last = fact.kind != "spends_last" or not later.supply[player]
            worth = fact.count in (None, feature.points)
            return (who, figure) == (player, fact.figure) and feature in meant and is_last and worth
        case "grows" | "shrinks":
            return (fact.count if fact.kind == "grows" else -fact.count) in map(growth, meant)
        case "traps":
            stuck = [
                f
                for f in features
                if player in {one.player for one in f.figures} and fact.cells[0] in f.open_cells
            ]
            return bool(stuck) and not later.fits(fact.cells[0])
        case "shared" | "lost":
            stays = fact.kind == "shared"
            return any(
                parts(f) and fact.other in f.owners and (player in f.owners) == stays for f in meant
            )
        case "eases" | "hinders":
            was, now = fact.percents
            return any(player in f.owners for f in meant) and (now > was) == (fact.kind == "eases")
        case "nears" | "opens":
            [(was, now)] = [
                (len(parts(f)[0].open_cells), len(f.open_cells)) for f in meant if parts(f)
            ]
            return fact.count == now and (now < was) == (fact.kind == "nears")
        case "threatened" | "widened" | "secured":
            return can_be_linked(later, fact) == (fact.kind != "secured")
        case "narrowed":
            return sum(player in f.owners or fact.other in f.owners for f in features) > 1
        case "goods":
            gained = (
                later.goods[good][player] - before.goods[good][player] for good in later.goods
            )
            return sum(gained) == fact.count
    return fact.kind == "extra_turn" and later.turn_player == mover


def can_be_linked(position, fact):
    """Whether some tile left, laid somewhere, makes one of two features that the fact points at."""
    held = [f for f in position.features() if f.kind == fact.feature and f.owners]
    pairs = [
        (one, other)
        for one in held
        for other in held
        if fact.player in one.owners and fact.other in other.owners and one != other
        if fact.cells in (one.cells + other.cells, other.cells + one.cells)
    ]
    assert pairs
    for draw in position.legal_moves():
        holding = positions.after(position, [draw])
        for move in holding.legal_moves() if holding.phase == "tile" else ():
            if any(move.cell in one.open_cells and move.cell in b.open_cells for one, b in pairs):
                laid = positions.after(holding, [move])
                if any(b.spots[0] in laid.feature_at(*one.spots[0]).spots for one, b in pairs):
                    return True
    return False


@pytest.mark.parametrize(
    ("players", "expansions"), [(2, ["gold"]), (3, ["gold", "abbot", "traders"])]
)
def test_every_fact_about_the_turns_of_a_game_holds_and_has_words(players, expansions, monkeypatch):
    monkeypatch.setattr(finishing, "DEALS", 40)
    game, kinds = Game(players, expansions=expansions, seed=players), set()
    bots = [create(name, seed=1, simulations=1) for name in ("expert", "easy", "expert")]
    while not game.is_over:
        game.play(bots[game.to_move].choose(game))
    evaluator = Analyst(QUICK, 1).evaluator
    for turn in list(positions.turns_of(game))[:: players - 1]:
        effects = Effects(evaluator, turn.position, turn.played, turn.player)
        for fact in (fact for effect in effects.by_topic.values() for fact in effect.facts()):
            assert holds(fact, turn.player, turn.position, effects.after), (turn.number, fact)
            whose = "own" if fact.player == turn.player else "rival"
            assert f"reason.{fact.kind}.{whose}" in catalogue("en")
            kinds.add(fact.kind)
    assert len(kinds) >= 12


def test_every_kind_of_fact_has_words():
    worded = {key.split(".")[1] for key in catalogue("en") if key.startswith("reason.")}
    assert worded == {*GOOD, *BAD, *(kind for each in ALL for kind in each.bad)}
