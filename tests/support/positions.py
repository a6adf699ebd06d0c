"""What a game shares with the one that is set up from its position."""

from collections import Counter

from goldmines import Game
from goldmines._library.expansions import ALL
from goldmines._library.position_text.faults import fault

FAULTS = {
    *fault,
    *(code for each in ALL.values() for part in each.position for code in part.faults),
}

_ALWAYS = (
    "players expansions farmers tiny_city phase turn turn_player to_move tile is_over winners"
    " scores gold goods supply reserve projected_scores board board_gold open_cells remaining"
    " is_chance ferries mage witch dragon dragon_path fairy fairy_follower markers robbers message"
    " key"
)


_ROAD = "tiles D 0,0 0 / U 1,0 0"
_LAKES = "tiles D 0,0 0 / FE2 1,0 0 / U 2,0 0; figures follower road E at 0,0 of 0"
_CITY = "tiles GM2 0,-1 180 / D 0,0 0 / N 1,-1 270 / L 1,0 0 / W -1,0 0"
_VOLCANO = "tiles D 0,0 0 / PD1 0,1 0 / PD16 1,0 0"
_CIRCLE = "tiles D 0,0 0 / CC3 0,1 90"

# As they might be typed: some in each phase, and each section in some.
EXAMPLES = [
    f"players 2; expansions {text}"
    for text in (
        f"abbot; farmers no; tiny_city 2; {_ROAD}; scores 3 0; bag rest less C; phase draw",
        "river; tiles RI1 0,0 0 / RI10 1,0 0; bag RI7 RI10 RI2 U; player 1; hand RI8; phase tile",
        f"gold; {_CITY}; nuggets 1 at 0,-1 / 1 at 0,0; claims 1 at 0,-1 / 0 1 at 0,0; bag U*2;"
        " player 1; laid 1,0; phase take",
        "gold; tiles D 0,0 0 / GM8 1,0 0; nuggets 1 at 1,0; bag U V; laid 1,0; phase gold",
        "gold; tiles D 0,0 0 / GM8 1,0 0; gold 0 2; scores 4 9; bag U; out 1; phase over",
        "inns traders; tiles D 0,0 0 / U 1,0 0 / U 2,0 0; figures big road E at 0,0 of 0"
        " / builder road E at 1,0 of 0; builder earned; bag U V B; laid 2,0; phase figure",
        "traders; tiles D 0,0 0 / TB2 0,1 180; wine 1 0; grain 0 0; cloth 0 0; builder used; bag V;"
        " hand U; phase tile",
        "flier; tiles D 0,0 0 / FL5 1,0 0; flier follower; bag U V; laid 1,0; phase roll",
        "flier; tiles D 0,0 0 / FL5 1,0 0; flier follower; roll 1; bag U V; laid 1,0; phase land",
        f"ferries; {_LAKES}; ferries E W at 1,0; movable 1,0; bag FE1 V; laid 2,0; phase ferry",
        f"ferries mage; {_LAKES}; ferries E W at 1,0; mage road E at 0,0; witch road E at 2,0;"
        " parting; bag MW1 V; laid 2,0; phase magic",
        f"robbers; {_ROAD}; scores 7 4; markers 7 / 4; robbers home 0; awards 2 5 of 0 from 0;"
        " bag RO1 V; to_move 1; laid 1,0; phase rob",
        "robbers; tiles D 0,0 0 / RO4 0,1 180; bag U V; to_move 1; laid 0,1; phase robber",
        f"robbers messengers; {_ROAD}; scores 5 8; markers 5 0 / 1 3; robbers 3 home;"
        " awards 5 of 0 from 0 / 4 of 1; moved marker; bag U V; to_move 1; laid 1,0; phase advance",
        f"messengers; {_ROAD}; scores 5 0; messages road city; bag U V; laid 1,0; phase reveal",
        f"messengers dragon; {_ROAD}; figures follower road E at 1,0 of 0; scores 5 0;"
        " messages tile; message return; extra_turns 1; fairy follower road E at 1,0 of 0;"
        " bag U V; phase message",
        f"dragon; {_VOLCANO}; figures follower road E at 1,0 of 1; dragon 0,0; walk 0,1;"
        " bag U V; to_move 1; laid 1,0; phase dragon",
        f"crops; {_CIRCLE}; bag U V; laid 0,1; phase crop",
        f"crops; {_CIRCLE}; figures follower field SSW at 0,0 of 1; bag U; to_move 1; laid 0,1;"
        " phase add",
        f"crops; {_CIRCLE}; figures follower field SSW at 0,0 of 0; bag U; laid 0,1; phase remove",
    )
]


def standing(game):
    """All that can be read of a game, and owes nothing to its past."""
    return {name: getattr(game, name) for name in _ALWAYS.split()} | {
        "text": game.position(),
        "legal": game.legal_moves(),
        "odds": game.chance_outcomes(),
        "figures": Counter(game.figures),
        "pile": game.is_over or game.message_pile,
    }


def set_up_again(game):
    twin = Game.from_position(game.position(), seed=0)
    twin._check()
    assert standing(twin) == standing(game)
    return twin


def play_alike(game, twin, chance, moves=None):
    """Copies of both, with the same random moves and draws. Returns that of the twin."""
    game, twin = game.with_manual_draw(), twin.with_manual_draw()
    made = 0
    while not game.is_over and made != moves:
        legal = game.legal_moves()
        assert (twin.legal_moves(), twin.key) == (legal, game.key), game.position()
        move = chance.choice(legal)
        game.play(move)
        twin.play(move)
        made += 1
    assert (twin.scores, twin.winners, twin.phase) == (game.scores, game.winners, game.phase)
    twin._check()
    return twin
