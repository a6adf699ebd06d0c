"""Games go from one host to another, and back."""

import pytest

from goldmines import Game
from goldmines._tables.backup.restoring import MOST_COPIES
from goldmines._tables.model.guide import LESSON
from tests.backup.hosts import Refused
from tests.coach.reviewing import FLIGHT, before_a_flight, cut_short, game_with_a_gift, reviewed
from tests.server.kept_games import kept
from tests.server.positions import EVERYTHING
from tests.support.games import played_at_random

SOME_MOVES = [0] * 7


def shown(view):
    """All but the counts of changes."""
    page = {key: value for key, value in view["page"].items() if key not in ("revision", "undos")}
    return {**view, "version": None, "page": page}


def test_a_game_against_a_bot_arrives_as_it_was_and_goes_on(hosts):
    here, there = hosts
    game = here.start(None, "easy", expansions=EVERYTHING, undo=False, hints=False)
    view = here.play(game, *SOME_MOVES)
    restored = there.restore(here.save(game))
    assert restored == game | {"outcome": "restored", "opener": None, "reviewed": False}
    assert shown(there.view(game)) == shown(view)
    assert len(there.play(game, 0, 0, 0)["moves"]) > len(view["moves"]) + 3


def test_a_clock_keeps_its_time_and_stands_until_the_next_move(hosts):
    here, there = hosts
    game = here.start(clock_seconds=600, out_of_time="bot")
    assert here.play(game, *SOME_MOVES)["clock"]["running"] is not None
    entry = here.save(game)
    assert min(entry["table"]["clock"]) < 600
    there.restore(entry)
    view = there.view(game)
    assert (view["clock"]["seconds"], view["clock"]["running"]) == (entry["table"]["clock"], None)
    assert view["page"]["options"]["out_of_time"] == "bot"
    assert there.play(game, 0)["clock"]["running"] is not None


def test_time_that_was_earned_and_the_next_tile_move_too(hosts):
    here, there = hosts
    settings = {"clock_seconds": 60, "increment_seconds": 600, "next_tile": True}
    game = here.start(**settings)
    while max(here.play(game, 0)["clock"]["seconds"]) < 600:
        pass
    there.restore(here.save(game))
    view = there.view(game)
    assert max(view["clock"]["seconds"]) > 600
    assert settings.items() <= view["page"]["options"].items()


def test_the_guided_game_keeps_its_deck(hosts):
    here, there = hosts
    game = here.ask("POST", "/page/guided-games")
    lesson = [move for move, _ in LESSON]
    here.play(game, *lesson[:2])
    there.restore(here.save(game))
    while len(moves := there.settled(game)["moves"]) < len(lesson):
        there.play(game, lesson[len(moves)])
    assert moves == lesson


def test_a_scorekeeper_s_finished_game_and_a_forfeit_keep_their_endings(hosts):
    here, there = hosts
    at_a_table = kept("draw U; tile 1,0 0; follower road E", ended=True)
    games = [
        here.ask("POST", "/page/scorekeeper/games", at_a_table),
        here.open(cut_short("two of three out")[1], "person", "easy", "person"),
    ]
    for game in games:
        there.restore(here.save(game))
        assert shown(there.view(game)) == shown(here.view(game))


def flown():
    game = before_a_flight(2)
    for move in [*FLIGHT, "follower city N at 0,0"]:
        game.play(move)
    game.end_now()
    return game


def by_the_river():
    game = Game(expansions=EVERYTHING, seed=3)
    while game.turn < 5:
        game.play(game.legal_moves()[-1])
    game.end_now()
    return game


@pytest.mark.parametrize("make", [game_with_a_gift, flown, by_the_river])
def test_a_review_comes_along_whole(hosts, make):
    (here, there), played = hosts, make()
    entry = here.save(here.open(played))
    entry["table"]["review"] = reviewed(played)
    assert here.restore(entry)["reviewed"]
    assert there.restore(here.save(entry))["reviewed"]
    review = there.at(entry, "GET", "review")
    assert review == here.at(entry, "GET", "review")
    assert review["state"] == "done"
    assert [turn["verdict"]["best"] for turn in review["turns"]] == [
        turn["best"] for turn in entry["table"]["review"]
    ]


def test_a_review_is_only_added_to(hosts):
    (here, there), played = hosts, game_with_a_gift()
    entry, turns = here.save(here.open(played)), reviewed(played)

    def with_review(review):
        return entry | {"table": entry["table"] | {"review": review}}

    there.restore(with_review([*turns[:3], turns[3] | {"best": ["tile 9,9 0"]}]))
    review = there.at(entry, "GET", "review")
    assert (review["state"], sum(bool(t["verdict"]) for t in review["turns"])) == ("cancelled", 3)
    there.restore(with_review([turn | {"loss": 77} for turn in turns]))
    losses = [turn["verdict"]["loss"] for turn in there.at(entry, "GET", "review")["turns"]]
    assert losses == [turn["loss"] for turn in turns[:3]] + [77] * 4
    assert not there.restore(with_review(turns))["reviewed"]


def test_restoring_again_or_an_older_backup_changes_nothing(hosts):
    here, there = hosts
    game = here.start()
    older = here.save(game)
    here.play(game, *SOME_MOVES)
    newer = here.save(game)
    there.restore(newer)
    for host in hosts:
        view = host.view(game)
        assert [host.restore(entry)["outcome"] for entry in (newer, older)] == ["present"] * 2
        assert host.view(game) == view


def test_a_game_that_was_played_on_elsewhere_catches_up(hosts):
    here, there = hosts
    game = here.start()
    there.restore(here.save(game))
    view = there.play(game, *SOME_MOVES)
    assert here.restore(there.save(game))["outcome"] == "advanced"
    assert shown(here.view(game)) == shown(view)
    there.ask("POST", f"/api/games/{game['id']}/resignation", token=game["tokens"][0])
    assert here.restore(there.save(game))["outcome"] == "advanced"
    assert here.view(game)["winners"] == [1]


def test_a_game_that_went_two_ways_is_kept_both_ways_and_no_more(hosts):
    here, there = hosts
    game = here.start()
    there.restore(here.save(game))
    ours, theirs = here.play(game, 0)["moves"], there.play(game, -1)["moves"]
    copy = here.restore(there.save(game))
    assert copy["outcome"] == "copied"
    assert (here.view(game)["moves"], here.view(copy)["moves"]) == (ours, theirs)

    back = [there.restore(here.save(one)) for one in (copy, game)]
    assert [one["outcome"] for one in back] == ["present", "copied"]
    assert [here.restore(there.save(one))["outcome"] for one in back] == ["present"] * 2
    further = there.play(game, 0, 0)["moves"]
    assert here.restore(there.save(game)) == copy | {"outcome": "advanced"}
    assert here.view(copy)["moves"] == further


def test_the_same_move_with_another_tile_is_another_game(hosts):
    here, there = hosts
    road, mine = (Game(deck=[tile, "V", "V"]) for tile in ("U", "D"))
    for played in (road, mine):
        played.play("tile 1,0 0")
    game = here.open(road)
    assert here.restore(there.save(there.open(mine)) | game)["outcome"] == "copied"


def test_copies_have_a_limit(site):
    game = site.start(farmers=False)
    others = [played_at_random(Game(deck=["V"] * size), 1) for size in range(1, MOST_COPIES + 2)]
    *fitting, last = [site.save(site.open(other)) | game for other in others]
    assert len({site.restore(entry)["id"] for entry in fitting}) == MOST_COPIES
    with pytest.raises(Refused, match="too_many_copies"):
        site.restore(last)


def test_a_deleted_game_comes_back_and_is_listed_as_it_was_saved(server):
    game = server.open(game_with_a_gift(), "easy", "easy", opener="mine") | {"opener": "mine"}
    entry = server.save(game)
    entry["table"]["seats"][0]["name"] = "Ana"
    server.ask("POST", "/page/summaries", {"ids": [game["id"]]})
    server.ask("DELETE", f"/page/games/{game['id']}", token="mine")
    assert server.restore(entry)["opener"] == "mine"
    (listed,) = server.ask("POST", "/page/summaries", {"ids": [game["id"]]})
    assert listed["seats"][0]["name"] == "Ana"
    server.ask("DELETE", f"/page/games/{game['id']}", token="mine")


def test_a_stored_game_that_is_damaged_stays_beside_the_restored_one(site):
    entry = site.save(site.start())
    site.texts[f"table/{entry['id']}"] = "{"
    assert site.view(site.restore(entry))["moves"] == []
    assert site.texts[f"table/{entry['id']}"] == "{"
