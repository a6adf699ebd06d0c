"""Measures the coach, on two-player games with gold by `expert` at 1,000 simulations a turn.

    uv run -m benchmarks.coach FOLDER [PART ...]

The parts are blunders, levels, agreement, chances, speed and live. The last two are timed. The
others keep their results in FOLDER, so a run that is stopped resumes: empty it after a change.
The games for the chances are those of `master` at one simulation.
"""

import math
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import correlation, fmean, quantiles
from tempfile import TemporaryDirectory

from benchmarks.bot_games import (
    between_turns,
    kept,
    play_turn,
    played_out,
    seated,
)
from goldmines import EXPANSIONS, Game, save
from goldmines._coach.effort import Effort
from goldmines._coach.judging.analyst import Analyst
from goldmines._coach.judging.winning import shares_of_the_win
from goldmines._coach.positions import after, turns_of
from goldmines._coach.reviewing.one_turn import review_turn
from tests.server.running import Command, Match

CLEAR_BLUNDER = 8  # In points.
LEVELS = ("random", "easy", "medium", "expert", "master")
GAMES_FOR_CHANCES = {"two": 3000, "more": 600}
FEWEST_GAMES = 30  # In a tenth, for its interval to mean anything.
EXPERTS = ("expert", "expert")


def expert_game(seed: int) -> Game:
    return played_out(Game(seed=seed), seated(EXPERTS, seed))


def losses(game: Game, player: int | None = None, seed: int = 0) -> dict[int, float]:
    """By turn. No turn's review depends on another's, so one player's can be made alone."""
    turns = (turn for turn in turns_of(game) if player in (None, turn.player))
    return {turn.number: review_turn(turn, Effort(seed=seed))["loss"] for turn in turns}


def every_turn(position: Game) -> Iterator[Game]:
    if position.is_chance or position.is_over:
        yield position
    else:
        for move in position.legal_moves():
            yield from every_turn(after(position, [move]))


def plant_blunder(game: Game, proper: Game, chance: random.Random) -> bool:
    """Plays any turn that leaves the player clearly worse off than the bot's turn would.

    That is by the scores if the game ended there, which owes nothing to the coach's judgement.
    """
    player = game.to_move

    def lead(position: Game) -> int:
        return position.projected_scores[player] - position.projected_scores[1 - player]

    bad = [end for end in every_turn(game._blind()) if lead(end) <= lead(proper) - CLEAR_BLUNDER]
    for move in chance.choice(bad).moves[len(game.moves) :] if bad else ():
        game.play(move)
    return bool(bad)


def game_with_a_blunder(number: int) -> dict:
    """It comes at the first chance after a turn drawn by lot."""
    chance = random.Random(number)
    while True:
        seed, earliest = 10**6 + chance.getrandbits(32), chance.randint(5, 60)
        game, bots = Game(seed=seed), seated(EXPERTS, seed)
        while not game.is_over:
            turn, player, proper = game.turn, game.to_move, game.copy()
            play_turn(proper, bots)
            if turn >= earliest and plant_blunder(game, proper, chance):
                by_turn = losses(played_out(game, bots), player)
                rank = sum(loss >= by_turn[turn] for loss in by_turn.values())
                return {"turn": turn, "loss": by_turn[turn], "rank": rank}
            game = proper


def blunders(folder: Path) -> None:
    ranks = [game["rank"] for game in kept(folder / "blunders.jsonl", 40, game_with_a_blunder)]
    print(f"The blunder is among the three worst turns in {sum(rank <= 3 for rank in ranks)}")
    print(f"of {len(ranks)} games, and the very worst in {ranks.count(1)}")


def levels(folder: Path) -> None:
    def game_against_expert(number: int) -> list[float]:
        level, deck = divmod(number, 4)
        names, seat = list(EXPERTS), deck % 2
        names[seat] = LEVELS[level]
        game = played_out(Game(seed=2000 + deck), seated(names, 2000 + deck))
        return list(losses(game, seat).values())

    games = kept(folder / "levels.jsonl", 4 * len(LEVELS), game_against_expert)
    for level, name in enumerate(LEVELS):
        turns = [loss for game in games[4 * level : 4 * level + 4] for loss in game]
        print(f"{name} loses {fmean(turns):.2f} points a turn")


def agreement(folder: Path) -> None:
    def twice(number: int) -> list[list[float]]:
        game = expert_game(4000 + number)
        return [list(losses(game, seed=seed).values()) for seed in (1, 2)]

    games = kept(folder / "agreement.jsonl", 6, twice)
    first, second = ([loss for game in games for loss in game[seed]] for seed in (0, 1))
    each = ", ".join(f"{correlation(*game):.2f}" for game in games)
    print(f"Two seeds correlate by {correlation(first, second):.3f} on {len(first)} turns ({each})")


def chances(folder: Path) -> None:
    def of_two(number: int) -> list[list[float]]:
        return tally(Game(seed=30_000 + number), number)

    def of_more(number: int) -> list[list[float]]:
        chance = random.Random(number)
        expansions = [name for name in EXPANSIONS if chance.random() < 0.4]
        return tally(Game(3 + number % 4, expansions=expansions, seed=20_000 + number), number)

    titles = {"two": "Two players, gold", "more": "Three to six, expansions by lot"}
    for name, work in {"two": of_two, "more": of_more}.items():
        games = kept(folder / f"chances-{name}.jsonl", GAMES_FOR_CHANCES[name], work)
        print_calibration(titles[name], games)


def tally(game: Game, seed: int) -> list[list[float]]:
    """Plays it. For each tenth: its estimates' count and sum, and the sum of their outcomes."""
    played_out(game, seated(["master"] * game.players, seed, simulations=1))
    analyst, won = Analyst(Effort(simulations=1), 0), shares_of_the_win(game)
    tenths = [[0.0] * 3 for _ in range(10)]
    for position in between_turns(game):
        estimates = analyst.chances(position)
        # Of two players, the second's would only mirror the first's, and could hide a bias.
        for player in range(game.players if game.players > 2 else 1):
            tenth = tenths[min(int(10 * estimates[player]), 9)]
            for column, amount in enumerate([1, estimates[player], won[player]]):
                tenth[column] += amount
    return tenths


def print_calibration(title: str, games: list[list[list[float]]]) -> None:
    """One game's turns share their outcome, so each game is one sample (a clustered error)."""
    print(f"{title}, {len(games)} games")
    print("estimate  outcome    gap    95%    turns  games")
    for tenth in zip(*games, strict=True):
        seen = [each for each in tenth if each[0]]
        if len(seen) < FEWEST_GAMES:
            print(f"{'too few games':>45}")
            continue
        turns, estimate, outcome = map(sum, zip(*seen, strict=True))
        gap = (outcome - estimate) / turns
        squares = sum((won - said - gap * count) ** 2 for count, said, won in seen)
        margin = 1.96 * math.sqrt(squares * len(seen) / (len(seen) - 1)) / turns
        print(
            f"{estimate / turns:8.1%} {outcome / turns:8.1%} {100 * gap:+6.1f}"
            f" {f'±{100 * margin:.1f}':>6} {turns:8.0f} {len(seen):6}"
        )


def speed(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for seed in range(3000, 3003):
        game = expert_game(seed)
        save(game, folder / "game.json")
        started = time.perf_counter()
        command = [sys.executable, "-m", "goldmines", "review", folder / "game.json", "--json"]
        subprocess.run(command, check=True, capture_output=True)
        print(f"{game.turn} turns are reviewed in {time.perf_counter() - started:.1f} s")


def live(_folder: Path) -> None:
    """The time to have a move stored and answered, in rounds with a review running and without."""
    finished = expert_game(3000)
    times: dict[str, list[float]] = {"idle": [], "reviewing": []}
    with TemporaryDirectory() as scratch:
        database = f"sqlite:///{scratch}/games.sqlite"
        with Command("serve", "--port", "0", "--no-browser", "--db", database) as server:
            for state in [*times] * 4:
                review = f"/page/games/{server.open(finished).id}/review"
                if state == "reviewing":
                    server.http.post(review).raise_for_status()
                times[state] += move_times(server.create())
                assert (server.http.get(review).json()["state"] == "running") == (state != "idle")
                server.http.delete(review)
                time.sleep(1)
    for state, seconds in times.items():
        median, slow = (1000 * quantiles(seconds, n=100)[index] for index in (49, 98))
        print(
            f"{state}: {len(seconds)} moves, median {median:.1f} ms, 99th percentile {slow:.1f} ms"
        )


def move_times(match: Match) -> Iterator[float]:
    view = match.view()
    while not view["is_over"]:
        time.sleep(0.01)
        started = time.perf_counter()
        view = match.send(view["to_move"], view["legal_moves"][0], view["version"]).json()
        yield time.perf_counter() - started


PARTS = {part.__name__: part for part in (blunders, levels, agreement, chances, speed, live)}

if __name__ == "__main__":
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(PARTS):
        sys.exit(__doc__)
    for name in sys.argv[2:] or PARTS:
        PARTS[name](Path(sys.argv[1]))
