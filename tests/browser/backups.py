"""Saving and restoring a backup, as a player does it."""

import json
from pathlib import Path

from playwright.sync_api import Locator

from tests.browser.visitor import Visitor

FIXTURE = Path(__file__).parents[1] / "fixtures" / "backup-v1.json"


def fixture() -> dict:
    return json.loads(FIXTURE.read_text("utf-8"))


def save(visitor: Visitor) -> bytes:
    close_dialog(visitor)
    with visitor.page.expect_download() as download:
        visitor.under_more("save-backup").click()
    return download.value.path().read_bytes()


def choose(visitor: Visitor, content: bytes | dict, button: str = "restore-backup") -> None:
    close_dialog(visitor)
    data = content if isinstance(content, bytes) else json.dumps(content).encode()
    with visitor.page.expect_file_chooser() as chooser:
        visitor.under_more(button).click()
    chooser.value.set_files({"name": "file.json", "mimeType": "application/json", "buffer": data})


def restore(visitor: Visitor, content: bytes | dict) -> Locator:
    """Gives the dialog that tells what came of it."""
    choose(visitor, content)
    (report := visitor.page.locator("dialog.finished")).wait_for()
    return report


def close_dialog(visitor: Visitor) -> None:
    visitor.page.keyboard.press("Escape")
    visitor.page.locator("dialog").wait_for(state="detached")
