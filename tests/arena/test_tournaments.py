import json
import os
import re
import select
import shutil
import signal
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import pytest

from goldmines import load
from goldmines._arena.schedule import Gauntlet, Tournament
from goldmines._library.records import to_record
from tests.server.running import wait_until


def deck(folder, number):
    return to_record(load(folder / f"game-{number:05}.json"))["deck"]


def test_each_pair_plays_each_deck_from_both_seats_and_the_records_hold_the_games(arena, tmp_path):
    games = arena.json("random", "medium", "contestants:First", "--games", 7, "--out", tmp_path)[
        "games"
    ]
    assert [game["number"] for game in games] == list(range(1, 9))
    for first, second in zip(games[::2], games[1::2], strict=True):
        assert first["seats"] == second["seats"][::-1]
    assert deck(tmp_path, 1) == deck(tmp_path, 2) == deck(tmp_path, 6) != deck(tmp_path, 7)
    for game in games:
        record = load(tmp_path / f"game-{game['number']:05}.json")
        assert (list(record.scores), list(record.names)) == (game["scores"], game["seats"])
        assert list(record.winners) == game["winners"]


def test_the_results_are_the_same_on_any_number_of_cores(arena):
    bots = ("random", "expert", "--simulations", 100, "--games", 4)
    assert arena.json(*bots, "--jobs", 1) == arena.json(*bots, "--jobs", 3)


def test_more_players_take_every_seat_in_turn_with_the_rules_asked_for(arena, tmp_path):
    rules = ("--expansions", "river, inns", "--no-farmers", "--tiny-city", 2, "--players", 3)
    report = arena.json("hard", "random", "random", *rules, "--games", 1, "--out", tmp_path)
    assert [game["seats"].index("hard") for game in report["games"]] == [0, 2, 1]
    assert {rating["bot"] for rating in report["ratings"]} == {"hard", "random #1", "random #2"}
    game = load(tmp_path / "game-00001.json")
    assert (game.expansions, game.farmers, game.tiny_city) == (("river", "inns"), False, 2)


def test_it_prints_a_table_and_draws_a_plot(arena, tmp_path):
    assert arena.run("random", "hard", "--games", 4, "--plot", tmp_path / "plot.svg") == 0
    rows = [line.split() for line in arena.output.splitlines() if "%" in line]
    assert [(row[0], row[4]) for row in rows[1:]] == [("hard", "100.0%"), ("random", "0.0%")]
    assert {"hard", "random"} <= set(ElementTree.parse(tmp_path / "plot.svg").getroot().itertext())


FAILURES = {
    "Raising": "raised RuntimeError: [bold]oops\\x1b[2J\\n",
    "Exiting": "raised SystemExit",
    "Crashing": "ended its own process",
    "Cheating": "played an illegal move: cannot play 'tile 50,50 0'",
    "Mute": "played an illegal move: a move is a Move or its text, not None",
}


def test_a_bot_that_fails_forfeits_that_game_and_the_tournament_goes_on(arena, tmp_path):
    bots = [f"contestants:{bot}" for bot in FAILURES]
    report = arena.json(*bots, "random", "--games", 12, "--jobs", 1, "--out", tmp_path, status=1)
    for bot, reason in FAILURES.items():
        assert f": contestants:{bot} forfeits: it {reason}" in arena.errors
    assert "\x1b" not in arena.errors
    assert sum(rating["forfeits"] for rating in report["ratings"]) == len(report["games"]) == 12
    assert [report["ratings"][0][key] for key in ("bot", "forfeits", "wins")] == ["random", 0, 4]
    for game in report["games"]:
        record = load(tmp_path / f"game-{game['number']:05}.json")
        assert (record.ending, record.forfeits) == ("forfeit", {game["forfeit"]: "resigned"})
        assert (list(record.winners), list(record.scores)) == (game["winners"], game["scores"])
        assert game["reason"][:15] in record.tags["termination"]


def test_a_bot_that_hangs_runs_out_of_time_and_that_ends_a_game_of_three(arena, tmp_path):
    bots = ("contestants:Hanging", "random", "random", "--players", 3)
    report = arena.json(
        *bots, "--games", 3, "--jobs", 3, "--timeout", 1, "--out", tmp_path, status=1
    )
    assert [game["winners"] for game in report["games"]] == [[1, 2], [0, 1], [0, 2]]
    assert "Game 2: contestants:Hanging forfeits: it took more than 1 seconds" in arena.errors
    record = load(tmp_path / "game-00001.json")
    assert (record.ending, record.forfeits) == ("forfeit", {0: "time"})


def test_printing_meddling_or_a_lost_process_changes_no_result(arena):
    bots = [f"contestants:{bot}" for bot in ("Chatty", "Meddling", "KilledOnce", "First")]
    games = arena.json(*bots, "--games", 12, "--jobs", 1)["games"]
    assert len({(tuple(game["scores"]), game["forfeit"]) for game in games}) == 1
    assert games[0]["forfeit"] is None


def test_a_bot_is_never_shown_the_real_order_of_the_deck(arena, tmp_path):
    arena.run("contestants:Peeking", "contestants:Raising", "--games", 2, "--out", tmp_path)
    seen = (tmp_path / "deck").read_text().split()
    assert seen != deck(tmp_path, 1)
    assert sorted(seen) == sorted(deck(tmp_path, 1))


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_an_interrupted_run_reports_what_it_has_and_resumes(arena, tmp_path):
    command = ("contestants:Gated", "random", "--games", 6, "--jobs", 1, "--timeout", 100)
    results = tmp_path / "out" / "results.jsonl"
    running = arena.start(*command, "--out", results.parent)
    wait_until(lambda: list(tmp_path.glob("waiting-*")))
    running.send_signal(signal.SIGINT)
    assert arena.finish(running) == 130
    assert "Stopped after 2 of 6 games. Run the same command to resume." in arena.errors
    assert "contestants:Gated" in arena.output

    first_record = (results.parent / "game-00001.json").stat()
    results.write_text(results.read_text() + '{"number": 3, "se')
    (tmp_path / "open").touch()
    assert arena.json(*command, "--out", results.parent) == arena.json(*command)
    assert (results.parent / "game-00001.json").stat().st_ino == first_record.st_ino


def test_a_folder_of_another_tournament_or_with_damaged_results_is_left_alone(arena, tmp_path):
    arena.json("random", "medium", "--games", 2, "--out", tmp_path)
    assert arena.run("random", "medium", "--seed", 5, "--out", tmp_path) == 1
    assert "its seed is 0, not 5" in arena.errors
    damaged = (tmp_path / "results.jsonl").read_text().replace('"seats": [', '"seats": [9, ', 1)
    (tmp_path / "results.jsonl").write_text(damaged)
    assert arena.run("random", "medium", "--out", tmp_path) == 1
    assert "line 1 of" in arena.errors
    assert (tmp_path / "results.jsonl").read_text() == damaged


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["easy"], "needs from 2 to 20 bots"),
        (["easy", "easy", "--players", "0"], "players must be from 2 to 6"),
        (["easy", "genius"], "unknown bot 'genius'"),
        (["easy", "contestants:Nobody"], "has no attribute 'Nobody'"),
        (["easy", "expert@soon"], "needs seconds after its @"),
        (["easy", "expert", "--seconds", "-1"], "seconds must be above 0"),
        (["easy", "easy", "--expansions", "tower"], "unknown expansion 'tower'"),
        (["easy", "easy@\x1c1"], "'easy@\\x1c1' is no bot"),
        (["easy", "easy", "--timeout", "0"], "timeout must be above 0"),
        (["easy@1", "easy@1", "--seconds", "nan"], "seconds must be above 0"),
        (["easy", "easy", "--sprt", "5"], "--sprt takes two numbers"),
        (["easy", "easy", "--sprt", "5,nan"], "a lower and then a higher number"),
        (["easy", "easy", "easy", "--sprt", "0,5"], "--sprt compares two bots, not 3"),
    ],
)
def test_a_wrong_request_is_refused_before_any_game(arena, arguments, cause):
    assert arena.run(*arguments) == 1
    assert cause in arena.errors
    assert arena.output == ""


def test_the_bot_of_the_guide_is_under_twenty_lines_and_can_be_rated(arena, tmp_path):
    guide = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
    code, command = re.search(
        r"`mybot.py`:\s+```python\n(.*?)```.*?```sh\n(.*?)```", guide, re.S
    ).groups()
    (tmp_path / "mybot.py").write_text(code)
    arena.options["cwd"] = tmp_path
    report = arena.json(*command.split()[2:], "--games", 6, "--simulations", 3)
    assert len(code.splitlines()) <= 20
    assert {rating["bot"]: rating["forfeits"] for rating in report["ratings"]}["mybot:Sampler"] == 0


def test_a_folder_of_version_1_resumes(arena, tmp_path):
    shutil.copytree(Path(__file__).parents[1] / "fixtures" / "arena-v1", tmp_path / "run")
    stored = [
        json.loads(line) for line in (tmp_path / "run/results.jsonl").read_text().splitlines()
    ]
    games = arena.json("random", "easy", "--games", 4, "--out", tmp_path / "run")["games"]
    assert [game["scores"] for game in games[:2]] == [result["scores"] for result in stored]
    assert sorted(path.stem for path in tmp_path.glob("run/game-*")) == ["game-00003", "game-00004"]


def test_only_a_bots_own_moves_run_its_clock(arena):
    report = arena.json(
        "expert@0.7", "contestants:SlowToLoad", "--games", 2, "--timeout", 0.5, status=1
    )
    assert [game["reason"].split(":")[0] for game in report["games"]] == ["raised RuntimeError"] * 2


@pytest.mark.skipif(os.name == "nt", reason="it needs a named pipe")
@pytest.mark.parametrize(("ending", "status"), [("SIGTERM", 130), ("SIGHUP", -1), ("SIGKILL", -9)])
def test_no_process_outlives_a_run_that_is_stopped(arena, tmp_path, ending, status):
    os.mkfifo(tmp_path / "pipe")
    running = arena.start("contestants:Stuck", "random", "--jobs", 1, "--timeout", 100)
    with (tmp_path / "pipe").open() as pipe:
        assert pipe.readline() == "stuck\n"
        running.send_signal(getattr(signal, ending))
        assert select.select([pipe], [], [], 30)[0], "a process still holds the pipe"
        assert arena.finish(running) == status


def test_a_round_cut_short_is_shared_out_evenly():
    tournament = Tournament(["random"] * 8, 4, [], True, 4, None, None, 0)
    games = Counter(entrant for match in tournament.matches(100, 1) for entrant in match.seats)
    assert max(games.values()) - min(games.values()) <= 8
    whole_round = {frozenset(match.seats) for match in tournament.matches(4 * 70, 1)}
    assert len(whole_round) == 70


def test_bots_without_their_weights_get_no_rating_and_play_again_once_mended(arena, tmp_path):
    bots = [f"contestants:Net(weights='{name}.npz')" for name in "ab"]
    command = (*bots, "--games", 4, "--out", tmp_path / "run", "--plot", tmp_path / "plot.svg")
    report = arena.json(*command, status=1)
    assert [(rating["rating"], rating["forfeits"]) for rating in report["ratings"]] == [
        (None, 2)
    ] * 2
    assert report["pairs"] == []
    assert f"{bots[0]} cannot play: it finished no game, and forfeited 2" in arena.errors
    assert "FileNotFoundError" in report["ratings"][0]["error"]

    (tmp_path / "a.npz").touch()
    assert arena.run(*command, "--sprt", "0,500") == 1
    assert arena.output.count("cannot play") == 1
    assert "The test is undecided" in arena.output

    (tmp_path / "b.npz").touch()
    report = arena.json(*command)
    assert [(rating["rating"], rating["forfeits"]) for rating in report["ratings"]] == [(0, 0)] * 2
    assert load(tmp_path / "run" / "game-00001.json").ending == "played_out"


@pytest.mark.parametrize("players", [2, 3])
def test_a_gauntlet_seats_the_first_bot_in_every_game_and_its_rivals_equally_often(players):
    gauntlet = Gauntlet(["random"] * 5, players, [], True, 4, None, None, 0)
    games = Counter(entrant for match in gauntlet.matches(72, 1) for entrant in match.seats)
    assert games == {0: 72} | dict.fromkeys([1, 2, 3, 4], 18 * (players - 1))


def test_a_gauntlets_folder_of_version_2_resumes_only_as_a_gauntlet(arena, tmp_path):
    folder = shutil.copytree(Path(__file__).parents[1] / "fixtures" / "arena-v2", tmp_path / "run")
    command = ("medium", "random", "random", "--games", 6, "--out", folder)
    assert arena.run(*command) == 1
    assert "its gauntlet is true, not false" in arena.errors
    report = arena.json(*command, "--gauntlet")
    assert [pair["decks"] for pair in report["pairs"]] == [2, 1]
    assert len(list(folder.glob("game-*"))) == 4
