"""Exporting and deleting a player's data."""

from goldmines._library.records import from_record
from tests.events.organiser import Organiser
from tests.server.members import code_of, everything_stored, games_of, own, page_game
from tests.server.rated import offer, rated_game
from tests.server.refusals import refused


def game_between(server, host, guest, *others):
    match = page_game(server, host, {"colour": 0}, {"open": True}, *others)
    match.tokens[1] = guest.token
    server.http.post(f"{match.path}/seats", json={}, headers=guest.headers).raise_for_status()
    return match


def test_an_export_has_the_players_games_and_words_and_no_secret(club):
    ana, bo = club.register(), club.register()
    match, others = game_between(club, bo, ana), page_game(club, bo, {}, {"open": True})
    match.play()
    match.ask("POST", "chat", 0, text="Good luck")
    match.ask("POST", "chat", 1, text="Mulțumesc")
    answer = own(club, ana, "GET", "export")
    (game,) = answer.json()["games"]
    assert (answer.json()["player"]["name"], len(answer.json()["devices"])) == (ana.name, 1)
    assert (game["id"], game["seats"], game["chat"]) == (match.id, [1], ["Mulțumesc"])
    assert game["record"] == match.record()
    assert from_record(game["record"]).names == (bo.name, ana.name)
    assert not any(word in answer.text for word in ("hash", ana.token, others.id, "Good luck"))


def test_a_deleted_player_leaves_no_name_or_word_and_the_others_games_stay_whole(club):
    ana, bo = club.register(), club.register()
    recovery = code_of(club, ana, "recovery")
    alone = page_game(club, ana, {}, {"bot": "random"})
    unbegun = game_between(club, bo, ana, {"open": True})
    won, in_play = game_between(club, ana, bo), game_between(club, bo, ana)
    for match in (won, in_play):
        match.play()
    won.ask("POST", "chat", 0, text="my-address")
    won.ask("POST", "chat", 1, text="Well played")
    before = won.resign(1).json()

    own(club, ana, "DELETE", "").raise_for_status()
    stored = everything_stored(club).lower()
    assert bo.name.lower() in stored
    assert ana.name.lower() not in stored
    assert "my-address" not in stored
    assert refused(club.http.get(alone.path)) == (404, "game_not_found")
    assert unbegun.view()["open_seats"] == [1, 2]
    assert in_play.view()["winners"] == [0]
    after = won.view()
    assert all(after[key] == before[key] for key in ("moves", "scores", "winners"))
    assert [text for *_, text in after["page"]["chat"]] == ["Well played"]
    assert games_of(club, bo).keys() == {unbegun.id, won.id, in_play.id}

    assert refused(won.ask("POST", "rematch", 1)) == (404, "player_not_found")
    assert refused(club.http.get(f"/api/players/{ana.id}")) == (404, "player_not_found")
    assert refused(own(club, ana, "GET", "")) == (403, "player_unknown")
    assert refused(club.http.post("/page/devices", json={"code": recovery}))[0] == 403
    assert games_of(club, club.register(ana.name)) == {}


def test_ratings_events_and_notifications_are_exported_and_erased_too(club, push_service):
    ana, bo = club.register(), club.register()
    rated_game(club, ana, bo).resign(1).raise_for_status()
    offer(club, ana, listed=True)
    offer(club, bo, challenge=ana.name)
    club.http.post("/page/lobby/seek", json={"pace": "fast"}, headers=ana.headers)
    event = Organiser(club, players=[ana, bo], play="online")
    event.pair()
    event.result(1, 1, 70, 60).raise_for_status()
    phone = push_service.browser()
    phone.subscribe(club, ana.token).raise_for_status()

    export = own(club, ana, "GET", "export").json()
    assert all(export[part] for part in ("ratings", "events", "notifications", "games"))

    def of_bo():
        return club.http.get(f"/api/players/{bo.id}").json(), event.view()["standings"]

    before = of_bo()
    own(club, ana, "DELETE", "").raise_for_status()
    stored = everything_stored(club).lower()
    assert ana.name.lower() not in stored
    assert phone.endpoint.lower() not in stored
    assert of_bo() == before
    for shown in ("lobby", "ladder", f"profiles/{bo.id}"):
        assert (
            ana.name
            not in club.http.get(f"/page/{shown}", headers=bo.headers).raise_for_status().text
        )
