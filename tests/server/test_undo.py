"""Taking moves back."""

from goldmines import Game
from tests.server.positions import after, before_a_mine, random_until
from tests.server.refusals import refused


def public(view):
    """All that an undo must restore: everything but the version."""
    return view | {"version": None, "page": view["page"] | {"revision": None}}


def test_undo_steps_back_through_figure_nugget_and_tile_and_the_version_only_grows(server):
    match = server.open(before_a_mine())
    views = [match.view(), match.play("tile -1,0 0"), match.play("gold 0,1")]
    assert [view["phase"] for view in views] == ["tile", "gold", "figure"]
    match.play("follower road N")
    undone = [match.undo().json() for _ in views]
    assert [public(view) for view in undone] == [public(view) for view in reversed(views)]
    assert [view["version"] for view in undone] == [4, 5, 6]


def test_undo_steps_over_a_move_that_had_no_alternative(server):
    match = server.open(before_a_mine())
    assert match.play("tile 2,0 0")["legal_moves"] == ["gold 1,0"]
    match.play()
    assert match.undo().json()["phase"] == "tile"


def scores_everything(game):
    if game.phase != "figure" or len(game.legal_moves()) < 2:
        return False
    later = game.copy()
    later.play("pass")
    gained = [later.scores != game.scores, later.gold != game.gold, later.goods != game.goods]
    return all(gained) and not later.is_over and later.phase == "tile"


def test_undo_restores_points_nuggets_goods_and_followers_however_often(server):
    game = random_until(scores_everything, expansions=["gold", "river", "abbot", "inns", "traders"])
    match = server.open(game)
    before = match.view()
    for _ in range(3):
        assert match.play("pass")["scores"] != before["scores"]
        assert public(match.undo().json()) == public(before)


def test_an_undo_across_a_draw_does_not_tell_what_comes_next(server):
    match = server.open(random_until(lambda g: g.phase == "figure" and len(g.legal_moves()) > 1))
    drawn = set()
    for _ in range(20):
        drawn.add(match.play("pass")["tile"])
        match.undo().raise_for_status()
    assert len(drawn) > 1


def test_an_undo_within_a_turn_keeps_the_tile(server):
    match = server.open(Game(seed=1))
    tile = match.view()["tile"]
    match.play()
    assert match.undo().json()["tile"] == tile


def test_undo_steps_over_the_moves_of_bots(server):
    match = server.open(after(["U"] * 9, "tile 1,0 0"), "person", "easy")
    before = match.view()
    match.play("pass")
    assert match.await_person()["page"]["turn"] == 3
    assert public(match.undo().json()) == public(before)


def test_only_the_seat_that_moved_last_can_undo(server):
    match = server.open(after(["U"] * 3))
    assert refused(match.undo()) == (422, "nothing_to_undo")
    match.play()
    path = f"/page/games/{match.id}/undo"
    assert refused(server.http.post(path, json={"version": 1})) == (401, "token_missing")
    stale = server.http.post(path, json={"version": 0}, headers=match.seat(0))
    assert refused(stale) == (409, "stale_version")
    assert refused(match.undo(1)) == (403, "not_your_undo")
    assert match.view()["version"] == 1


def test_a_finished_game_stays_finished(server):
    match = server.open(after(["U"], "tile 1,0 0", "pass"))
    assert refused(match.undo()) == (422, "nothing_to_undo")


def test_an_undo_waits_for_everyone_else_who_plays(server):
    match = server.create(*[{"name": name} for name in "ABC"], {"bot": "easy"})
    played = match.play()
    for seat in (0, 0, 2):
        waiting = match.undo(seat).json()
        assert (waiting["version"], waiting["moves"]) == (1, played["moves"])
    undone = match.undo(1).json()
    assert (undone["version"], undone["moves"], undone["page"]["undo_request"]) == (2, [], None)


def test_a_refused_undo_cannot_be_asked_for_again_until_the_next_move(server):
    match = server.create(expansions=[])
    match.play()
    match.undo(0).raise_for_status()
    match.ask("POST", "undo/refusal", 1, version=1).raise_for_status()
    match.ask("POST", "undo/refusal", 0, version=1).raise_for_status()
    assert refused(match.undo(0)) == refused(match.undo(1)) == (409, "undo_refused")
    match.play("pass")
    assert match.undo(0).is_success


def test_a_request_that_is_withdrawn_or_overtaken_by_a_move_is_gone(server):
    match = server.create(expansions=[])
    match.play()
    match.undo(0).raise_for_status()
    match.ask("POST", "undo/refusal", 0, version=1).raise_for_status()
    assert refused(match.undo(1)) == (403, "not_your_undo")
    match.undo(0).raise_for_status()
    match.play("pass")
    assert refused(match.undo(1)) == (403, "not_your_undo")


def test_a_game_without_undo_has_none(server):
    match = server.invite(undo=False)
    match.join()
    assert match.play()["page"]["undo_seat"] is None
    assert refused(match.undo()) == (403, "no_undo")


def test_there_is_no_undo_while_a_bot_stands_in_for_someone_who_cannot_be_asked(server):
    match = server.invite()
    match.join()
    match.play()
    assert match.ask("POST", "stand-in", 1, seat=1).json()["page"]["undo_seat"] is None
    assert refused(match.undo(0)) == (422, "nothing_to_undo")
