"""Gives the page, in Chromium, damaged backups and links, which it reads in JavaScript.

    python -m checks.page [--inputs 1000] [--seed 0]

A failure is an error that the page does not catch, then or on a screen that shows what it kept.
"""

import argparse
import base64
import json
import random
import sys
import tempfile
import zlib
from contextlib import suppress
from functools import partial
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import sync_playwright

from tests.browser.chromium import PHONE, launch
from tests.browser.visitor import Visitor
from tests.events.organiser import Organiser
from tests.server.running import Server
from tests.support.positions import EXAMPLES

from .mutation import mutated_bytes, mutated_json, mutated_position
from .samples import BACKUP, FIXTURES, STUDY

RESTORE = """async text => {
    const main = document.querySelector("script[type=module]").src;
    const load = name => import(new URL(`${name}.js`, main));
    const [{ failureOf }, { readBackup }, { merge }, { Job }] = await Promise.all(
        ["core/failure", "backup/file", "backup/restoring", "backup/job"].map(load));
    localStorage.clear();
    const job = new Job(() => true);
    await failureOf(readBackup(new Blob([text])).then(backup => merge(backup, job)));
}"""
VISIT = """async address => {
    location.hash = address;
    do await new Promise(resolve => setTimeout(resolve, 50));
    while (document.querySelector("main.waiting h1")?.textContent.trim().endsWith("…"));
}"""


def parts_of_a_backup(server):
    """Each with the screens that show it."""
    member, event = server.register(), Organiser(server)
    owner = server.owner_headers()["Authorization"].split()[1]
    players = [{"id": member.id, "name": member.name, "token": member.token}]
    kept = json.loads((FIXTURES / "editor-drill-lessons-v1.json").read_bytes())
    setup = BACKUP["preferences"]["setup"] | {"increment_seconds": 0, "days_per_move": 3}
    preferences = [
        ({"club": {"players": players, "current": member.id, "owner": owner}}, "club"),
        ({"event_keys": {event.id: event.token}}, "events"),
        ({"editor": kept["editor"]}, "edit"),
        ({"drill": kept["drill"]}, "drill"),
        ({"lessons": kept["lessons"]}, "lessons"),
        ({"setup": setup}, "new"),
    ]
    return [
        *(({"preferences": content}, screen) for content, screen in preferences),
        ({"practice": json.loads((FIXTURES / "practice-v1.json").read_bytes())}, "practice"),
        ({"studies": [{"changedAt": 1798600000000, "study": STUDY}]}, ""),
        ({"kept": BACKUP["kept"]}, ""),
        ({"games": BACKUP["games"][2:]}, "practice/progress"),
    ]


def damaged(content, chance):
    data = json.dumps(content).encode()
    for _ in range(chance.randint(1, 2)):
        with suppress(ValueError):
            data = mutated_json(data, chance, partial(mutated_bytes, chance))
    return data


def damaged_link(chance):
    texts = [text.encode() for text in EXAMPLES]
    position = quote(mutated_position(chance.choice(texts), chance, texts))
    packed = base64.urlsafe_b64encode(zlib.compress(damaged(STUDY, chance))).decode().rstrip("=")
    links = [f"study/link/{packed}", f"study/position/{position}", f"edit/{position}"]
    # A name that every JavaScript object has, in place of an id.
    screens = ["study/saved", "study/kept", "study/game", "practice", "lessons", "events", "player"]
    links += [f"{chance.choice(screens)}/{chance.choice(['constructor', '__proto__', '0'])}"] * 2
    link = chance.choice(links)
    if chance.random() < 0.4:
        return mutated_bytes(chance, link.encode()).decode(errors="replace")
    return link


def try_inputs(visitor, chance, count):
    parts, failures = parts_of_a_backup(visitor.server), set()
    head = {"format": "goldmines-backup", "version": 1, "games": [], "kept": []}
    visitor.go()
    for number in range(1, count + 1):
        if number % 2:
            content, screen = chance.choice(parts)
            given = json.dumps(head | json.loads(damaged(content, chance)))
            visitor.page.evaluate(VISIT, "#/new")
            visitor.page.evaluate(f"text => ({RESTORE})(text).catch(reportError)", given)
        else:
            given = screen = damaged_link(chance)
        visitor.page.evaluate(VISIT, f"#/{screen}")
        visitor.forgive_network_errors()
        for error in set(visitor.errors) - failures:
            print(f"FAILED after {given!a:.1000}\n{error}\n", flush=True)
        failures.update(visitor.errors)
        if number % 100 == 0 or number == count:
            print(f"{number} inputs, {len(failures)} failures", flush=True)
    return failures


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--inputs", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "games.sqlite") as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright, "--blink-settings=imagesEnabled=false")
        context = browser.new_context(**PHONE, device_scale_factor=0.25, reduced_motion="reduce")
        failures = try_inputs(Visitor(context, server), random.Random(options.seed), options.inputs)
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
