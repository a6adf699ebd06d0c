"""A short prepared game for each kind of decision that the later expansions bring."""

from goldmines import Game
from tests.server.positions import after

NAMES = ["Ana", "Ion"]


def prepared(expansions: str, deck: str, moves: str, **setup: object) -> Game:
    """Some tiles are left after the deck that is given, so the game goes on."""
    return after(
        [*deck.split(), "V", "U", "W"],
        *moves.split(";"),
        expansions=expansions.split(),
        **{"names": NAMES} | setup,
    )


def new_ferry() -> Game:
    return prepared("ferries", "FE3", "tile 1,0 0; follower road W")


def old_ferry() -> Game:
    """Ion has closed the east end of Ana's road, which runs over a lake."""
    moves = "tile 1,0 0; follower road W; ferry E W at 1,0; tile 2,0 0; pass"
    return prepared("ferries", "FE3 W", moves)


def hat() -> Game:
    """Ana has a knight in an open city."""
    return prepared("mage", "N MW5", "tile 0,-1 180; follower city E; tile 0,1 90")


def hat_with_nowhere_to_go() -> Game:
    """The mage has the only road, and the witch the only city that is unfinished."""
    hats = "tile 0,-1 0; mage road E at 0,0; pass; tile 0,-2 0; witch city N at 0,-2; pass"
    towards_each_other = ["0,-3 180", "1,-3 0", "2,-3 270", "2,-2 90", "1,0 0", "2,0 90"]
    moves = [hats, *(f"tile {place}; pass" for place in towards_each_other), "tile 2,-1 0"]
    return prepared("mage", "MW5 MW5 N G N G U V MW6", ";".join(moves))


def bag() -> Game:
    """Ana has laid it and kept her robber, so Ion is asked in her turn."""
    return prepared("robbers", "RO4", "tile 0,-1 180; pass")


def two_awards() -> Game:
    """Ion has scored a road of 2 and a city of 4 past Ana's robber."""
    moves = "tile 1,0 0; pass; tile 1,-1 180; pass; robber 0; follower road W; tile 0,1 0; pass"
    return prepared("robbers", "U RO5 B L", f"{moves}; tile 0,-1 180; follower city S")


def before_a_message(*messages: str, then: str = "") -> Game:
    """Ana, who has a monk and a knight, is about to pass and score a road of 5."""
    moves = (
        "tile 1,0 0; follower road E; tile 2,0 0; pass; tile 1,1 0; follower monastery;"
        "tile 3,0 0; pass; tile 0,1 180; follower city S; tile 4,0 0; pass; tile -1,0 0"
    )
    return prepared("messengers", "U U B W E W W", moves + then, messages=messages)


def message(*ids: str) -> Game:
    return before_a_message(*ids, then="; pass")


def two_markers() -> Game:
    """Ana's are on 5 and 0, and she has scored 5."""
    return before_a_message("monastery", "knights", then="; pass; act")


def crop_circle(then: str = "") -> Game:
    """Ion has two followers on roads, and Ana one. She has laid a circle for roads."""
    moves = (
        "tile 1,0 0; follower road W; tile 2,0 0; follower road S;"
        "tile 0,1 0; pass; tile -1,1 90; follower road W; tile 0,2 0; pass"
    )
    return prepared("crops", "U W B A CC1", moves + then)


def walk(then: str = "") -> Game:
    """The dragon stands south of the start tile, and Ana's follower east of it. Ana steps first."""
    moves = "tile 1,0 0; follower road E; tile 0,1 0; pass; tile 1,1 180; pass"
    return prepared("dragon", "U PD1 PD4", moves + then)


def beside_two_followers(tile: str, placement: str) -> Game:
    """Ana has a follower on the road and Ion a knight, and she has laid that tile."""
    moves = f"tile 1,0 0; follower road E; tile 0,-1 180; follower city E; tile {placement}"
    return prepared("dragon", f"U N {tile}", moves)


def princess() -> Game:
    return beside_two_followers("PD18", "1,-1 0")


def portal() -> Game:
    return beside_two_followers("PD2", "2,0 0")
