/** The first screen. */

import { hasServer } from "../core/backend.js";
import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { currentPlayer } from "../core/players.js";
import { goldTable } from "../expansions/gold.js";
import { startGuidedGame } from "../game/actions.js";
import { openRules } from "../help/rules.js";
import { SCENES } from "../help/scenes.js";
import { playButton } from "../setup/play-button.js";
import { scenePicture } from "../ui/art.js";
import { button, linkButton } from "../ui/controls.js";
import { explainServer } from "../ui/needs-server.js";
import { languageSwitch, settingsButton } from "../ui/preferences.js";
import { weakenedNote } from "../ui/weakened.js";
import { moreButton } from "./more.js";
import { MyGames } from "./my-games.js";
import { storageNote, updateNote } from "./site-notes.js";

/** @implements {PageScreen} */
export class HomeScreen {
  #myGames = new MyGames();
  /** Loaded only for a player. @type {import("../club/challenges.js").Challenges | undefined} */
  #challenges;
  #isLeft = false;

  constructor() {
    if (currentPlayer()) this.#watchChallenges();
  }

  async #watchChallenges() {
    const part = await import("../club/challenges.js").catch(() => null);
    if (part && !this.#isLeft) this.#challenges = new part.Challenges();
  }

  leave() {
    this.#isLeft = true;
    this.#challenges?.close();
    this.#myGames.close();
  }

  render() {
    return html`<main class="page home">
      <div class="page-bar">${languageSwitch()} ${settingsButton()}</div>
      ${updateNote()} ${this.#challenges?.render()} ${this.#myGames.calls()}
      <div class="hero">
        <div class="hero-art">${scenePicture(SCENES.cover)} ${this.#myGames.wayBack()}</div>
        <div class="hero-words">
          <h1 tabindex="-1">${t("app.name")}</h1>
          <p class="tagline">${t("home.tagline")}</p>
          ${goldTable()} ${weakenedNote()}
          <div class="starts">
            ${playButton()} ${friendButton()}
            ${linkButton("settings", t("home.set_up"), "#/new", "large set-up")}
          </div>
          <p class="aside">${t(hasServer ? "home.play_hint" : "site.play_hint")}</p>
        </div>
      </div>
      <div class="doors">
        ${button("learn", t("home.learn"), startGuidedGame)}
        ${button("rules", t("rules.title"), () => openRules(null))}
        ${linkButton("phone", t("home.scorekeeper"), "#/scorekeeper")}
        ${linkButton("puzzle", t("home.practice"), "#/practice")}
        ${hasServer ? linkButton("crown", clubLabel(), "#/club") : null} ${moreButton()}
      </div>
      ${this.#myGames.render()} ${storageNote()}
      <p class="small-print">${t("home.unofficial")}</p>
    </main>`;
  }
}

/** On a shared tablet it shows whose games these are. */
function clubLabel() {
  const name = currentPlayer()?.name.replace(/^(.{18}).+/u, "$1…");
  return [t("home.club"), name].filter(Boolean).join(" · ");
}

function friendButton() {
  const link = (/** @type {string} */ text, /** @type {string} */ look) =>
    linkButton("people", t(text), "#/new/friend", look);
  if (hasServer) return link("home.friend", "large");
  const explain = () => explainServer(() => link("site.one_screen", "primary"));
  return button("people", t("home.friend"), explain, { look: "large" });
}
