/** Waiting for a quick pairing. The server forgets a seeker who stops asking. */

import { asPlayer } from "../club/signing-in.js";
import { Failure, passes } from "../core/failure.js";
import { t } from "../core/i18n.js";
import { html } from "../core/lit.js";
import { currentPlayer } from "../core/players.js";
import { redraw } from "../core/redraw.js";
import { playSound } from "../core/sound.js";
import { paceText } from "../game/pace.js";
import { alertOnce } from "../social/alerts.js";
import { button } from "../ui/controls.js";
import { attempt } from "../ui/notice.js";
import * as backend from "./backend.js";

const ASK_EVERY_MS = 1500;

export class Seeking {
  /** Empty unless the player waits. */
  #pace = "";
  /** Each seek starts once the one before is withdrawn. @type {Promise<unknown>} */
  #turn = Promise.resolve();
  #wake = () => {};

  stop() {
    this.#pace = "";
    this.#wake();
  }

  /** @param {Pool[]} pools */
  render(pools) {
    const status = this.#pace ? t("seek.waiting") : t("seek.about");
    return html`<section class="box seek">
      <h2>${t("seek.title")}</h2>
      <div class="pools">${pools.map((pool) => this.#poolButton(pool))}</div>
      <p class=${this.#pace ? "seeking" : "aside"} role="status">${status}</p>
      ${this.#pace ? button("close", t("seek.stop"), () => this.stop(), { action: "stop" }) : null}
    </section>`;
  }

  /** @param {Pool} pool */
  #poolButton(pool) {
    const { clock_seconds, increment_seconds: seconds } = pool;
    const isOn = this.#pace === pool.pace;
    const press = () => (isOn ? this.stop() : asPlayer(() => this.#start(pool.pace)));
    const waiting = pool.waiting && !isOn ? t("seek.others", { count: pool.waiting }) : "";
    return html`<button
      type="button"
      class="button pool"
      data-action="seek-${pool.pace}"
      aria-pressed=${isOn}
      @click=${press}
    >
      <b>${t(`seek.${pool.pace}`)}</b><small>${paceText({ clock_seconds })}</small
      ><small>${t("pace.increment", { seconds })}</small><small>${waiting}</small>
    </button>`;
  }

  /** @param {string} pace */
  #start(pace) {
    this.#pace = pace;
    this.#wake();
    this.#turn = this.#turn.then(() => attempt(() => this.#seek(pace)));
    redraw();
  }

  /** @param {string} pace */
  async #seek(pace) {
    const token = currentPlayer()?.token;
    if (!token || this.#pace !== pace) return;
    try {
      let state = await backend.seek(token, pace);
      while (state.is_seeking && this.#pace === pace) {
        await this.#pause();
        // A pairing may have come first, and then the rival is already at the table.
        if (this.#pace !== pace) state = await backend.stopSeeking(token);
        else state = (await backend.seekOn(token).catch(unlessPassing)) ?? state;
      }
      if (state.is_seeking) state = await backend.stopSeeking(token);
      if (state.game) this.#enter(state.game);
    } finally {
      if (this.#pace === pace) this.#pace = "";
    }
  }

  /** @returns {Promise<void>} */
  #pause() {
    return new Promise((resolve) => setTimeout((this.#wake = resolve), ASK_EVERY_MS));
  }

  /** @param {string} id */
  #enter(id) {
    this.#pace = "";
    location.hash = `#/game/${id}`;
    playSound("turn");
    alertOnce(id, "paired", t("seek.found"), t("terms.rated"));
  }
}

/** A lost connection does not end the wait. @param {unknown} failure */
function unlessPassing(failure) {
  if (failure instanceof Failure && passes(failure.code)) return null;
  throw failure;
}
