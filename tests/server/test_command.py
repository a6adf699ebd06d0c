"""`goldmines serve`, and the port that it takes."""

import errno
import json
import signal
import socket
import sys
import webbrowser
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner
from websockets.exceptions import ConnectionClosed

from goldmines._cli import app
from goldmines._server import listening
from goldmines._server.errors import StartError
from tests.server.running import serve, wait_until
from tests.support.needs import need_library


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        yield taken.getsockname()[1]


@pytest.fixture
def run(monkeypatch, tmp_path):
    """Runs the command up to the point where it would serve, with a data folder of its own."""
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    monkeypatch.setattr("goldmines._server.running.run", lambda *_: None)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    return lambda *arguments: (CliRunner().invoke(app, list(arguments)), opened)


def test_the_bare_command_serves_loopback_and_opens_the_browser(run, tmp_path):
    result, opened = run()
    assert result.exit_code == 0
    assert wait_until(lambda: opened)[0].startswith("http://127.0.0.1:")
    assert f"Play at {opened[0]}" in result.output
    assert "network" not in result.output
    assert (tmp_path / "data" / "games.sqlite").is_file()


def test_the_database_is_shown_by_its_path_as_it_is(run, tmp_path):
    url = f"sqlite:///{tmp_path / 'Ștefan.sqlite'}"
    assert f"kept in {url}." in run("serve", "--port=0", f"--db={url}")[0].output


def test_lan_prints_the_addresses_for_other_devices(run, monkeypatch):
    own = ["127.0.0.1", "192.168.1.20", "169.254.0.9", ("fe80::1", 0, 2)]
    adapter = SimpleNamespace(ips=[SimpleNamespace(ip=ip) for ip in own])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: [adapter])
    result, opened = run("--lan")
    url = wait_until(lambda: opened)[0].replace("127.0.0.1", "192.168.1.20")
    assert [line for line in result.output.splitlines() if "network" in line] == [
        f"On your network: {url}"
    ]


def test_the_default_port_in_use_gives_way_to_the_next_free_one(monkeypatch, taken_port):
    monkeypatch.setattr(listening, "DEFAULT_PORT", taken_port)
    with listening.listen("127.0.0.1", None) as listener:
        assert listener.getsockname()[1] > taken_port


@pytest.fixture
def reserved_ports(monkeypatch):
    """Three blocks, refused as Windows refuses those that Hyper-V has set aside."""
    ports, bind = range(listening.DEFAULT_PORT, listening.DEFAULT_PORT + 300), socket.socket.bind

    def bind_unless_reserved(self, address):
        if address[1] in ports:
            raise OSError(errno.EACCES, "It is forbidden", None, 10013)
        bind(self, address)

    monkeypatch.setattr(socket.socket, "bind", bind_unless_reserved)
    return ports


def test_reserved_ports_are_skipped_unless_one_is_asked_for(reserved_ports):
    with listening.listen("127.0.0.1", None) as listener:
        assert listener.getsockname()[1] > reserved_ports[-1]
    with pytest.raises(StartError, match=f"port {reserved_ports[0]}: It is forbidden$"):
        listening.listen("127.0.0.1", reserved_ports[0])


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("--port={taken}", "is in use; choose another with --port"),
        ("--port=70000", "from 0 to 65535"),
        ("--host=" + "x" * 70, "cannot listen on"),
        ("--db=games.sqlite", "--db takes a URL"),
        ("--db=postgres://me:secret@127.0.0.1:{taken}/games?connect_timeout=1", "me:***@"),
        ("--limit=speed=3", "the names are body-bytes, "),
        ("--limit=chat-length=1.5", "chat-length must be a whole number above 0"),
        ("--limit=bot-seconds=nan", "must be a number above 0"),
        ("--limit=name-length=101", "at most 100"),
        ("--public-url=games.example.org", "--public-url takes"),
        ("--public-url=https://example.org/games", "with no path"),
    ],
)
def test_what_keeps_the_server_from_starting_is_said_in_one_line(run, taken_port, option, message):
    if "postgres" in option:
        need_library("psycopg")
    result, opened = run("serve", option.format(taken=taken_port))
    assert result.exit_code == 1
    assert message in result.output
    assert len(result.output.splitlines()) == 1
    assert opened == []


@pytest.mark.skipif(sys.platform == "win32", reason="it sends a POSIX signal")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_cleanly_and_its_log_tells_of_games_but_opens_none(tmp_path, stop):
    with serve(f"sqlite:///{tmp_path}/games.sqlite") as server:
        match = server.create({"name": "Ana"}, {"open": True})
        match.join()
        server.http.get(match.path, params={"token": match.tokens[0]})
        with match.watch() as watching:
            watching.send(json.dumps({"token": match.tokens[0]}))
            match.resign(1)
            server.process.send_signal(stop)
            assert server.process.wait(30) == 0
            with pytest.raises(ConnectionClosed, match="1012"):
                list(iter(watching.recv, None))
        lines = [line.split(" ", 3)[3] for line in server.log.splitlines()]
    short = match.id[:6]
    assert lines == [f"Game {short} is set up for 2", f"Game {short} is over: (0, 0)", "Stopped"]
