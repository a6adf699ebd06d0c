"""Which games are rated, how they move ratings, and that each counts once."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from goldmines import Game
from goldmines._server.club import ladder, ratings
from goldmines._server.club.players import add_player
from goldmines._server.storage import open_database, schema
from tests.server.rated import OPEN, accept, offer, rated_game, ratings_after, standing
from tests.server.refusals import refused
from tests.server.running import Match, wait_until
from tests.support import short_decks

NEWCOMER = (1500, 0)


def members(server, count=2):
    return [server.register() for _ in range(count)]


def profile(server, member, reader=None, **query):
    headers = reader.headers if reader else {}
    answer = server.http.get(f"/page/profiles/{member.id}", params=query, headers=headers)
    return answer.raise_for_status().json()


def test_wins_and_losses_move_ratings_as_the_model_says(two_servers):
    server, pair, winners = two_servers[0], members(two_servers[0]), [0, 0, 1, 0, 1]
    assert standing(server, pair[0]) == NEWCOMER
    for winner in winners:
        rated_game(server, *pair).resign(1 - winner).raise_for_status()
    assert [standing(server, one) for one in pair] == [(r, 5) for r in ratings_after(winners)]
    shown = profile(server, pair[0])
    assert shown["curve"] == [ratings_after(winners[:n])[0] for n in range(6)]
    assert (shown["wins"], shown["provisional"]) == (3, False)
    assert [game["seats"][0]["place"] for game in shown["history"]] == [2, 1, 2, 1, 1]
    assert [game["number"] for game in profile(server, pair[0], below=3)["history"]] == [2, 1]


def test_a_game_for_six_that_is_played_out_ranks_by_score_and_a_forfeit_last(server, monkeypatch):
    short_decks.shorten(monkeypatch.setattr)
    six = members(server, 6)
    match = rated_game(server, *six)
    match.resign(2)
    assert standing(server, six[2]) == NEWCOMER  # Not before the end.
    scores = match.play_until(lambda view: view["is_over"])["scores"]
    rated = [standing(server, one) for one in six]
    assert {games for _, games in rated} == {1}
    marks = [-1 if seat == 2 else score for seat, score in enumerate(scores)]
    assert len(set(marks)) > 2
    for mark, (rating, _) in zip(marks, rated, strict=True):
        assert [mark > other for other in marks] == [rating > other for other, _ in rated]


def test_a_tie_shares_a_place():
    game = Game(3, seed=1)
    game.forfeit(0)
    game.end_now(score=False)
    assert ratings.places_in(game) == [3, 1, 1]


def test_a_loss_on_time_counts_once_though_both_servers_call_it(two_servers):
    server, pair = two_servers[0], members(two_servers[0])
    match = rated_game(server, *pair, clock_seconds=1, out_of_time="bot")
    match.play_until(lambda view: view["clock"]["running"] is not None)
    assert wait_until(lambda: match.through(two_servers[1]).view()["winners"]) == [1]
    assert [standing(server, one) for one in pair] == [(1421, 1), (1579, 1)]


def test_games_that_end_together_on_two_servers_each_count_once(two_servers):
    server = two_servers[0]
    hub, *rivals = members(server, 7)
    matches = [rated_game(server, hub, rival) for rival in rivals]
    # Both seats resign each game, through different servers, and only the first can.
    attempts = [(m.through(two_servers[seat]), seat) for m in matches for seat in (0, 1)]
    with ThreadPoolExecutor(len(attempts)) as pool:
        statuses = list(pool.map(lambda each: each[0].resign(each[1]).status_code, attempts))
    assert sorted(statuses) == [200] * 6 + [422] * 6
    assert [standing(server, one)[1] for one in (hub, *rivals)] == [6] + [1] * 6
    own = [game["seats"][0] for game in profile(server, hub)["history"]]
    assert 1500 + sum(seat["change"] for seat in own) == standing(server, hub)[0]


def test_a_failure_while_ratings_are_written_leaves_the_game_in_play(two_servers):
    server, pair = two_servers[0], members(two_servers[0])
    match = rated_game(server, *pair)
    # The second seat's result cannot be stored, when the first one's has been.
    row = {"ended_at": 0, "is_public": False, "place": 1, "score": 0}
    with server.engine.begin() as connection:
        connection.execute(schema.rated_seats.insert(), row | {"game_id": match.id, "seat": 1})
    assert refused(match.resign(0)) == (503, "storage_failed")
    assert not match.view()["is_over"]
    assert standing(server, pair[0]) == NEWCOMER
    with server.engine.begin() as connection:
        connection.execute(schema.rated_seats.delete().filter_by(game_id=match.id))
    for _ in range(2):
        match.resign(0).raise_for_status()
    assert [standing(server, one) for one in pair] == [(1421, 1), (1579, 1)]


def test_every_seat_is_taken_by_its_own_player_who_agrees(server):
    ana, bo = members(server)

    def create(*seats, headers=ana.headers):
        return refused(
            server.http.post("/api/games", json={"seats": seats, "rated": True}, headers=headers)
        )

    assert create({}, OPEN, headers={}) == (401, "player_missing")
    assert create({}, {"name": bo.name}) == create(OPEN, OPEN) == (422, "bad_request")
    assert create({}, {"bot": "random"}) == (422, "rated_has_no_bots")
    match = offer(server, ana)
    assert refused(match.join(name="Guest", rated=True)) == (401, "player_missing")
    assert refused(accept(match, bo, rated=False)) == (409, "rating_not_agreed")
    assert refused(match.ask("POST", "bots", 0, bot="random")) == (422, "rated_has_no_bots")
    assert accept(match, ana).json()["seat"] == 0
    assert match.view()["open_seats"] == [1]


def test_a_rated_game_has_no_undo_no_aids_and_no_way_out(server):
    wishes = {"hints": True, "undo": True, "show_projected": True, "show_remaining": True}
    match = rated_game(server, *members(server), **wishes)
    view = match.play()
    page = view["page"]
    assert (page["projected"], page["remaining"], page["on_offer"]) == (None, None, [])
    assert match.survey(1) == {"moves": 1, "features": [], "fits": []}
    assert match.ask("GET", "view?moves=0").json()["page"]["projected"] is None
    asked = {
        "no_undo": match.undo(0, 1),
        "review_too_early": match.ask("POST", "review"),
        "no_stand_in": match.ask("POST", "stand-in", 0, seat=0),
        "seat_stays": match.ask("POST", "removal", 0, seat=1),
        "rated_in_play": match.ask("DELETE", "", 0, 1),
    }
    assert [refused(answer)[1] for answer in asked.values()] == list(asked)
    for answer in (
        match.ask("POST", "hint", 0, version=view["version"]),
        match.ask("POST", "try", moves=1, player=0, bot="master"),
        match.ask("POST", "chance", moves=1, feature=0),
        match.ask("POST", "study", moves=1),
    ):
        assert refused(answer) == (403, "hints_off")
    assert refused(match.ask("POST", "line", moves=1)) == (409, "review_too_early")


def test_rematches_records_and_backups_mint_no_rating(server):
    pair = members(server)
    match = rated_game(server, *pair, listed=True)
    match.play()
    unfinished, record = match.ask("GET", "backup", 0, 1).json()["table"], match.record()
    match.resign(1)
    finished = match.ask("GET", "backup", 0, 1).json()["table"]

    again = match.through(server)
    again.id = match.ask("POST", "rematch", 0).json()["id"]
    again.path = f"/api/games/{again.id}"
    assert not again.view()["page"]["options"]["rated"]
    again.resign(0).raise_for_status()

    opened = server.http.post(
        "/page/records?seats=person,person", content=json.dumps(record), headers=pair[0].headers
    )
    Match(server, opened).resign(1).raise_for_status()

    match.ask("DELETE", "", 0, 1).raise_for_status()
    match.tokens = ["a" * 32, "b" * 32]
    for table, outcome in ((unfinished, "restored"), (finished, "advanced")):
        table["options"]["rated"] = True
        entry = {"id": match.id, "tokens": match.tokens, "table": table}
        restored = server.http.post("/page/backup/game", json=entry).json()
        assert restored["outcome"] == outcome
    assert match.view()["is_over"]
    assert [standing(server, one) for one in pair] == [(1579, 1), (1421, 1)]


def test_a_history_tells_a_private_games_id_only_to_its_players(server):
    ana, bo, stranger = members(server, 3)
    private, public = rated_game(server, ana, bo), rated_game(server, ana, bo, listed=True)
    for match in (private, public):
        match.resign(1)
    for reader, told in ((None, None), (stranger, None), (bo, private.id)):
        assert [game["game"] for game in profile(server, ana, reader)["history"]] == [
            public.id,
            told,
        ]


def test_a_deleted_player_leaves_the_ladder_and_the_others_keep_their_results(two_servers):
    server = two_servers[0]
    ana, bo, cleo = members(server, 3)
    rated_game(server, ana, bo).resign(0)
    unfinished = rated_game(server, bo, ana, cleo)
    exported = server.http.get("/page/me/export", headers=bo.headers).json()["ratings"]
    assert [result["change"] for result in exported["results"]] == [79]
    server.http.delete("/page/me", headers=bo.headers).raise_for_status()
    unfinished.resign(2).raise_for_status()
    history = profile(server, ana)["history"]
    assert [game["seats"][seat]["name"] for game, seat in zip(history, (0, 1), strict=True)] == [
        None
    ] * 2
    assert bo.id not in json.dumps([history, server.http.get("/page/ladder").json()])
    assert standing(server, ana)[1] == 2


def test_the_ladder_comes_in_pages_and_equals_share_a_rank(database, monkeypatch):
    monkeypatch.setattr(ladder, "RUNGS_A_PAGE", 3)
    means = {"a": 1400, "b": 1700, "c": 1500, "d": 1600, "e": 1500, "100%_": None}
    engine = open_database(database)
    with engine.begin() as connection:
        for name, mu in means.items():
            player = add_player(connection, name)
            if mu:
                row = {"player_id": player.id, "mu": mu, "sigma": 99, "games": 9, "wins": 4}
                connection.execute(schema.ratings.insert(), row)
        pages = [ladder.ladder(connection, skipped, player) for skipped in (0, 3, 6)]
        found = [ladder.search(connection, text) for text in ("%", " B ", "_0")]
    engine.dispose()
    rungs = [rung for page in pages for rung in page["rungs"]]
    assert [(rung["rank"], rung["rating"]) for rung in rungs] == [
        *((1, 1700), (2, 1600), (3, 1500), (3, 1500), (5, 1400))
    ]
    assert sorted(rung["name"] for rung in rungs) == [*"abcde"]
    assert (pages[0]["total"], pages[0]["own"]["rank"]) == (5, None)
    assert [[one["name"] for one in some] for some in found] == [["100%_"], ["b"], []]


@pytest.mark.parametrize(
    ("path", "refusal"),
    [
        ("profiles/nobody", (404, "player_not_found")),
        ("profiles/%00", (404, "player_not_found")),
        ("profiles/x?below=99999999999", (422, "bad_request")),
        ("ladder?skip=-1", (422, "bad_request")),
        ("ladder?skip=many", (422, "bad_request")),
    ],
)
def test_bad_addresses_are_refused(two_servers, path, refusal):
    assert refused(two_servers[0].http.get(f"/page/{path}")) == refusal
