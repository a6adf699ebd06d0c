/** Entering a game by keyboard. Keys pressed ahead of the server's answer wait their turn. */

import { ARROWS } from "../board/board.js";
import { stepPick, turnPick } from "../table/keys.js";
import { dialogIsOpen } from "../ui/dialog.js";
import { stepFinale } from "./finale.js";

/** @import { KeptTable } from "./kept-table.js" */
/** @import { Picker } from "./picker.js" */

const UNDO = "Control+Z";
const NAMED = ["Enter", "Escape", "Backspace", UNDO, ...Object.keys(ARROWS)];

export class Keys {
  /** Whether the keyboard was used more lately than a finger or a mouse. */
  inUse = false;
  /** @type {string[]} */
  #waiting = [];
  #screen;
  #listening = new AbortController();

  /** @param {{ table: KeptTable | null, picker: Picker | null }} screen */
  constructor(screen) {
    this.#screen = screen;
    const { signal } = this.#listening;
    addEventListener("keydown", this.#withControl, { signal });
    addEventListener("pointerdown", () => (this.inUse = false), { signal });
  }

  close() {
    this.#listening.abort();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const { table } = this.#screen;
    const { key, shiftKey, repeat } = event;
    const target = /** @type {Element} */ (event.target);
    this.inUse = true;
    // The panel's tabs and lists keep their own arrow keys, and a button keeps Enter and Space.
    if (!table || (key in ARROWS && target.closest(".panel"))) return;
    if ((key === "Enter" || key === " ") && target.closest("button, a, .panel")) return;
    if (key.length > 1 && !NAMED.includes(key)) return;
    const picking = table.view.phase === "draw" && table.choice && /^\w$/.test(key);
    const inField = target.matches("[name=tile]");
    const isText = inField || picking || (table.keeper.busy && key.length === 1);
    if (!table.keeper.busy && inField && this.#edits(key, shiftKey)) return;
    const held = repeat && !(key in ARROWS); // A held key commits nothing.
    if ((!isText && table.board.key(event)) || held) return event.preventDefault();
    if (table.keeper.busy) this.#waiting.push(key);
    else if (!this.#press(key, target.matches(".board"))) return;
    event.preventDefault();
  }

  /** Presses the keys that came early, until one of them needs the server again. */
  catchUp() {
    const keeper = this.#screen.table?.keeper;
    if (dialogIsOpen()) this.forget();
    while (this.#waiting.length && keeper && !keeper.busy) {
      this.#press(/** @type {string} */ (this.#waiting.shift()), false);
    }
  }

  /** Keys that were pressed for a position that never came. */
  forget() {
    this.#waiting = [];
  }

  /** What the field itself does best. In typed moves the arrows move the caret. */
  #edits(/** @type {string} */ key, /** @type {boolean} */ shift) {
    const inMoves = this.#screen.picker?.text.includes(" ");
    return key.length === 1 || key === "Backspace" || (key in ARROWS && (inMoves || shift));
  }

  /** @param {KeyboardEvent} event */
  #withControl = (event) => {
    const { table, picker } = this.#screen;
    const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z";
    if (!table || !isUndo || dialogIsOpen()) return;
    if (picker?.text && !table.keeper.busy) return; // The field has an undo of its own.
    event.preventDefault();
    if (event.repeat) return;
    this.#waiting.push(UNDO);
    this.catchUp();
  };

  /** True if the key means something now. @param {string} key @param {boolean} onBoard */
  #press(key, onBoard) {
    const { table, picker } = this.#screen;
    if (!table || !picker) return false;
    const { choice, keeper, view, tally } = table;
    const letter = key.toLowerCase();
    const outcome = table.outcomes.find(({ number }) => String(number) === key);
    if (key === "Escape") escape(table, picker);
    else if (key === UNDO) table.undo();
    else if (view.phase === "draw" && choice) return pickByKey(table, picker, key, onBoard);
    else if (keeper.correction?.outcome) return false;
    else if (outcome) keeper.play(outcome.move);
    else if (letter === "u") table.undo();
    else if (tally.steps && key === "ArrowLeft") stepFinale(table, -1);
    else if (tally.steps && ["Enter", " ", "ArrowRight"].includes(key)) stepFinale(table, 1);
    else if (key in ARROWS) stepPick(table, key);
    else if (key === "Enter" || key === " ") table.confirm();
    else if (letter === "r") turn(table);
    else if (letter === "p" && choice?.canPass) keeper.play("pass");
    else return false;
    return true;
  }
}

/** @param {KeptTable} table @param {Picker} picker @param {string} key @param {boolean} onBoard */
function pickByKey(table, picker, key, onBoard) {
  if (key in ARROWS && onBoard) return (stepPick(table, key), true);
  if (key in ARROWS) picker.step(...ARROWS[key]);
  else if (key === "Backspace") picker.write(picker.text.slice(0, -1));
  else if (key !== "Enter") picker.write(picker.text + key);
  else if (!onBoard) picker.enter();
  if (!document.activeElement?.matches(".pictures") || !(key in ARROWS)) picker.focus();
  return true;
}

/** Turns the tile, laid or not. Once a spot is picked, changes the figure, or the ferry. @param {KeptTable} table */
function turn(table) {
  const { choice, view, position, keeper } = table;
  const { rotations } = position;
  if (choice?.isOfTile || choice?.picked?.spot || view.phase === "ferry") turnPick(table);
  else if (rotations.length > 1) {
    const now = rotations.findIndex(({ rotation }) => rotation === view.page.board.at(-1)?.[3]);
    keeper.relay(rotations[(now + 1) % rotations.length].move);
  }
}

/** Lets go of one thing at a time. @param {KeptTable} table @param {Picker} picker */
function escape(table, picker) {
  const holds = table.hasPick || table.panel.open;
  if (picker.text) picker.write("");
  else if (!holds && table.keeper.correction) table.keeper.correction.cancel();
  table.panel.open = false;
  table.dropPick();
}
