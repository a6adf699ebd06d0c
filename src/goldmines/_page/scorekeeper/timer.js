/** What the scorekeeper shows of its clock: each player's time, and the buttons that stop it. */

import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { redraw } from "../core/redraw.js";
import { playSound } from "../core/sound.js";
import { paceText } from "../game/pace.js";
import { nameOf } from "../game/words.js";
import { clockRows } from "../setup/time.js";
import { clockFace } from "../social/marks.js";
import { announce } from "../ui/announce.js";
import { button } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { following, newClock, paused, running, secondsLeft } from "./clock.js";

const TICK_MS = 200;

export class Timer {
  #keeper;
  #ticker;
  #drawn = "";

  /** @param {import("./keeper.js").Keeper} keeper */
  constructor(keeper) {
    this.#keeper = keeper;
    this.#ticker = setInterval(() => this.#tick(), TICK_MS);
  }

  close() {
    clearInterval(this.#ticker);
  }

  /** Changes whenever the players' marks would look different. */
  get state() {
    const { clock } = this.#keeper;
    return clock ? JSON.stringify([secondsLeft(clock, clock.seat), clock]) : "";
  }

  /** @param {number} seat */
  mark(seat) {
    const { clock } = this.#keeper;
    if (!clock) return nothing;
    return clockFace(secondsLeft(clock, seat), clock.since !== null && clock.seat === seat);
  }

  /** For the dock. One button does both, so that it keeps the focus. */
  pauseButton() {
    const { clock, correction } = this.#keeper;
    if (!clock || correction) return nothing;
    const isPaused = clock.since === null;
    const flip = () => this.#keeper.setClock(isPaused ? running(clock) : paused(clock));
    const label = t(isPaused ? "keeper.clock.start" : "keeper.clock.pause");
    const look = isPaused ? "round primary" : "round";
    return button(isPaused ? "play" : "pause", label, flip, { look, action: "pause" });
  }

  /** Remarks for under the bar. */
  get asides() {
    const { clock, position } = this.#keeper;
    return clock?.since === null && !position?.view.is_over ? [t("keeper.clock.paused")] : [];
  }

  /** For the settings. */
  settingsButton() {
    const view = this.#keeper.position?.view;
    if (!view || view.is_over || this.#keeper.correction) return nothing;
    return button("replay", t("keeper.clock.set"), () => this.#openSetting(view), {
      action: "set-clock",
    });
  }

  /** @param {View} view */
  #openSetting(view) {
    const { clock_seconds = null, increment_seconds = 0 } = this.#keeper.clock ?? {};
    const allowance = { clock_seconds, increment_seconds };
    const apply = () => {
      const clock = newClock(allowance, view.page.turn);
      this.#keeper.setClock(clock && following(clock, view));
      closeDialog();
      announce(paceText(allowance));
    };
    openDialog({
      name: "question",
      title: () => t("keeper.clock.set"),
      body: () =>
        html`${clockRows(allowance)}
          <p class="aside">${t("keeper.clock.set_hint")}</p>`,
      foot: () => [
        button(null, t("keeper.cancel"), closeDialog),
        button("confirm", t("do.confirm"), apply, { look: "primary" }),
      ],
    });
  }

  #tick() {
    if (this.#drawn === this.state) return;
    this.#drawn = this.state;
    redraw();
    const { clock, position } = this.#keeper;
    if (!position || !clock?.since || secondsLeft(clock, clock.seat)) return;
    playSound("turn");
    announce(t("forfeit.time", { name: nameOf(position.view.page.seats, clock.seat) }));
  }
}
