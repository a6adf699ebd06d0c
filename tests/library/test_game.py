import itertools
from xml.etree import ElementTree

import pytest

from goldmines import EXPANSIONS, Figure, Game, IllegalMove, gold_points
from goldmines._library.records import to_record
from tests.support.games import after, everything, options, played_at_random, refusal
from tests.support.seeds import shuffled, split_mix


def deck_of(game):
    return to_record(game)["deck"]


@pytest.mark.parametrize("seed", [0, 7, 2**63, 2**64 - 1])
def test_a_seed_gives_the_deck_that_the_docs_describe(seed):
    assert next(split_mix(0)) == 0xE220A8397B1DCDAF
    deck = sorted(deck_of(Game(manual_draw=True)))
    assert deck_of(Game(seed=seed)) == shuffled(deck, split_mix(seed))


def test_seeded_decks_never_change():
    assert " ".join(deck_of(Game(seed=7))[:8]) == "I B V P L GM6 M A"
    river_first = "RI4 RI10g RI9 RI7 RI7 RI5 RI10 RI6 RI8 RI3 RI2 W V U U P"
    assert deck_of(Game(expansions=EXPANSIONS[:5], seed=7))[:16] == river_first.split()


def test_games_without_a_seed_differ():
    assert Game() != Game()


def test_games_are_equal_when_their_setup_deck_order_and_moves_are():
    game = Game(seed=1, expansions=["inns", "gold"])
    assert game == Game(deck=deck_of(game), expansions={"gold", "inns"})
    assert game != Game(seed=1, expansions=["gold", "inns"], farmers=False)
    assert game != Game(seed=1, expansions=["gold", "inns"], names=["Ana", "Ion"])
    assert game != game.reshuffled(2)
    assert game != "a game"


def test_a_reshuffled_game_forgets_the_old_order_also_through_undo():
    game = played_at_random(Game(seed=1), 1, moves=10)
    one, other = game.reshuffled(5), game.reshuffled(6).reshuffled(5)
    assert deck_of(one) != deck_of(game)
    for _ in range(10):
        one.undo()
        other.undo()
    assert to_record(one) == to_record(other)
    assert played_at_random(one, 2).board == played_at_random(other, 2).board


def test_a_reshuffled_game_draws_in_its_new_order():
    game = played_at_random(Game(seed=1), 1, moves=10).reshuffled(5)
    order = deck_of(game)
    played_at_random(game, 1)
    assert [e.subject for e in game.events if e.kind in ("tile", "discard")] == order


def test_undo_steps_back_through_a_turn_figure_nugget_tile():
    game = after("GM8 1,0 0; gold 0,0; follower road E")
    steps = []
    for _ in range(3):
        game.undo()
        steps.append(
            (game.phase, len(game.figures), sum(game.board_gold.values()), len(game.board))
        )
    assert steps == [("figure", 0, 2, 2), ("gold", 0, 1, 2), ("tile", 0, 0, 1)]
    with pytest.raises(IllegalMove) as refused:
        game.undo()
    assert refused.value.code == "nothing_to_undo"


def test_with_a_manual_draw_the_caller_names_each_tile_and_a_discard_asks_again():
    game = Game(deck=["U", "E", "C", "U"], manual_draw=True)
    assert game == Game(deck=["C", "E", "U", "U"], manual_draw=True)
    assert (game.phase, game.tile, options(game)) == ("draw", None, ["draw C", "draw E", "draw U"])
    assert refusal(game, "draw V") == "not_in_bag"
    for move in ("draw E", "tile 0,-1 180", "pass", "draw C"):
        game.play(move)
    assert (game.phase, game.turn, game.to_move, game.discarded) == ("draw", 2, 1, ("C",))
    assert game.remaining == {"U": 2}


def test_remaining_is_sorted_by_id_without_zeros_or_the_tile_in_hand():
    game = Game(deck=["RI7", "V", "RI7", "A", "V"], expansions=["river"])
    assert list(game.remaining.items()) == [("A", 1), ("RI7", 1), ("V", 2)]


def test_players_can_see_which_tiles_fit_a_cell_and_which_cells_can_never_be_filled():
    game = after(then=["U", "B", "V", "E", "E"])
    assert game.fits((1, 0)) == ("V",)
    assert game.fits([0, 1]) == ("B", "E", "V")
    assert after(then=["U", "B"]).fits((0, -1)) == ()
    assert game.fits((5, 5)) == ()


def test_a_feature_tells_its_extent_its_owners_its_worth_and_its_gold():
    game = after("F 0,-1 90; follower city S", "GM8 1,0 0; gold 0,-1")
    city = game.feature_at((0, 0), "city N")
    assert city == game.feature_at((0, -1), " CITY  s") == game.feature_at((0, 0), "N")
    assert (city.kind, city.cells, city.open_cells) == ("city", ((0, -1), (0, 0)), ((0, -2),))
    assert city.spots == (((0, -1), "city N"), ((0, 0), "city N"))
    knight = Figure(kind="follower", player=0, cell=(0, -1), spot="city N")
    assert city.figures == game.figures == (knight,)
    assert (city.complete, city.owners, city.points, city.points_if_complete) == (False, (0,), 3, 6)
    assert (city.nuggets, game.projected_scores) == (1, (3, 0))
    assert game.features().count(city) == 1


def test_a_monasterys_cells_are_its_block():
    monastery = after("B 0,1 0", "GM8 1,0 0; gold 0,0").feature_at((0, 1), "monastery")
    assert monastery.cells == ((0, 0), (0, 1), (1, 0))
    assert (len(monastery.open_cells), monastery.nuggets, monastery.owners) == (6, 2, ())
    assert (monastery.points, monastery.points_if_complete) == (3, 9)


def test_changing_what_was_read_does_not_change_the_game():
    game = after("GM8 1,0 0; gold 0,0")
    before = everything(game.copy())
    for reading in everything(game).values():
        if hasattr(reading, "clear"):
            reading.clear()
    assert everything(game) == before


def test_a_game_draws_itself_in_jupyter():
    game = after("GM8 1,0 0; gold 0,0; follower road E")
    assert game._repr_svg_() == game.svg() != after("GM8 1,0 0; gold 0,0").svg()
    assert ElementTree.fromstring(game.svg()).tag.endswith("svg")


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"players": 99}, ValueError, "players must be from 2 to 6, not 99"),
        ({"players": 1}, ValueError, "from 2 to 6"),
        ({"players": 10**5000}, ValueError, "from 2 to 6"),
        ({"players": "2"}, TypeError, "players must be an integer"),
        ({"players": 2.0}, TypeError, "players must be an integer"),
        ({"players": True}, TypeError, "players must be an integer"),
        ({"expansions": "gold"}, TypeError, "expansions must be a list"),
        ({"expansions": None}, TypeError, "expansions must be a list"),
        ({"expansions": ["tower"]}, ValueError, "unknown expansion 'tower'"),
        ({"expansions": [["gold"]]}, TypeError, "expansions must be a list of names"),
        ({"seed": -1}, ValueError, "seed must be from 0"),
        ({"seed": 2**64}, ValueError, "seed must be from 0"),
        ({"seed": "7"}, TypeError, "seed must be an integer"),
        ({"deck": ["ZZ"]}, ValueError, "unknown tile, 'ZZ'"),
        ({"deck": ["IC1"]}, ValueError, "'IC1' needs the expansion 'inns'"),
        ({"deck": ["IC3g"], "expansions": ["abbot"]}, ValueError, "needs the expansion 'inns'"),
        ({"deck": "UUV"}, TypeError, "deck must be a list"),
        ({"deck": {"U", "V"}}, TypeError, "deck must be a list"),
        ({"deck": [1]}, TypeError, "deck must be a list of tile ids"),
        ({"deck": ["U"] * 301}, ValueError, "at most 300"),
        ({"deck": itertools.repeat("U")}, ValueError, "at most 300"),
        ({"manual_draw": "no"}, TypeError, "manual_draw must be true or false"),
        ({"farmers": None}, TypeError, "farmers must be true or false"),
        ({"tiny_city": 3}, ValueError, "tiny_city must be 2 or 4"),
        ({"names": ["Ana"]}, ValueError, "one name for each"),
        ({"names": "AB"}, TypeError, "names must be a list"),
        ({"names": ["Ana", 2]}, TypeError, "names must be a list"),
        ({"names": ["Ana", "x" * 101]}, ValueError, "at most 100 characters"),
        ({"names": ["Ana", "\ud800"]}, ValueError, "broken characters"),
        ({"names": ["Ana", "\x1b[2J"]}, ValueError, "control"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_setup_is_refused_with_the_cause(arguments, error, cause):
    with pytest.raises(error, match=cause):
        Game(**arguments)


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda game: game.fits((10**30, 0)), ValueError, "coordinates lie within"),
        (lambda game: game.fits((0, 0)), ValueError, "already lies at 0,0"),
        (lambda game: game.fits("12"), TypeError, "pair of integers"),
        (lambda game: game.fits((1, 0, 0)), TypeError, "pair of integers"),
        (lambda game: game.fits((1.0, 0)), TypeError, "pair of integers"),
        (lambda game: game.feature_at(None, "road E"), TypeError, "pair of integers"),
        (lambda game: game.feature_at((1024, 0), "road E"), ValueError, "no tile lies at 1024,0"),
        (lambda game: game.feature_at((0, 0), "road N"), ValueError, "has no spot 'road N'"),
        (lambda game: game.feature_at((0, 0), "castle"), ValueError, "is no spot"),
        (lambda game: game.feature_at((0, 0), 3), TypeError, "a spot is text"),
        (lambda game: game.playout(-1), ValueError, "seed must be from 0"),
        (lambda game: game.reshuffled(1.5), TypeError, "seed must be an integer"),
        (lambda game: gold_points(-1), ValueError, "number of nuggets"),
        (lambda game: gold_points("3"), TypeError, "number of nuggets"),
    ],
)
def test_a_wrong_argument_is_refused_with_the_cause_and_changes_nothing(call, error, cause):
    game = Game(seed=1)
    with pytest.raises(error, match=cause):
        call(game)
    assert everything(game) == everything(Game(seed=1))


def test_a_set_up_that_only_equals_an_earlier_one_is_still_checked():
    Game(2, farmers=True)
    with pytest.raises(TypeError, match="players must be an integer"):
        Game(2.0, farmers=True)
    with pytest.raises(TypeError, match="farmers must be true or false"):
        Game(2, farmers=1)
    with pytest.raises(TypeError, match="expansions must be a list of names"):
        Game(expansions=[["gold"]])
