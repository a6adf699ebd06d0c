"""Looks for puzzles in games of `master` against itself. Run it again to carry on.

python -m checks.puzzles.find FOLDER [--games 700] [--each 12]
"""

import argparse
import hashlib
import json
from collections import Counter
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from goldmines import Game, Phase
from goldmines._coach.judging.analyst import Analyst
from goldmines._coach.positions import tiles_left
from goldmines._coach.themes import THEMES
from goldmines._library.move import move_of
from goldmines.bots._master import lookahead_of_master

from . import standard
from .themes import MOST_TILES_IN_AN_ENDING, is_true_of

_MOST_ANSWERS = 6
_LEAST_WRONG_TURNS = 10  # For each answer, so that a guess seldom succeeds.
_FIRST_TURN = 6
_LEAST_TILES_IN_THE_MIDDLE = 8  # With fewer, a longer search may solve the ending instead.
_OPEN = 0.1  # Both players have at least this chance after the answer.
_DECIDED = 0.03  # A game in which one has less is given up.
_MARGIN_AT_A_GLANCE = 2.5
_MARGIN = 3.0  # More than the check asks, since a short search is noisy.
_MARGIN_IN_AN_ENDING = 5.0  # A quarter of the chance of winning.
_GAMES_FOR_ONE_WITH_GOLD = 4


class Finder:
    def __init__(self, found, each):
        self.counts = Counter((puzzle["theme"], puzzle["grade"]) for puzzle in found)
        self._each = each
        self._lookahead = lookahead_of_master()

    def wants(self, theme, grades=(1, 2, 3)):
        return any(self.counts[theme, grade] < self._each for grade in grades)

    def puzzles_of_game(self, seed):
        """At most one of each theme. Only the puzzles about gold have an expansion."""
        has_gold = seed % _GAMES_FOR_ONE_WITH_GOLD == 0 and self.wants("gold")
        game = Game(seed=seed, expansions=["gold"] if has_gold else [])
        themes = [theme for theme in THEMES if (theme == "gold") == has_gold and self.wants(theme)]
        analyst = Analyst(standard.FINDING, seed)
        while not game.is_over:
            self._lookahead.begin(game._state, seed)
            ranked = self._lookahead.candidates(game._state, _MOST_ANSWERS + 1, seed)
            plan = tuple(map(move_of, ranked[0][1]))
            if likely := _likely_themes(game, themes, [value for value, _ in ranked]):
                win = analyst.outlooks(game._blind(), [plan])[0].win
                if min(win, 1 - win) < _DECIDED and likely != ["endings"]:
                    return
                is_open = _OPEN <= win <= 1 - _OPEN or likely == ["endings"]
                if is_open and (puzzle := self._puzzle_at(analyst, game._blind(), plan, likely)):
                    themes.remove(puzzle["theme"])
                    self.counts[puzzle["theme"], puzzle["grade"]] += 1
                    yield puzzle
            for move in plan:
                game.play(move)

    def _puzzle_at(self, analyst, position, plan, themes):
        """The cheap tests come first."""
        if themes == ["endings"]:
            theme = "endings"
            if not _has_few_best(analyst, position):
                return None
        else:
            turn = analyst.rounded_off(position, plan)
            themes = [theme for theme in themes if is_true_of(theme, position, turn)]
            grade = themes and standard.grade(position, [plan])
            themes = [theme for theme in themes if self.wants(theme, [grade])]
            theme = themes and standard.theme_told(analyst, position, turn)
            if theme not in themes:
                return None
        text = position.position()
        position = Game.from_position(text, seed=0)._blind()  # As a player will get it.
        answers = _answers(analyst, position)
        turns = [analyst.followed_up(position, answer) for answer in answers]
        if not answers or not all(is_true_of(theme, position, turn) for turn in turns):
            return None
        grade = standard.grade(position, answers)
        least = _MARGIN_IN_AN_ENDING if theme == "endings" else _MARGIN
        if not self.wants(theme, [grade]):
            return None
        if standard.margin(position, answers, standard.FINDING) < least:
            return None
        return {
            "id": hashlib.sha256(text.encode()).hexdigest()[:8],
            "theme": theme,
            "grade": grade,
            "answers": [list(map(str, answer)) for answer in answers],
            "position": text,
        }


def _likely_themes(game, themes, values):
    """`values` are the static ones of the best few plans."""
    if game.phase != Phase.TILE or game.turn < _FIRST_TURN:
        return []
    left = tiles_left(game)
    if left <= MOST_TILES_IN_AN_ENDING:
        return [theme for theme in themes if theme == "endings"]
    if not any(one - other >= _MARGIN_AT_A_GLANCE for one, other in pairwise(values)):
        return []
    return [theme for theme in themes if theme != "endings" and left >= _LEAST_TILES_IN_THE_MIDDLE]


def _has_few_best(analyst, position):
    lines = list(analyst.lines(position, _MOST_ANSWERS + 1).values())
    best, last = lines[0], lines[-1]
    return best.is_exact and best.win >= 0.5 and last.win < best.win


def _answers(analyst, position):
    """Of all turns, those that look as good as the best. There are none if another is close."""
    every = standard.plans(position)
    outlooks = zip(every, analyst.outlooks(position, every), strict=True)
    ranked = sorted(outlooks, key=lambda each: each[1].rank, reverse=True)
    losses = {plan: standard.shortfall(outlook, ranked[0][1]) for plan, outlook in ranked}
    answers = [plan for plan, loss in losses.items() if loss < _MARGIN_AT_A_GLANCE]
    is_clear = all(losses[plan] <= standard.AS_GOOD for plan in answers)
    most = min(_MOST_ANSWERS, len(every) // (_LEAST_WRONG_TURNS + 1))
    return answers if is_clear and len(answers) <= most else []


def games_in(folder):
    """The puzzles of each game so far. A line that an interruption cut short does not count."""
    log = folder / "games.jsonl"
    lines = log.read_text().split("\n")[:-1] if log.exists() else []
    return [json.loads(line) for line in lines]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--games", type=int, default=700, help="the most to play in all")
    parser.add_argument("--each", type=int, default=12, help="the most of one theme and grade")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    games = games_in(options.folder)
    finder = Finder([puzzle for game in games for puzzle in game], options.each)
    with (
        suppress(KeyboardInterrupt),
        (options.folder / "games.jsonl").open("a", newline="\n") as log,
    ):
        log.truncate(sum(len(json.dumps(game)) + 1 for game in games))
        for seed in range(len(games), options.games):
            if not any(map(finder.wants, THEMES)):
                break
            print(json.dumps(list(finder.puzzles_of_game(seed))), file=log, flush=True)
            if seed % 25 == 0:
                print(f"Game {seed + 1} of {options.games}: {_tally(finder.counts)}", flush=True)
    print(f"Found by grade: {_tally(finder.counts)}")


def _tally(counts):
    return ", ".join(
        f"{theme} {'/'.join(str(counts[theme, grade]) for grade in (1, 2, 3))}" for theme in THEMES
    )


if __name__ == "__main__":
    main()
