"""An event on a real server, with the organiser's token."""

from goldmines._server.club.events import rounds, store
from goldmines._server.club.events.model import Result


class Organiser:
    def __init__(self, server, format="swiss", players=(), play="tables", **more):
        body = {"name": "Cupa", "format": format, "play": play, **more}
        created = server.http.post("/api/events", json=body)
        assert created.status_code == 201, created.text
        self.server = server
        self.id, self.token = created.json()["id"], created.json()["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}
        for player in players:
            assert self.ask("POST", "players", by=player).status_code == 201

    def ask(self, method, what="", by=None, area="api", **body):
        """As the organiser, or as anyone else who has `headers`."""
        path = f"/{area}/events/{self.id}/{what}".removesuffix("/")
        return self.server.http.request(
            method, path, json=body or None, headers=(by or self).headers
        )

    def view(self):
        return self.server.http.get(f"/api/events/{self.id}").raise_for_status().json()

    def pair(self):
        answer = self.ask("POST", "rounds")
        assert answer.status_code == 201, answer.text
        return answer.json()["pairings"]

    def result(self, round, table, *scores, **more):
        return self.ask("PUT", f"rounds/{round}/tables/{table}", scores=scores, **more)

    def add_guests(self, *names):
        return self.ask("POST", "guests", names=names).raise_for_status().json()["players"]

    def decide_in_the_store(self, chance, pair_first=False):
        """One transaction in place of a request for each table."""

        def step(event):
            event = rounds.pair_next(event) if pair_first else event
            for table in event.open_tables:
                result = Result(tuple(chance.choices(range(60, 80), k=2)))
                event = rounds.enter_result(event, len(event.rounds), table, result)
            return event

        with self.server.engine.begin() as connection:
            store.change(connection, self.id, step)
