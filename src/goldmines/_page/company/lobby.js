/** A game that waits for its players: who is there, the link for the others, and a seat to take. */

import { request } from "../core/api.js";
import { catalogue } from "../core/catalogue.js";
import { counted, t } from "../core/i18n.js";
import { html, live, nothing } from "../core/lit.js";
import { act } from "../core/redraw.js";
import { forgetGame, saveSeat } from "../core/saved-games.js";
import { recall, remember } from "../core/storage.js";
import { deleteGame } from "../game/actions.js";
import { rulesText } from "../game/rules-in-force.js";
import { botChoices, nameOf } from "../game/words.js";
import { seatPicture } from "../ui/art.js";
import { button, segmented, select, valueOf } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { attempt } from "../ui/notice.js";
import { pageBar } from "../ui/page-bar.js";
import { languageSwitch } from "../ui/preferences.js";
import { alertSwitch } from "./alerts.js";
import { presenceMark } from "./marks.js";
import { seatLinkButtons } from "./menus.js";
import { SharedLink } from "./share.js";

/** @import { Company } from "./company.js" */

const TOKEN_BYTES = 20;

export class Lobby {
  #name = recall("player", { name: "" }).name;
  #colour = -1;
  /** @type {SharedLink | undefined} */
  #link;
  #company;

  /** @param {Company} company */
  constructor(company) {
    this.#company = company;
    this.#finishJoining();
  }

  /** @param {View} view */
  render({ page, open_seats }) {
    const { session } = this.#company;
    const isSeated = session.heldSeats.length > 0;
    return html`<main class="page setup lobby" data-game=${page.id}>
      ${pageBar(t(isSeated ? "lobby.waiting" : "lobby.invited"))}
      ${session.connection.lost
        ? html`<p class="card lost" role="alert">${t("game.lost")}</p>`
        : nothing}
      <div class="boxes">
        ${isSeated ? this.#invitation() : this.#joinForm(page.seats, open_seats[0])}
        <section class="box">
          <h2>${t("players.title")}</h2>
          <ol class="seats">
            ${page.seats.map(
              (seat, player) =>
                html`<li class="opened-seat ${seat.open ? "vacant" : ""}">
                  ${seatPicture(seat)}<bdi>${nameOf(page.seats, player)}</bdi>
                  ${presenceMark(session, player)}
                  ${isSeated && player === open_seats[0] ? this.#botSelect() : nothing}
                </li>`,
            )}
          </ol>
          <p class="aside">${termsText(page)}</p>
          ${isSeated ? this.#seatedButtons(page) : languageSwitch()}
        </section>
      </div>
    </main>`;
  }

  #invitation() {
    this.#link ??= new SharedLink(`#/game/${this.#company.session.id}`);
    return html`<section class="box">
      <h2>${t("lobby.invite")}</h2>
      <p>${t("lobby.invite_hint")}</p>
      ${this.#link.render()}
    </section>`;
  }

  #botSelect() {
    return select("bot", t("lobby.bot"), [["", t("lobby.bot")], ...botChoices()], "", (bot) =>
      this.#company.session.ask("POST", "bots", { bot }),
    );
  }

  /** @param {PageView} page */
  #seatedButtons({ id, seats }) {
    const { session } = this.#company;
    const isAlone = seats.every(({ bot, open }, seat) => bot || open || session.holds(seat));
    const leave = async () => {
      if (isAlone) await deleteGame(id);
      else if (await session.ask("DELETE", "seat")) forgetGame(id);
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
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      attempt(() => this.#join(colour), "failed.join");
    };
    return html`<form class="box join" @submit=${submit}>
      <h2>${t("lobby.join")}</h2>
      <label
        ><b>${t("lobby.name")}</b>
        <input
          type="text"
          name="name"
          autocomplete="nickname"
          placeholder=${t(`colour.${colour}`)}
          maxlength=${this.#company.limits?.name_length ?? nothing}
          .value=${live(this.#name)}
          @input=${act((event) => (this.#name = valueOf(event)))}
      /></label>
      ${segmented(
        "colours",
        t("lobby.colour"),
        choices,
        String(colour),
        (chosen) => (this.#colour = Number(chosen)),
      )}
      <button class="button primary large" data-action="join">
        ${icon("play")}<span>${t("lobby.sit")}</span>
      </button>
      <p class="aside">${t("lobby.watch")}</p>
    </form>`;
  }

  /** The token is made and kept here first, so that a lost answer loses no seat. @param {number} colour */
  async #join(colour) {
    const { session } = this.#company;
    const token = pendingTokens()[session.id] ?? newToken();
    remember("joining", { ...pendingTokens(), [session.id]: token });
    const name = this.#name.trim();
    remember("player", { name });
    const body = { token, colour, name: name || null };
    this.#seated(await request("POST", `/page/games/${session.id}/seat`, { body }), token);
  }

  /** The server may have given a seat whose answer never came. */
  async #finishJoining() {
    const { id } = this.#company.session;
    const token = pendingTokens()[id];
    if (!token) return;
    const place = await request("GET", `/page/games/${id}/seat`, { token }).catch(() => null);
    if (place) this.#seated(place, token);
  }

  /** @param {View} view @param {View | null} before */
  hear(view, before) {
    if (before?.open_seats.length && view.version > before.version) this.#finishJoining();
  }

  /** @param {SeatPlace} place @param {string} token */
  #seated(place, token) {
    const { session } = this.#company;
    const pending = pendingTokens();
    delete pending[session.id];
    saveSeat(session.id, place, token);
    remember("joining", pending);
    session.reseat();
  }
}

const pendingTokens = () => recall("joining", /** @type {Record<string, string>} */ ({}));

function newToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(TOKEN_BYTES));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** What a guest agrees to. @param {PageView} page */
function termsText({ rules, options }) {
  const { clock_seconds, out_of_time, slow, undo, hints } = options;
  const minutes = clock_seconds && counted("minutes", Math.ceil(clock_seconds / 60));
  return [
    rulesText(rules),
    minutes ? t("pace.clock", { minutes }) : t(slow ? "pace.slow" : "pace.live"),
    minutes && t(`terms.${out_of_time}`),
    undo || t("terms.no_undo"),
    hints && t("terms.hints"),
  ]
    .filter((part) => typeof part === "string")
    .join(" · ");
}
