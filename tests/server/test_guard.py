"""Other sites' pages are kept out."""

import pytest
from websockets.exceptions import InvalidStatus

from tests.server.refusals import refused
from tests.server.running import Server

SEATS = {"seats": [{"name": "Ana"}, {"name": "Bo"}]}
FOREIGN = ["https://example.org", "null", "http://127.0.0.1:1", "http://127.0.0.1.example.org", ""]


@pytest.mark.parametrize("origin", FOREIGN)
def test_a_request_from_another_origin_is_refused(server, origin):
    match, headers = server.create(), {"Origin": origin}
    created = server.http.post("/api/games", json=SEATS, headers=headers)
    assert refused(created) == (403, "foreign_origin")
    assert refused(server.http.get(match.path, headers=headers)) == (403, "foreign_origin")


def test_a_socket_from_another_origin_is_refused(server):
    with pytest.raises(InvalidStatus) as refusal:
        server.create().watch(origin="https://example.org").__enter__()
    assert refusal.value.response.status_code == 403


def test_the_page_s_own_origin_is_served(server):
    origin = server.url.rstrip("/")
    assert server.http.post("/api/games", json=SEATS, headers={"Origin": origin}).is_success
    with server.create().watch(origin=origin) as socket:
        assert '"version":0' in socket.recv()


@pytest.mark.parametrize("host", ["localhost:80", "127.0.0.1", "[::1]:8421", "Game.localhost"])
def test_on_loopback_the_names_of_loopback_are_served(server, host):
    assert server.http.get("/", headers={"Host": host}).is_success


@pytest.mark.parametrize("host", ["example.org", "localhost.example.org", "127.0.0.1.example.org"])
def test_on_loopback_a_name_rebound_to_it_is_refused(server, host):
    headers = {"Host": host, "Origin": f"http://{host}"}
    assert refused(server.http.get("/", headers=headers)) == (403, "foreign_host")


def test_on_the_network_any_name_is_served_but_no_other_origin(tmp_path):
    with Server(tmp_path / "games.sqlite", host="0.0.0.0") as server:
        own = {"Host": "kitchen.local:8421", "Origin": "http://kitchen.local:8421"}
        assert server.http.get("/", headers=own).is_success
        foreign = {**own, "Origin": "http://example.org"}
        assert refused(server.http.get("/", headers=foreign)) == (403, "foreign_origin")


def test_the_page_may_load_nothing_from_elsewhere_and_run_no_inline_code(server):
    policy = server.http.get("/").headers["Content-Security-Policy"]
    sources = {source for rule in policy.split(";") for source in rule.split()[1:]}
    assert sources == {"'self'", "'none'", "blob:"}
    assert "default-src 'none'" in policy


@pytest.mark.parametrize("host", ["games.example.org", "games.example.org:443", "127.0.0.1"])
def test_behind_a_proxy_the_public_origin_is_served_and_goes_into_links(tmp_path, host):
    with Server(tmp_path / "games.sqlite", public_url="HTTPS://Games.example.org:443") as server:
        own = {"Host": host, "Origin": "https://games.example.org"}
        facts = server.http.get("/page/server", headers=own).json()
        assert facts["address"] == "https://games.example.org/"
        for origin in ("http://games.example.org", "https://example.org"):
            answer = server.http.get("/", headers=own | {"Origin": origin})
            assert refused(answer) == (403, "foreign_origin")
        assert refused(server.http.get("/", headers={"Host": "example.org"})) == (
            403,
            "foreign_host",
        )
