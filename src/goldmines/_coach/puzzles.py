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
            return Puzzle(turn, each.player, played[: each.start], best[each.start :], at_stake)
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
    loss = round(_shortfall(analyst, position, puzzle.solution, tried), 1)
    solved = loss <= max(_SLACK, _SLACK_SHARE * puzzle.at_stake)
    if solved:
        reasons = why_good(analyst, start, before + tried, _baseline(analyst, puzzle), player)
    else:  # What is right with the solution would give it away.
        found = why_better(analyst, start, before + puzzle.solution, before + tried, player)
        reasons = [reason for reason in found if reason.about == "played"]
    return {
        "solved": solved,
        "loss": loss,
        "moves": [str(move) for move in tried],
        "reasons": reasons_json(reasons),
    }


def _shortfall(analyst: Analyst, position: Game, best: Moves, tried: Moves) -> float:
    """A plan is measured by the search, and what follows it as routine choices are in a review."""
    costs = list[Cost]()
    if plan := plan_of(position, tried, position.to_move):
        costs.append(analyst.shortfall(position, tried, best))
        best = analyst.followed_up(position, plan)
    if best != tried:
        costs.append(cost_of(*analyst.outlooks(position, [tried, best])))
    return sum(cost.loss for cost in costs if not cost.is_only_points)


def _baseline(analyst: Analyst, puzzle: Puzzle) -> Moves | None:
    """Within a turn, an answer is praised for what the mistake did not do."""
    if not puzzle.before:
        return None
    turn = puzzle.turn
    return analyst.rounded_off(turn.position, turn.played[: len(puzzle.before) + 1])
