"""A tournament's folder, after a crash and after people and their tools have been at it."""

import json
import re
import shutil
from pathlib import Path

import pytest

from goldmines._arena.archive import Archive
from goldmines._arena.errors import ArenaError
from goldmines._arena.result import Result
from goldmines._arena.schedule import Tournament
from tests.support.json_edits import AS_PEOPLE_SAVE_IT

FIXTURE = Path(__file__).parents[1] / "fixtures" / "arena-v1"
TOURNAMENT = Tournament(["random", "easy"], 2, ["gold"], True, 4, None, None, 0)
STORED = [Result(1, [0, 1], [12, 142]), Result(2, [1, 0], [63, 25])]
LINES = (FIXTURE / "results.jsonl").read_text()
THIRD = {"number": 3, "seats": [0, 1], "scores": [0, 4], "forfeit": 1, "reason": "said {é\u2028}"}


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(FIXTURE, tmp_path / "run")


def resumed(folder, data, name="results.jsonl"):
    (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return Archive(folder, TOURNAMENT).resume()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\n \n"])
def test_resaved_results_read_the_same(folder, encoding, line_end):
    text = LINES + json.dumps(THIRD, ensure_ascii=False, sort_keys=True)
    found = resumed(folder, text.replace("\n", line_end).encode(encoding))
    assert found == [*STORED, Result(**THIRD)]


def test_whole_numbers_may_have_a_point(folder):
    clean = LINES + json.dumps(THIRD) + "\n"
    resumed(folder, re.sub(r"(\d)([],])", r"\1.0\2", clean))
    assert (folder / "results.jsonl").read_text() == clean


@pytest.mark.parametrize("way", AS_PEOPLE_SAVE_IT)
def test_resaved_settings_read_the_same(folder, way):
    settings = AS_PEOPLE_SAVE_IT[way]((folder / "tournament.json").read_text())
    assert resumed(folder, settings, "tournament.json") == STORED


@pytest.mark.parametrize("ending", ["", "\0\0\0", "\r\n\r\n"])
def test_a_last_line_cut_anywhere_is_dropped(folder, ending):
    line = json.dumps(THIRD)
    for length in range(len(line)):
        assert resumed(folder, LINES + line[:length] + ending) == STORED
    assert (folder / "results.jsonl").read_text() == LINES


@pytest.mark.parametrize("place", [1, 3])
@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ('{"number": 3,}', "it fails at column 1[34]"),
        ("// My results", "it fails at column 1"),
        ({"number": float("nan")}, "number must be an integer, not nan"),
        ('{"number": 3} and more', "it fails at column 15"),
        pytest.param("[" * 100_000, "it is nested too deeply", id="deep"),
        ("[", "each line must be one JSON object"),
        ("[{}, {}]", "each line must be one JSON object"),
        ({"winner": 0}, "unknown key, 'winner'"),
        ({"number": "3"}, "number must be an integer, not '3'"),
        ({"number": None}, "number must be an integer, not None"),
        ({"number": 0}, "number must be from 1"),
        ({"seats": [0, 2]}, "each of seats must be from 0 to 1"),
        ({"seats": [1, 1]}, "seats must all differ"),
        ({"scores": [1]}, "scores must be a list of 2 integers"),
        ({"scores": [1, 2.5]}, "each of scores must be an integer, not 2.5"),
        ({"forfeit": True}, "forfeit must be an integer, not True"),
        ({"forfeit": 2}, "forfeit must be from 0 to 1"),
        ({"reason": 5}, "reason must be text"),
    ],
)
def test_a_damaged_line_is_named_and_kept_wherever_it_stands(folder, place, damage, cause):
    lines = LINES.splitlines()
    lines.insert(place - 1, damage if isinstance(damage, str) else json.dumps(THIRD | damage))
    with pytest.raises(ArenaError, match=f"line {place} of .*results.jsonl.*{cause}"):
        resumed(folder, "\n".join(lines))
    assert (folder / "results.jsonl").read_text() == "\n".join(lines)


def test_a_result_spread_over_lines_and_a_file_that_is_no_text_are_named(folder):
    with pytest.raises(ArenaError, match=r"line 1 of .*does not end on that line"):
        resumed(folder, json.dumps(THIRD, indent=1))
    line = json.dumps(THIRD | {"reason": "é"}, ensure_ascii=False)
    for encoding in ("cp1252", "utf-16"):
        with pytest.raises(ArenaError, match=r"results\.jsonl: it is not text in UTF-8"):
            resumed(folder, line.encode(encoding))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": "1"', 'its version is "1", not 1'),
        ('"players": 2,', "", "its players is missing, not 2"),
        ("goldmines-arena", "goldmines", "tournament.json: it does not describe a tournament"),
        ('"seed": 0', '"seed": 0,', "tournament.json: it is not valid JSON"),
    ],
)
def test_other_settings_are_named(folder, old, new, cause):
    settings = (folder / "tournament.json").read_text().replace(old, new)
    with pytest.raises(ArenaError, match=cause):
        resumed(folder, settings, "tournament.json")
