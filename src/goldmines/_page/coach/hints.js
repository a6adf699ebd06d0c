/** Hints in play. One goes on until chance or another player decides, and picks each move in its time. */

import * as backend from "../core/backend.js";
import { catalogue } from "../core/catalogue.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { redraw } from "../core/redraw.js";
import { announce } from "../ui/announce.js";
import { iconButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { attempt } from "../ui/notice.js";
import { reasonText, turnText } from "./words.js";

export class Hints {
  /** With the view that it was given on. @type {(Advice & { view: View }) | null} */
  #advice = null;
  #asking = false;
  #table;
  #session;

  /** @param {import("../table/table.js").Table} table @param {Mover} session */
  constructor(table, session) {
    this.#table = table;
    this.#session = session;
  }

  /** Call this with each new view. The hint lasts while the player follows it. */
  follow() {
    if (this.#stepsLeft().length) this.#pickNext();
    else this.#advice = null;
  }

  async ask() {
    const { view, choice } = this.#table;
    if (!choice || this.#asking) return;
    if (!this.#advice) {
      this.#asking = true;
      redraw();
      const token = this.#session.tokens[view.to_move];
      const ask = () => backend.hint(view.page.id, token, view.version);
      const advice = await attempt(ask, "failed.hint");
      this.#asking = false;
      if (!advice || view.version !== this.#table.view.version) return;
      this.#advice = { ...advice, view };
    }
    this.#pickNext();
    announce(this.#lines().join(" "));
    redraw();
  }

  button() {
    const off = !this.#table.choice || this.#asking;
    return iconButton("hint", t("coach.hint"), () => this.ask(), { off, shortcut: "H" });
  }

  card() {
    if (!this.#asking && !(this.#advice && this.#table.choice)) return nothing;
    const [first, ...reasons] = this.#asking ? [t("coach.thinking")] : this.#lines();
    return html`<div class="card lesson hint">
      ${icon("hint")}
      <span class="words"><b>${first}</b> <span>${reasons.join(" ")}</span></span>
    </div>`;
  }

  #lines() {
    const { seats } = this.#table.view.page;
    const { reasons = [], view } = this.#advice ?? {};
    const why = reasons.map((reason) => reasonText(reason, view?.to_move ?? 0, seats));
    if (!catalogue.compiled) why.push(t("weakened.hint"));
    return [`${turnText(this.#stepsLeft(), seats)}.`, ...why];
  }

  #stepsLeft() {
    const [advice, { view }] = [this.#advice, this.#table];
    if (!advice) return [];
    const planned = [...advice.view.moves, ...advice.steps.map(({ move }) => move)];
    const made = view.moves.length;
    const isFollowed =
      made >= advice.view.moves.length &&
      view.tile === advice.view.tile &&
      view.moves.every((move, index) => move === planned[index]);
    return isFollowed ? advice.steps.slice(made - advice.view.moves.length) : [];
  }

  #pickNext() {
    const [{ choice }, [next]] = [this.#table, this.#stepsLeft()];
    if (!choice) return;
    choice.offer(next?.move);
    this.#table.showPick();
  }
}
