/** Starts the page, and shows the screen that the address names. */

import { startHost } from "./core/backend.js";
import { catalogue, loadCatalogue } from "./core/catalogue.js";
import { loadExpansions } from "./core/expansions.js";
import { setLanguage, t } from "./core/i18n.js";
import { html, keyed, render } from "./core/lit.js";
import { currentPlayer } from "./core/players.js";
import { onRedraw, redraw } from "./core/redraw.js";
import { applyTheme, settings } from "./core/settings.js";
import { resumeSending } from "./game/outbox.js";
import { HomeScreen } from "./screens/home.js";
import { LaterScreen } from "./screens/later.js";
import { dropHint, watchForDrops } from "./screens/open-file.js";
import { PlayScreen } from "./screens/play.js";
import { SeatLinkScreen } from "./screens/seat-link.js";
import { SetupScreen } from "./screens/setup.js";
import { engineProgress } from "./screens/site-notes.js";
import { startLookout, turnsTitle } from "./social/lookout.js";
import { closeDialog, dialog, dialogIsOpen, syncDialog } from "./ui/dialog.js";
import { guardDoubleClicks } from "./ui/double-clicks.js";
import { dismissNotice, notice } from "./ui/notice.js";

/** The screens that play does not need, by the folder that is loaded for them. */
const LATER = new Map([
  ["review", "coach"],
  ["puzzles", "coach"],
  ["edit", "editor"],
  ["drill", "teaching"],
  ["lessons", "teaching"],
  ["practice", "practice"],
  ["scorekeeper", "scorekeeper"],
  ["study", "study"],
  ["club", "club"],
  ["events", "events"],
  ["lobby", "lobby"],
  ["ladder", "lobby"],
  ["player", "lobby"],
]);

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @type {PageScreen | undefined} */
let screen;

/** @returns {PageScreen} */
function screenAtAddress() {
  const [, name = "", ...rest] = location.hash.split("/");
  // A messenger may take the full stop after a link for a part of it.
  const parts = rest.map((part) => part.match(/^[\w-]*/)?.[0] ?? "");
  const [id, detail] = parts;
  const folder = LATER.get(name);
  if (folder) return new LaterScreen(folder, name, parts);
  if (name === "new") return new SetupScreen(id);
  if (name === "game" && id) return new PlayScreen(id);
  if (name === "replay" && id) return new LaterScreen("replay", name, parts);
  if (name === "seat" && id && detail) return new SeatLinkScreen(id, detail);
  return new HomeScreen();
}

function draw() {
  if (!screen) return;
  document.title = [turnsTitle(), screen.title?.(), t("app.name")].filter(Boolean).join(" · ");
  const floating = dialogIsOpen() ? dialog() : notice();
  render(html`${keyed(screen, screen.render())}${engineProgress()}${floating}${dropHint()}`, root);
  syncDialog();
  screen.rendered?.();
}

function navigate() {
  screen?.leave?.();
  closeDialog();
  dismissNotice();
  screen = screenAtAddress();
  draw();
  scrollTo(0, 0);
}

async function start() {
  applyTheme();
  startHost(redraw);
  await Promise.all([loadCatalogue(), setLanguage(settings.language)]);
  await loadExpansions(catalogue.expansions, (name) => import(`./expansions/${name}.js`));
  onRedraw(draw);
  watchForDrops();
  guardDoubleClicks();
  resumeSending();
  addEventListener("hashchange", () => {
    navigate();
    root.querySelector("h1")?.focus({ preventScroll: true });
  });
  addEventListener("keydown", (event) => {
    if (dialogIsOpen() || event.ctrlKey || event.metaKey || event.altKey) return;
    screen?.key?.(event);
    redraw();
  });
  navigate();
  startLookout();
  if (currentPlayer()) (await import("./club/following.js")).follow();
}

if (root) await start(); // In a browser that is too old, old-browser.js has taken it away.
