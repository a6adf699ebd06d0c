import pytest

from goldmines import Game, IllegalMove, rl
from goldmines._library.notation import FORMS
from goldmines._library.setup import MAX_DECK
from goldmines.rl._core import blocks
from tests.rl.manual import moves_by_the_manual
from tests.rl.positions import NO_ACTIONS, choice_of_loot, nowhere_for_the_mage, out_of_turn_take
from tests.support.games import MIXES, random_positions


def assert_one_action_for_each_move(game):
    layout = rl.Layout.of(game)
    seen, actions = layout.observe(game), layout.legal_actions(game)
    assert seen["action_mask"].nonzero()[0].tolist() == actions
    moves = [layout.move_of(game, action) for action in actions]
    assert sorted(map(str, moves)) == sorted(map(str, game.legal_moves()))
    assert [str(move) for move in moves] == moves_by_the_manual(layout, seen)
    assert [layout.action_of(game, move) for move in moves] == actions
    return {move.kind for move in moves}


def test_every_legal_move_of_every_set_up_has_one_action_which_its_row_describes():
    kinds = assert_one_action_for_each_move(out_of_turn_take())
    kinds |= assert_one_action_for_each_move(choice_of_loot())
    kinds |= assert_one_action_for_each_move(nowhere_for_the_mage())
    for seed, expansions in enumerate(MIXES):
        for game in random_positions(Game(2 + seed % 5, expansions=expansions, seed=seed), seed):
            kinds |= assert_one_action_for_each_move(game)
    assert kinds == FORMS.keys() - {"draw", "roll", "reveal"}


def test_an_expansion_that_the_layout_does_not_know_raises(monkeypatch):
    monkeypatch.delitem(blocks.TABLES, "flier")
    with pytest.raises(NotImplementedError, match="no block for the expansion 'flier'"):
        rl.Layout(expansions=["flier"])


def test_a_roll_has_no_action():
    game = Game(expansions=["flier"], manual_draw=True)
    for move in ("draw FL2", "tile 0,1 90", "fly follower"):
        game.play(move)
    layout = rl.Layout.of(game)
    assert layout.legal_actions(game) == []
    with pytest.raises(IllegalMove, match="a roll is left to chance"):
        layout.action_of(game, "roll 1")


@pytest.mark.parametrize(("east", "south"), [(1, 0), (-1, 0), (0, 1)])
def test_the_longest_line_has_no_edge(east, south):
    game = Game(deck=["B" if south else "U"] * MAX_DECK)
    layout = rl.Layout.of(game)
    for step in range(1, MAX_DECK + 1):
        if step == MAX_DECK:
            assert_one_action_for_each_move(game)
            cells = layout.split(layout.observe(game)["observation"])["cells"]
            assert [tuple(cell) for cell in cells[:, :2]] == list(game.open_cells)
        for move in (f"tile {east * step},{south * step} 0", "pass"):
            game.play(layout.move_of(game, layout.action_of(game, move)))
    assert game.is_over


def test_any_spelling_of_a_move_gives_its_action_and_an_illegal_one_gives_the_reason():
    game = Game(deck=["U", "U"])
    layout = rl.Layout.of(game)
    assert layout.action_of(game, " TILE 1,0 180") == layout.action_of(game, "tile 1,0 0")
    with pytest.raises(IllegalMove, match="must match the side"):
        layout.action_of(game, "tile 1,0 90")
    with pytest.raises(IllegalMove, match="left to chance"):
        layout.action_of(Game(manual_draw=True), "draw U")
    assert game.moves == ()


@pytest.mark.parametrize("action", NO_ACTIONS, ids=repr)
def test_what_is_no_action_is_refused(action):
    with pytest.raises(IllegalMove, match="an action is an integer from 0 to 896") as refused:
        rl.Layout().move_of(Game(), action)
    assert refused.value.code == "no_such_action"


def test_every_masked_action_is_refused():
    game, layout = Game(seed=1), rl.Layout()
    for action in set(range(layout.action_count)) - set(layout.legal_actions(game)):
        with pytest.raises(IllegalMove, match=f"action {action} is masked: in this tile phase"):
            layout.move_of(game, action)
