"""A backup neither tells nor touches what is other people's, and a server's limits hold."""

import json

import pytest

from goldmines._server.limits import read_limits
from tests.backup.hosts import OnServer, Refused
from tests.coach.reviewing import game_with_a_gift, reviewed
from tests.server.running import Server


def by_link(server, **changes):
    """The match, and the game as Ana's browser and as Bo's hold it."""
    match = server.server.invite(**changes)
    match.join(name="Bo")
    ana, bo = match.tokens
    return match, {"id": match.id, "tokens": [ana, None]}, {"id": match.id, "tokens": [None, bo]}


def test_a_game_in_play_hides_its_deck_its_dice_and_its_seats_hashes(server):
    game = server.start(None, "easy", expansions=["flier"])
    table = server.save(game)["table"]
    record = table["record"]
    assert (record["deck"], record["dice"]) == ([server.view(game)["tile"]], [])
    assert not any(secret in json.dumps(table) for secret in ("hash", "seed", game["tokens"][0]))


def test_of_a_game_that_others_still_play_only_the_seat_is_saved(server, site):
    waiting = server.server.invite()
    assert server.save({"id": waiting.id, "tokens": waiting.tokens})["table"] is None
    _, ana, _ = by_link(server)
    entry = server.save(ana)
    assert entry["table"] is None
    assert site.restore(entry) == ana | {"outcome": "elsewhere", "opener": None}
    assert not site.texts
    guessing = entry | {"tokens": [ana["tokens"][0], "guess"]}
    assert server.restore(guessing) == ana | {"outcome": "present", "opener": None}
    with pytest.raises(Refused, match="token_unknown"):
        server.restore(entry | {"tokens": ["guess", None]})


def test_a_game_by_link_that_a_bot_filled_goes_on_at_one_screen(server, site):
    match = server.server.invite()
    match.ask("POST", "bots", 0, bot="easy")
    game = {"id": match.id, "tokens": match.tokens}
    site.restore(server.save(game))
    assert not site.play(game, 0)["page"]["by_link"]


def test_each_player_restores_a_finished_game_for_themselves(server, site):
    match, ana, bo = by_link(server)
    match.resign(0)
    assert server.restore(server.save(bo))["outcome"] == "present"
    hers, his = (site.restore(server.save(game)) for game in (ana, bo))
    assert (hers["tokens"], his["tokens"]) == (ana["tokens"], bo["tokens"])
    assert hers["id"] != his["id"]
    assert site.view(his)["winners"] == [1]
    with pytest.raises(Refused, match="players_elsewhere"):
        site.at(his, "POST", "rematch")


@pytest.mark.parametrize("own_seats", [0, 1])
@pytest.mark.parametrize("is_by_link", [True, False])
def test_an_edited_file_leaves_a_game_with_others_as_it_is(server, own_seats, is_by_link):
    match = by_link(server)[0] if is_by_link else server.server.create()
    forged = server.save({"id": match.id, "tokens": match.tokens})
    forged["tokens"] = [*match.tokens[:own_seats], *["forged", "other"][own_seats:]]
    forged["table"]["record"] |= {"version": 2, "forfeits": [{"player": 1}]}
    before = match.view()
    assert server.restore(forged)["id"] != match.id
    assert match.view() == before
    with pytest.raises(Refused, match="token_unknown"):
        server.ask("GET", f"/page/games/{match.id}/seat", token="other")


def test_a_host_cannot_deal_the_tiles_of_a_game_that_a_guest_will_join(server):
    match = server.server.invite()
    forged = server.save(server.start()) | {"id": match.id, "tokens": [match.tokens[0], "other"]}
    record = forged["table"]["record"] = match.record()
    record["moves"] = [server.view(server.restore(forged | {"id": "x"}))["legal_moves"][0]]
    forged["table"]["seats"][0]["name"] = "Ana"
    before = match.view()
    assert server.restore(forged)["outcome"] == "copied"
    assert match.view() == before


def test_a_player_cannot_write_the_review_of_a_shared_game(server):
    game = server.open(game_with_a_gift())
    entry = server.save(game) | {"tokens": [game["tokens"][0], None]}
    entry["table"]["review"] = reviewed(game_with_a_gift())
    assert server.restore(entry)["outcome"] == "present"
    assert server.at(game, "GET", "review")["state"] == "none"


def test_the_limits_on_games_names_and_bodies_hold(site, tmp_path):
    limits = read_limits(["game-burst=2", "games-per-hour=1", "name-length=3"])
    first, second, third = (site.save(site.start()) for _ in range(3))
    with Server(tmp_path / "games.sqlite", limits=limits) as running:
        server = OnServer(running)
        named = site.save(site.open(game_with_a_gift(names=["Ioana", "Bo"])))
        with pytest.raises(Refused, match="at most 3 characters"):
            server.restore(named)
        outcomes = [server.restore(entry)["outcome"] for entry in (first, second, first)]
        assert outcomes == ["restored", "restored", "present"]
        with pytest.raises(Refused, match="too_many_games"):
            server.restore(third)
        with pytest.raises(Refused, match="body_too_large"):
            server.restore(first | {"more": "x" * 2**21})
