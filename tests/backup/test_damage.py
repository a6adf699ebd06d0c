"""What is wrong with a game of a backup is named, and what is let in can be used."""

import asyncio
import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import goldmines
from tests.backup.hosts import OnSite, Refused
from tests.support.json_edits import edited

FIXTURE = Path(__file__).parents[1] / "fixtures" / "backup-v1.json"
BACKUP = json.loads(FIXTURE.read_text("utf-8"))
GAMES = [entry for entry in BACKUP["games"] if entry["table"]]
IN_PLAY = next(entry for entry in GAMES if entry["table"]["clock"])
(KEPT,) = BACKUP["kept"]


def test_the_games_of_version_1_are_restored(hosts):
    host = hosts[0]
    restored = [host.restore(entry) for entry in BACKUP["games"]]
    assert sorted(one["outcome"] for one in restored) == ["elsewhere", *["restored"] * len(GAMES)]
    assert sum(one.get("reviewed", False) for one in restored) == 1
    for entry in GAMES:
        assert host.view(entry)["moves"] == entry["table"]["record"]["moves"]
    checked = host.ask("POST", "/page/backup/kept", KEPT)
    assert checked == {key: KEPT[key] for key in checked}


@pytest.mark.parametrize(
    ("path", "value", "told"),
    [
        ("id", "../x", "damaged: 'id' cannot be"),
        ("tokens", [None, None], "damaged: it is unfinished, and lacks the token"),
        ("tokens", ["a,b", None], "damaged: 'token' cannot be"),
        ("table.seats.1.bot", "os:system", "damaged: 'bot' cannot be"),
        ("table.seats.1.colour", 0, "damaged: two seats have the same colour"),
        ("table.seats.0.name", "a\nb", "cannot be a name"),
        ("table.clock", [1e9, 1], "damaged: 'clock' must be a number"),
        ("table.options.guided", True, "damaged: it is not the guided game"),
        ("table.record.moves.0", "tile 9,9 0", "bad_move: move 1"),
        ("table.record.version", 99, "too_new"),
        ("more", json.loads("[" * 30 + "]" * 30), "too_deep"),
    ],
)
def test_a_fault_is_named_and_nothing_is_stored(site, path, value, told):
    entry = holder = json.loads(json.dumps(IN_PLAY))
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        holder = holder[step]
    holder[last] = value
    with pytest.raises(Refused, match=told):
        site.restore(entry)
    assert not site.texts


@settings(max_examples=150, deadline=None)
@given(st.sampled_from(GAMES).flatmap(edited))
def test_an_edited_game_is_refused_or_can_be_used(entry):
    with asyncio.Runner() as runner:
        site = OnSite(runner)
        try:
            game = site.restore(entry)
        except Refused:
            return
        if game["outcome"] == "restored":
            assert site.restore(site.save(game))["outcome"] == "present"
            if site.view(game)["is_over"]:
                assert site.at(game, "GET", "review")["game"]["id"] == game["id"]
                assert site.ask("POST", "/page/puzzles", {"ids": [game["id"]]})


@settings(max_examples=60, deadline=None)
@given(edited(KEPT))
def test_an_edited_kept_game_is_refused_or_can_be_shown(server, keeping):
    checked = None
    with suppress(Refused):
        checked = server.ask("POST", "/page/backup/kept", keeping)
    if checked:
        for game in [checked["game"], *(leap["from"] for leap in checked["leaps"])]:
            body = {"game": game, "facing": checked["facing"]}
            position = server.ask("POST", "/page/scorekeeper/position", body)
            assert position["view"]["moves"] == game["moves"]


def test_a_backup_is_no_record_and_the_error_says_where_to_take_it():
    with pytest.raises(goldmines.RecordError, match=r"a backup.*Restore a backup") as refusal:
        goldmines.load(FIXTURE)
    assert (refusal.value.code, refusal.value.params) == ("foreign", {"fault": "backup"})
