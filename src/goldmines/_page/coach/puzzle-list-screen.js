/** The list of puzzles, and of the games that would bring more. */

import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { namesOf } from "../game/words.js";
import { playButton } from "../setup/play-button.js";
import { tilePicture } from "../ui/art.js";
import { linkButton } from "../ui/controls.js";
import { attempt } from "../ui/notice.js";
import { pageBar } from "../ui/page-bar.js";
import { Loading } from "../ui/waiting.js";
import { gamesToClaim, gamesToReview } from "./game-lists.js";
import { openBook } from "./puzzle-book.js";
import { turnHeading } from "./verdict.js";
import { stakeText } from "./words.js";

/** @implements {PageScreen} */
export class PuzzleListScreen {
  /** @type {Awaited<ReturnType<typeof openBook>> | null} */
  #book = null;
  /** They stay on show once claimed, so that a slip can be undone. @type {Summary[] | undefined} */
  #unclaimed;
  #opening = new Loading(this.#open());

  async #open() {
    this.#book = await openBook();
    this.#unclaimed ??= this.#book.unclaimed;
  }

  title() {
    return t("puzzles.title");
  }

  render() {
    if (!this.#book) return this.#opening.render();
    const { puzzles, unreviewed } = this.#book;
    const done = puzzles.filter(({ state }) => state === "solved").length;
    const reopen = () => attempt(() => this.#open());
    const isEmpty = !puzzles.length && !this.#unclaimed?.length;
    return html`<main class="page puzzles">
      ${pageBar(t("puzzles.title"), "#/practice")}
      <p>${t(isEmpty ? "puzzles.none" : "puzzles.intro")}</p>
      ${isEmpty && !unreviewed.length ? playButton() : nothing}
      ${puzzles.length
        ? html`<p class="tally">
              <b>${t("puzzles.solved_count", { done, total: puzzles.length })}</b>
              ${done < puzzles.length
                ? linkButton("play", t("puzzles.next"), puzzles[0].address, "primary")
                : nothing}
            </p>
            <ul class="puzzle-list">
              ${puzzles.map(puzzleRow)}
            </ul>`
        : nothing}
      ${gamesToClaim(this.#unclaimed ?? [], reopen)} ${gamesToReview(unreviewed)}
    </main>`;
  }
}

/** @param {import("./puzzle-book.js").Puzzle} puzzle */
const puzzleRow = ({ address, tile, turn, player, game: { seats }, loss, wins, state }) =>
  html`<li>
    <a class="entry boxed" href=${address} data-state=${state}>
      ${tilePicture(tile)}
      <span class="words">
        <b>${turnHeading({ number: turn, player }, seats)}</b>
        <span>${stakeText("puzzles.at_stake", loss, wins)}</span>
        <span class="aside">${namesOf(seats, [...seats.keys()])}</span>
      </span>
      <span class="grade ${state}">${t(`puzzles.state.${state}`)}</span>
    </a>
  </li>`;
