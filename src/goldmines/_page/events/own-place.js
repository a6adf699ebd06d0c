/** What an event holds for the players at this device: entering, their table, and leaving. */

import { asPlayer } from "../club/signing-in.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { choosePlayer, currentPlayer, devicePlayers } from "../core/players.js";
import { button } from "../ui/controls.js";
import { askFirst, closeDialog } from "../ui/dialog.js";
import * as backend from "./backend.js";
import { keepScoreButton } from "./scorekeeping.js";
import { isOpen, pairingOf } from "./words.js";

/** @import { Feed } from "./feed.js" */

/** @param {Feed} feed @param {EventView} view */
export function ownPlaces(feed, view) {
  const own = view.players.filter(({ id, withdrawn }) => !withdrawn && devicePlayers.get(id));
  return view.is_over ? nothing : own.map(({ id }) => card(feed, view, id));
}

/** @param {Feed} feed @param {EventView} view */
export function enterButton(feed, { is_over, page, rated }) {
  const player = currentPlayer();
  const entrant = feed.entrants.get(player?.id ?? "");
  if (is_over || !(entrant ? entrant.withdrawn : page.takes_entries)) return nothing;
  const label = player
    ? t("event.enter_as", { name: player.name })
    : t(feed.key ? "event.enter_too" : "event.enter");
  const enter = () => asPlayer(() => feed.run(() => backend.enter(feed.id)));
  return html`<div class="entering">
    ${button("plus", label, enter, { look: feed.key ? "" : "primary large", action: "enter" })}
    ${rated ? html`<p class="aside">${t("event.rated_hint")}</p>` : nothing}
  </div>`;
}

/** @param {Feed} feed @param {EventView} view @param {string} player */
function card(feed, view, player) {
  const pairing = pairingOf(view, player);
  const token = devicePlayers.get(player)?.token ?? "";
  const leave = () =>
    askToWithdraw(feed, player, () => feed.run(() => backend.withdraw(feed.id, token, player)));
  const isOut = view.page.out.includes(player);
  return html`<section class="box own-place">
    <div class="heading">
      <h2><bdi>${feed.nameOf(player)}</bdi></h2>
      ${isOut ? nothing : button(null, t("event.withdraw"), leave, { action: "withdraw" })}
    </div>
    <p>${isOut ? t("event.you_are_out") : placeText(feed, view, player)}</p>
    ${pairing && isOpen(pairing) ? playButton(feed, view, pairing, player) : nothing}
  </section>`;
}

/** @param {Feed} feed @param {EventView} view @param {Pairing} pairing @param {string} player */
function playButton(feed, view, pairing, player) {
  if (!pairing.game) return keepScoreButton(feed, view, pairing);
  const play = () => {
    choosePlayer(player); // On a shared device, only the current player holds their seat.
    location.hash = `#/game/${pairing.game}`;
  };
  return button("play", t("event.play_game"), play, { look: "primary large", action: "play-game" });
}

/** @param {Feed} feed @param {EventView} view @param {string} player */
export function placeText(feed, view, player) {
  const pairing = pairingOf(view, player);
  if (!pairing) return t(view.rounds.length ? "event.you_sit_out" : "event.you_are_in");
  const { table, players } = pairing;
  if (players.length === 1) return t("event.your_bye");
  if (!isOpen(pairing)) return t("event.you_wait");
  const name = feed.nameOf(players[players[0] === player ? 1 : 0]);
  return t(players[0] === player ? "event.you_start" : "event.they_start", { table, name });
}

/** @param {Feed} feed @param {string} player @param {() => Promise<boolean>} withdraw */
export function askToWithdraw(feed, player, withdraw) {
  const confirm = async () => (await withdraw()) && closeDialog();
  askFirst({
    title: feed.nameOf(player),
    text: t(feed.view?.rounds.length ? "event.withdraw_text" : "event.strike_text"),
    no: t("club.cancel"),
    yes: button(null, t("event.withdraw_yes"), confirm, { look: "danger", action: "yes" }),
  });
}
