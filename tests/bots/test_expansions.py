"""What the bots understand of the later expansions, each on a prepared position."""

import random

import pytest

from goldmines import EXPANSIONS, Game
from goldmines.bots import NAMES, create
from tests.support.games import MIXES, after, random_positions

SENSIBLE, THINKING = NAMES[1:], NAMES[2:]
PLAIN = [*"EUVNJKEV"] * 3


def choices(name, game):
    """With several seeds, since equal moves are chosen between by lot."""
    return {str(create(name, seed=seed, simulations=100).choose(game)) for seed in range(6)}


def with_dragon(*turns, then=PLAIN, **settings):
    """The first player has called it to 0,1, just south of the start."""
    return after("PD1 0,1 0", *turns, then=then, expansions=["dragon"], **settings)


@pytest.mark.parametrize("name", SENSIBLE)
def test_a_bot_feeds_a_rival_to_the_dragon_and_not_its_own(name):
    monks = ("B 1,1 0; follower monastery", "B -1,1 0; follower monastery")
    assert choices(name, with_dragon(*monks, "PD4 0,2 180")) == {"dragon -1,1"}


@pytest.mark.parametrize("name", THINKING)
def test_out_of_turn_a_bot_leads_the_dragon_away_from_its_own(name):
    road = ("U 1,0 0", "U -1,0 0", "U 2,0 0; follower road E", "U -2,0 0", "U -3,0 0")
    game = with_dragon(*road, "PD16 -4,0 0")
    game.play("dragon 0,0")
    assert (game.turn_player, game.to_move) == (0, 1)
    assert choices(name, game) == {"dragon -1,0"}


@pytest.mark.parametrize("name", SENSIBLE)
def test_a_bot_guards_its_knight_with_the_fairy(name):
    city = ("F 0,-1 90; follower city N", "F 0,-2 90")
    game = with_dragon(*city, "PD22 0,-3 90...")
    assert choices(name, game) == {"fairy follower city N at 0,-1"}


@pytest.mark.parametrize("name", THINKING)
def test_a_bot_gives_the_fairy_to_the_follower_that_the_dragon_threatens(name):
    far = ("U 1,0 0; follower road E", *(f"U {x},0 0" for x in range(2, 9)))
    turns = (*far, "B 8,1 0; follower monastery", "U -1,0 0", "U -2,0 0", "U -3,0 0")
    game = with_dragon(*turns, "PD3 8,2 0...", then=[*PLAIN, *["PD14"] * 6])
    assert choices(name, game) == {"fairy follower monastery at 8,1"}


@pytest.mark.parametrize("name", ["easy", "hard", "expert"])
def test_a_bot_has_the_princess_send_a_rival_home(name):
    city = ("F 0,-1 90; follower city N", "F 0,-2 90", "F 0,-3 90")
    game = with_dragon(*city, "PD9 0,-4 180...")
    assert choices(name, game) == {"princess follower city N at 0,-1 of 1"}


@pytest.mark.parametrize("name", SENSIBLE)
def test_a_bot_goes_through_a_portal_to_a_large_free_city(name):
    city = ("F 0,-1 90", "F 0,-2 90", "F 0,-3 90")
    game = after(*city, "PD8 1,0 0...", then=PLAIN, expansions=["dragon"])
    assert all(" city N at 0," in move for move in choices(name, game))


@pytest.mark.parametrize("name", SENSIBLE)
@pytest.mark.parametrize(("waits", "piece"), [((), "witch"), (("B 0,1 0",), "mage")])
def test_a_bot_puts_the_witch_on_a_rivals_city_and_the_mage_on_its_own(name, waits, piece):
    city = ("F 0,-1 90; follower city N", "F 0,-2 90", "F 0,-3 90")
    game = after(*city, *waits, "MW1 1,0 0...", then=PLAIN, expansions=["mage"])
    assert choices(name, game) == {f"{piece} city N at 0,0"}


@pytest.mark.parametrize("name", SENSIBLE)
def test_a_bot_lays_a_ferry_that_makes_its_road_longer_and_complete(name):
    west = ("A -1,0 270; follower road E", "U 1,0 0")
    east = ("B 1,1 0", "B 1,2 0", "A 2,2 180", "U 2,1 90")
    game = after(*west, *east, "FE2 2,0 0", then=PLAIN, expansions=["ferries"])
    assert choices(name, game) == {"ferry S W at 2,0"}


@pytest.mark.parametrize("name", THINKING)
def test_a_bot_sends_its_robber_after_the_rival_with_most_to_come(name):
    turns = ("F 0,-1 90; follower city N", "E 0,1 180", "E 0,2 0; follower city N", "F 0,-2 90")
    game = after(*turns, "RO2 1,0 0...", then=PLAIN, expansions=["robbers"], players=3)
    assert (game.to_move, game.markers) == (1, ((0,), (0,), (4,)))
    assert choices(name, game) == {"robber 0"}


def reading(message, *turns):
    """The first player has just completed a road of 5."""
    road = ("A -1,0 270; follower road E", "U 1,0 0", *turns, "U 2,0 0", "B 2,1 0", "A 3,0 90")
    game = after(*road, then=PLAIN, expansions=["messengers"], messages=[message])
    assert game.message == message
    return game


@pytest.mark.parametrize("name", SENSIBLE)
def test_a_bot_weighs_a_message_against_its_seal(name):
    city = ("F 0,-1 90; follower city N", "F 0,-2 90")
    assert choices(name, reading("pennants", *city)) == {"act"}
    assert choices(name, reading("pennants")) == {"seal"}
    assert choices(name, reading("city", *city)) == {"act"}
    assert choices(name, reading("farmers", *city)) == {"seal"}


@pytest.mark.parametrize("name", ["hard", "expert"])
def test_a_strong_bot_prefers_an_extra_turn_to_the_seal(name):
    assert choices(name, reading("tile")) == {"act"}


@pytest.mark.parametrize("name", SENSIBLE)
def test_a_bot_chooses_the_crop_circle_that_costs_its_rival_a_city(name):
    city = ("F 0,-1 90; follower city N", "F 0,-2 90", "F 0,-3 90")
    game = after(*city, "CC5 0,1 90", then=PLAIN, expansions=["crops"])
    assert choices(name, game) == {"crop remove"}


@pytest.mark.parametrize("name", SENSIBLE)
def test_out_of_turn_a_bot_gives_up_the_knight_that_matters_least(name):
    cities = ("F 0,-1 90; follower city N", "F 0,-2 90", "E 0,1 180; follower city S")
    game = after(*cities, "CC5 1,-2 0; pass; crop remove", then=PLAIN, expansions=["crops"])
    assert choices(name, game) == {"remove follower city S at 0,1"}


@pytest.mark.parametrize("name", SENSIBLE)
def test_a_bot_chooses_the_same_whichever_message_is_next(name):
    road = ("A -1,0 270; follower road E", "U 1,0 0", "F 0,-1 90; follower city N", "U 2,0 0")
    turns = set()
    for message in ("pennants", "farmers", "tile"):
        game = after(*road, then=["A", *PLAIN], expansions=["messengers"], messages=[message])
        bot = create(name, seed=1, simulations=100)
        search = bot._search.lookahead if name == "master" else getattr(bot, "_lookahead", None)
        values = search and search.candidates(game._state, 5, 0)
        turns.add((bot.choose(game), str(values)))
    assert len(turns) == 1


@pytest.mark.parametrize("players", [2, 6])
def test_in_every_phase_a_bot_moves_legally_and_owes_nothing_to_what_was_dealt(players):
    met = set()
    for game in random_positions(Game(players, expansions=EXPANSIONS, seed=players), 1):
        if not game.is_over and game.phase not in met and game.turn > 30:
            met.add(game.phase)
            for name in SENSIBLE:
                moves = {
                    create(name, seed=1, simulations=50).choose(game.reshuffled(seed))
                    for seed in (1, 2)
                }
                assert len(moves) == 1
                assert moves <= set(game.legal_moves())
    assert met >= {"magic", "robber", "ferry", "dragon", "advance", "message", "crop"}


def short_game(mix, seed):
    """With 2 to 6 players, and a deck of mostly the expansions' own tiles."""
    base = Game(expansions=[], manual_draw=True).remaining
    mix = [name for name in mix if name != "river"]  # Its tiles would have to come first.
    own = [tile for tile in Game(expansions=mix, manual_draw=True).remaining if tile not in base]
    deck = random.Random(seed).choices([*own * 5, *base], k=20)
    return Game(2 + seed % 5, expansions=mix, deck=deck, seed=seed)


def test_the_bots_play_each_mix_to_its_end():
    for seed, mix in enumerate(MIXES):
        game = short_game(mix, seed)
        bots = [create(name, seed=seed, simulations=60) for name in SENSIBLE[::-1]]
        while not game.is_over:
            move = bots[game.to_move % len(bots)].choose(game)
            assert move in game.legal_moves()
            game.play(move)


def test_expert_thinks_about_its_tile_although_a_message_came_first():
    bot = create("expert", seed=1, simulations=400)
    for game in random_positions(Game(expansions=["dragon", "messengers"], seed=1), 1):
        if game.phase == "message" and game.tile is None:
            break
    while game.phase != "tile":
        game.play(bot.choose(game))
    bot.choose(game)
    assert bot._lookahead.simulations > len(game.legal_moves())
