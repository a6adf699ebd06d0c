"""A chess clock for any number of seats."""

from dataclasses import dataclass, replace

DAY_SECONDS = 24 * 60 * 60
MOST_DAYS = 30
LONGEST_SECONDS = MOST_DAYS * DAY_SECONDS
LONGEST_INCREMENT_SECONDS = 60 * 60


@dataclass(frozen=True, slots=True)
class Clock:
    seconds: tuple[float, ...]
    """What each seat had left when its clock last stopped."""
    running: int | None = None
    deadline: float | None = None
    """When the running seat's time is up, in Unix time."""

    def passed_to(self, seat: int | None, now: float) -> "Clock":
        """Charges whoever it ran for, and starts that seat's time, or nobody's."""
        seconds = list(self.seconds)
        if self.running is not None and self.deadline is not None:
            # No more than before, even if the system's time was set back.
            seconds[self.running] = round(
                min(max(self.deadline - now, 0), seconds[self.running]), 3
            )
        deadline = None if seat is None else round(now + seconds[seat], 3)
        return Clock(tuple(seconds), seat, deadline)

    def with_seconds(self, seat: int, seconds: float) -> "Clock":
        """For a clock that stands still. A seat whose time has run out gets none back."""
        changed = (seconds if n == seat and left else left for n, left in enumerate(self.seconds))
        return replace(self, seconds=tuple(changed))

    def has_run_out(self, now: float) -> bool:
        return self.deadline is not None and self.deadline <= now
