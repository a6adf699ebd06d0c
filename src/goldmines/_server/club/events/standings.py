"""The standings: by wins, then Buchholz less the lowest, then the difference in points."""

from dataclasses import dataclass

from .model import Event


@dataclass(slots=True)
class Standing:
    player: str
    wins: float = 0
    buchholz: float = 0
    difference: int = 0

    @property
    def merit(self) -> tuple[float, float, int]:
        return self.wins, self.buchholz, self.difference


def standings(event: Event) -> list[Standing]:
    """Best first, and equals in the order of entry. A game counts once it has a result."""
    rows = {entrant.id: Standing(entrant.id) for entrant in event.entrants}
    opponents: dict[str, list[Standing]] = {player: [] for player in rows}
    nobody = Standing("")
    for pairing in event.pairings():
        for seat, player in enumerate(pairing.players):
            if pairing.is_bye:
                rows[player].wins += 1
                opponents[player].append(nobody)
            elif pairing.result:
                rows[player].wins += pairing.result.wins(seat)
                rows[player].difference += pairing.result.lead(seat)
                opponents[player].append(rows[pairing.players[1 - seat]])
    for player, row in rows.items():
        row.buchholz = sum(sorted(opponent.wins for opponent in opponents[player])[1:])
    return sorted(rows.values(), key=lambda row: row.merit, reverse=True)
