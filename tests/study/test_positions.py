"""A position is shown from its text and the moves since, with nothing stored."""

import pytest

from goldmines import Game
from goldmines._tables.errors import Refusal
from goldmines._tables.views.positions import shown_position

START = "players 2; tiles D 0,0 0; bag U V*3; hand E; phase tile"


def test_a_position_is_played_on_until_chance_decides():
    shown = shown_position(START, ["tile 0,-1 180", "follower city S"])
    assert shown["view"]["scores"] == (4, 0)
    assert shown["odds"] == {"draw U": 0.25, "draw V": 0.75}
    assert Game.from_position(shown["position"]).scores == (4, 0)


@pytest.mark.parametrize(
    ("position", "moves", "code", "detail"),
    [
        (START.replace("0,0 0", "0,0 0 / C 1,0 0"), [], "bad_position", "position_edge_mismatch"),
        (START, ["tile 0,-1 180", "pass", "draw C"], "bad_move", 3),
    ],
)
def test_a_refusal_names_its_cause(position, moves, code, detail):
    with pytest.raises(Refusal) as raised:
        shown_position(position, moves)
    assert (raised.value.code, detail in raised.value.params.values()) == (code, True)
