"""The server is killed under play. GOLDMINES_TEST_KILLS sets how often."""

import os
import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx

from tests.events.organiser import Organiser
from tests.server.forked import ForkedServer
from tests.server.members import games_of
from tests.server.rated import rated_game, ratings_after, standing
from tests.server.running import wait_until
from tests.support.slow import IS_SLOW_RUN

KILLS = int(os.environ.get("GOLDMINES_TEST_KILLS", 10 if IS_SLOW_RUN else 2))
PERSON, BOT = {"name": "Ana"}, {"bot": "medium"}


class Player:
    """Plays as fast as it can, and remembers what the server has promised."""

    def __init__(self, server, seed, *seats, **more):
        self._new_match = lambda: server.create(*seats, **more)
        self._chance = random.Random(seed)
        self.has_bot = BOT in seats
        self.acknowledged = 0
        self._begin()

    def _begin(self):
        self.match, self.promised, self.unanswered = self._new_match(), [], None

    def play_until_cut_off(self):
        with suppress(httpx.TransportError):
            while view := self.match.await_person():
                assert view["moves"][: len(self.promised)] == self.promised
                if view["is_over"]:
                    assert view["page"]["tiles_left"] == 0  # Nobody has lost on time.
                    self._begin()
                    continue
                move = self._chance.choice(view["legal_moves"])
                self.unanswered = (view["to_move"], move, view["version"])
                self.promised = view["moves"]
                answer = self.match.send(*self.unanswered).raise_for_status()
                self.promised, self.unanswered = answer.json()["moves"], None
                self.acknowledged += 1

    def check_after_restart(self):
        """A move without an answer is sent again, and must then be there exactly once."""
        if self.unanswered:
            assert self.match.send(*self.unanswered).status_code in (200, 409)
            self.promised, self.unanswered = [*self.promised, self.unanswered[1]], None
        view = self.match.await_person()  # Any bot has resumed.
        assert view["moves"][: len(self.promised) if self.has_bot else None] == self.promised
        assert view["version"] == len(view["moves"])
        if view["clock"] and view["page"]["turn"] > 2 and not view["is_over"]:
            assert view["clock"]["running"] == view["to_move"]


class Rivals:
    """Two players who end rated games as fast as they can, so that kills fall among the ends."""

    def __init__(self, server):
        self._server = server
        self._pair = server.register(), server.register()
        self._chance = random.Random(5)
        self.winners, self.ending = [], None

    def play_until_cut_off(self):
        with suppress(httpx.TransportError):
            while True:
                self.ending = rated_game(self._server, *self._pair), self._chance.randrange(2)
                self._end()

    def _end(self):
        match, winner = self.ending
        match.resign(1 - winner).raise_for_status()
        self.winners, self.ending = [*self.winners, winner], None

    def check_after_restart(self):
        """An end without an answer has counted if it was stored, and once when it is sent again."""
        if self.ending:
            self._check([*self.winners, *self.ending[0].view()["winners"]])
            self._end()
        self._check(self.winners)

    def _check(self, winners):
        expected = [(rating, len(winners)) for rating in ratings_after(winners)]
        assert [standing(self._server, one) for one in self._pair] == expected


class Club:
    """Four players in one rated round robin after another. A game has one move, and is resigned."""

    def __init__(self, server):
        self._server = server
        self._members = {one.id: one for one in (server.register() for _ in range(4))}
        self._chance = random.Random(6)
        self._games = {}  # Those of all its events, each with its players.
        self._moves, self._losers = {}, {}  # By game.
        self.acknowledged, self.unanswered = Counter(), None
        self._begin()

    def _begin(self):
        self._event = Organiser(self._server, "round_robin", play="online", rated=True)
        self._entered, self._rounds = [], []

    def play_until_cut_off(self):
        with suppress(httpx.TransportError):
            while True:
                self.unanswered = self._next_deed()
                self._do(*self.unanswered)

    def _next_deed(self):
        """A function and its arguments."""
        if missing := [one for one in self._members if one not in self._entered]:
            return self._enter, missing[0]
        if open_games := [game for game in self._games if game not in self._losers]:
            game = self._chance.choice(open_games)
            if game in self._moves:
                return self._end, game, self._chance.choice(self._games[game])
            view = self._view(game)
            return self._move, game, view["legal_moves"][0], view["version"]
        if len(self._rounds) < 3:
            return (self._pair,)
        self._check()
        return (self._begin,)

    def _do(self, deed, *arguments):
        deed(*arguments)
        self.acknowledged[deed.__name__[1:]] += 1
        self.unanswered = None

    def _enter(self, player):
        self._event.ask("POST", "players", by=self._members[player]).raise_for_status()
        self._entered.append(player)

    def _pair(self):
        answer = self._event.ask("POST", "rounds")
        assert answer.is_success or answer.json()["code"] == "result_missing"  # Sent again.
        paired = answer.json() if answer.is_success else self._event.view()["rounds"][-1]
        assert paired["round"] == len(self._rounds) + 1
        self._rounds.append([pairing["game"] for pairing in paired["pairings"]])
        self._games |= {pairing["game"]: pairing["players"] for pairing in paired["pairings"]}

    def _move(self, game, move, version):
        answer = self._send(game, self._games[game][0], "moves", move=move, version=version)
        assert answer.status_code in (200, 409)
        self._moves[game] = version, move

    def _end(self, game, loser):
        self._send(game, loser, "resignation").raise_for_status()
        self._losers[game] = loser

    def _send(self, game, player, what, **body):
        headers = self._members[player].headers
        return self._server.http.post(f"/api/games/{game}/{what}", json=body, headers=headers)

    def _view(self, game):
        return self._server.http.get(f"/api/games/{game}").raise_for_status().json()

    def check_after_restart(self):
        """An end that was stored has counted everywhere, and any other nowhere."""
        if self.unanswered:
            deed, *arguments = self.unanswered
            if deed == self._end:
                self._check(*[arguments] * self._view(arguments[0])["is_over"])
            self._do(deed, *arguments)
        self._check()

    def _check(self, *more_losers):
        losers, event = self._losers | dict(more_losers), self._event.view()
        assert [one["id"] for one in event["players"]] == self._entered
        assert [[one["game"] for one in r["pairings"]] for r in event["rounds"]] == self._rounds
        for pairing in (one for each in event["rounds"] for one in each["pairings"]):
            game, view = pairing["game"], self._view(pairing["game"])
            assert view["is_over"] == (pairing["scores"] is not None) == (game in losers)
            assert pairing.get("forfeits", [None]) == [losers.get(game)]
            if game in self._moves:
                version, move = self._moves[game]
                assert view["moves"][version:] == [move]
        for player, member in self._members.items():
            own = {game for game, players in self._games.items() if player in players}
            assert games_of(self._server, member).keys() == own
            assert standing(self._server, member)[1] == len(own & losers.keys())


def test_kills_under_play_lose_and_double_nothing(database, tmp_path):
    chance, kills, in_flight, ends_cut_off = random.Random(1), 0, 0, 0
    with ForkedServer(database, tmp_path / "log") as server, ThreadPoolExecutor(6) as pool:
        rivals, club, deeds_cut_off = Rivals(server), Club(server), Counter()
        players = [
            Player(server, 1, PERSON, PERSON),
            Player(server, 2, PERSON, PERSON, clock_seconds=600),
            Player(server, 3, PERSON, BOT),
            Player(server, 4, BOT, PERSON, BOT),
        ]
        # A kill may fall between two moves, and prove little.
        while kills < KILLS or (not (in_flight and ends_cut_off) and kills < KILLS + 20):
            kills += 1
            wanted = sum(player.acknowledged for player in players) + chance.randrange(5, 30)
            playing = [
                pool.submit(player.play_until_cut_off) for player in (*players, rivals, club)
            ]
            wait_until(lambda n=wanted: sum(player.acknowledged for player in players) >= n)
            wait_until(lambda: rivals.winners and rivals.ending and club.acknowledged["pair"])
            time.sleep(chance.random() / 100)
            server.kill()
            for play in playing:
                play.result()
            in_flight += sum(player.unanswered is not None for player in players)
            ends_cut_off += rivals.ending is not None
            deeds_cut_off.update([club.unanswered[0].__name__[1:]] if club.unanswered else [])
            server.revive()
            for player in (*players, rivals, club):
                player.check_after_restart()

        hurried = server.create(PERSON, PERSON, clock_seconds=2)
        hurried.play_until(lambda view: view["clock"]["running"] is not None)
        server.kill()
        server.revive()
        assert wait_until(lambda: hurried.view()["winners"]) == [1]
        assert "Traceback" not in server.log
    acknowledged = sum(player.acknowledged for player in players)
    print(f"{kills} kills, {acknowledged} moves acknowledged, {in_flight} cut off")
    print(f"{len(rivals.winners)} rated games, {ends_cut_off} of them cut off at their end")
    print(f"In events, {dict(club.acknowledged)} acknowledged, {dict(deeds_cut_off)} cut off")
    assert in_flight
    assert ends_cut_off
