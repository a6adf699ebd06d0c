"""The fuzzers run only by hand, so nothing else would notice that they miss an expansion."""

from checks import calls, targets
from goldmines import EXPANSIONS, Move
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
