/** A game that waits for its players: who is there, the link for the others, and a seat to take. */

import * as backend from "../core/backend.js";
import { catalogue } from "../core/catalogue.js";
import { t } from "../core/i18n.js";
import { html, live, nothing } from "../core/lit.js";
import { currentPlayer } from "../core/players.js";
import { act } from "../core/redraw.js";
import { forgetGame, newToken, saveSeat } from "../core/saved-games.js";
import { StoredList, recall, remember } from "../core/storage.js";
import { deleteGame } from "../game/actions.js";
import { hasNamesake } from "../game/namesakes.js";
import { paceText } from "../game/pace.js";
import { rulesText } from "../game/rules-in-force.js";
import { botChoices, nameOf } from "../game/words.js";
import { seatPicture } from "../ui/art.js";
import { button, iconButton, onSingleTap, segmented, select, valueOf } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { attempt } from "../ui/notice.js";
import { pageBar } from "../ui/page-bar.js";
import { languageSwitch } from "../ui/preferences.js";
import { alertSwitch } from "./alerts.js";
import { presenceMark } from "./marks.js";
import { askToRemove, isHost, removableBy, removalLabel, seatLinkButtons } from "./menus.js";
import { SharedLink } from "./share.js";

/** @import { Social } from "./social.js" */

export class Lobby {
  #player = currentPlayer();
  #name = (this.#player ?? recall("player", { name: "" })).name;
  #colour = -1;
  #bot = "medium";
  /** @type {SharedLink | undefined} */
  #link;
  #social;

  /** @param {Social} social */
  constructor(social) {
    this.#social = social;
    this.#finishJoining();
  }

  /** @param {View} view */
  render({ page, open_seats }) {
    const { session, club } = this.#social;
    const latest = session.latest?.page ?? page;
    const isSeated = session.heldSeats.length > 0;
    return html`<main class="page setup lobby" data-game=${page.id}>
      ${pageBar(t(isSeated ? "lobby.waiting" : "lobby.invited"))}
      ${session.connection.lost
        ? html`<p class="card lost" role="alert">${t("game.lost")}</p>`
        : nothing}
      <div class="boxes">
        ${isSeated
          ? (club?.waiting(latest) ?? this.#invitation())
          : (club?.joinForm(latest) ?? this.#joinForm(page.seats, open_seats[0]))}
        <section class="box">
          <h2>${t("players.title")}</h2>
          <ol class="seats">
            ${page.seats.map(
              (seat, player) =>
                html`<li class="opened-seat ${seat.open ? "vacant" : ""}">
                  ${seatPicture(seat)}<bdi>${nameOf(page.seats, player)}</bdi>
                  ${presenceMark(session, player)} ${this.#removeButton(page.seats, player)}
                </li>`,
            )}
          </ol>
          ${isHost(session) && !page.options.rated ? this.#botRow() : nothing}
          <p class="aside">${termsText(page)}</p>
          ${isSeated ? this.#seatedButtons(page) : languageSwitch()}
        </section>
        ${this.#chat(latest, isSeated)}
      </div>
    </main>`;
  }

  /** @param {PageView} page */
  #chat(page, isSeated = false) {
    const { chat } = this.#social;
    if (!isSeated && !page.chat.length) return nothing;
    if (chat.unread && !document.hidden) chat.markRead();
    return html`<section class="box">
      <h2>${t("panel.chat")}</h2>
      ${chat.tab(page)}
    </section>`;
  }

  #invitation() {
    this.#link ??= new SharedLink(`#/game/${this.#social.session.id}`);
    return html`<section class="box">
      <h2>${t("lobby.invite")}</h2>
      <p>${t("lobby.invite_hint")}</p>
      ${this.#link.render()}
    </section>`;
  }

  /** Choosing a bot seats none: an arrow key in the list is a choice too. */
  #botRow() {
    const seatBot = () => this.#social.session.ask(backend.seatBot, this.#bot);
    return html`<div class="bot-row">
      ${select("bot", t("lobby.which_bot"), botChoices(), this.#bot, (bot) => (this.#bot = bot))}
      ${button("bot", t("lobby.bot"), onSingleTap(seatBot), { action: "seat-bot" })}
    </div>`;
  }

  /** @param {Seat[]} seats @param {number} seat */
  #removeButton(seats, seat) {
    const { session } = this.#social;
    if (!removableBy(session).includes(seat)) return nothing;
    const remove = () =>
      seats[seat].bot ? session.ask(backend.removePlayer, seat) : askToRemove(session, seats, seat);
    return iconButton("close", removalLabel(seats, seat), remove, { action: "remove" });
  }

  /** @param {PageView} page */
  #seatedButtons({ id, seats }) {
    const { session } = this.#social;
    const isAlone = seats.every(({ bot, open }, seat) => bot || open || session.holds(seat));
    const leave = async () => {
      if (isAlone) await deleteGame(id);
      else if (await session.ask(backend.standUp)) forgetGame(id);
      else return;
      location.hash = "#/";
    };
    return html`${alertSwitch()} ${seatLinkButtons(session)}
    ${button("close", t(isAlone ? "lobby.cancel" : "lobby.leave"), () => attempt(leave), {
      action: "leave",
    })}`;
  }

  /** @param {Seat[]} seats @param {number} next */
  #joinForm(seats, next) {
    const free = [...catalogue.art.colours.keys()].filter((colour) =>
      seats.every((seat) => seat.open || seat.colour !== colour),
    );
    const colour = free.includes(this.#colour) ? this.#colour : seats[next].colour;
    /** @type {[string, unknown][]} */
    const choices = free.map((colour) => [
      String(colour),
      html`${seatPicture({ name: null, bot: null, colour })}<span class="unseen"
          >${t(`colour.${colour}`)}</span
        >`,
    ]);
    const guest = { name: this.#name, bot: null, colour };
    const isNameTaken = !this.#player && hasNamesake(seats.with(next, guest), next);
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (!isNameTaken) attempt(() => this.#join(colour), "failed.join");
    };
    return html`<form class="box join" @submit=${submit}>
      <h2>${t("lobby.join")}</h2>
      ${this.#social.session.wasUnseated
        ? html`<p role="status">${t("lobby.unseated")}</p>`
        : nothing}
      <label
        ><b>${t("lobby.name")}</b>
        <input
          type="text"
          name="name"
          autocomplete="nickname"
          ?readonly=${this.#player}
          aria-invalid=${isNameTaken}
          placeholder=${t(`colour.${colour}`)}
          maxlength=${this.#social.limits?.name_length ?? nothing}
          .value=${live(this.#name)}
          @input=${act((event) => (this.#name = valueOf(event)))}
      /></label>
      ${isNameTaken ? html`<p class="fault" role="alert">${t("error.name_taken")}</p>` : nothing}
      ${segmented(
        "colours",
        t("lobby.colour"),
        choices,
        String(colour),
        (chosen) => (this.#colour = Number(chosen)),
      )}
      <button class="button primary large" data-action="join" aria-disabled=${isNameTaken}>
        ${icon("play")}<span>${t("lobby.sit")}</span>
      </button>
      <p class="aside">${t("lobby.watch")}</p>
    </form>`;
  }

  /** The token is made and kept here first, so that a lost answer loses no seat. @param {number} colour */
  async #join(colour) {
    const { session } = this.#social;
    const token = currentPlayer()?.token ?? pendingTokens.get(session.id) ?? newToken();
    if (!currentPlayer()) pendingTokens.set(session.id, token); // A view shows a player's seat.
    const name = this.#name.trim();
    if (!this.#player) remember("player", { name });
    const guest = { token, colour, name: name || null };
    this.#seated(await backend.sitDown(session.id, guest), token);
  }

  /** The server may have given a seat whose answer never came. */
  async #finishJoining() {
    const { id } = this.#social.session;
    const token = pendingTokens.get(id);
    if (!token) return;
    const place = await backend.findSeat(id, token).catch(() => null);
    if (place) this.#seated(place, token);
  }

  /** @param {View} view @param {View | null} before */
  hear(view, before) {
    if (before?.open_seats.length && view.version > before.version) this.#finishJoining();
  }

  /** @param {SeatPlace} place @param {string} token */
  #seated(place, token) {
    const { session } = this.#social;
    saveSeat(session.id, place, token);
    pendingTokens.delete(session.id);
    session.reseat();
  }
}

/** @type {StoredList<string>} */
const pendingTokens = new StoredList("joining");

/** What a guest agrees to. @param {PageView} page */
function termsText({ rules, options }) {
  const { clock_seconds, days_per_move, out_of_time, undo, hints, next_tile } = options;
  return [
    options.rated && t("terms.rated"),
    rulesText(rules),
    paceText(options),
    next_tile && t("terms.next_tile"),
    (clock_seconds ?? days_per_move) && t(`terms.${out_of_time}`),
    undo || t("terms.no_undo"),
    hints && t("terms.hints"),
  ]
    .filter((part) => typeof part === "string")
    .join(" · ");
}
