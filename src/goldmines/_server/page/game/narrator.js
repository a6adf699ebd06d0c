/** Tells what has just happened: by sound, to a screen reader, and one scoring at a time. */

import { t } from "../core/i18n.js";
import { redraw } from "../core/redraw.js";
import { pace } from "../core/settings.js";
import { playSound } from "../core/sound.js";
import { announce } from "../ui/announce.js";
import { entriesOf, entryOf, spokenText } from "./entries.js";
import { nameOf } from "./words.js";

/** @import { Entry } from "./entries.js" */

const MOMENT_MS = 1900;
const FINAL_MOMENT_MS = 2600;
const WORTH_A_MOMENT = ["score", "discard", "goods", "extra_turn"];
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
  #untold = [];
  #timer = 0;
  #listener;

  /** @param {{ moment(entry: Entry): void, taken(take: Entry): void, done(): void }} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** Whether the final scoring is being walked through. */
  get inFinale() {
    return Boolean(this.moment?.final || this.#untold.at(-1)?.final);
  }

  /** The scores, without the points that are still to be told. @param {View} view */
  scores(view) {
    const scores = [...view.scores];
    for (const { player, points } of this.#untold) if (player !== null) scores[player] -= points;
    return scores;
  }

  /** @param {Entry} entry */
  hasTold(entry) {
    return !this.#untold.some(({ index }) => index === entry.index);
  }

  /** @param {View} view @param {View} before */
  tell(view, before) {
    if (!follows(view, before)) {
      this.stop();
      announce(t("say.undone"));
      return;
    }
    const { events, seats } = view.page;
    const isNew = (/** @type {Entry} */ { index }) => index >= before.page.events.length;
    const entries = entriesOf(events).filter(isNew);
    for (const entry of entries.filter(({ final }) => !final)) announce(spokenText(entry, view));
    for (const kind of new Set(entries.map(({ kind }) => kind))) kind === "score" || playSound(kind);
    for (const take of events.map(entryOf).filter((entry) => isNew(entry) && entry.kind === "take")) {
      announce(t("say.take", { name: nameOf(seats, take.player ?? 0) }));
      this.#listener.taken(take);
    }

    const moments = entries.filter(({ kind }) => WORTH_A_MOMENT.includes(kind));
    if (!moments.length) return;
    const order = (/** @type {Entry} */ e) => (e.final ? FINAL_STAGES.indexOf(stageOf(e)) : -1);
    if (!pace()) this.stop();
    this.#untold.push(...moments.sort((a, b) => order(a) - order(b)));
    if (!this.moment) this.next();
  }

  next() {
    clearTimeout(this.#timer);
    this.moment = this.#untold.shift() ?? null;
    redraw();
    if (!this.moment) return this.#listener.done();
    if (this.moment.kind === "score") playSound("score");
    this.#listener.moment(this.moment);
    const usual = this.moment.final ? FINAL_MOMENT_MS : MOMENT_MS;
    this.#timer = setTimeout(() => this.next(), usual * (pace() || 1));
  }

  skip() {
    this.#untold = [];
    this.next();
  }

  stop() {
    clearTimeout(this.#timer);
    this.#untold = [];
    this.moment = null;
  }
}
