import random

import pytest

from checks import readers
from checks.mutation import mutated_position
from goldmines import Game, PositionError
from goldmines._library.position_text.reader import SECTIONS
from tests.support.manual import prose
from tests.support.positions import EXAMPLES, FAULTS
from tests.support.slow import IS_SLOW_RUN

SOUND = {"players": "2", "tiles": "D 0,0 0 / U 1,0 0", "bag": "V", "phase": "draw"}
ROAD = "tiles W -1,0 0 / D 0,0 0 / L 1,0 0"
RIVER = "expansions river; tiles RI1 0,0 0"
LAKE = "expansions ferries; tiles D 0,0 0 / FE2 1,0 0"
VOLCANO = "expansions dragon; tiles D 0,0 0 / PD1 0,1 0 / PD16 1,0 0"
LAID = "laid 1,0; phase"

# Each replaces some sections of the sound position, or adds them.
WRONG = [
    ("too_long", "bag" + " V" * 15_000, "at most 30000 characters"),
    ("unknown_section", "colour red", "'colour' starts no section"),
    ("repeated_section", "scores 1 2; SCORES 1 2", "'scores' stands twice"),
    ("missing_section", "phase tile", "no section 'hand'"),
    ("missing_section", "phase figure", "no section 'laid'"),
    ("unreadable", "tiles D 0,0", "write it like 'tiles U 1,0 90'"),
    ("unreadable", "scores -1 0", "cannot read '-1 0'"),
    ("unreadable", "bag", "write it like 'bag U\\*3'"),
    ("bad_value", "tiles D 0,0 45", "the rotation must be"),
    ("bad_value", "bag ZZ", "there is no tile 'zz'"),
    ("bad_value", "expansions tower", "'tower' is none of gold"),
    ("bad_value", "scores 0 " + "9" * 5000, "no number in a position is that large"),
    ("out_of_range", "players 7", "7 is not from 2 to 6"),
    ("out_of_range", "figures follower road E at 1,0 of 2", "2 is not from 0 to 1"),
    ("out_of_range", "scores 100000 0", "100000 is not from 0 to 99999"),
    ("out_of_range", "expansions robbers; robbers 50 home", "50 is not from 0 to 49"),
    ("wrong_count", "scores 1 2 3", "must have 2 entries, and has 3"),
    ("repeated", "tiles D 0,0 0 / U 0,0 0", "names 0,0 twice"),
    ("repeated", "expansions messengers; messages road road", "names road twice"),
    ("needs_expansion", "bag GM1", "'GM1' needs the expansion 'gold'"),
    ("needs_expansion", "dragon 0,0", "'dragon' needs the expansion 'dragon'"),
    ("needs_expansion", f"{LAID} crop", "'phase crop' needs the expansion 'crops'"),
    ("not_in_phase", "hand U", "'hand' has no place in the draw phase"),
    ("too_many_tiles", "bag V*300", "at most 301 tiles"),
    ("too_many_copies", "bag rest less U*8", "has 8 of tile U, and the position uses 9"),
    ("no_start_tile", "tiles U 1,0 0", "a tile must lie at 0,0"),
    ("wrong_start_tile", "expansions river", "must be RI1"),
    ("not_connected", "tiles D 0,0 0 / U 900000,0 0", "900000,0 is not joined"),
    ("not_last", f"tiles D 0,0 0 / U 1,0 0 / U 2,0 0; {LAID} figure", "1,0 cannot be the last"),
    ("edge_mismatch", "tiles D 0,0 0 / U 1,0 90", "tile U at 1,0 does not match"),
    ("no_tile", "figures follower road E at 5,5 of 0", "no tile lies at 5,5"),
    ("no_such_spot", "figures follower city N at 1,0 of 0", "1,0 has no city N"),
    ("no_figure", "figures big road E at 1,0 of 1", "player 1 has no big left"),
    ("occupied", "figures follower road E at 0,0 of 0 / follower city N at 0,0 of 1", "two fig"),
    ("wrong_feature", "expansions abbot; figures abbot road E at 1,0 of 0", "abbot cannot stand"),
    ("wrong_feature", "expansions mage; witch field NNW at 1,0", "witch cannot stand"),
    ("no_farmers", "farmers no; figures follower field NNW at 1,0 of 0", "without farmers"),
    ("no_own_follower", "expansions traders; figures pig field NNW at 1,0 of 0", "pig at 1,0"),
    ("figure_too_early", f"figures follower road E at 1,0 of 0; {LAID} figure", "before its step"),
    ("feature_complete", f"{ROAD}; figures follower road E at 0,0 of 0", "E at 0,0 is complete"),
    ("feature_complete", f"expansions mage; {ROAD}; mage road E at 0,0", "E at 0,0 is complete"),
    ("fits_nowhere", "tiles B 0,0 0; hand C; phase tile", "C, fits nowhere"),
    ("empty_bag", "bag empty", "an empty bag"),
    ("nobody_left", "out 1", "too many players are out"),
    ("no_such_decision", "to_move 1", "gives player 1 a decision in the draw phase"),
    *(
        ("no_such_decision", f"expansions {expansion}; {LAID} {phase}", f"in the {phase} phase")
        for expansion, phases in {
            "gold": "gold take",
            "ferries": "ferry",
            "mage": "magic",
            "robbers": "robber rob",
            "messengers": "advance",
            "crops": "crop add remove",
            "flier; flier follower": "roll",
        }.items()
        for phase in phases.split()
    ),
    ("no_such_decision", "expansions messengers; phase reveal", "in the reveal phase"),
    ("no_such_decision", "expansions messengers dragon; bag empty; phase reveal", "reveal phase"),
    ("too_many_nuggets", "expansions gold; gold 1 0", "bring 0 nuggets, and there are 1"),
    ("no_nugget", f"expansions gold; claims 0 at 0,0; {LAID} take", "no nugget lies at 0,0"),
    ("river_not_continued", f"{RIVER} / RI7 0,1 0", "0,1 does not continue"),
    ("river_u_turn", f"{RIVER} / RI10 1,0 0 / RI10 1,1 90", "twice running at 1,1"),
    ("too_many_goods", "expansions traders; wine 1 0", "shows 0 of wine"),
    ("no_lake", "expansions ferries; ferries E W at 1,0", "1,0 is no lake"),
    ("no_such_roads", f"{LAKE}; ferries N W at 1,0", "does not join two"),
    ("no_ferry", LAKE, "1,0 has no ferry"),
    ("ferry_too_early", f"{LAKE}; ferries E W at 1,0; {LAID} figure", "before that step"),
    ("ferry_fixed", f"{LAKE}; movable 0,0; {LAID} ferry", "no ferry at 0,0"),
    ("magic_together", "expansions mage; mage road E at 0,0; witch road E at 1,0", "one feature"),
    ("markers_differ", "expansions robbers; scores 4 0; markers 3 / 0", "show 3 points"),
    ("awards_differ", "expansions robbers; awards 4 of 1", "awards of player 1"),
    ("no_volcano", "expansions dragon; dragon 0,0", "no volcano is"),
    ("no_dragon", VOLCANO, "a volcano lies at 0,1"),
    ("dragon_not_on_volcano", f"{VOLCANO}; dragon 0,0; laid 0,1; phase figure", "just laid"),
    ("dragon_there", f"{VOLCANO}; dragon 0,0; fairy 0,0", "dragon's tile at 0,0"),
    ("no_such_follower", "expansions dragon; fairy big road E at 1,0 of 0", "does not stand"),
    ("not_a_walk", f"{VOLCANO}; dragon 1,0; walk 0,1; {LAID} dragon", "cannot have come to 1,0"),
]


def changed(sections):
    named = {section.split()[0] for section in sections.split(";")}
    return "; ".join([sections, *(f"{k} {v}" for k, v in SOUND.items() if k not in named)])


@pytest.mark.parametrize(("code", "sections", "cause"), WRONG, ids=[row[0] for row in WRONG])
def test_a_damaged_or_impossible_position_gets_its_cause(code, sections, cause):
    with pytest.raises(PositionError, match=cause) as refused:
        Game.from_position(changed(sections))
    assert refused.value.code == code
    readers.check_refusal(refused.value)


def test_each_cause_is_tested_and_each_cause_and_section_is_in_the_manual():
    assert Game.from_position(changed("player 1")).phase == "draw"
    assert {code for code, _, _ in WRONG} == FAULTS
    manual = prose("docs/positions.md")
    assert [code for code in FAULTS if f"`{code}`" not in manual] == []
    assert [section for section in SECTIONS if f"`{section}" not in manual] == []


def test_the_details_of_a_cause_can_be_worded_anew():
    with pytest.raises(ValueError, match="does not match") as refused:
        Game.from_position(changed("tiles D 0,0 0 / B -1,0 0"))
    assert refused.value.params == {"tile": "B", "x": -1, "y": 0}


@pytest.mark.parametrize("text", [None, b"players 2", 7])
def test_a_position_is_text(text):
    with pytest.raises(TypeError, match="a position is text"):
        Game.from_position(text)


def test_a_text_that_is_cut_short_is_never_read_as_another():
    for text in (
        Game.from_position(each).position() for each in EXAMPLES[:: 1 if IS_SLOW_RUN else 4]
    ):
        for length in range(len(text)):
            with pytest.raises(PositionError):
                Game.from_position(text[:length])


def test_a_changed_text_is_refused_or_is_a_sound_game_with_a_key_of_its_own():
    chance, texts, keys = random.Random(0), [text.encode() for text in EXAMPLES], {}
    for _ in range(40_000 if IS_SLOW_RUN else 600):
        data = mutated_position(chance.choice(texts), chance, texts)
        readers.position(data)
        try:
            game = Game.from_position(data.decode(), seed=0)
        except PositionError:
            continue
        if game.key not in keys:
            texts.append(game.position().encode())
        assert keys.setdefault(game.key, game.position()) == game.position()
    assert len(keys) > 30
