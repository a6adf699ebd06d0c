"""What `goldmines replay` tells of the later expansions."""

from goldmines import EXPANSIONS, Game
from goldmines._cli.sheets.scores import _rows, print_score_sheet
from tests.support.games import after, played, played_at_random

NAMES = ["Ana", "Bo", "Cy"]


def rows(game):
    return [" | ".join(row) for row in _rows(game.events, NAMES)]


def test_the_ferry_the_mage_and_the_witch():
    turns = ("FE2 1,0 0; follower road W; ferry E S at 1,0", "MW5 0,-1 0; mage road E at 0,0")
    assert rows(after(*turns, "A -1,0 270", expansions=["ferries", "mage"])) == [
        "1 | Ana | lays the ferry E S at 1,0",
        "2 | Bo | puts the mage on road E at 0,0",
        "3 | Ana | road at 0,0 | 3 tiles × 1, mage +3 | 6",
    ]


def test_a_robbery_and_a_robber_that_loot_carries():
    game = played(
        "tile 0,-1 180; follower city S; tile 1,0 0; robber 4; robber 0; pass",
        "tile 0,1 0; pass; tile -1,0 0; follower road E",
        players=3,
        deck=["E", "RO5", "B", "W"],
        expansions=["robbers"],
    )
    assert rows(game)[1:3] == [
        "2 | Bo | puts the robber on space 4",
        "2 | Cy | puts the robber on space 0",
    ]
    assert rows(game)[4:] == [
        "4 | Bo | robs Ana",
        "4 | Bo | robber | loot +2 | 2",
        "4 | Cy | has the robber carried to space 2",
        "end | Cy | robber | robber +3 | 3",
    ]


def test_messages():
    turns = ("U 1,0 0; follower road E", "U 2,0 0", "E 0,1 180; follower city S", "W 3,0 0")
    turns += ("B 1,1 0", "B 2,1 0")
    knights, tile = (
        rows(after(*turns, "W -1,0 0; pass; act", expansions=["messengers"], messages=[top]))[1:]
        for top in ("knights", "tile")
    )
    assert knights == [
        "7 | Ana | reads the message 'knights'",
        "7 | Ana | message | 1 knight × 2 | 2",
    ]
    assert tile[-1] == "7 | Ana | takes the message's extra turn"


def test_crop_circles():
    game = after(
        "U 1,0 0; follower road E",
        "CC1 2,0 0; pass; crop add; follower road E at 1,0",
        "CC2 2,1 0; pass; crop remove; remove follower road E at 1,0",
        expansions=["crops"],
    )
    assert rows(game) == [
        "2 | Bo | chooses 'add' for the crop circle",
        "2 | Ana | adds follower on road E at 1,0",
        "3 | Ana | chooses 'remove' for the crop circle",
        "3 | Ana | takes back follower from road E at 1,0",
    ]


def test_the_princess_the_fairy_and_the_dragon():
    game = after(
        "G 0,-1 90; follower city N",
        "PD9 0,-2 180; princess follower city N at 0,-1 of 0",
        "U 1,0 0; follower road E",
        "B 0,1 0; follower monastery",
        "PD17 2,0 0",
        "U -1,0 0; fairy follower monastery at 0,1",
        "PD16 -2,0 0; pass; dragon 1,0; dragon 0,0; dragon -1,0; dragon -2,0",
        expansions=["dragon"],
    )
    assert rows(game) == [
        "2 | Bo | has the princess send home Ana's follower on city N at 0,-1",
        "6 | Bo | moves the fairy to follower on monastery at 0,1",
        "7 | Ana | feeds the dragon Ana's follower on road E at 1,0",
        "8 | Bo | fairy at 0,1 | fairy +1 | 1",
    ]


def test_with_everything_on_the_rows_add_up_and_tell_of_each_princess(capsys):
    game = played_at_random(Game(3, expansions=EXPANSIONS, seed=2), 2)
    told = list(_rows(game.events, NAMES))
    sums = [sum(int(row[4]) for row in told if row[1] == name and row[4:]) for name in NAMES]
    assert tuple(sums) == game.scores
    princesses = sum(move.kind == "princess" for move in game.moves)
    assert sum("princess" in row[2] for row in told) == princesses
    print_score_sheet(game)
    assert "Fairy" in capsys.readouterr().out
