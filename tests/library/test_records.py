import json
import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from goldmines import Game, RecordError, load, save
from goldmines._library.records import MAX_RECORD_BYTES, from_bytes, from_record, to_record
from goldmines._library.records.format import VERSION
from tests.support.games import everything, played_at_random
from tests.support.json_edits import AS_PEOPLE_SAVE_IT, edited

FIXTURES = Path(__file__).parents[1] / "fixtures"


def unfinished():
    return played_at_random(Game(seed=3, names=["Ștefan 🐉", "<b>Ana</b>"]), 3, moves=30)


def refusal(data):
    with pytest.raises(RecordError) as refused:
        from_bytes(data if isinstance(data, bytes) else json.dumps(data).encode())
    return refused.value


def test_every_format_version_has_a_fixture():
    assert all((FIXTURES / f"record-v{v}.json").exists() for v in range(1, VERSION + 1))


def test_a_record_of_version_1_opens_whole():
    game = load(FIXTURES / "record-v1.json")
    assert (game.names, game.tiny_city, len(game.expansions)) == (("Ana", "Ștefan", "Ion"), 2, 5)
    assert (game.is_over, game.scores, game.gold) == (True, (68, 27, 76), (0, 1, 1))


def test_a_record_of_version_1_with_a_hidden_deck_opens_whole():
    game = load(FIXTURES / "record-v1-hidden-deck.json")
    assert (game.phase, game.turn, game.tile, sum(game.remaining.values())) == (
        "figure",
        5,
        "L",
        74,
    )


def test_a_record_with_every_expansion_opens_whole():
    game = load(FIXTURES / "record-v1-everything.json")
    assert (len(game.expansions), game.is_over) == (12, True)
    assert (game.scores, game.rolls) == ((14, 11, 8), (3, 1))
    assert game.message_pile == (None, None, None, None, None, None, "tile", "farmers")


@pytest.mark.parametrize("key", ["dice", "messages"])
def test_a_missing_list_is_blamed_and_not_the_move_that_it_makes_illegal(key):
    record = json.loads((FIXTURES / "record-v1-everything.json").read_bytes())
    del record[key]
    record["moves"].append("pass")  # So a move fails even if the list is made up rightly.
    error = refusal(record)
    assert (error.code, f"'{key}' lists fewer" in str(error)) == ("damaged", True)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"messages": []}, "'messages' lists fewer"),
        ({"messages": "road"}, "must be a list"),
        ({"messages": ["road", "ROAD"]}, "'road' twice"),
        ({"setup": {"expansions": ["gold"]}, "deck": [], "dice": None}, "needs the expansion"),
    ],
)
def test_a_record_with_wrong_messages_is_refused_with_the_cause(change, cause):
    record = json.loads((FIXTURES / "record-v1-everything.json").read_bytes())
    if change == {"messages": []}:  # Stop at the first message, whichever that is then.
        record["moves"] = record["moves"][: min(map(record["moves"].index, ("act", "seal")))]
    error = refusal(record | change)
    assert (error.code, cause in str(error)) == ("damaged", True)


def test_a_record_of_version_2_opens_whole():
    game = load(FIXTURES / "record-v2.json")
    assert (game.ending, game.forfeits, game.winners) == ("ended_early", {0: "time"}, (1, 2))
    assert (game.scores, game.remaining) == ((4, 0, 0), {"B": 1, "V": 1})
    assert game.tags == {"date": "2026-12-29", "colours": "green red black"}


def test_a_record_of_version_3_opens_whole():
    game = load(FIXTURES / "record-v3.json")
    assert (game.names, len(game.expansions)) == (("Ana", "Ștefan", "Ion"), 12)
    assert (game.turn, game.phase, game.scores, game.dragon) == (89, "tile", (3, 6, 6), (3, 6))
    assert (game.breakdown["start"], sum(game.remaining.values())) == ((3, 6, 5), 112)


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ({"deck": ["gm7", "e"]}, Game(deck=["GM7", "E"])),
        (
            {"Setup": {"Expansions": ["ABBOT"], "NAMES": ["A", "b", "C"]}, "DECK": ["UG"]},
            Game(3, expansions=["abbot"], names=["A", "b", "C"], deck=["Ug"]),
        ),
        ({"setup": {"manual_draw": True}}, Game(manual_draw=True)),
        ({"deck": ["e"], "undrawn": {"u": 2}}, Game(deck=["E", "U", "U"])),
    ],
)
def test_a_record_by_hand_may_leave_out_defaults_and_use_any_letter_case(written, meant):
    assert from_record({"Format": "Goldmines", "version": 1, "moves": [], **written}) == meant


def test_a_record_that_hides_the_undrawn_order_gives_nothing_away_and_is_dealt_afresh():
    game = unfinished()
    record = to_record(game, hide_undrawn=True)
    assert record == to_record(game.reshuffled(9), hide_undrawn=True)
    assert everything(from_record(record)) == everything(game)
    assert from_record(record) != from_record(record)


@pytest.mark.parametrize("form", AS_PEOPLE_SAVE_IT)
def test_a_record_as_people_really_save_it_reads_the_same(form, tmp_path):
    path = tmp_path / "my game.txt"
    save(unfinished(), path)
    path.write_bytes(AS_PEOPLE_SAVE_IT[form](path.read_text(encoding="utf-8")))
    assert load(str(path)) == unfinished()


def test_a_record_cut_short_anywhere_says_so(tmp_path):
    save(unfinished(), tmp_path / "game.json")
    data = (tmp_path / "game.json").read_bytes().rstrip()
    assert {refusal(data[:length]).code for length in range(1, len(data))} == {"truncated"}


def test_an_illegal_move_is_named_by_its_number():
    record = to_record(unfinished())
    record["moves"][6] = "tile 40,40 0"
    error = refusal(record)
    assert (error.code, error.move_number) == ("bad_move", 7)
    assert str(error).startswith("move 7: cannot play 'tile 40,40 0'")


@pytest.mark.parametrize(
    ("change", "code", "cause"),
    [
        ({"format": "chess"}, "foreign", "neither a goldmines record"),
        ({"version": 4}, "too_new", "format version is 4"),
        ({"rules": 2}, "too_new", "rules revision is 2"),
        ({"version": 0}, "damaged", "no format version 0"),
        ({"version": True}, "damaged", "'version' must be an integer"),
        ({"moves": "pass"}, "damaged", "'moves' must be a list"),
        ({"moves": [7]}, "bad_move", "move 1: a move is a Move or its text"),
        ({"deck": ["ZZ"]}, "damaged", "unknown tile, 'ZZ'"),
        ({"Moves": []}, "damaged", "the key 'moves' twice"),
        ({"ending": "rain"}, "damaged", "'ending' must be one of"),
        ({"ending": "played_out"}, "damaged", "stop before the end"),
        ({"ending": "ended_early", "forfeits": [{"player": 0}]}, "damaged", "leave one player"),
        ({"forfeits": [{"player": 2}]}, "damaged", "player must be from 0 to 1"),
        ({"forfeits": [{"player": 0}, {"player": 1}]}, "damaged", "every player but one"),
        ({"forfeits": [{"player": 0, "reason": "rain"}]}, "damaged", "'resigned' or 'time'"),
        ({"tags": {"round": 3}}, "damaged", "the tag 'round' must be text"),
        ({"setup": {"dragon": True}}, "damaged", "unknown setting, 'dragon'"),
        ({"undrawn": {"U": 10**12}}, "damaged", "0 to 300 tiles"),
        ({"undrawn": {"U": 1}}, "damaged", "exactly the tiles that were drawn"),
    ],
)
def test_an_edited_record_is_refused_with_the_cause(change, code, cause):
    error = refusal(to_record(unfinished()) | change)
    assert error.code == code
    assert cause in str(error)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"[1, 2]", "foreign"),
        (b'{"name": "package.json"}', "foreign"),
        (b"turn,player\n1,Ana\n", "not_json"),
        (b'{"format": NaN}', "not_json"),
        (b'{"moves": [], "moves": []}', "not_json"),
        (b'{"version": 1' + b"0" * 5000 + b"}", "not_json"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "not_text"),
        (b"[" * 100_000, "too_deep"),
        (b" " * (MAX_RECORD_BYTES + 1), "too_large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_foreign_or_outsized_file_is_refused_for_what_it_is(data, code):
    assert refusal(data).code == code


def test_brackets_in_a_name_are_not_nesting():
    game = Game(names=["[" * 100, '\\"{' * 30])
    assert from_bytes(json.dumps(to_record(game)).encode()) == game


@given(st.data())
def test_any_edit_gives_a_game_or_a_record_error(data):
    record = data.draw(edited(to_record(unfinished(), hide_undrawn=True)))
    try:
        assert isinstance(from_bytes(json.dumps(record).encode()), Game)
    except RecordError as error:
        assert len(str(error)) < 400


def test_a_path_that_cannot_be_read_is_named(tmp_path):
    for path in (tmp_path / "missing.json", tmp_path, "nul\0byte"):
        with pytest.raises(RecordError, match="cannot read") as refused:
            load(path)
        assert refused.value.code == "no_file"
    with pytest.raises(TypeError, match="a path is text"):
        load(0)


def test_a_failed_save_says_why_and_leaves_the_old_file_whole(tmp_path, monkeypatch):
    path = tmp_path / "game.json"
    save(unfinished(), path)

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match=r"No space left.*game\.json"):
        save(Game(), path)
    assert load(path) == unfinished()
    assert list(tmp_path.iterdir()) == [path]
    with pytest.raises(FileNotFoundError, match=r"game\.json"):
        save(Game(), tmp_path / "no folder" / "game.json")
    with pytest.raises(TypeError, match="a Game and then a path"):
        save(path, Game())


@pytest.mark.skipif(os.name != "posix", reason="it makes links")
@pytest.mark.parametrize(
    "name",
    ["loop", "loop/game.json", "file/game.json", "folder", "x" * 300],
    ids=lambda name: name[:20],
)
def test_a_path_that_cannot_be_written_is_named_and_nothing_is_left_behind(name, tmp_path):
    (tmp_path / "loop").symlink_to("loop")
    (tmp_path / "file").touch()
    (tmp_path / "folder").mkdir()
    with pytest.raises(OSError) as refused:
        save(Game(), tmp_path / name)
    assert refused.value.filename == str(tmp_path / name)
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["file", "folder", "loop"]


@pytest.mark.skipif(os.name != "posix", reason="it makes links and sets permissions")
def test_saving_through_a_link_keeps_the_link_and_the_files_permissions(tmp_path):
    link, target = tmp_path / "latest.json", tmp_path / "game.json"
    link.symlink_to(target)
    save(Game(), link)
    target.chmod(0o640)
    save(unfinished(), link)
    assert load(target) == unfinished()
    assert (link.is_symlink(), target.stat().st_mode & 0o777) == (True, 0o640)
