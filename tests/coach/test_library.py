"""The puzzles of the package, and the scripts that find and check them."""

import json
import sys
from collections import Counter
from dataclasses import replace

import pytest

from checks.puzzles import find, standard, verify
from checks.puzzles.themes import is_true_of
from goldmines import Game
from goldmines._coach import puzzles
from goldmines._coach.effort import Effort
from goldmines._coach.library import library
from goldmines._coach.positions import after, is_choosing
from goldmines._coach.puzzles import judge_answer
from goldmines._coach.themes import THEMES, theme_of
from goldmines._library.compiled import COMPILED
from tests.support.slow import IS_SLOW_RUN, slow

ENTRIES = list(library().values())
BRIEF = Effort(simulations=2000, seed=3)

pytestmark = pytest.mark.skipif(not COMPILED, reason="the search is too slow uncompiled")


@pytest.fixture(autouse=True)
def _brief_judge(monkeypatch):
    monkeypatch.setattr(puzzles, "WHILE_WAITING", BRIEF)


def first_of(theme):
    return next(entry for entry in ENTRIES if entry.theme == theme)


def wrong_turns(puzzle):
    return [plan for plan in standard.plans(puzzle.turn.position) if plan not in puzzle.answers]


def test_every_theme_has_twenty_puzzles_in_several_grades():
    for theme in THEMES:
        grades = Counter(entry.grade for entry in ENTRIES if entry.theme == theme)
        assert grades.total() >= 20, theme
        assert len(grades) >= 2, theme
    assert len({entry.position for entry in ENTRIES}) == len(ENTRIES)


def test_every_answer_is_a_whole_legal_turn_on_its_theme():
    for entry in ENTRIES:
        game, puzzle = Game.from_position(entry.position), entry.set_up()
        assert (game.position(), game.phase) == (entry.position, "tile")
        position = puzzle.turn.position
        for answer in puzzle.answers:
            assert not is_choosing(after(position, answer), game.to_move), entry.id
            assert is_true_of(entry.theme, position, answer), entry.id


def test_the_grades_are_earned():
    for entry in ENTRIES[:: 1 if IS_SLOW_RUN else 5]:
        puzzle = entry.set_up()
        assert standard.grade(puzzle.turn.position, puzzle.answers) == entry.grade, entry.id


@pytest.mark.parametrize("theme", THEMES)
def test_an_answer_holds_and_is_explained_by_its_theme(theme):
    entry = first_of(theme)
    assert verify.fault_of(entry, BRIEF) is None
    verdict = judge_answer(entry.set_up(), entry.answers[0])
    assert (verdict["solved"], verdict["loss"]) == (True, 0)
    if theme == "endings":
        assert verdict["win"] >= 0.5
    else:
        assert theme_of(verdict["reasons"][:1], entry.set_up().player) == theme


@pytest.mark.parametrize("theme", THEMES)
def test_a_wrong_turn_is_refused_without_giving_the_answer_away(theme):
    puzzle = first_of(theme).set_up()
    verdict = judge_answer(puzzle, list(map(str, wrong_turns(puzzle)[0])))
    assert not verdict["solved"]
    assert verdict["loss"] >= standard.CLEARLY_WORSE
    assert {reason["about"] for reason in verdict["reasons"]} <= {"played"}
    assert theme != "endings" or verdict["wins"][0] < verdict["wins"][1]


def test_each_of_several_equal_turns_solves_it():
    entry = max(ENTRIES, key=lambda entry: len(entry.answers))
    assert len(entry.answers) > 1
    assert all(judge_answer(entry.set_up(), answer)["solved"] for answer in entry.answers)


def test_the_check_finds_a_false_theme_grade_or_answer():
    entry = first_of("endings")
    wrong = [list(map(str, wrong_turns(entry.set_up())[0]))]
    assert "not about gold" in verify.fault_of(replace(entry, theme="gold"), BRIEF)
    assert "its grade is 1" in verify.fault_of(replace(entry, grade=3), BRIEF)
    assert "lead by 0" in verify.fault_of(replace(entry, answers=wrong, grade=3), BRIEF)


@slow
def test_the_finder_carries_on_after_a_line_that_was_cut_short(tmp_path, monkeypatch):
    monkeypatch.setattr(standard, "FINDING", Effort(simulations=300))

    def found(folder, games):
        monkeypatch.setattr(sys, "argv", ["find", str(folder), "--games", str(games)])
        find.main()
        return (folder / "games.jsonl").read_text()

    whole = found(tmp_path / "whole", 2)
    (tmp_path / "games.jsonl").write_text(whole[:-2])
    assert found(tmp_path, 2) == whole
    assert any(map(json.loads, whole.splitlines()))
