"""What the earlier rounds mean for the next: who has met, had a bye, or is due to start."""

from collections import Counter, defaultdict

from ..model import Event, Pairing


class History:
    def __init__(self, event: Event) -> None:
        self.met = defaultdict[str, set[str]](set)
        self.byes = Counter[str]()
        self.starts = Counter[str]()
        """How many more games each has started than not."""
        self._started_last: dict[str, bool] = {}
        for pairing in event.pairings():
            self._note(pairing)

    def seated(self, one: str, other: str) -> Pairing:
        """Whoever has started less often starts, or else whoever did not start last time."""
        due = sorted((one, other), key=lambda p: (self.starts[p], self._started_last.get(p, 0.5)))
        return Pairing(tuple(due))

    def _note(self, pairing: Pairing) -> None:
        first = pairing.players[0]
        second = pairing.instead_of if pairing.is_bye else pairing.players[1]
        if second:
            self.met[first].add(second)
            self.met[second].add(first)
        if pairing.is_bye:
            self.byes[first] += 1
        elif second:
            self.starts[first] += 1
            self.starts[second] -= 1
            self._started_last |= {first: True, second: False}
