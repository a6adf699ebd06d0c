/** Every way to practise. */

import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { icon } from "../ui/icons.js";
import { pageBar } from "../ui/page-bar.js";
import { Loading } from "../ui/waiting.js";
import { shareBar } from "./bars.js";
import { openLibrary, solvedIn, tallyText, themeName, themePicture } from "./library.js";

/** @import { Entry } from "./library.js" */

/** @implements {PageScreen} */
export class PracticeScreen {
  /** @type {Map<string, Entry[]> | undefined} */
  #themes;
  #opening = new Loading(openLibrary().then((themes) => (this.#themes = themes)));

  title() {
    return t("home.practice");
  }

  render() {
    if (!this.#themes) return this.#opening.render();
    return html`<main class="page puzzles practice">
      ${pageBar(t("home.practice"))}
      <section aria-labelledby="skills">
        <h2 id="skills">${t("practice.skills")}</h2>
        <ul class="ways">
          ${way("learn", "lessons", "#/lessons")} ${way("fit", "drill", "#/drill")}
        </ul>
      </section>
      <section aria-labelledby="library">
        <h2 id="library">${t("puzzles.title")}</h2>
        <ul class="ways themes">
          ${[...this.#themes].map(themeLink)}
        </ul>
      </section>
      <section aria-labelledby="own">
        <h2 id="own">${t("practice.from_games")}</h2>
        <ul class="ways">
          ${way("puzzle", "own", "#/puzzles")} ${way("sheet", "progress", "#/practice/progress")}
        </ul>
      </section>
    </main>`;
  }
}

/** @param {[string, Entry[]]} theme */
const themeLink = ([theme, entries]) =>
  html`<li>
    <a class="entry boxed" href="#/practice/${theme}">
      ${themePicture(theme)}
      <span class="words">
        <b>${themeName(theme)}</b>
        <span class="aside">${tallyText(entries)}</span>
        ${shareBar(solvedIn(entries) / entries.length)}
      </span>
    </a>
  </li>`;

/** @param {import("../ui/icons.js").IconName} picture @param {string} name @param {string} address */
const way = (picture, name, address) =>
  html`<li>
    <a class="entry boxed" href=${address}>
      ${icon(picture)}
      <span class="words">
        <b>${t(`practice.${name}`)}</b>
        <span class="aside">${t(`practice.${name}_hint`)}</span>
      </span>
    </a>
  </li>`;
