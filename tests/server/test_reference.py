"""The OpenAPI schema, its page, and the example of a remote bot."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from goldmines._server.web.public import shapes
from tests.server.running import wait_until
from tests.support.manual import prose

REMOTE_BOT = Path(__file__).parents[2] / "examples" / "remote_bot.py"


@pytest.mark.parametrize("mode", [GenerationMode.POSITIVE, GenerationMode.NEGATIVE])
def test_requests_generated_from_the_schema_get_no_500_and_answers_as_described(server, mode):
    schema = schemathesis.openapi.from_url(f"{server.url}openapi.json")
    operations = [found.ok() for found in schema.get_all_operations()]
    wanted = [
        not_a_server_error,
        checks.status_code_conformance,
        checks.response_schema_conformance,
    ]
    statuses = set()
    for operation in operations:
        if mode is GenerationMode.NEGATIVE and not operation.body:
            continue

        examples = 8 if "/events/" in operation.path else 30  # No guessed id finds an event.

        @settings(max_examples=examples, suppress_health_check=list(HealthCheck))
        @given(case=operation.as_strategy(generation_mode=mode), game=st.integers(0, 3))
        def send(case, game):
            headers = {}
            if game and "{id}" in case.path:  # Mostly a real game, which no generator could guess.
                match = server.create({"name": "Ana"}, {"open": game == 1}, clock_seconds=900)
                case.path_parameters["id"], headers = match.id, match.seat(0)
            answer = case.call(headers=headers)
            statuses.add(answer.status_code)
            case.validate_response(answer, checks=wanted)

        send()
    assert len(operations) >= 9
    assert statuses >= ({200, 201, 404, 409} if mode is GenerationMode.POSITIVE else {422})


def test_the_schema_names_every_key_of_a_view_and_of_a_record(server):
    match = server.create(expansions=["flier", "messengers"])
    assert list(match.view()) == list(shapes.View.model_fields)
    keys = set(match.record())
    match.resign(0)
    assert keys | set(match.record()) == set(shapes.Record.model_fields)


def test_the_manual_names_every_key_and_error_code_of_the_schema(server):
    answer = server.http.get("/openapi.json")
    described = answer.json()["components"]["schemas"]
    del described["Record"]  # It has a page of its own.
    keys = {key for shape in described.values() for key in shape.get("properties", ())}
    codes = set(re.findall(r"`(\w+)`: ", answer.text))
    assert {"clock_seconds", "deadline"} < keys
    assert {"stale_version", "foreign_host"} < codes
    assert keys | codes <= set(re.findall(r'[`"](\w+)(?=[`"])', prose("docs/http.md")))


def test_the_reference_has_every_route_and_needs_no_other_host(server):
    page = server.http.get("/docs").text
    for path in [*server.http.get("/openapi.json").json()["paths"], "/api/games/{id}/live"]:
        assert f" {path}</code>" in page
    for link in re.findall(r'(?:href|src)="([^"]+)"', page):
        assert f'id="{link[1:]}"' in page if link[0] == "#" else link[0] == "/"
        assert link[0] == "#" or server.http.get(link).is_success


def test_the_example_bot_takes_a_seat_by_link_and_plays_through_a_restart(own_server):
    match = own_server.create({"bot": "random"}, {"open": True})
    command = [sys.executable, REMOTE_BOT, f"{own_server.url}#/game/{match.id}", "easy"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bot:
        try:
            wait_until(lambda: match.view()["version"] > 20)
            own_server.restart()
            printed = bot.communicate(timeout=120)[0]
        finally:
            bot.kill()
    view = match.view()
    assert (bot.returncode, view["is_over"]) == (0, True)
    assert str(view["scores"]) in printed
