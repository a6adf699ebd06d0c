"""How one game ended."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Result:
    number: int
    seats: list[int]
    """The entrant in each seat."""
    scores: list[int]
    forfeit: int | None = None
    """The seat that forfeited. It loses to the others, who draw among themselves."""
    reason: str | None = None

    def standings(self) -> list[int]:
        if self.forfeit is None:
            return self.scores
        return [int(seat != self.forfeit) for seat in range(len(self.seats))]

    def winners(self) -> list[int]:
        """Seats."""
        standings = self.standings()
        return [seat for seat, standing in enumerate(standings) if standing == max(standings)]
