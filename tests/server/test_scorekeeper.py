"""The scorekeeper's routes: positions, the turned board, typed moves and records."""

import json

import pytest

from goldmines import TILES, Game, Phase
from goldmines._library.records import from_record, to_record
from goldmines._server.storage import Store
from goldmines._server.web.private.scorekeeper import MAX_BYTES
from goldmines._tables.scorekeeping.correcting import REASONS
from goldmines._tables.scorekeeping.typed import play_typed
from goldmines._tables.scorekeeping.typed.fault import CODES
from tests.server.kept_games import ask, kept, position, texts_of
from tests.server.positions import EVERYTHING
from tests.server.refusals import refused
from tests.server.texts import catalogue
from tests.support.games import played_at_random

ROAD_AND_MINE = (
    "draw U; tile 1,0 0; follower road E; draw GM6; tile 0,-1 180; gold 0,0; pass;"
    "draw E; tile 1,-1 270; pass"
)


def test_only_tiles_that_are_left_are_offered_with_their_places(server):
    placements = position(server, kept("draw X; tile 1,0 0; pass"))["placements"]
    assert "X" not in placements
    assert len(placements) == 31
    assert placements["C"] == [{"move": "tile 0,-1 0", "cell": [0, -1], "rotation": 0}]
    river = position(server, kept(expansions=["river"]))["placements"]
    assert sorted(river) == sorted(f"RI{number}" for number in range(3, 11))


def test_a_tile_that_fits_nowhere_is_a_turn_of_its_own_and_the_same_player_draws(server):
    closed = kept("draw E; tile 0,-1 180; pass")
    assert position(server, closed)["placements"]["C"] == []
    after = position(server, closed, play=["draw C"])
    assert (after["view"]["phase"], after["view"]["to_move"]) == ("draw", 1)
    assert [(turn["number"], turn["discarded"]) for turn in after["turns"]] == [
        (1, False),
        (2, True),
    ]


def test_a_forced_nugget_is_laid_unasked_and_undone_with_its_tile(server):
    laid = position(server, kept(), play=["draw GM8", "tile 1,0 0"])
    assert laid["view"]["moves"] == ["draw GM8", "tile 1,0 0", "gold 0,0"]
    assert laid["undo_leaves"] == 1


def test_a_laid_tile_offers_its_other_rotations_on_that_cell(server):
    laid = position(server, kept("draw V; tile 1,0 0"))
    assert [way["move"] for way in laid["rotations"]] == ["tile 1,0 0", "tile 1,0 90"]


def test_a_turned_board_shows_and_takes_turned_moves(server):
    turned = position(server, kept(), facing=90, play=["draw U", "tile 0,1 90"])
    assert turned["view"]["moves"] == ["draw U", "tile 1,0 0"]
    assert turned["view"]["page"]["board"] == [[0, 0, "D", 90], [0, 1, "U", 90]]
    assert sorted(turned["view"]["legal_moves"]) == [
        "follower field NNE",
        "follower field NNW",
        "follower road N",
        "pass",
    ]
    # The field on the right of the screen is the one north of the road.
    game = kept(turned["view"]["moves"])
    farmed = position(server, game, facing=90, play=["follower field NNE"])
    assert farmed["view"]["moves"][-1] == "follower field NNW"
    assert farmed["view"]["page"]["figures"] == [["follower", 0, [0, 1], "field NNE"]]


def places_in(shown):
    page = shown["view"]["page"]
    yield from (figure[2:] for figure in page["figures"])
    yield from (event[5] for event in page["events"] if event[5])
    yield from (place for feature in shown["survey"]["features"] for place in feature["spots"])
    yield from (city for field in shown["fields"] for city in [field["place"], *field["cities"]])


@pytest.mark.parametrize("facing", [90, 180, 270])
def test_a_whole_game_is_the_same_from_every_side_of_the_table(server, facing):
    game = played_at_random(Game(3, expansions=EVERYTHING, manual_draw=True), seed=facing)
    shown = position(server, kept(texts_of(game), 3, expansions=EVERYTHING), facing=facing)
    board = {(x, y): (tile, turn) for x, y, tile, turn in shown["view"]["page"]["board"]}

    def edge(cell, side):
        tile, rotation = board[cell]
        return TILES[tile].edges[side - rotation // 90]

    for x, y in board:
        assert (x + 1, y) not in board or edge((x, y), 1) == edge((x + 1, y), 3)
        assert (x, y + 1) not in board or edge((x, y), 2) == edge((x, y + 1), 0)
    for cell, spot in places_in(shown):
        tile, rotation = board[tuple(cell)]
        assert spot in [segment.rotated(rotation).spot for segment in TILES[tile].segments]

    as_seen = "\n".join(move for turn in shown["turns"] for move in turn["moves"])
    entered = position(server, kept(players=3, expansions=EVERYTHING), facing=facing, typed=as_seen)
    assert entered == shown


def test_each_scored_field_names_as_many_cities_as_it_scored_for(server):
    counts = []
    for seed in range(4):
        game = played_at_random(Game(4, expansions=EVERYTHING, manual_draw=True), seed)
        shown = position(server, kept(texts_of(game), 4, expansions=EVERYTHING))
        cities = {str(field["place"]): len(field["cities"]) for field in shown["fields"]}
        for event in shown["view"]["page"]["events"]:
            if event[3] == "field":
                counts.append(event[7][0][1])
                assert cities[str(event[5])] == counts[-1]
    assert max(counts) > 1


def test_a_table_that_stops_early_gets_its_final_scoring_and_a_record(server):
    game = kept(ROAD_AND_MINE, ended=True)
    game["setup"]["seats"] = [{"name": "Ana", "colour": 3}, {"name": None, "colour": 5}]
    game["date"] = "2025-03-01"
    view = position(server, game)["view"]
    assert (view["is_over"], view["scores"]) == (True, [2, 0])

    record = ask(server, "record", game).json()
    loaded = from_record(record)
    assert (loaded.is_over, loaded.scores, loaded.names) == (True, (2, 0), ("Ana", "Pink"))
    assert (loaded.ending, sum(loaded.remaining.values())) == ("ended_early", 76)
    assert loaded.tags == {"date": "2025-03-01", "colours": "green pink"}

    stored = f"/api/games/{ask(server, 'games', game).json()['id']}"
    assert server.http.get(f"{stored}/record").json() == record
    seats = server.http.get(stored).json()["page"]["seats"]
    assert [(seat["name"], seat["colour"]) for seat in seats] == [("Ana", 3), (None, 5)]


def test_a_table_that_stopped_early_is_stored_with_the_bag_that_it_counted_on(server):
    stored = ask(server, "games", kept(ROAD_AND_MINE, ended=True)).json()["id"]
    unended = from_record(ask(server, "record", kept(ROAD_AND_MINE)).json())
    unended.end_now()
    assert Store(server.engine).load(stored).game == unended


def test_a_pasted_record_is_read_as_it_is_however_the_board_is_turned():
    whole = play_typed(Game(manual_draw=True), ROAD_AND_MINE, 0)[0]
    text = json.dumps(to_record(whole)).replace("draw E", "draw nothing")
    game, stop = play_typed(Game(manual_draw=True), text, 90)
    assert play_typed(game, stop.rest.replace("nothing", "E"), 90) == (whole, None)


def test_an_unfinished_game_has_a_record_but_is_not_stored(server):
    game = kept(ROAD_AND_MINE)
    assert texts_of(from_record(ask(server, "record", game).json())) == game["moves"]
    assert refused(ask(server, "games", game)) == (422, "bad_request")


@pytest.mark.parametrize(
    "text",
    [
        "U 1,0 0 follower road E\nGM6 0,-1 180 gold 0,0\nE 1,-1 270 pass",
        ROAD_AND_MINE,
        json.dumps(kept(ROAD_AND_MINE)["moves"]),
        str(kept(ROAD_AND_MINE)["moves"]),
        "\ufeff1. u  1, 0\t180, Follower road w\r\n\r\n# Bo's turn\r\n"
        "2) draw gm6 0,−1 180, gold 0,0 # on the start tile\r\n3\tE\xa0+1,–1 270; PASS\r\n",
        json.dumps(to_record(play_typed(Game(manual_draw=True), ROAD_AND_MINE, 0)[0]), indent=1),
    ],
)
def test_typed_moves_are_read_as_people_write_them(server, text):
    entered = position(server, kept(), typed=text)
    assert (entered["stop"], entered["view"]["moves"]) == (None, kept(ROAD_AND_MINE)["moves"])


def test_typing_stops_before_a_bad_phrase_and_hands_back_the_rest(server):
    entered = position(server, kept(), typed="U 1,0 0\nV -1,0 0\nB 0,1 0")
    assert entered["view"]["moves"] == ["draw U", "tile 1,0 0", "pass"]
    assert entered["stop"] == {
        "phrase": "V -1,0 0",
        "rest": "V -1,0 0\nB 0,1 0",
        "code": "edge_mismatch",
        "part": "0",
        "of": "rotation",
        "choices": ["180", "270"],
    }


@pytest.mark.parametrize(
    ("body", "answer"),
    [
        ({"game": kept("draw U; tile 9,9 0")}, (422, "bad_move")),
        ({"game": kept(), "play": ["draw RI3"]}, (422, "not_in_bag")),
        ({"game": kept(), "play": ["tile 1,0 45"], "facing": 90}, (422, "unreadable")),
        ({"game": kept(), "facing": 45}, (422, "bad_request")),
        ({"game": kept(players=7)}, (422, "bad_request")),
        ({"game": kept(expansions=["tower"])}, (422, "bad_request")),
        ({"game": kept(tiny_city=3)}, (422, "bad_request")),
        ({"game": kept(seats=[{"name": None, "colour": 1}] * 2)}, (422, "bad_request")),
        ({"game": kept(), "typed": "x" * MAX_BYTES}, (413, "body_too_large")),
    ],
)
def test_bad_requests_are_refused_with_their_cause(server, body, answer):
    assert refused(ask(server, "position", body)) == answer


def test_every_reason_has_a_text():
    codes = [*REASONS, *CODES]
    assert {f"error.{code}" for code in codes} <= set(catalogue("en"))


def test_every_phase_has_its_texts():
    phases = set(Phase) - {Phase.OVER}
    wanted = {f"keeper.{use}.{phase}" for use in ("hint", "slip", "lost") for phase in phases}
    assert wanted - set(catalogue("en")) == {"keeper.lost.tile"}  # Its whole turn is dropped.
