"""Which mistakes make puzzles, and the verdict on an answer to one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from .._library.errors import IllegalMove
from .._library.game import Game
from .effort import WHILE_WAITING
from .explaining.reasons import reasons_json, why_better, why_good
from .judging.analyst import Analyst
from .judging.costs import GRADES, Cost, cost_of
from .positions import Moves, Turn, after, decisions, is_asked, plan_of
from .reviewing.one_turn import Verdict

# An answer may fall short of the coach's by a point, or by this share of what the mistake cost.
_SLACK, _SLACK_SHARE = 1.0, 0.25


@dataclass(frozen=True, slots=True)
class Puzzle:
    turn: Turn
    player: int
    before: Moves
    """From the tile up to the decision that is to be made again."""
    solution: Moves
    at_stake: float
    wins: Sequence[float] | None = None
    """The chance of winning after the mistake and the solution, if that sets what is at stake."""
    answers: tuple[Moves, ...] = ()
    """Plans that are known to solve it, whatever a short search makes of them."""

    @property
    def start(self) -> int:
        """How many of the game's moves come before it."""
        return self.turn.start + len(self.turn.as_recorded(self.before))


def puzzle_in(turn: Turn, verdict: Verdict) -> Puzzle | None:
    """The player's costliest decision, if that alone was a mistake."""
    at_stake = verdict.get("main_loss", verdict["loss"])
    if at_stake < GRADES["mistake"]:
        return None
    best, played = turn.from_recorded(verdict["best"]), turn.played
    for each in decisions(turn.position, played):
        if best[: each.stop] != played[: each.stop]:
            before, solution = played[: each.start], best[each.start :]
            return Puzzle(turn, each.player, before, solution, at_stake, verdict.get("wins"))
    return None


def judge_answer(puzzle: Puzzle, answer: Sequence[str]) -> dict[str, Any]:
    """Any way about as good as the solution solves it. An illegal one raises `IllegalMove`."""
    start, before, player = puzzle.turn.position, puzzle.before, puzzle.player
    analyst = Analyst(WHILE_WAITING.suited_to(start.expansions), puzzle.turn.number)
    position = after(start, before)
    made = position.copy()
    for move in answer:
        if not is_asked(made, player):
            raise IllegalMove("an answer ends before chance or a rival decides", "wrong_phase")
        made.play(move)
    tried = analyst.followed_up(position, made.moves[len(position.moves) :])
    is_known = plan_of(position, tried, player) in puzzle.answers
    costs = [] if is_known else _costs(analyst, position, puzzle.solution, tried)
    loss = round(sum(cost.loss for cost in costs), 1)
    solved = loss <= max(_SLACK, _SLACK_SHARE * puzzle.at_stake)
    outlook = analyst.outlooks(position, [tried])[0] if is_known else None
    if solved:
        reasons = why_good(analyst, start, before + tried, _baseline(analyst, puzzle), player)
    else:  # What is right with the solution would give it away.
        best = before + analyst.rounded_off(position, puzzle.solution)
        found = why_better(analyst, start, best, before + tried, player)
        reasons = [reason for reason in found if reason.about == "played"]
    return {
        "solved": solved,
        "loss": loss,
        "wins": max(costs, key=lambda cost: cost.loss, default=Cost()).wins,
        "win": outlook.win if outlook and outlook.is_exact else None,
        "moves": [str(move) for move in tried],
        "reasons": reasons_json(reasons),
    }


def _costs(analyst: Analyst, position: Game, best: Moves, tried: Moves) -> list[Cost]:
    """A plan is measured by the search, and what follows it as routine choices are in a review."""
    costs = list[Cost]()
    if plan := plan_of(position, tried, position.to_move):
        costs.append(analyst.shortfall(position, tried, best))
        best = analyst.followed_up(position, plan)
    if best != tried:
        costs.append(cost_of(*analyst.outlooks(position, [tried, best])))
    return [cost for cost in costs if not cost.is_only_points]


def _baseline(analyst: Analyst, puzzle: Puzzle) -> Moves | None:
    """Within a turn, an answer is praised for what the mistake did not do."""
    if not puzzle.before:
        return None
    turn = puzzle.turn
    return analyst.rounded_off(turn.position, turn.played[: len(puzzle.before) + 1])
