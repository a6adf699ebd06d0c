/** A narrator for people who move real markers: nothing passes until they ask for the next. */

import { playSound } from "../core/sound.js";
import { entriesOf, spokenText } from "../game/entries.js";
import { Narrator } from "../game/narrator.js";
import { announce } from "../ui/announce.js";

/** @import { Entry } from "../game/entries.js" */

export class Tally extends Narrator {
  /** The final scoring, while it is gone through. @type {Entry[] | null} */
  steps = null;
  /** Before the first step comes the last turn's own scoring. */
  step = -1;
  #table;

  /** @param {import("../table/table.js").Table} table */
  constructor(table) {
    super({ moment: () => {}, event: (event) => table.animate(event), done: () => {} });
    this.#table = table;
  }

  /** A turn's scorings stay on show together, in the report. */
  next() {
    playSound("score");
    this.stop();
  }

  stop() {
    super.stop();
    this.steps = null;
    this.#table.board.subject = [];
  }

  /** @param {number} step */
  goTo(step) {
    const table = this.#table;
    const steps = entriesOf(table.view.page).filter(({ final }) => final);
    this.step = Math.max(step, -1);
    this.steps = step < steps.length ? steps : null;
    this.moment = steps[step] ?? null;
    table.inspector.clear();
    table.board.subject = this.moment ? table.spotlight : [];
    table.show({ ...table.view }, null); // A new object has the scores drawn again.
    if (this.moment) announce(spokenText(this.moment, table.view));
  }

  get untold() {
    return this.steps?.slice(this.step + 1) ?? [];
  }
}
