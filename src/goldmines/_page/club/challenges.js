/** The challenges that wait for the current player, for the top of a screen. */

import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { loadPart } from "../core/parts.js";
import { currentPlayer } from "../core/players.js";
import { paceText } from "../game/pace.js";
import { icon } from "../ui/icons.js";
import { listChallenges } from "./backend.js";
import { Poll } from "./poll.js";

const LOOK_EVERY_MS = 10_000;

export class Challenges {
  #poll = new Poll(waitingChallenges, LOOK_EVERY_MS);

  close() {
    this.#poll.close();
  }

  render() {
    const isOwn = (/** @type {Seat} */ seat) => seat.challenged === currentPlayer()?.id;
    const games = this.#poll.answer?.filter(({ seats }) => seats.some(isOwn));
    return games?.length
      ? html`<nav class="calls" aria-label=${t("listing.challenges")}>${games.map(call)}</nav>`
      : nothing;
  }
}

async function waitingChallenges() {
  const games = currentPlayer() ? await listChallenges() : [];
  if (games.length) await loadPart("lobby");
  return games;
}

/** @param {ListedGame} game */
const call = ({ id, seats, options }) =>
  html`<a class="button call" href="#/game/${id}">
    ${icon("flag")}<span class="words"
      ><b>${t("challenge.from", { name: seats.find(({ player }) => player)?.name ?? "" })}</b>
      <small
        >${t(options.rated ? "terms.rated" : "listing.casual")} · ${paceText(options)}</small
      ></span
    >${icon("next")}
  </a>`;
