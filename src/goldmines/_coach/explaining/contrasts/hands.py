"""What each player has in hand: followers and other figures."""

from collections import Counter
from collections.abc import Hashable, Iterator

from ..facts import CLAIM, Fact
from . import worths
from .comparison import Comparison, Contrast

_WORTH_AS_A_FOLLOWER = {"big": 1.5, "abbot": 0.5, "builder": 0.5, "pig": 0.3}


def contrasts(comparison: Comparison) -> Iterator[Contrast]:
    better, worse = comparison.sides
    if better.position.is_over or worse.position.is_over:
        return
    for player in range(comparison.before.players):
        yield from _followers(comparison, player)
    mover, reserves = comparison.mover, [side.position.reserve for side in comparison.sides]
    for kind, share in _WORTH_AS_A_FOLLOWER.items():
        if kind in reserves[0] and (more := reserves[0][kind][mover] - reserves[1][kind][mover]):
            worth = more * share * worths.follower(better, better.position.supply[mover])
            yield comparison.told(CLAIM, worth, better, Fact("saves", mover, figure=kind))


def _followers(comparison: Comparison, player: int) -> Iterator[Contrast]:
    """Those that come back count with their feature, and the mover's others with the claim."""
    better, worse = comparison.sides
    good, bad = better.position.supply[player], worse.position.supply[player]
    more: Counter[Hashable] = Counter()
    for side, sign in ((better, 1), (worse, -1)):
        for part, now in side.now.items():
            own = [f for f in part.figures if (f.kind, f.player) == ("follower", player)]
            more[side.topic_of(now)] += sign * len(own) * now.complete
    more[CLAIM if player == comparison.mover else ("hand", player)] += good - bad - more.total()
    each = worths.follower(better, min(good, bad)) * comparison.weight(player)
    is_unchanged = good == comparison.before.supply[player]
    side, count, instead = (worse, bad, good) if is_unchanged else (better, good, bad)
    fact = Fact("in_hand", player, count=count, instead=instead)
    for topic, followers in more.items():
        if followers * (good - bad) > 0:
            yield comparison.told(topic, followers * each, side, fact)
        elif followers:
            yield Contrast(topic, followers * each)
