/** Tells what has just happened: by sound, to a screen reader, and one scoring at a time. */

import { counted, t } from "../core/i18n.js";
import { redraw } from "../core/redraw.js";
import { pace } from "../core/settings.js";
import { playSound } from "../core/sound.js";
import { announce } from "../ui/announce.js";
import { entriesOf, entryOf, spokenText, withoutPoints } from "./entries.js";
import { nameOf } from "./words.js";

/** @import { Entry } from "./entries.js" */

const MOMENT_MS = 1900;
const FINAL_MOMENT_MS = 2600;
const WORTH_A_MOMENT = ["score", "discard", "goods", "extra_turn", "leftover"];
const FINAL_STAGES = ["unfinished", "field", "goods", "gold"];

/** @param {Entry} entry */
export const stageOf = ({ subject }) => (FINAL_STAGES.includes(subject) ? subject : "unfinished");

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

  /** @param {string} kind */
  willTell(kind) {
    return [this.moment, ...this.untold].some((entry) => entry?.kind === kind);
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
    const takes = view.page.events
      .slice(before.page.events.length)
      .map(entryOf)
      .filter(({ kind }) => kind === "take");
    speak(
      entries.filter(({ final }) => !final),
      takes,
      view,
    );
    for (const kind of new Set(entries.map(({ kind }) => kind)))
      if (kind !== "score") playSound(kind);
    for (const take of takes) this.#listener.event(take);

    const moments = entries.filter(({ kind }) => WORTH_A_MOMENT.includes(kind));
    if (!moments.length) return;
    const order = (/** @type {Entry} */ e) => (e.final ? FINAL_STAGES.indexOf(stageOf(e)) : -1);
    if (!pace()) this.stop();
    this.#queue.push(...moments.sort((a, b) => order(a) - order(b)));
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

/** @param {Entry[]} entries @param {Entry[]} takes @param {View} view */
function speak(entries, takes, view) {
  const { seats } = view.page;
  for (const entry of entries) announce(spokenText(entry, view));
  for (const [player, nuggets] of view.gold.entries()) {
    if (!takes.some((take) => take.player === player)) continue;
    announce(t("say.take", { name: nameOf(seats, player), nuggets: counted("nuggets", nuggets) }));
  }
  if (!view.is_over && entries.some(({ points }) => points)) {
    const scores = view.scores.map((score, player) => `${nameOf(seats, player)} ${score}`);
    announce(t("say.scores", { scores: scores.join(", ") }));
  }
}
