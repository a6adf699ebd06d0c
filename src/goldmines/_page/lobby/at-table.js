/** What a rated game or a challenge adds to the screen of play. */

import { asPlayer } from "../club/signing-in.js";
import { insist } from "../core/failure.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { currentPlayer } from "../core/players.js";
import { redraw } from "../core/redraw.js";
import { button, linkButton } from "../ui/controls.js";
import { attempt } from "../ui/notice.js";
import * as backend from "./backend.js";
import { joinButton } from "./joining.js";
import { changeMark, playerLink } from "./words.js";

/** @implements {ClubParts} */
export class AtTable {
  /** The challenged player's name. @type {Asked<string>} */
  #rival = new Asked();
  /** @type {Asked<RatedSeat[]>} */
  #changes = new Asked();

  /** @param {PageView} page */
  waiting({ seats }) {
    const kept = seats.find(({ challenged }) => challenged);
    if (!kept) return null;
    const name = this.#nameOf(kept);
    return html`<section class="box">
      <h2>${t("challenge.yours")}</h2>
      <p role="status">
        ${name && t(kept.has_declined ? "challenge.declined" : "challenge.sent", { name })}
      </p>
      ${kept.has_declined ? nothing : html`<p class="aside">${t("challenge.where")}</p>`}
    </section>`;
  }

  /** @param {PageView} page */
  joinForm(page) {
    const kept = page.seats.find(({ challenged }) => challenged);
    if (!kept && !page.options.rated) return null;
    const name = page.seats.find(({ player }) => player)?.name ?? "";
    const isOwn = kept?.challenged === currentPlayer()?.id;
    return html`<section class="box">
      <h2>${kept && isOwn ? t("challenge.from", { name }) : t("lobby.join")}</h2>
      ${page.options.rated ? html`<p>${t("setup.rated_hint")}</p>` : nothing}
      ${kept ? this.#answers(page, kept, isOwn) : joinButton(page, "primary large")}
    </section>`;
  }

  /** @param {PageView} page @param {Seat} kept @param {boolean} isOwn */
  #answers(page, kept, isOwn) {
    if (isOwn && !kept.has_declined) {
      const decline = () => attempt(() => backend.decline(page.id).then(toLobby));
      return [
        joinButton(page, "primary large"),
        button("close", t("challenge.decline"), decline, { action: "decline" }),
      ];
    }
    const name = this.#nameOf(kept);
    const state = kept.has_declined ? "challenge.declined" : "challenge.kept";
    const signIn = button("people", t("challenge.sign_in"), () => asPlayer(redraw));
    return html`<p role="status">${name && t(state, { name })}</p>
      ${currentPlayer() || kept.has_declined ? nothing : signIn}`;
  }

  /** @param {Seat} kept */
  #nameOf({ challenged }) {
    const ask = () => backend.profile(challenged ?? "").then(({ name }) => name);
    return this.#rival.answer(ask, t("rating.deleted"));
  }

  /** @param {PageView} page */
  result({ id, options }) {
    const seats = options.rated && this.#changes.answer(() => backend.ratingChanges(id), []);
    if (!seats || !seats.length) return nothing;
    const others = seats.filter((seat) => seat.id !== currentPlayer()?.id);
    const rival = seats.length === 2 && others.length === 1 && others[0].id;
    const again = html`<p class="aside">${t("rating.rematch")}</p>
      ${rival ? linkButton("flag", t("challenge.again"), `#/lobby/challenge/${rival}`) : nothing}`;
    return html`<section class="rating-changes">
      <h3>${t("rating.new")}</h3>
      <ul>
        ${seats.map(
          (seat) =>
            html`<li>
              ${playerLink(seat)} <span class="rating">${seat.rating}</span>
              ${changeMark(seat.change)}
            </li>`,
        )}
      </ul>
      ${options.event ? nothing : again}
    </section>`;
  }
}

const toLobby = () => (location.hash = "#/lobby");

/** Something that is fetched once, when it is first drawn. @template T */
class Asked {
  /** @type {T | undefined} */
  #answer;
  #wasAsked = false;

  /** @param {() => Promise<T>} question @param {T} ifRefused */
  answer(question, ifRefused) {
    if (!this.#wasAsked) {
      this.#wasAsked = true;
      insist(question)
        .catch(() => ifRefused)
        .then((answer) => (this.#answer = answer))
        .then(redraw);
    }
    return this.#answer;
  }
}
