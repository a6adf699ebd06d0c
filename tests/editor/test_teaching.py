"""The lessons' claims and the drill's answers, held against the engine."""

import re

import pytest

from goldmines import Game
from goldmines._page_files import texts
from goldmines._tables.teaching import drill, lessons
from goldmines._tables.teaching.exercises import LESSONS
from tests.support.slow import IS_SLOW_RUN

TEXTS = [texts("en"), texts("ro")]
EXERCISES = [(lesson, name) for lesson, exercises in LESSONS.items() for name in exercises]


def turns_from(game):
    """Every way to play out the turn, with the game after it."""
    if game.is_chance or game.is_over:
        yield game
        return
    for move in game.legal_moves():
        after = game.copy()
        after.play(move)
        yield from turns_from(after)


def start_of(lesson, name):
    return Game.from_position(LESSONS[lesson][name].position).with_manual_draw()


def solved(lesson, name):
    game = start_of(lesson, name)
    for move in LESSONS[lesson][name].solution:
        assert move in map(str, game.legal_moves())  # The page finds it by its text.
        game.play(move)
    return game


def counted(game, term):
    return next(t.count for event in game.events for t in event.terms if t.name == term)


def monastery(game):
    feature = game.feature_at((1, 1), "monastery")
    return [len(feature.cells) - 1, feature.points, len(feature.open_cells)]


def followers(game):
    """Of each player, before the turn's scoring sent any home."""
    before = game.copy()
    before.undo()
    feature = max(before.features(), key=lambda each: len(each.figures))
    return [sum(figure.player == player for figure in feature.figures) for player in (0, 1)]


# The numbers that each moral quotes, in its order.
QUOTED = {
    "claim": monastery,
    "finish": lambda game: [game.scores[0]],
    "gold": lambda game: [game.scores[0], game.gold[0]],
    "end": lambda game: [*game.scores],
    "approach": lambda _: [],
    "share": lambda game: [*set(game.scores)],
    "steal": lambda game: [*followers(game), sum(game.scores)],
    "defend": lambda game: [*game.scores],
    "farmer": lambda game: [counted(game, "cities"), game.scores[0]],
    "feed": lambda game: [counted(game, "cities"), game.scores[0]],
    "join": lambda game: [*set(game.scores)],
    "outnumber": lambda game: [*followers(game), sum(game.scores)],
}


@pytest.mark.parametrize(("lesson", "name"), EXERCISES)
def test_an_exercise_can_be_missed_and_its_solution_scores_what_the_lesson_says(lesson, name):
    exercise, game = LESSONS[lesson][name], solved(lesson, name)
    assert lessons.played(lesson, name, exercise.solution)["is_solved"] is True
    assert lessons.played(lesson, name, [])["is_solved"] is None
    ends = list(turns_from(start_of(lesson, name)))
    assert 0 < sum(map(exercise.is_met, ends)) < len(ends) / 3
    for language in TEXTS:
        key = f"lessons.{lesson}.{name}"
        assert {key, f"{key}_task", f"{key}_tip"} <= language.keys()
        assert list(map(int, re.findall(r"\d+", language[f"{key}_moral"]))) == QUOTED[name](game)


def test_what_the_lessons_say_in_words_holds_too():
    worths = [
        feature.points
        for game in turns_from(start_of("monasteries", "claim"))
        for feature in game.features()
        if feature.kind == "monastery"
    ]
    assert max(worths) == 6
    assert solved("monasteries", "finish").supply == solved("monasteries", "gold").supply == (7, 7)

    beside = solved("sharing", "approach")
    joining = apart = 0
    for tile in beside.fits((1, -2)):
        drawn = beside.copy()
        drawn.play(f"draw {tile}")
        drawn.play(next(move for move in drawn.legal_moves() if move.cell == (1, -2)))
        is_joined = drawn.feature_at((0, -1), "city N").owners == (0, 1)
        joining += beside.remaining[tile] * is_joined
        apart += beside.remaining[tile] * (not is_joined)
    assert joining > apart > 0
    start = start_of("sharing", "approach")
    start.play("tile 1,-2 270")
    assert not [move for move in start.legal_moves() if "city" in str(move)]

    assert start_of("fields", "feed").projected_scores == (6, 0)
    assert start_of("fields", "join").projected_scores == (0, 9)
    assert start_of("fields", "outnumber").feature_at((1, 0), "field NNW").owners == (0, 1)


def test_the_engine_scores_whatever_turn_the_learner_plays():
    missed = lessons.played("monasteries", "claim", ["tile 0,1 0", "follower monastery"])
    assert (missed["is_solved"], missed["view"]["page"]["projected"]) == (False, (3, 0))
    stolen = lessons.played("fields", "outnumber", ["tile 2,-2 0", "pass"])
    assert (stolen["is_solved"], stolen["view"]["winners"]) == (True, (0,))


@pytest.mark.parametrize("seed", range(200 if IS_SLOW_RUN else 4))
def test_the_drills_answer_is_the_number_of_draws_that_can_be_laid_there(seed):
    gold = bool(seed % 2)
    question, (game, cell) = drill.question(seed, gold), drill.gap_in_a_game(seed, gold)
    fitting = 0
    for tile, count in game.remaining.items():
        drawn = game.copy()
        drawn.play(f"draw {tile}")
        fitting += count * any(move.cell == cell for move in drawn.legal_moves())
    assert (question["cell"], question["answer"]) == (cell, fitting)
    assert sum(kind["left"] for kind in question["kinds"]) == fitting <= question["most"]
    for kind in question["kinds"]:
        gone = len(kind["laid_at"]) + game.discarded.count(kind["tile"])
        assert kind["in_set"] - gone == kind["left"]
    page = question["view"]["page"]
    assert (page["remaining"], page["dead_cells"], question["survey"]["fits"]) == (None, [], [])
