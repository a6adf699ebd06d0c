/** Tells what has just happened: by sound, to a screen reader, and one scoring at a time. */

import { expansions } from "../core/expansions.js";
import { t } from "../core/i18n.js";
import { redraw } from "../core/redraw.js";
import { pace } from "../core/settings.js";
import { playSound } from "../core/sound.js";
import { announce } from "../ui/announce.js";
import { FINISHABLE, entriesOf, entryOf, isTold, spokenText, withoutPoints } from "./entries.js";
import { nameOf } from "./words.js";

/** @import { Entry } from "./entries.js" */

const MOMENT_MS = 1900;
const FINAL_MOMENT_MS = 2600;
/** The expansions' stages follow, in the order of their entries. */
const FIRST_STAGES = ["unfinished", "field"];

/** Its stage of the final scoring. @param {Entry} entry */
export const stageOf = ({ subject }) => (FINISHABLE.includes(subject) ? "unfinished" : subject);

/** @param {Entry} entry */
function rankOf(entry) {
  if (!entry.final) return -1;
  const rank = FIRST_STAGES.indexOf(stageOf(entry));
  return rank < 0 ? FIRST_STAGES.length : rank;
}

/** Whether a view carries on from an earlier one, with nothing taken back. @param {View} view @param {View} before */
export const follows = (view, before) =>
  before.moves.every((move, index) => view.moves[index] === move) &&
  before.page.board.every((tile, index) => view.page.board[index][2] === tile[2]);

export class Narrator {
  /** The entry being told. @type {Entry | null} */
  moment = null;
  /** @type {Entry[]} */
  #queue = [];
  /** @type {View | undefined} */
  #view;
  #timer = 0;
  #listener;

  /** @param {{ moment(entry: Entry): void, event(event: Entry): void, done(): void }} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** What is still to be told. */
  get untold() {
    return this.#queue;
  }

  /** What is being told, and what is still to be. */
  get telling() {
    return this.moment ? [this.moment, ...this.untold] : this.untold;
  }

  /** The scores, without the points that are still to be told. @param {View} view */
  scores(view) {
    return withoutPoints(view.scores, this.untold);
  }

  /** @param {Entry} entry */
  hasTold(entry) {
    return !this.untold.some(({ index }) => index === entry.index);
  }

  /** @param {View} view @param {View} before */
  tell(view, before) {
    if (!follows(view, before)) {
      this.stop();
      announce(t("say.undone"));
      return;
    }
    this.#view = view;
    const isNew = (/** @type {Entry} */ { index }) => index >= before.page.events.length;
    const entries = entriesOf(view.page).filter(isNew);
    const events = view.page.events.map(entryOf).filter(isNew);
    speak(
      entries.filter(({ final }) => !final),
      events,
      view,
    );
    for (const kind of new Set(entries.map(({ kind }) => kind)))
      if (kind !== "score") playSound(kind);
    for (const event of events) this.#listener.event(event);

    const moments = entries.filter(isTold);
    if (!moments.length) return;
    if (!pace()) this.stop();
    this.#queue.push(...moments.sort((a, b) => rankOf(a) - rankOf(b)));
    if (!this.moment) this.next();
  }

  next() {
    clearTimeout(this.#timer);
    this.moment = this.#queue.shift() ?? null;
    redraw();
    if (!this.moment) return this.#listener.done();
    if (this.moment.kind === "score") playSound("score");
    if (this.moment.final && this.#view) announce(spokenText(this.moment, this.#view));
    this.#listener.moment(this.moment);
    const usual = this.moment.final ? FINAL_MOMENT_MS : MOMENT_MS;
    this.#timer = setTimeout(() => this.next(), usual * (pace() || 1));
  }

  skip() {
    this.#queue = [];
    this.next();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#queue = [];
    this.moment = null;
  }
}

/** @param {Entry[]} entries @param {Entry[]} events @param {View} view */
function speak(entries, events, view) {
  const { seats, rules } = view.page;
  for (const entry of entries) announce(spokenText(entry, view));
  for (const text of expansions(rules).flatMap((one) => one.say?.(events, view) ?? []))
    announce(text);
  if (!view.is_over && entries.some(({ points }) => points)) {
    const scores = view.scores.map((score, player) => `${nameOf(seats, player)} ${score}`);
    announce(t("say.scores", { scores: scores.join(", ") }));
  }
}
