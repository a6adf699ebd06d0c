"""Makes every game that is dealt a fifth as long, for tests that play one to its end."""

from goldmines._library import game
from goldmines._library.setup import full_deck


def shorten(set_attribute=setattr):
    set_attribute(game, "full_deck", lambda expansions: full_deck(expansions)[::-5])
