/** The scorekeeper's first screen: the games being kept, and the set-up of another. */

import * as backend from "../core/backend.js";
import { dayText, t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { rulesText } from "../game/rules-in-force.js";
import { tilesLeftText } from "../game/words.js";
import { setupFrame } from "../setup/frame.js";
import { standing } from "../table/standing.js";
import { button, iconButton, linkButton } from "../ui/controls.js";
import { askFirst, closeDialog } from "../ui/dialog.js";
import { attempt } from "../ui/notice.js";
import { newClock, readClock } from "./clock.js";
import { keptGames, seatsOf, startKeeping, stopKeeping } from "./kept-games.js";
import { SetupForm } from "./setup-form.js";

const FIRST_LISTED = 3;

/** @implements {PageScreen} */
export class StartScreen {
  #form = lastForm();
  #listed = FIRST_LISTED;
  #starting = false;

  title() {
    return t("keeper.title");
  }

  render() {
    return setupFrame({
      title: t("keeper.title"),
      above: [html`<p class="tagline">${t("keeper.tagline")}</p>`, this.#list()],
      fields: this.#form.render(),
      plan: this.#form.plan,
      obstacle: this.#form.isReady ? "" : t("setup.needs_names"),
      label: t("keeper.start"),
      start: () => this.#start(),
    });
  }

  #list() {
    const games = keptGames();
    if (!games.length) return nothing;
    const more = () => (this.#listed = Infinity);
    return html`<section class="my-games" aria-labelledby="kept-games">
      <h2 id="kept-games">${t("keeper.games")}</h2>
      <ul>
        ${games.slice(0, this.#listed).map(([id, keeping]) => row(id, keeping))}
      </ul>
      ${games.length > this.#listed ? button(null, t("games.more"), more) : nothing}
    </section>`;
  }

  async #start() {
    if (this.#starting) return;
    this.#starting = true;
    const game = { setup: this.#form.setup, moves: [], ended: false };
    const clock = newClock(this.#form.time);
    const check = () => backend.keptPosition({ game });
    const position = await attempt(check, "failed.start");
    if (position) location.hash = `#/scorekeeper/${startKeeping(game, position, clock)}`;
    else this.#starting = false;
  }
}

/** Filled in as for the game that was kept last. */
function lastForm() {
  const last = keptGames()[0]?.[1];
  return new SetupForm(last?.game.setup, readClock(last?.clock));
}

/** @param {string} id @param {Keeping} keeping */
function row(id, { game: { setup }, scores, tiles_left, changedAt }) {
  const facts = [
    tiles_left ? tilesLeftText(tiles_left) : t("end.over"),
    rulesText(setup),
    dayText(changedAt),
  ];
  const address = `#/scorekeeper/${id}`;
  return html`<li>
    <div>
      ${standing(seatsOf(setup), scores)}
      <p class="aside">${facts.join(" · ")}</p>
    </div>
    <div class="buttons">
      ${tiles_left
        ? linkButton("play", t("game.resume"), address, "primary")
        : linkButton("sheet", t("game.result"), address)}
      ${linkButton("study", t("study.title"), `#/study/kept/${id}`, "round")}
      ${iconButton("delete", t("games.delete"), () => askToDelete(id))}
    </div>
  </li>`;
}

/** @param {string} id */
function askToDelete(id) {
  const remove = () => {
    stopKeeping(id);
    closeDialog();
  };
  askFirst({
    title: t("games.delete_title"),
    text: t("keeper.delete_text"),
    no: t("games.keep"),
    yes: button("delete", t("games.delete"), remove, { look: "danger" }),
  });
}
