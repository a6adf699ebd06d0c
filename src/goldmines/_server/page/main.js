/** Starts the page, and shows the screen that the address names. */

import { loadCatalogue } from "./core/catalogue.js";
import { setLanguage } from "./core/i18n.js";
import { html, keyed, render } from "./core/lit.js";
import { onRedraw, redraw } from "./core/redraw.js";
import { applyTheme, settings } from "./core/settings.js";
import { HomeScreen } from "./screens/home.js";
import { dropHint, watchForDrops } from "./screens/open-file.js";
import { PlayScreen } from "./screens/play.js";
import { ReplayScreen } from "./screens/replay.js";
import { SetupScreen } from "./screens/setup.js";
import { closeDialog, dialog, dialogIsOpen, syncDialog } from "./ui/dialog.js";
import { dismissNotice, notice } from "./ui/notice.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @type {PageScreen | undefined} */
let screen;

/** @returns {PageScreen} */
function screenAtAddress() {
  const [, name, id] = location.hash.match(/^#\/(\w+)(?:\/([\w-]+))?$/) ?? [];
  if (name === "new") return new SetupScreen();
  if (name === "game" && id) return new PlayScreen(id);
  if (name === "replay" && id) return new ReplayScreen(id);
  return new HomeScreen();
}

function draw() {
  if (!screen) return;
  document.title = screen.title();
  const floating = dialogIsOpen() ? dialog() : notice();
  render(html`${keyed(screen, screen.render())}${floating}${dropHint()}`, root);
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

applyTheme();
await Promise.all([loadCatalogue(), setLanguage(settings.language)]);
onRedraw(draw);
watchForDrops();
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
