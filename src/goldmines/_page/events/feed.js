/** One event, kept up to date while a screen shows it. */

import { failureOf, passes } from "../core/failure.js";
import { t } from "../core/i18n.js";
import { redraw } from "../core/redraw.js";
import { attempt } from "../ui/notice.js";
import * as backend from "./backend.js";
import { eventKeys } from "./keys.js";

/** @import { Failure } from "../core/failure.js" */

const POLL_MS = 2000;

export class Feed {
  /** @type {EventView | null} */
  view = null;
  /** Why the last look failed. @type {Failure | null} */
  failure = null;
  /** @type {Map<string, Entrant>} */
  entrants = new Map();
  /** A change has been asked for, and what came of it is not shown yet. */
  isBusy = false;
  #closed = false;
  #changed;

  /** @param {string} id @param {(view: EventView, before: EventView) => unknown} [changed] */
  constructor(id, changed) {
    this.id = id;
    this.#changed = changed;
    this.#poll();
  }

  /** The organiser's, if this browser holds it. */
  get key() {
    return eventKeys.get(this.id)?.token;
  }

  /** A failure that waiting will not mend. */
  get gone() {
    return this.failure && !passes(this.failure.code) ? this.failure : null;
  }

  /** @param {string} player */
  nameOf(player) {
    return this.entrants.get(player)?.name ?? t("event.deleted_player");
  }

  close() {
    this.#closed = true;
  }

  /** Reports a failure, and in any case shows what came of it. @param {() => Promise<unknown>} change */
  async run(change) {
    this.isBusy = true;
    const done = await attempt(() => change().then(() => true));
    await this.#look();
    this.isBusy = false;
    return Boolean(done);
  }

  /**
   * The same with the organiser's key, which is forgotten if it has been changed elsewhere.
   * @template {unknown[]} More
   * @param {backend.Change<More>} change @param {More} more
   */
  organise(change, ...more) {
    const key = this.key ?? "";
    return this.run(async () => {
      const failure = await failureOf(change(this.id, key, ...more));
      if (failure?.code === "not_the_organiser" && key === this.key) eventKeys.delete(this.id);
      if (failure) throw failure;
    });
  }

  async #poll() {
    while (!this.#closed) {
      if (!(this.view && document.hidden)) await this.#look();
      if (this.failure?.code === "event_not_found") return;
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  async #look() {
    const asked = backend.news(this.id, this.view?.page.revision);
    const [failure, failedBefore] = [await failureOf(asked), this.failure];
    const [view, before] = [failure ? null : await asked, this.view];
    if (this.#closed) return;
    this.failure = failure;
    if (view && view.page.revision > (before?.page.revision ?? -1)) {
      this.view = view;
      this.entrants = new Map(view.players.map((entrant) => [entrant.id, entrant]));
      if (before) this.#changed?.(view, before);
    }
    if (view || failure || failedBefore) redraw();
  }
}
