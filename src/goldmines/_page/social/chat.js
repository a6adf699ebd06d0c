/** The players' chat, as a tab of the panel. A new line also shows over the board for a moment. */

import * as backend from "../core/backend.js";
import { t } from "../core/i18n.js";
import { html, keyed, live, nothing } from "../core/lit.js";
import { act, redraw } from "../core/redraw.js";
import { savedGame } from "../core/saved-games.js";
import { nameOf } from "../game/words.js";
import { announce } from "../ui/announce.js";
import { seatPicture } from "../ui/art.js";
import { valueOf } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { markSeen } from "./news.js";

const ON_SHOW_MS = 6000;

export class Chat {
  /** The number of the last line that has been read. */
  #read;
  #draft = "";
  /** @type {ChatLine | undefined} */
  #onShow;
  #timer = 0;
  #social;

  /** @param {import("./social.js").Social} social */
  constructor(social) {
    this.#social = social;
    this.#read = savedGame(social.session.id)?.seen?.chat ?? 0;
  }

  /** Whoever has answered has read what came before. */
  get unread() {
    const { session } = this.#social;
    const said = session.latest?.page.last_said;
    return Boolean(said && said[0] > this.#read && !session.holds(said[1]));
  }

  markRead() {
    const { id, latest } = this.#social.session;
    this.#read = latest?.page.last_said?.[0] ?? 0;
    markSeen(id, { chat: this.#read });
  }

  /** @param {PageView} page @param {PageView} before */
  hear({ chat, seats }, before) {
    const lastHeard = before.chat.at(-1)?.[0] ?? 0;
    for (const line of chat) {
      const [number, seat, text] = line;
      if (number <= lastHeard || this.#social.session.holds(seat)) continue;
      announce(`${nameOf(seats, seat)}: ${text}`);
      this.#onShow = line;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(
        act(() => (this.#onShow = undefined)),
        ON_SHOW_MS,
      );
    }
  }

  /** @param {Seat[]} seats */
  card(seats) {
    const line = this.#onShow;
    return line ? keyed(line, html`<p class="card said">${said(line, seats)}</p>`) : nothing;
  }

  /** @param {PageView} page */
  tab({ chat, seats }) {
    return html`${this.#social.session.heldSeats.length ? this.#form() : nothing}
    ${chat.length
      ? html`<ol class="chat">
          ${chat.toReversed().map((line) => html`<li class="said">${said(line, seats)}</li>`)}
        </ol>`
      : html`<p class="empty">${t("chat.empty")}</p>`}`;
  }

  #form() {
    return html`<form class="chat-form" @submit=${this.#send}>
      <input
        type="text"
        name="chat"
        aria-label=${t("chat.line")}
        placeholder=${t("chat.line")}
        autocomplete="off"
        enterkeyhint="send"
        maxlength=${this.#social.limits?.chat_length ?? nothing}
        .value=${live(this.#draft)}
        @input=${(/** @type {Event} */ event) => (this.#draft = valueOf(event))}
      />
      <button class="button round" data-action="say" title=${t("chat.send")}>
        ${icon("next")}<span>${t("chat.send")}</span>
      </button>
    </form>`;
  }

  #send = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const text = this.#draft.trim();
    if (!text) return;
    this.#draft = "";
    redraw();
    if (!(await this.#social.session.ask(backend.say, text))) this.#draft ||= text;
    redraw();
  };
}

/** @param {ChatLine} line @param {Seat[]} seats */
const said = ([, seat, text], seats) =>
  html`${seatPicture(seats[seat])}<span
      ><bdi class="who">${nameOf(seats, seat)}</bdi> <bdi>${text}</bdi></span
    >`;
