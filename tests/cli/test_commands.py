import json
from xml.etree import ElementTree

import pytest
import typer

import goldmines
from goldmines import Game, _bench, save
from goldmines._cli import bench
from tests.cli.running import goldmines_command
from tests.support.games import after, played_at_random


@pytest.fixture
def record(tmp_path):
    turns = ("F 0,-1 90; follower city N", "GM8 1,0 0; gold 0,0", "E 0,-2 180")
    save(after(*turns, then=(), names=["[red]Ștefan :star:", "Ana"]), tmp_path / "game.json")
    return tmp_path / "game.json"


def test_replay_prints_each_sum_the_totals_and_the_winner_with_names_as_typed(record):
    done = goldmines_command("replay", record, COLUMNS="120", PYTHONIOENCODING="utf-8")
    lines = [" ".join(line.split()) for line in done.stdout.splitlines()]
    assert "3 [red]Ștefan :star: city at 0,0 3 tiles × 2, 1 pennant × 2 8" in lines
    assert "3 [red]Ștefan :star: takes 1 nugget" in lines
    assert "end 1 nugget unclaimed" in lines
    assert "Total 9 0" in lines
    assert (lines[-1], done.returncode) == ("[red]Ștefan :star: wins.", 0)


def test_replay_copes_with_a_terminal_that_shows_only_ascii(record):
    assert "?tefan" in goldmines_command("replay", record, PYTHONIOENCODING="ascii").stdout


def test_replay_says_where_an_unfinished_game_stands(tmp_path):
    save(played_at_random(Game(seed=1), 1, moves=1), tmp_path / "game.json")
    assert "Unfinished: turn 1" in goldmines_command("replay", tmp_path / "game.json").stdout


def test_replay_says_how_the_game_ended_who_is_out_and_the_tags_as_plain_text(tmp_path):
    game = after("F 0,-1 90; follower city N", "E 0,-2 180", players=3, names=["Ana", "Bo", "Cy"])
    assert game.scores == (8, 0, 0)
    game.tags.update({"date": "2026-12-29", "event\a": "[bold]Cup\x1b[2J\nAna wins."})
    game.forfeit(0, "time")
    game.end_now()
    save(game, tmp_path / "game.json")
    lines = goldmines_command("replay", tmp_path / "game.json").stdout.splitlines()
    assert lines[1:3] == ["date: 2026-12-29", "event\\x07: [bold]Cup\\x1b[2J\\nAna wins."]
    assert lines[-3:] == [
        "Ana ran out of time.",
        "The game was ended early, and then scored.",
        "Bo and Cy share the win.",
    ]
    summary = json.loads(goldmines_command("replay", tmp_path / "game.json", "--json").stdout)
    assert (summary["ending"], summary["winners"]) == ("ended_early", [1, 2])
    assert summary["forfeits"] == [{"player": 0, "reason": "time"}]
    assert summary["tags"] == dict(game.tags)


def test_replay_gives_json_and_a_picture(record, tmp_path):
    done = goldmines_command("replay", record, "--json", "--svg", tmp_path / "board.svg")
    summary = json.loads(done.stdout)
    assert (summary["scores"], summary["gold"], summary["is_over"]) == ([9, 0], [1, 0], True)
    assert set(summary) >= {"winners", "breakdown", "names", "expansions"}
    assert sum(event["points"] for event in summary["events"]) == 9
    assert ElementTree.parse(tmp_path / "board.svg").getroot().tag.endswith("svg")


def test_replay_names_what_is_wrong_and_loses_nothing(record, tmp_path):
    whole = record.read_bytes()
    (tmp_path / "cut.json").write_bytes(whole[:100])
    for arguments, cause in [
        ([tmp_path / "cut.json"], "cut short"),
        ([tmp_path / "\x1b]0;gone\a.json"], "\\x1b]0;gone\\x07.json: "),
        ([tmp_path / "missing.json"], "missing.json: No such file"),
        ([record, "--svg", tmp_path / "no" / "board.svg"], "cannot write"),
        ([record, "--svg", record], "would overwrite the record"),
    ]:
        done = goldmines_command("replay", *arguments)
        assert (done.returncode, done.stdout) == (1, "")
        assert cause in done.stderr
    assert record.read_bytes() == whole


def test_the_version_is_printed():
    assert goldmines_command("--version").stdout == f"goldmines {goldmines.__version__}\n"


def test_bench_measures_every_figure(monkeypatch, capsys):
    monkeypatch.setattr(_bench, "ROUND_SECONDS", 0.001)
    bench.bench(as_json=True)
    figures = json.loads(capsys.readouterr().out)
    assert all(figures[measure.key] > 0 for measure in _bench.MEASURES)


def test_bench_keeps_the_figures_it_has_when_it_is_interrupted(monkeypatch, capsys):
    def interrupt():
        raise KeyboardInterrupt

    done, cut = (
        _bench.Measure("a", "Done", "s", lambda: 1.5),
        _bench.Measure("b", "Cut", "s", interrupt),
    )
    monkeypatch.setattr(bench, "MEASURES", [done, cut])
    with pytest.raises(typer.Exit):
        bench.bench()
    table = capsys.readouterr().out
    assert ("1.5" in table, "Cut" in table) == (True, False)
