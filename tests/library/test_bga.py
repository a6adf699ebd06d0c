"""Board Game Arena's logs: the real ones, and those written from games of ours."""

import json
import re

import pytest

from goldmines import TILES, Game, RecordError, load
from goldmines._library.records import MAX_RECORD_BYTES, from_bytes
from goldmines._library.records.bga import refusals, tiles
from tests.support.bga_logs import (
    FIRST_ID,
    NAMES,
    WRAPPERS,
    as_bytes,
    as_lab_link,
    as_log,
    in_page,
    notifications,
    random_game,
    turns_of,
    with_a_discard,
)
from tests.support.games import played
from tests.support.slow import IS_SLOW_RUN


def opened(log):
    return from_bytes(as_bytes(log) if isinstance(log, str | bytes) else json.dumps(log).encode())


def refusal(log):
    with pytest.raises(RecordError) as refused:
        opened(log)
    return refused.value


def position(game):
    return game.names, game.moves, game.scores, game.tile, game.discarded, game.turn_player


@pytest.mark.parametrize("name", ["game-1.json", "game-2.json", "game-3.json"])
def test_a_real_log_has_its_scores_and_its_free_spots_turn_by_turn(reference, name):
    game = load(reference / "bga" / name)
    assert list(game.scores) == json.loads((reference / "bga/expected.json").read_text())[name]
    assert (game.ending, game.expansions, len(game.board)) == ("played_out", (), 72)
    packets = json.loads((reference / "bga" / name).read_bytes())["data"]["data"]
    turns, totals = turns_of(game), dict.fromkeys(game.names, 0)
    for each in (each for packet in packets for each in packet["data"]):
        args = each["args"]
        if each["type"] == "playTile":
            _, _, laid, done = next(turns)
        elif each["type"] == "winPoints":
            totals[args["player_name"]] = int(args["score"])
        elif each["type"] == "gameStateChange" and args.get("id") == 3 and args["args"]:
            assert len(args["args"]["spots"]) == len(laid.legal_moves()) - 1
        elif each["type"] == "gameStateChange" and args.get("id") == 5:
            assert tuple(totals.values()) == done.scores
    assert tuple(totals.values()) == game.scores


def test_the_table_of_tiles_is_the_reference_s(reference):
    described = (reference / "bga-format.md").read_text("utf-8")
    rows = re.findall(r"^\| (\d+) \| (\w) \| (\d+)\D?(\d*) \| (.+) \|$", described, re.MULTILINE)
    assert len(rows) == 24
    for number, tile, first, last, spots in rows:
        assert tiles.tile_of_type(int(number)) == tile
        assert {tiles.tile_of_piece(int(piece)) for piece in (first, last or first)} == {tile}
        for pos, spot in enumerate(spots.split(", "), start=1):
            assert "unused" in spot or tiles.our_spot(tile, 0, pos) == spot


def spots_of(segment):
    return {segment.spot, *(f"{segment.kind} {edge}" for edge in segment.edges)}


@pytest.mark.parametrize("ori", [1, 2, 3, 4])
def test_every_part_of_every_tile_has_its_own_number_however_it_is_turned(ori):
    for tile in map(tiles.tile_of_type, range(1, 25)):
        rotation, parts = tiles.our_rotation(tile, ori), TILES[tile].segments
        numbers = [1, 3, 4] if tile == "U" else range(1, len(parts) + 1)
        upright = [tiles.our_spot(tile, 0, pos) for pos in numbers]
        turned = [tiles.our_spot(tile, rotation, pos) for pos in numbers]
        for part in parts:
            (place,) = [at for at, spot in enumerate(upright) if spot in spots_of(part)]
            assert turned[place] in spots_of(part.rotated(rotation))


@pytest.mark.parametrize("seed", range(500 if IS_SLOW_RUN else 5))
def test_a_whole_game_comes_back_from_its_log_and_its_link(seed):
    game = random_game(seed, players=2 + seed % 5)
    assert opened(as_log(game, seed, takes_back=seed % 2 == 1)) == game
    assert opened(as_lab_link(game)) == game


@pytest.mark.parametrize("moves", [1, 2, 3, 4, 9, 40])
@pytest.mark.parametrize("conceder", [None, 1])
def test_an_unfinished_or_conceded_game_stops_where_its_log_does(moves, conceder):
    game = random_game(moves, players=3, moves=moves)
    log = as_log(game, conceder=conceder)
    found = opened(log)
    assert position(found)[1:] == position(game)[1:]
    assert (found.players, found.is_over, found.remaining) == (3, False, game.remaining)
    assert found.tags.get("conceded") == (conceder and NAMES[conceder])
    assert found == opened(log)


def test_final_scoring_after_a_concession_does_not_count():
    game = random_game(1, tiles=9)
    log = as_log(game)
    log["data"]["data"][-1]["data"].insert(0, {"type": "playerConcedeGame", "args": None})
    assert game.scores != opened(log).scores
    assert not opened(log).is_over


@pytest.mark.parametrize("length", [9, 71])
def test_a_log_with_nothing_but_moves_and_points_will_do(length):
    game = random_game(1, tiles=length)
    log = as_log(game)
    for packet in log["data"]["data"]:
        packet["data"] = [each for each in packet["data"] if each["type"] != "gameStateChange"]
    found = opened(log)
    assert (found.moves, found.scores, found.is_over) == (game.moves, game.scores, True)


def test_a_follower_that_is_taken_back_leaves_the_tile():
    log = as_log(with_a_discard())
    asked_again = {"type": "gameStateChange", "args": {"id": 3}}
    tile, follower = log["data"]["data"][1:3]
    log["data"]["data"] = [tile, follower | {"data": [*follower["data"][:3], asked_again]}]
    game = opened(log)
    assert (game.phase, game.scores, len(game.moves)) == ("figure", (0, 0), 1)


def test_a_discard_takes_its_place_in_the_deck():
    game = with_a_discard()
    assert position(opened(as_log(game))) == position(game)
    assert opened(as_lab_link(game)).discarded == ("C",)
    last = played("tile 0,-1 180; pass", deck=["E", "C"], expansions=[], names=NAMES[:2])
    assert position(opened(as_log(last))) == position(last)


def test_the_date_the_table_and_the_colours_become_tags():
    game = opened(as_log(random_game(0, players=3, tiles=5)))
    assert game.tags == {"date": "2023-11-14", "bga_table": "77", "colours": "yellow black green"}


def test_names_are_cut_to_what_a_game_can_hold():
    log = as_log(with_a_discard())
    first, second = notifications(log, "playTile")
    first["player_name"], second["player_name"] = "\x1b\ud800" + "a" * 200, None
    assert opened(log).names == ("  " + "a" * 98, "Player 2")


@pytest.mark.parametrize("wrapper", WRAPPERS)
def test_a_log_opens_however_it_was_saved(wrapper):
    game = random_game(3, players=4, tiles=6)
    assert position(opened(WRAPPERS[wrapper](as_log(game)))) == position(game)


def test_a_page_may_be_larger_than_a_record_but_a_log_may_not(tmp_path):
    log = as_log(with_a_discard())
    (tmp_path / "page.html").write_text(in_page(log, "." * MAX_RECORD_BYTES))
    assert load(tmp_path / "page.html") == opened(log)
    assert refusal(in_page(log | {"more": "." * MAX_RECORD_BYTES})).code == "too_large"


@pytest.mark.parametrize("wrap", [json.dumps, in_page])
def test_a_log_that_is_cut_short_says_so(wrap):
    saved = wrap(as_log(with_a_discard()))
    assert {refusal(saved[:length]).code for length in range(200, 2000, 97)} == {"truncated"}


def changed(kind, index, /, **changes):
    log = as_log(with_a_discard())
    notifications(log, kind)[index].update(changes)
    return log


def with_more(kind, packet=-1, /, **args):
    log = as_log(with_a_discard())
    log["data"]["data"][packet]["data"].append({"type": kind, "args": args})
    return log


def with_other_final(where):
    log = as_log(random_game(1, tiles=9))
    if where == "points":
        last = notifications(log, "winPoints")[-1]
        last.update(points=int(last["points"]) + 1, score=int(last["score"]) + 1)
    else:
        notifications(log, "gameStateChange")[-1]["args"]["result"][0]["score"] = "99"
    return log


def for_seven():
    log = as_log(with_a_discard())
    players = [{"id": FIRST_ID + seat, "name": "Ana"} for seat in range(7)]
    return {"logs": log["data"]["data"], "players": players}


def packet_of(table):
    return {"packet_id": 1, "table_id": table, "data": []}


REFUSED = [
    ("bga_failure", None, lambda: {"status": "0", "error": "No replays are left today"}),
    ("bga_no_log", None, lambda: '<html><a href="//boardgamearena.com">Sign in</a></html>'),
    ("bga_link", None, lambda: "https://boardgamearena.com/gamereview?table=77\n"),
    ("bga_sentences", None, lambda: "Move 2 :\nAna plays a tile\nAna wins 4 points"),
    ("bga_preview", None, lambda: "{status: 1, data: {…}}"),
    ("bga_no_tiles", None, lambda: as_log(Game(expansions=[], names=NAMES[:2]))),
    ("bga_no_tiles", None, lambda: {"status": 1, "data": {"valid": 0, "data": []}}),
    ("bga_tile_type", 2, lambda: changed("playTile", 1, type="25")),
    ("bga_piece", 2, lambda: changed("cantPlay", 0, tile_id=73)),
    ("bga_deck", None, lambda: with_more("deck_size", deck_size="88")),
    ("bga_figure", 1, lambda: changed("playPartisan", 0, ptype="big")),
    ("bga_players", None, for_seven),
    ("bga_score", 1, lambda: changed("winPoints", 0, points=2, score=2)),
    ("bga_score", 2, lambda: with_more("winPoints", player_id=FIRST_ID, points=1, score=5)),
    ("bga_final_score", None, lambda: with_other_final("points")),
    ("bga_final_score", None, lambda: with_other_final("result")),
    ("bga_missing", 3, lambda: with_more("playTile")),
    ("bga_value", 1, lambda: changed("playTile", 0, ori=5)),
    ("bga_value", 1, lambda: changed("playTile", 0, x=True)),
    ("bga_value", 1, lambda: changed("winPoints", 0, player_id=5)),
    ("bga_two_tables", None, lambda: [packet_of(1), packet_of(2)]),
    ("bga_too_early", None, lambda: with_more("playPartisan", 0, pos=1)),
    ("bga_out_of_turn", 2, lambda: changed("playTile", 1, player_id=FIRST_ID)),
    ("bga_none_left", 2, lambda: changed("playTile", 1, type=22)),
    ("bga_discard_fits", 2, lambda: changed("cantPlay", 0, tile_id=40)),
    (
        "bga_fits_nowhere",
        2,
        lambda: json.dumps(changed("playTile", 1, type=22)).replace("cant", ""),
    ),
    ("bga_no_spot", 1, lambda: changed("playPartisan", 0, pos=3)),
    ("bga_other_feature", 1, lambda: changed("playPartisan", 0, target="road")),
    ("bga_stray_follower", 1, lambda: changed("playPartisan", 0, x=4)),
    ("bga_sum", 1, lambda: changed("winPoints", 0, points=3)),
    ("bga_lab_link", None, lambda: as_lab_link(with_a_discard()).partition("?")[0][:-2]),
    ("not_adjacent", 2, lambda: changed("playTile", 1, x=9)),
    ("unreadable", 2, lambda: changed("playTile", 1, x=10**15)),
]


@pytest.mark.parametrize(("fault", "turn", "make"), REFUSED)
def test_what_cannot_be_read_is_refused_by_name(fault, turn, make):
    error = refusal(make())
    assert (error.params["fault"], error.move_number) == (fault, turn)


def test_every_cause_is_tried():
    causes = {*refusals.FOREIGN, *refusals.UNSUPPORTED, *refusals.DAMAGED}
    assert causes <= {fault for fault, _, _ in REFUSED}


def test_a_wrong_score_is_told_with_both_numbers():
    error = refusal(changed("winPoints", 0, points=2, score=2))
    assert str(error).startswith(f"move 1: the log gives {NAMES[0]!r} a score of 2, and goldmines")
    assert (error.code, error.params["theirs"], error.params["ours"]) == ("unsupported", 2, 4)
