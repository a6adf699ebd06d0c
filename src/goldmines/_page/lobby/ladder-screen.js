/** The players by their ratings, and a search for any player. */

import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { currentPlayer } from "../core/players.js";
import { button, linkButton } from "../ui/controls.js";
import { attempt } from "../ui/notice.js";
import { pageBar } from "../ui/page-bar.js";
import { Loading } from "../ui/waiting.js";
import * as backend from "./backend.js";
import { PlayerSearch } from "./player-search.js";
import { playerLink, ratingMark } from "./words.js";

/** @implements {PageScreen} */
export class LadderScreen {
  /** With the rungs of all the pages so far. @type {LadderPage | undefined} */
  #ladder;
  #loading = new Loading(this.#loadMore());
  #search = new PlayerSearch();

  title() {
    return t("ladder.title");
  }

  async #loadMore() {
    const above = this.#ladder?.rungs ?? [];
    const page = await backend.ladder(above.length);
    // A game may have ended meanwhile, and moved someone down onto this page.
    const below = page.rungs.filter(({ id }) => !above.some((rung) => rung.id === id));
    this.#ladder = { ...page, rungs: [...above, ...below] };
  }

  render() {
    if (!this.#ladder) return this.#loading.render();
    const { found } = this.#search;
    return html`<main class="page club ratings narrow">
      ${pageBar(t("ladder.title"), "#/club")}
      <section class="box">
        ${this.#search.render(t("ladder.search"))}
        ${found ? foundPlayers(found) : this.#rungs(this.#ladder)}
      </section>
      <p class="aside">${t("ladder.about")}</p>
    </main>`;
  }

  /** @param {LadderPage} ladder */
  #rungs({ rungs, total, own }) {
    if (!total) {
      return html`<p>${t("ladder.empty")}</p>
        ${linkButton("play", t("listing.title"), "#/lobby", "primary")}`;
    }
    const isFarDown = own?.rank && !rungs.some(({ id }) => id === own.id);
    return html`${table(isFarDown ? [...rungs, own] : rungs)}
    ${rungs.length < total
      ? button(null, t("ladder.more"), () => attempt(() => this.#loadMore()), { action: "more" })
      : nothing}`;
  }
}

/** @param {Rung[]} found */
const foundPlayers = (found) =>
  found.length ? table(found) : html`<p role="status">${t("ladder.none_found")}</p>`;

/** @param {Rung[]} rungs */
function table(rungs) {
  const hasRanks = "rank" in rungs[0];
  return html`<table class="ladder">
    <thead>
      <tr>
        ${hasRanks ? html`<th scope="col">${t("ladder.rank")}</th>` : nothing}
        <th scope="col" class="name">${t("ladder.player")}</th>
        <th scope="col">${t("ladder.rating")}</th>
        <th scope="col">${t("ladder.games")}</th>
      </tr>
    </thead>
    <tbody>
      ${rungs.map(
        (rung) =>
          html`<tr aria-current=${rung.id === currentPlayer()?.id}>
            ${hasRanks ? html`<td>${rung.rank}</td>` : nothing}
            <th scope="row" class="name">${playerLink(rung)}</th>
            <td>${ratingMark(rung)}</td>
            <td>${rung.games}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;
}
