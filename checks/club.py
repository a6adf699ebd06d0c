"""A busy club on a server, and the requests that its people might make next."""

from functools import cached_property

from goldmines import EXPANSIONS, Game
from goldmines._coach.library import library
from goldmines._library.records import to_record
from goldmines._tables.teaching.exercises import LESSONS
from tests.events.organiser import Organiser
from tests.server.members import code_of, own
from tests.server.rated import offer, rated_game
from tests.support.games import played_at_random
from tests.support.positions import EXAMPLES

from .samples import BACKUP, EDITS, STUDY


class Club:
    def __init__(self, server, chance, push_service):
        self.server, self.chance, self.push_service = server, chance, push_service
        self.members = ana, bo, *others = [server.register() for _ in range(5)]
        self.owner = server.owner_headers()["Authorization"].split()[1]
        self.games = [
            server.invite(),
            server.open(played_at_random(Game(deck=[*"UVE"]), 0)),
            server.open(Game(deck=[*"UVE"]), "person", "random"),
            rated_game(server, ana, bo, listed=True, clock_seconds=600, increment_seconds=5),
            rated_game(server, *others, days_per_move=2, next_tile=True),
            offer(server, bo, listed=True),
            offer(server, others[0], challenge=ana.name),
        ]
        self.events = [
            Organiser(server, format, self.members[: chance.randint(2, 5)], play, rated=rated)
            for format in ("swiss", "round_robin", "knockout")
            for play, rated in [chance.choice([("tables", False), ("online", True)])]
        ]


class Occasion:
    """Somebody in the club, with a game, an event and a position at hand."""

    def __init__(self, club):
        self.club, self.chance, self.pick = club, club.chance, club.chance.choice
        self.member, self.event = self.pick(club.members), self.pick(club.events)
        self.game = self.pick(club.games)

    def get(self, path, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        answer = self.club.server.http.get(path, headers=headers)
        return answer.json() if answer.is_success else {}

    @cached_property
    def view(self):
        return self.get(self.game.path)

    @cached_property
    def table(self):
        """A round of the event, and one of its pairings."""
        rounds = self.get(f"/api/events/{self.event.id}").get("rounds")
        round = self.pick([*rounds, rounds[-1]]) if rounds else {"round": 1}
        return round | self.pick(round.get("pairings", [{"table": 1, "players": ["a", "b"]}]))

    @cached_property
    def reached(self):
        """A position's text, and a game that has gone on from there."""
        text = self.pick(EXAMPLES)
        game = Game.from_position(text, 0).with_manual_draw()
        return text, played_at_random(game, self.chance.random(), self.chance.randrange(8))

    def tokens(self, path):
        """Those that the route wants."""
        if "/owner" in path:
            return self.club.owner
        if "/events/" in path and not path.endswith("/players") and self.chance.random() < 0.8:
            return self.event.token
        if "/games/{id}" in path and not path.endswith(("/seats", "/challenge")):
            held = [token for token in self.game.tokens if token]
            return self.pick([",".join(held), *held, *held, self.member.token])
        return self.member.token

    def parameter(self, path, name):
        if name in ("round", "table"):
            return self.table[name]
        if "/invitations/" in path:
            listed = self.get("/page/owner/invitations", self.club.owner)
            return self.pick(listed)["id"] if listed else "none"
        if "/devices/" in path:
            return self.pick(self.get("/page/me", self.member.token).get("devices", [{}])).get("id")
        if name == "player":
            return self.pick([self.member.id, *self.table["players"]])
        holder = {"games": self.game, "events": self.event}
        return holder.get(path.partition("/{id}")[0].rpartition("/")[2], self.member).id

    def name(self):
        return self.pick(["Ana", "Ștefan ", "%_\\", "ß" * 60, self.member.name]) + self.pick("a bc")

    def settings(self):
        clocks = [{}, {"clock_seconds": 1}, {"clock_seconds": 600, "increment_seconds": 5}]
        switches = ["farmers", "short", "hints", "undo", "next_tile", "slow", "rated", "listed"]
        return {
            "expansions": self.chance.sample(EXPANSIONS, self.chance.randrange(4)),
            "out_of_time": self.pick(["loses", "bot"]),
            **self.pick([*clocks, {"days_per_move": 3}]),
            **{name: self.pick([True, False]) for name in self.chance.sample(switches, 3)},
        }

    def new_game(self):
        seats = [{"name": self.name(), "colour": 3}, self.pick([{"open": True}, {"bot": "easy"}])]
        challenge = self.pick([None, None, self.pick(self.club.members).name])
        return self.settings() | {"seats": seats, "first": 0, "challenge": challenge}

    def new_event(self):
        format = self.pick([{"format": "swiss", "rounds": 2}, {"format": "knockout"}])
        return self.settings() | format | {"name": self.name(), "play": "online"}

    def version(self):
        return {"version": self.view.get("version", 0)}

    def move(self):
        return self.version() | {"move": self.pick(self.view.get("legal_moves") or ["pass"])}

    def code(self):
        if not own(self.club.server, self.member, "GET", "").is_success:
            return "ABCD-EFGH-JKMN"
        return code_of(self.club.server, self.member, self.pick(["device", "recovery"]))

    def ids(self, things):
        return {"ids": [each.id for each in things]}

    def position(self, **more):
        return {"position": self.reached[0], "moves": self.reached[1]._move_texts, **more}

    def next_moves(self, game=None):
        return [str(move) for move in (game or self.reached[1]).legal_moves()[-1:]]

    def seats(self):
        return [{"name": self.name(), "colour": 4}, {"name": None, "colour": 0}]

    def puzzle(self):
        id, puzzle = self.pick(list(library().items()))
        game = Game.from_position(puzzle.position, 0)
        played_at_random(game, self.chance.random(), self.chance.randrange(4))
        return {"id": id, "moves": game._move_texts}

    def exercise(self):
        lesson = self.pick(list(LESSONS))
        name, task = self.pick(list(LESSONS[lesson].items()))
        return {"lesson": lesson, "exercise": name, "moves": task.solution[: self.pick([0, 1, 8])]}

    def subscription(self):
        browser = self.club.push_service.browser()
        tokens = [self.member.token, *filter(None, self.game.tokens)]
        return {"endpoint": browser.endpoint, **browser.keys, "language": "ro", "tokens": tokens}

    def backed_up(self):
        tokens = self.game.tokens
        table = self.get(f"/page/games/{self.game.id}/backup", ",".join(filter(None, tokens)))
        return self.pick([*BACKUP["games"], {"id": self.game.id, "tokens": tokens, **table}])

    def kept(self):
        return BACKUP["kept"][0]["game"]


_TABLE = "events/{id}/rounds/{round}/tables/{table}"
BODIES = {
    "POST /api/games": Occasion.new_game,
    "POST /page/games": Occasion.new_game,
    "POST /api/games/{id}/moves": Occasion.move,
    "POST /page/games/{id}/moves": Occasion.move,
    "POST /api/games/{id}/seats": lambda o: {"name": o.name(), "colour": 5, "rated": True},
    "POST /page/games/{id}/seat": lambda o: {"token": "t" * 40, "name": o.name(), "rated": True},
    "POST /page/games/{id}/chat": lambda o: {"text": o.name()},
    "POST /page/games/{id}/bots": lambda o: {"bot": "random"},
    "POST /page/games/{id}/removal": lambda o: {"seat": o.pick([0, 1])},
    "POST /page/games/{id}/stand-in": lambda o: {"seat": o.pick([0, 1])},
    "DELETE /page/games/{id}/stand-in": lambda o: {"seat": o.pick([0, 1])},
    "POST /page/games/{id}/undo": Occasion.version,
    "POST /page/games/{id}/undo/refusal": Occasion.version,
    "POST /page/games/{id}/hint": Occasion.version,
    "POST /page/games/{id}/line": lambda o: {"moves": 1, "then": ["pass"]},
    "POST /page/games/{id}/chance": lambda o: {"moves": 2, "then": [], "feature": 1},
    "POST /page/games/{id}/try": lambda o: {"moves": 2, "player": 0, "bot": "random"},
    "POST /page/games/{id}/answer": lambda o: {"turn": 1, "player": 0, "moves": ["pass"]},
    "POST /page/games/{id}/study": lambda o: {"moves": o.pick([0, 1, 5])},
    "POST /page/summaries": lambda o: o.ids(o.club.games),
    "POST /page/puzzles": lambda o: o.ids(o.club.games),
    "POST /page/records": lambda o: to_record(o.reached[1]),
    "POST /page/records/preview": lambda o: to_record(o.reached[1]),
    "POST /page/qr": lambda o: {"link": o.club.server.url},
    "POST /page/backup/game": Occasion.backed_up,
    "POST /page/backup/kept": lambda o: BACKUP["kept"][0],
    "POST /page/scorekeeper/position": lambda o: {"game": o.kept(), "typed": "U 2,0", "facing": 90},
    "POST /page/scorekeeper/correction": lambda o: (
        {"resume": 3} | dict.fromkeys(("game", "corrected"), o.kept())
    ),
    "POST /page/scorekeeper/record": lambda o: o.kept() | {"date": "2026-01-31"},
    "POST /page/scorekeeper/games": lambda o: o.kept() | {"ended": True},
    # Players
    "POST /api/players": lambda o: {"name": o.name() + str(o.chance.random()), "invitation": "A"},
    "POST /page/devices": lambda o: {"code": o.code()},
    "PUT /page/me/name": lambda o: {"name": o.name()},
    "POST /page/me/codes": lambda o: {"kind": o.pick(["device", "recovery"])},
    "POST /page/me/games": lambda o: {"tokens": {o.game.id: [*filter(None, o.game.tokens)]}},
    "POST /page/owner/invitations": lambda o: {"people": 2},
    "POST /page/owner/players": lambda o: {"name": o.name()},
    "POST /page/ladder/search": lambda o: {"name": o.name()},
    "POST /page/lobby/seek": lambda o: {"pace": o.pick(["fast", "usual"])},
    "PUT /page/push/subscription": Occasion.subscription,
    "DELETE /page/push/subscription": lambda o: {"endpoint": "none", "auth": "a" * 22},
    # Events
    "POST /api/events": Occasion.new_event,
    "POST /page/events": lambda o: o.ids(o.club.events),
    "POST /api/events/{id}/guests": lambda o: {"names": [o.name(), o.name()]},
    "PUT /page/events/{id}/end": lambda o: {"stopped": o.pick([True, False])},
    f"PUT /api/{_TABLE}": lambda o: {
        "scores": [o.pick([0, 70]), 70],
        "forfeits": o.table["players"][: o.pick([0, 0, 1, 2])],
    },
    f"PUT /page/{_TABLE}": lambda o: {"scores": {p: o.pick([0, 70]) for p in o.table["players"]}},
    # Study and practice
    "POST /page/positions/view": lambda o: o.position(seats=o.seats()),
    "POST /page/positions/play": lambda o: o.position(seats=o.seats(), then=o.next_moves()),
    "POST /page/positions/chance": lambda o: o.position(feature=o.pick([0, 1, 2, 8])),
    "POST /page/positions/turns": lambda o: o.position(played=o.next_moves(), seconds=0.002),
    "POST /page/positions/outcomes": lambda o: o.position(outcomes=o.next_moves()),
    "POST /page/positions/edit": lambda o: {"text": o.reached[0], "edit": o.pick(EDITS)},
    "POST /page/studies": lambda o: STUDY,
    "POST /page/drill": lambda o: {"seed": o.chance.getrandbits(32), "gold": True},
    "POST /page/lessons": Occasion.exercise,
    "POST /page/practice/progress": lambda o: {"ids": [game["id"] for game in BACKUP["games"]]},
    "POST /page/practice/line": Occasion.puzzle,
    "POST /page/practice/answer": Occasion.puzzle,
}
