/** The puzzles of one theme, by grade. */

import { Failure } from "../core/failure.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { linkButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { pageBar } from "../ui/page-bar.js";
import { Loading } from "../ui/waiting.js";
import { nextAmong, openLibrary, tallyText, themeName } from "./library.js";

/** @import { Entry } from "./library.js" */

/** @implements {PageScreen} */
export class ThemeScreen {
  /** @type {Entry[] | undefined} */
  #entries;
  #theme;
  #opening;

  /** @param {string} theme */
  constructor(theme) {
    this.#theme = theme;
    this.#opening = new Loading(this.#open());
  }

  async #open() {
    this.#entries = (await openLibrary()).get(this.#theme);
    if (!this.#entries) throw new Failure("no_puzzle");
  }

  title() {
    return this.#entries && themeName(this.#theme);
  }

  render() {
    const entries = this.#entries;
    if (!entries) return this.#opening.render();
    const next = nextAmong(entries);
    const grades = new Set(entries.map(({ grade }) => grade));
    return html`<main class="page puzzles practice">
      ${pageBar(themeName(this.#theme), "#/practice")}
      <p>${t(`practice.about.${this.#theme}`)}</p>
      <p class="tally">
        <b>${tallyText(entries)}</b>
        ${next ? linkButton("play", t("practice.solve"), next.address, "primary") : nothing}
      </p>
      ${[...grades].map(
        (grade) =>
          html`<section aria-labelledby="grade-${grade}">
            <h2 id="grade-${grade}">${t(`practice.grade.${grade}`)}</h2>
            <p class="aside">${t(`practice.grade.${grade}_hint`)}</p>
            <ul class="numbers">
              ${entries.filter((entry) => entry.grade === grade).map(numberLink)}
            </ul>
          </section>`,
      )}
    </main>`;
  }
}

/** @param {Entry} entry */
function numberLink({ address, number, state }) {
  const label = `${t("puzzles.one")} ${number}: ${t(`puzzles.state.${state}`)}`;
  return html`<li>
    <a class="button" href=${address} data-state=${state} aria-label=${label} title=${label}>
      ${number}${state === "new" ? nothing : icon(state === "solved" ? "confirm" : "undo")}
    </a>
  </li>`;
}
