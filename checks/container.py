"""Runs the Dockerfile's steps and the three services of compose.yaml, with no container engine.

python -m checks.container

It needs Linux, a C compiler, PostgreSQL, `caddy` and `docker-compose`, which only reads the file.
Everything listens on loopback. Caddy makes its own certificate, which only this check trusts.
"""

import json
import os
import secrets
import shutil
import socket
import ssl
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import httpx
import psycopg
from websockets.sync.client import connect

from tests.server.running import wait_until
from tests.support.postgresql import PostgreSQL, find_programs

from .image import Image
from .scratch import CHECKOUT

LOCAL_ONLY = """{{
    admin off
    default_bind 127.0.0.1
    http_port {http_port}
    local_certs
    skip_install_trust
}}
"""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


def services_with(folder, settings):
    """As Compose itself reads the file. None if it refuses those settings."""
    (folder / ".env").write_text("".join(f"{name}={text}\n" for name, text in settings.items()))
    command = ["docker-compose", "--env-file", folder / ".env", "config", "--format=json"]
    no_engine = {"PATH": os.environ["PATH"], "DOCKER_HOST": f"unix://{folder}/no-engine"}
    done = subprocess.run(command, cwd=CHECKOUT, env=no_engine, stdout=subprocess.PIPE)
    return None if done.returncode else json.loads(done.stdout)["services"]


def succeeds(command, environment):
    return subprocess.run(command, env=environment, capture_output=True).returncode == 0


@contextmanager
def running(command, environment):
    with subprocess.Popen(command, env=environment) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def database(service):
    """What the image does with its variables: a user with that password, and their database."""
    user, password = (service["environment"][f"POSTGRES_{key}"] for key in ("USER", "PASSWORD"))
    with PostgreSQL() as server:
        with psycopg.connect(server.new_database(), autocommit=True) as connection:
            connection.execute(f"CREATE USER {user} PASSWORD '{password}'")
            connection.execute(f"CREATE DATABASE {user} OWNER {user}")
            rules = Path(connection.execute("SHOW hba_file").fetchone()[0])
            rules.write_text("host all all 127.0.0.1/32 scram-sha-256\n")
            connection.execute("SELECT pg_reload_conf()")
        environment = {"PATH": str(find_programs()), "PGPORT": str(server.port)}
        assert succeeds(service["healthcheck"]["test"][1:], environment)
        yield server.port


@contextmanager
def game(service, image, port, database_port):
    def local(words):
        return [word.replace("0.0.0.0", "127.0.0.1").replace("8421", str(port)) for word in words]

    assert service["environment"]["PGHOST"] == "database"
    environment = image.environment | service["environment"]
    environment |= {"PGHOST": "127.0.0.1", "PGPORT": str(database_port)}
    with running(image.entrypoint + local(service["command"]), environment) as process:
        wait_until(lambda: succeeds(local(image.healthcheck), environment))
        yield environment
    assert process.returncode == 0, "it does not stop cleanly"


@contextmanager
def proxy(service, folder, game_port):
    """Yields the context that trusts its certificate."""
    [mounted] = (each["source"] for each in service["volumes"] if each["type"] == "bind")
    site = Path(mounted).read_text(encoding="utf-8")
    assert "game:8421" in site
    settings = LOCAL_ONLY.format(http_port=free_port())
    (folder / "Caddyfile").write_text(
        settings + site.replace("game:8421", f"127.0.0.1:{game_port}")
    )
    homes = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))
    command = [shutil.which("caddy"), "run", "--config", folder / "Caddyfile"]
    with running(command, service["environment"] | homes):
        wait_until(lambda: list(folder.glob("caddy/certificates/local/*/*.crt")))
        yield ssl.create_default_context(cafile=folder / "caddy/pki/authorities/local/root.crt")


def play_a_move(client, url, trust):
    assert "manifest.json" in client.get("/").raise_for_status().text
    assert client.get("/page/server").json()["address"] == f"{url}/"
    assert client.get("/page/push/key").json()["key"]
    made = client.post("/api/games", json={"seats": [{}, {}]}).raise_for_status().json()
    path = f"/api/games/{made['id']}"
    with connect(f"ws{url[4:]}{path}/live", ssl=trust, origin=url, proxy=None) as line:
        move = json.loads(line.recv(10))["legal_moves"][0]
        seat = {"Authorization": f"Bearer {made['tokens'][0]}"}
        client.post(f"{path}/moves", json={"move": move, "version": 0}, headers=seat)
        assert json.loads(line.recv(10))["moves"] == [move]
    return path, move


def check(folder):
    url, port = f"https://localhost:{free_port()}", free_port()
    settings = {"GOLDMINES_URL": url, "GOLDMINES_DB_PASSWORD": secrets.token_hex(24)}
    for name, text in settings.items():
        assert services_with(folder, {name: text}) is None, "a setting has a default"
    services = services_with(folder, settings)
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]
    for_members = services_with(folder, settings | {"GOLDMINES_OPTIONS": "--members-only"})
    image = Image(folder)
    image.build()
    with (
        database(services["database"]) as database_port,
        proxy(services["proxy"], folder, port) as trust,
        httpx.Client(
            base_url=url, verify=trust, trust_env=False, headers={"Origin": url}, timeout=60
        ) as client,
    ):
        with game(services["game"], image, port, database_port):
            path, move = play_a_move(client, url, trust)
        with game(for_members["game"], image, port, database_port) as environment:
            assert client.get(path).json()["moves"] == [move]
            assert (
                client.post("/api/games", json={"seats": [{}, {}]}).json()["code"] == "members_only"
            )
            owner = ["goldmines", "owner", "--db", "postgresql://"]
            assert succeeds(owner, environment)
            assert not succeeds(owner, environment | {"PGPASSWORD": "wrong"})
    print("A move went through HTTPS, the socket told of it, and it outlived a restart.")


def main():
    if not (shutil.which("caddy") and shutil.which("docker-compose") and find_programs()):
        sys.exit("This needs caddy, docker-compose and PostgreSQL's server.")
    with tempfile.TemporaryDirectory() as folder:
        check(Path(folder))


if __name__ == "__main__":
    main()
