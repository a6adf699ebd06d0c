"""What a puzzle must meet: an answer that is clearly best, a true theme and an earned grade."""

from goldmines import bots
from goldmines._coach.effort import Effort
from goldmines._coach.explaining.reasons import reasons_json, why_good
from goldmines._coach.judging.analyst import Analyst
from goldmines._coach.judging.costs import cost_of
from goldmines._coach.positions import after, is_choosing
from goldmines._coach.themes import theme_of

FINDING = Effort(simulations=10_000, seed=1)
CHECKING = Effort(simulations=10 * FINDING.simulations, seed=2)
# In points, as a review counts a loss.
AS_GOOD = 1.0
CLEARLY_WORSE = 2.0

_LEVELS = ("medium", "hard")
_TRIES = 3  # A bot breaks ties by lot.


def plans(position, start=()):
    """Every way to play the turn up to its routine choices."""
    step = after(position, start)
    if not is_choosing(step, position.to_move):
        return [start]
    return [plan for move in step.legal_moves() for plan in plans(position, (*start, move))]


def shortfall(outlook, best):
    """In a solved ending only the chance of winning counts."""
    cost = cost_of(outlook, best)
    if not best.is_exact:
        return cost.loss
    return 0 if outlook.win == best.win else cost_of(outlook._replace(lead=best.lead), best).loss


def margin(position, answers, effort):
    """By how much the search puts every other turn behind. It is 0 if an answer falls short."""
    lines = Analyst(effort, position.turn).lines(position, len(answers) + 2, answers)
    first, best = next(iter(lines.items()))
    if first not in answers or any(shortfall(lines[each], best) > AS_GOOD for each in answers):
        return 0
    return min((shortfall(lines[each], best) for each in lines if each not in answers), default=0)


def grade(position, answers):
    """1 if `medium` finds an answer every time, 2 if `hard` does, and otherwise 3."""
    for number, level in enumerate(_LEVELS, 1):
        if all(_plan_of(level, seed, position) in answers for seed in range(_TRIES)):
            return number
    return len(_LEVELS) + 1


def theme_told(analyst, position, turn):
    """What the coach's reasons for a turn are about."""
    reasons = why_good(analyst, position, turn, None, position.to_move)
    return theme_of(reasons_json(reasons)[:1], position.to_move)


def _plan_of(level, seed, position):
    bot, step = bots.create(level, seed=seed), position.copy()
    while is_choosing(step, position.to_move):
        step.play(bot.choose(step))
    return step.moves[len(position.moves) :]
