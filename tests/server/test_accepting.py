"""The loop that Windows gets, here on any system. checks/wine.py runs it on the Proactor loop."""

import errno
import socket

import pytest

from goldmines._server import accepting, running
from tests.server.running import Server, next_message, wait_until
from tests.support.resets import reset_connections


@pytest.fixture
def server(monkeypatch, tmp_path):
    monkeypatch.setattr(running, "LOOP", accepting.LoopThatKeepsAccepting)
    with Server(tmp_path / "games.sqlite") as started:
        yield started


@pytest.fixture
def failures(monkeypatch):
    """Errors for the next calls of `accept`. Linux hides those of a client that has gone."""
    errors, accept = [], socket.socket.accept

    def accept_or_fail(self):
        if errors:
            raise errors.pop()
        return accept(self)

    monkeypatch.setattr(socket.socket, "accept", accept_or_fail)
    return errors


def test_clients_that_give_up_stop_no_game_and_fill_no_log(server, failures, caplog):
    match = server.create()
    with match.watch() as watcher:
        next_message(watcher)
        failures += [ConnectionResetError(), OSError(errno.ENOTCONN, "It is not connected")] * 50
        wait_until(lambda: not failures)
        reset_connections(server.port, 100)
        server.connect(server.url)
        assert match.play() == next_message(watcher)
    assert caplog.text == ""


def test_a_lasting_failure_is_logged_and_outlived(server, failures, caplog, monkeypatch):
    monkeypatch.setattr(accepting, "_SECONDS_OF_A_PAUSE", 0.01)
    failures += [OSError(errno.ENOBUFS, "No buffer space")] * 2500
    wait_until(lambda: not failures)
    assert server.http.get("/health").status_code == 200
    assert caplog.text.count("No buffer space") == 2


def test_it_gives_its_port_up_when_it_stops(server):
    server.restart()
    assert server.http.get("/health").status_code == 200
