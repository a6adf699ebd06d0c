"""A server and the site's worker, each asked as the page asks it."""

import asyncio
import json

from goldmines._library.records import to_record
from tests.server.running import PAGE_SETUP, wait_until
from tests.site.tabs import Tab


class Refused(Exception):
    """Its text begins with the code."""


class AnyHost:
    """A game is an entry of a backup: its `id`, its `tokens` and perhaps its `table`."""

    def start(self, *bots, **changes):
        seats = [
            {"name": None, "bot": bot, "colour": n} for n, bot in enumerate(bots or [None] * 2)
        ]
        return self.ask("POST", "/page/games", PAGE_SETUP | {"seats": seats} | changes)

    def open(self, game, *seats, opener=""):
        seats = ",".join(seats or ["person"] * game.players)
        return self.ask("POST", f"/page/records?seats={seats}", to_record(game), opener)

    def view(self, game):
        return self.ask("GET", f"/api/games/{game['id']}")

    def settled(self, game):
        """The view once a person must decide."""

        def look():
            view = self.view(game)
            return (view["is_over"] or view["page"]["waits_for"] is not None) and view

        return wait_until(look)

    def play(self, game, *choices):
        """Each is a move, or its place among the legal ones."""
        for choice in choices:
            view = self.settled(game)
            move = view["legal_moves"][choice] if isinstance(choice, int) else choice
            body, token = (
                {"move": move, "version": view["version"]},
                game["tokens"][view["to_move"]],
            )
            self.ask("POST", f"/page/games/{game['id']}/moves", body, token)
        return self.settled(game)

    def at(self, game, method, what="", body=None):
        tokens = ",".join(filter(None, game["tokens"]))
        return self.ask(method, f"/page/games/{game['id']}/{what}".rstrip("/"), body, tokens)

    def save(self, game):
        return game | self.at(game, "GET", "backup")

    def restore(self, entry):
        return self.ask("POST", "/page/backup/game", entry)


class OnServer(AnyHost):
    def __init__(self, server):
        self.server = server

    def ask(self, method, path, body=None, token=""):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        content = None if body is None else json.dumps(body)
        answer = self.server.http.request(method, path, content=content, headers=headers)
        assert answer.status_code < 500, answer.text
        if answer.is_error:
            raise Refused("{code}: {message}".format(**answer.json()))
        return answer.json()


class OnSite(AnyHost):
    def __init__(self, runner: asyncio.Runner):
        self._runner = runner
        self._tab = Tab()
        self.texts = self._tab.texts

    def ask(self, method, path, body=None, token=""):
        reply = self._runner.run(self._tab.reply(method, path, body, token))
        if "refusal" in reply:
            assert reply["refusal"]["code"] != "engine_stopped"
            raise Refused("{code}: {message}".format(**reply["refusal"]))
        return reply["answer"]
