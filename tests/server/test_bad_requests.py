"""Bad input gets an error that names the cause, in the one shape that errors have."""

import json
import socket

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goldmines._server.web.statuses import STATUSES
from goldmines._tables.errors import CODES
from tests.server.refusals import refused

PERSON = {"name": "Ana"}


def test_every_refusal_has_a_status():
    assert set(STATUSES) == set(CODES)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ([], "body: should be an object"),
        (None, "body: should be an object"),
        ({}, "seats"),
        ({"seats": [PERSON]}, "at least 2"),
        ({"seats": [PERSON] * 7}, "at most 6"),
        ({"seats": [PERSON, "Bo"]}, "seats.1"),
        ({"seats": [PERSON, {"name": 5}]}, "seats.1.name"),
        ({"seats": [PERSON, {"name": ""}]}, "seats.1.name"),
        ({"seats": [PERSON, {"name": "x" * 101}]}, "100 characters"),
        ({"seats": [PERSON, {"name": "a\0b"}]}, "control"),
        ({"seats": [PERSON, {"name": "\ud800"}]}, "seats.1.name"),
        ({"seats": [PERSON, {"bot": "os:system"}]}, "the bots are random, easy"),
        ({"seats": [PERSON] * 2, "expansions": "gold"}, "expansions"),
        ({"seats": [PERSON] * 2, "expansions": ["tower"]}, "tower"),
        ({"seats": [PERSON] * 2, "expansions": ["\ud800"]}, "expansion"),
        ({"seats": [PERSON, {"open": True, "bot": "easy"}]}, "an open seat"),
        ({"seats": [PERSON] * 2, "clock_seconds": 0}, "clock_seconds"),
        ({"seats": [PERSON] * 2, "clock_seconds": True}, "clock_seconds"),
        ({"seats": [PERSON] * 2, "increment_seconds": 5}, "needs clock_seconds"),
        ({"seats": [PERSON] * 2, "clock_seconds": 9, "days_per_move": 1}, "excludes clock"),
        ({"seats": [PERSON] * 2, "next_tile": True, "expansions": ["traders"]}, "extra turn"),
        ({"seats": [PERSON] * 2, "tiny_city": 3}, "tiny_city"),
        ({"seats": [PERSON] * 2, "first": 2}, "no such seat"),
        ({"seats": [{"colour": 1}] * 2}, "same colour"),
        ({"seats": [PERSON] * 2, "seed": 7}, "seed"),
    ],
)
def test_a_bad_set_up(server, body, cause):
    answer = server.http.post("/api/games", content=json.dumps(body))
    assert refused(answer) == (422, "bad_request")
    assert cause in answer.json()["message"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "empty"),
        (b"{", "character 1"),
        (b"\xff\xfe\xfd", "not text"),
        (b'{"seats": NaN}', "number"),
        (b'{"seats": [-Infinity]}', "number"),
        (b'{"seats": %s}' % (b"9" * 9000), "number"),
        (b"[" * 21 + b"]" * 21, "nested"),
        (b"[" * 5000, "nested"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_body_that_is_no_json(server, body, cause):
    answer = server.http.post("/api/games", content=body)
    assert refused(answer) == (422, "bad_json")
    assert cause in answer.json()["message"]


@pytest.mark.parametrize(
    "content_type", ["application/x-www-form-urlencoded", "text/plain", "multipart/form-data", None]
)
def test_json_is_read_under_any_content_type(server, content_type):
    headers = {"Content-Type": content_type} if content_type else {}
    answer = server.http.post("/api/games", content=b'{"seats": [{}, {}]}', headers=headers)
    assert answer.status_code == 201


@pytest.mark.parametrize("version", [False, 0.0, "0", None, [0]])
def test_a_version_is_an_integer_and_nothing_like_one(server, version):
    match = server.create()
    assert refused(match.send(0, match.view()["legal_moves"][0], version)) == (422, "bad_request")


@pytest.mark.parametrize("move", [None, 7, "", "\ud800", "tile 1,0\0 0", f"tile {10**30},0 0"])
def test_a_move_of_any_shape(server, move):
    match = server.create()
    body = json.dumps({"move": move, "version": 0})
    answer = server.http.post(f"{match.path}/moves", content=body, headers=match.seat(0))
    assert refused(answer)[0] == 422


def test_a_body_declared_too_long_is_refused_before_it_is_sent(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        head = "POST /api/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 999999999\r\n\r\n"
        connection.sendall(head.encode())
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_a_body_that_turns_out_too_long_is_refused(server):
    answer = server.http.post("/api/games", content=iter([b" " * server.limits.body_bytes, b"{}"]))
    assert refused(answer) == (413, "body_too_large")


@pytest.mark.parametrize(
    ("method", "path", "expected"),
    [
        ("GET", "/api/games/nobody", (404, "game_not_found")),
        ("GET", "/api/games/%00%ff/record", (404, "game_not_found")),
        ("GET", "/api/games/", (404, "not_found")),
        ("GET", "/redoc", (404, "not_found")),
        ("GET", "/page/files/any/..%2f..%2fgames.py", (404, "not_found")),
        ("GET", "/api/games", (405, "method_not_allowed")),
        ("DELETE", "/api/games/nobody", (405, "method_not_allowed")),
    ],
)
def test_a_wrong_address_or_method(server, method, path, expected):
    assert refused(server.http.request(method, path)) == expected


KEYS = (
    "seats name bot colour first expansions farmers tiny_city move version ids text seat token link"
)
ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from([*KEYS.split(), "\ud800"]), inner, max_size=3)
    ),
)


@settings(max_examples=60)
@given(body=ANY_JSON)
def test_no_json_makes_a_route_fail(server, body):
    match = server.create()
    own = [f"{match.path}/moves", f"{match.path}/seats", "/page/qr"]
    own += [
        f"/page/games/{match.id}/{what}" for what in ("undo", "chat", "seat", "bots", "stand-in")
    ]
    for path in ["/api/games", "/page/games", "/page/records", "/page/summaries", *own]:
        answer = server.http.post(path, content=json.dumps(body), headers=match.seat(0))
        assert answer.is_success or refused(answer)[0] in (403, 409, 422)
