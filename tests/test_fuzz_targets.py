"""The fuzzers run only by hand, so nothing else would notice that they have fallen behind."""

from collections import Counter

import pytest

from checks import calls, stress, targets
from checks.break_rules import BREAKS
from checks.sanitized_build import EDITS
from checks.scratch import CHECKOUT
from goldmines import COMPILED, EXPANSIONS, Move
from goldmines._library.notation import FORMS
from goldmines._library.records import from_bytes


def test_the_engines_first_inputs_switch_on_each_expansion():
    games = filter(None, (calls.new_game(calls.Choices(data)) for data in targets.some_calls()))
    assert {name for game in games for name in game.expansions} == set(EXPANSIONS)


def test_the_first_moves_are_of_every_kind():
    assert {Move.parse(data.decode()).kind for data in targets.some_moves()} == FORMS.keys()


def test_the_first_records_have_each_expansion():
    games = map(from_bytes, targets.some_records())
    assert {name for game in games if game.moves for name in game.expansions} == set(EXPANSIONS)


def test_every_planted_fault_still_finds_its_place():
    edits = [(fault["file"], fault["old"]) for fault in BREAKS] + [edit[:2] for edit in EDITS]
    package = CHECKOUT / "src" / "goldmines"
    assert [e for e in edits if (package / e[0]).read_text("utf-8").count(e[1]) != 1] == []


@pytest.mark.skipif(not COMPILED, reason="its games are long")
def test_the_stress_run_plays_its_games():
    tally = sum(map(stress.play_game, range(20)), Counter())
    assert tally["checks in phase over"] == 20
