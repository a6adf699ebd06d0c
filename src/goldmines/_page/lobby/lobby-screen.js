/** The lobby: challenges, quick pairing, games to join and games to watch. */

import { Poll } from "../club/poll.js";
import { t } from "../core/i18n.js";
import { html, nothing, repeat } from "../core/lit.js";
import { currentPlayer } from "../core/players.js";
import { nameOf, tilesLeftText } from "../game/words.js";
import { seatPicture } from "../ui/art.js";
import { button, linkButton } from "../ui/controls.js";
import { attempt, failureText } from "../ui/notice.js";
import { pageBar } from "../ui/page-bar.js";
import { waitingScreen } from "../ui/waiting.js";
import * as backend from "./backend.js";
import { joinButton } from "./joining.js";
import { Seeking } from "./seeking.js";
import { playerLink, ratingMark, termsOf } from "./words.js";

const LOOK_EVERY_MS = 4000;

/** @implements {PageScreen} */
export class LobbyScreen {
  #lists = new Poll(backend.lobby, LOOK_EVERY_MS);
  #seeking = new Seeking();

  title() {
    return t("listing.title");
  }

  leave() {
    this.#lists.close();
    this.#seeking.stop();
  }

  render() {
    const { answer: lists, failure } = this.#lists;
    if (!lists) return waitingScreen(failure);
    /** @type {(kind: "challenges" | "own" | "open" | "playing", row: typeof ownRow) => unknown} */
    const list = (kind, row) => listBox(kind, lists[kind], (game) => row(game, lists));
    return html`<main class="page club ratings">
      ${pageBar(t("listing.title"), "#/club")}
      ${failure ? html`<p class="fault" role="status">${failureText(failure)}</p>` : nothing}
      <div class="columns">
        <div class="column">
          ${lists.challenges.length ? list("challenges", this.#challengeRow) : nothing}
          ${this.#seeking.render(lists.pools)}
          <div class="more">
            ${linkButton("plus", t("listing.offer"), "#/lobby/offer")}
            ${linkButton("flag", t("challenge.title"), "#/lobby/challenge")}
          </div>
          ${lists.own.length ? list("own", ownRow) : nothing}
        </div>
        <div class="column">${list("open", openRow)} ${list("playing", playingRow)}</div>
      </div>
    </main>`;
  }

  /** @type {typeof ownRow} */
  #challengeRow = (game, lists) => {
    const decline = () => attempt(() => backend.decline(game.id)).then(() => this.#lists.ask());
    return row(game, lists, presenceOf(game), [
      joinButton(game),
      button(null, t("challenge.decline"), decline, { action: "decline" }),
    ]);
  };
}

/** @param {string} kind @param {ListedGame[]} games @param {(game: ListedGame) => unknown} rowOf */
const listBox = (kind, games, rowOf) =>
  html`<section class="box" data-list=${kind}>
    <h2>${t(`listing.${kind}`)}</h2>
    ${games.length
      ? html`<ul class="rows">
          ${repeat(games, ({ id }) => id, rowOf)}
        </ul>`
      : html`<p class="aside">${t(`listing.no_${kind}`)}</p>`}
  </section>`;

/** @param {ListedGame} game @param {string} text */
const goButton = ({ id }, text) => linkButton("next", t(text), `#/game/${id}`);

/** @param {ListedGame} game */
const hasOwnSeat = ({ seats }) => seats.some(({ player }) => player === currentPlayer()?.id);

/** @param {ListedGame} game */
const presenceOf = (game) => (game.is_attended ? t("listing.attended") : "");

/** @param {ListedGame} game */
const seatsLeft = ({ seats }) =>
  t("listing.seats", { count: seats.filter(({ open }) => open).length });

/** @param {ListedGame} game @param {LobbyLists} lists */
function ownRow(game, lists) {
  const kept = game.seats.find(({ challenged }) => challenged);
  const name = lists.players[kept?.challenged ?? ""]?.name ?? t("rating.deleted");
  const state = kept?.has_declined ? "challenge.declined" : "challenge.sent";
  const open = goButton(game, "listing.go");
  return row(game, lists, kept ? t(state, { name }) : seatsLeft(game), open);
}

/** A guest gives a name at the table itself. @type {typeof ownRow} */
function openRow(game, lists) {
  const state = [presenceOf(game), seatsLeft(game)].filter(Boolean).join(" · ");
  if (hasOwnSeat(game)) return row(game, lists, state, goButton(game, "listing.go"));
  const join =
    game.options.rated || currentPlayer() ? joinButton(game) : goButton(game, "listing.join");
  return row(game, lists, state, join);
}

/** @type {typeof ownRow} */
function playingRow(game, lists) {
  const look = goButton(game, hasOwnSeat(game) ? "game.resume" : "listing.watch");
  return row(game, lists, tilesLeftText(game.tiles_left), look);
}

/** @param {ListedGame} game @param {LobbyLists} lists @param {string} state @param {unknown} buttons */
function row(game, { players }, state, buttons) {
  const { seats, scores } = game;
  const hasBegun = !seats.some(({ open }) => open);
  const seated = (/** @type {Seat} */ seat, /** @type {number} */ number) =>
    html`<span
      >${seatPicture(seat)}${playerLink({ id: seat.player, name: nameOf(seats, number) })}
      ${seat.player
        ? html`<span class="aside">(${ratingMark(players[seat.player])})</span>`
        : nothing}
      ${hasBegun ? html`<b>${scores[number]}</b>` : nothing}</span
    >`;
  return html`<li data-game=${game.id}>
    <div>
      <p class="standing">${seats.map((seat, n) => (seat.open ? nothing : seated(seat, n)))}</p>
      <p class="aside">${termsOf(game)}</p>
      ${state ? html`<p class="aside"><b>${state}</b></p>` : nothing}
    </div>
    <div class="buttons">${buttons}</div>
  </li>`;
}
