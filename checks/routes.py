"""Sends sound and damaged requests, with good tokens, to every route of a server of its own.

    python -m checks.routes [--postgresql] [--minutes 10] [--seed 0]

A failure is a status of 500 or more, an error in another shape than ours, or a logged traceback.
"""

import argparse
import json
import logging
import os
import random
import re
import sys
import tempfile
import time
from collections import Counter, defaultdict
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from unittest.mock import patch
from urllib.parse import quote

from fastapi import FastAPI

from tests.server.push_service import PushService
from tests.server.running import ROOMY, Server
from tests.support.postgresql import PostgreSQL

from .club import BODIES, Club, Occasion
from .mutation import ODD_TEXTS, mutated_bytes, mutated_json, unstorable_json

LIMITS = replace(ROOMY, guesses_per_hour=1e9, analyses_per_second=1e6, bot_seconds=0.002)
REQUESTS_A_CLUB = 600
SECONDS_BETWEEN_REPORTS = 20
# A review takes minutes in other processes, and the page's files need no database.
LEFT_OUT = re.compile(r"POST .*/review|HEAD .*|GET /((page/files|docs|openapi).*)?")
# Each of these ends a player, a game or an event, and the last few are slow.
SELDOM = re.compile(
    r"DELETE .*/(me|(games|events|players|devices)/\{id\})|POST .*/key"
    r"|.*/(drill|hint|answer|outcomes)"
)
QUERIES = {"moves": 1, "seats": "person,person", "ended": "true", "language": "ro"}


class Trial(logging.Handler):
    def __init__(self, server, routes, chance):
        super().__init__(logging.WARNING)
        self.server, self.routes, self.chance = server, routes, chance
        self.statuses = defaultdict(Counter)
        self.failures, self.last = set(), None

    def emit(self, record):
        if record.exc_info or record.levelno >= logging.ERROR:
            text = self.format(record)
            self.fail(tuple(re.findall(r'goldmines/(\S+)", line (\d+)', text)[-2:]), text[-1800:])

    def fail(self, kind, text):
        if kind not in self.failures:
            self.failures.add(kind)
            print(f"FAILED after {self.last!a:.1200}\n{text}\n", flush=True)

    def visit(self, club):
        weights = [0.15 if SELDOM.fullmatch(r) else 1 + (r in BODIES) for r in self.routes]
        for route in self.chance.choices(list(self.routes), weights, k=REQUESTS_A_CLUB):
            answer = self.server.http.request(**self.request(route, Occasion(club)))
            self.statuses[route][answer.status_code] += 1
            is_ours = answer.is_success or {"code", "message"} <= answer.json().keys()
            if answer.status_code >= 500 or not is_ours:
                self.fail(route, answer.text)
                self.server.connect(self.server.url)  # The server has hung up.

    def request(self, route, occasion):
        """About half are sound, and move the club on."""
        chance, (method, path) = self.chance, route.split()
        body = json.dumps(BODIES[route](occasion)).encode() if route in BODIES else b""
        if body and chance.random() < 0.3:
            body = unstorable_json(body, chance)
        for _ in range(chance.choice([0, 0, 0, 0, 1, 2])):
            with suppress(ValueError):
                body = mutated_json(body, chance, partial(mutated_bytes, chance))
        odds = 0.05 if body else 0.25

        def in_address(value):
            text = self.now_and_then_odd(str(value), odds) or "-"
            return quote(text.encode(errors="surrogatepass"), safe="").replace(".", "%2E")

        def in_header(text):
            data = self.now_and_then_odd(text, 0.05).encode(errors="surrogatepass")
            return re.sub(rb"[\0-\x1f\x7f]", b"", data).strip()

        url = re.sub(r"\{(\w+)\}", lambda name: in_address(occasion.parameter(path, name[1])), path)
        query = (f"{name}={in_address(QUERIES.get(name, 0))}" for name in self.routes[route])
        token = occasion.tokens(path if chance.random() < 0.95 else chance.choice([*self.routes]))
        self.last = {
            "method": method,
            "url": f"{url}?{'&'.join(query)}",
            "content": mutated_bytes(chance, body) if chance.random() < 0.03 else body,
            "headers": {
                "Authorization": in_header(f"Bearer {token}"),
                "User-Agent": in_header("Mozilla/5.0 (iPhone) Safari/605.1"),
            },
        }
        return self.last

    def now_and_then_odd(self, text, odds):
        if self.chance.random() > odds:
            return text
        odd = self.chance.choice(self.chance.choice([ODD_TEXTS, ["\0", "\ud800", str(2**63)]]))
        return self.chance.choice([odd, odd, text + odd])


def start_server(stack, database):
    """Returns it, and the names in each route's query."""
    routes, include = {}, FastAPI.include_router

    def note(app, router, **options):
        for each in router.routes:
            for route in (f"{method} {each.path}" for method in getattr(each, "methods", ())):
                if not LEFT_OUT.fullmatch(route):
                    routes[route] = [field.name for field in each.dependant.query_params]
        include(app, router, **options)

    with patch.object(FastAPI, "include_router", note):
        return stack.enter_context(Server(database, limits=LIMITS)), routes


def start_push_service(stack):
    """A mock, and the only one that the server may then contact."""
    service = stack.enter_context(PushService())
    service.browsers = defaultdict(lambda: service.browser(404))
    known = [re.escape(service.origin)]
    stack.enter_context(patch("goldmines._server.push.delivery.KNOWN_SERVICES", known))
    stack.enter_context(patch.dict(os.environ, no_proxy="*"))
    return service


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--postgresql", action="store_true", help="in place of SQLite")
    parser.add_argument("--minutes", type=float, default=10, help="of CPU time")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with ExitStack() as stack:
        if options.postgresql:
            database = stack.enter_context(PostgreSQL()).new_database()
        else:
            database = Path(stack.enter_context(tempfile.TemporaryDirectory())) / "games.sqlite"
        push_service = start_push_service(stack)
        trial = Trial(*start_server(stack, database), random.Random(options.seed))
        logging.getLogger().addHandler(trial)
        end, reported = time.process_time() + 60 * options.minutes, time.monotonic()
        with suppress(KeyboardInterrupt):
            while time.process_time() < end:
                trial.visit(Club(trial.server, trial.chance, push_service))
                if time.monotonic() > reported + SECONDS_BETWEEN_REPORTS:
                    reported = time.monotonic()
                    print(
                        f"{sum(map(Counter.total, trial.statuses.values()))} requests", flush=True
                    )
    statuses = sum(trial.statuses.values(), Counter())
    print(f"{statuses.total()} requests to {len(trial.routes)} routes: {sorted(statuses.items())}")
    print("Never accepted:", [r for r in trial.routes if min(trial.statuses[r], default=400) > 399])
    print(f"{len(trial.failures)} failures")
    sys.exit(bool(trial.failures))


if __name__ == "__main__":
    main()
