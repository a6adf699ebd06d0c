"""Measures how often the coach's first reason is specific: a fact on the board, not an opinion.

    uv run -m benchmarks.reasons FOLDER [GAMES [SIMULATIONS]]

It reviews 24 games at the default budget, unless told otherwise. The results are kept in FOLDER, so
a run that is stopped resumes: empty it after a change.
"""

import sys
from collections import Counter
from pathlib import Path

from benchmarks.bot_games import kept, played_out, seated
from goldmines import Game
from goldmines._coach.effort import REVIEW_SIMULATIONS, Effort
from goldmines._coach.explaining.facts import GENERAL
from goldmines._coach.positions import turns_of
from goldmines._coach.reviewing.one_turn import review_turn
from goldmines._coach.reviewing.summary import GRADES, verdicts

SET_UPS = (
    (("expert", "expert"), ["gold"]),
    (("easy", "hard"), ["gold"]),
    (("medium", "expert"), []),
    (("hard", "expert"), ["inns", "traders"]),
    (("expert", "medium", "hard"), ["gold", "river", "abbot"]),
    (("easy", "medium", "hard"), ["dragon", "robbers", "crops"]),
)


def explained(number: int, simulations: int) -> list[dict]:
    levels, expansions = SET_UPS[number % len(SET_UPS)]
    seed = 50_000 + number
    game = played_out(Game(len(levels), expansions=expansions, seed=seed), seated(levels, seed))
    effort = Effort(simulations=simulations).suited_to(expansions)
    return [
        {
            "level": levels[verdict["player"]],
            "loss": verdict["loss"],
            "is_out_of_turn": verdict["player"] != turn.player,
            "kind": verdict["reasons"][0]["kind"],
        }
        for turn in turns_of(game)
        for verdict in verdicts(review_turn(turn, effort))
        if verdict["reasons"]
    ]


def main(folder: Path, games: int = 24, simulations: int = REVIEW_SIMULATIONS) -> None:
    by_game = kept(folder / "reasons.jsonl", games, lambda number: explained(number, simulations))
    turns = [turn for game in by_game for turn in game]
    groups = {
        "Explained turns": turns,
        "Mistakes and blunders": [turn for turn in turns if turn["loss"] >= GRADES["mistake"]],
        "Decisions out of turn": [turn for turn in turns if turn["is_out_of_turn"]],
    }
    for turn in turns:
        groups.setdefault(f"Turns of {turn['level']}", []).append(turn)
    for title, group in groups.items():
        specific = sum(turn["kind"] not in GENERAL for turn in group)
        print(f"{title}: {specific} of {len(group)} have a specific first reason")
    kinds = Counter(turn["kind"] for turn in turns).most_common()
    print(", ".join(f"{kind} {count}" for kind, count in kinds))


if __name__ == "__main__":
    if not 2 <= len(sys.argv) <= 4 or not all(map(str.isdigit, sys.argv[2:])):
        sys.exit(__doc__)
    main(Path(sys.argv[1]), *map(int, sys.argv[2:]))
