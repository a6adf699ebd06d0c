/** Keeping the score of one game. */

import { t } from "../core/i18n.js";
import { redraw } from "../core/redraw.js";
import { byTouch } from "../core/settings.js";
import { backToEvent } from "../table/score-sheet.js";
import { announce } from "../ui/announce.js";
import { prepareRotations } from "../ui/art.js";
import { dialogIsOpen } from "../ui/dialog.js";
import { waitingScreen } from "../ui/waiting.js";
import { keepAwake } from "./awake.js";
import { promptOf, turnDock } from "./dock.js";
import { cityNumbers, finaleDock, resultDock } from "./finale.js";
import { Keeper } from "./keeper.js";
import { KeptTable } from "./kept-table.js";
import { Keys } from "./keys.js";
import { banner, notes } from "./notes.js";
import { outcomeDock, outcomeText } from "./outcome.js";
import { Picker } from "./picker.js";
import { Timer } from "./timer.js";

/** @implements {PageScreen} */
export class KeepingScreen {
  /** @type {KeptTable | null} */
  table = null;
  /** A new one for each position, so that no filter is left on. @type {Picker | null} */
  picker = null;
  #keeper;
  #timer;
  #keys = new Keys(this);
  #letSleep = keepAwake();
  #refocus = false;

  /** @param {string} id */
  constructor(id) {
    this.#keeper = new Keeper(id, {
      show: (position, change) => this.#show(position, change),
      ready: () => {
        this.#keys.catchUp();
        redraw();
      },
    });
    this.#timer = new Timer(this.#keeper);
  }

  title() {
    return t("keeper.title");
  }

  render() {
    const [{ table, picker }, { gone, lost, busy }] = [this, this.#keeper];
    if (!table || !picker || gone) {
      return waitingScreen(gone, t(lost ? "game.lost" : "game.loading"));
    }
    return table.render({
      sending: busy,
      dock: dockOf(table, picker),
      notes: notes(table),
      banner: banner(table),
      besidePick: cityNumbers(table),
    });
  }

  rendered() {
    const { table, picker } = this;
    if (!table || !picker) return;
    table.board.mount();
    if (dialogIsOpen() || !(this.#refocus || document.activeElement === document.body)) return;
    this.#refocus = false;
    // On a phone, a field with the focus would call up the keyboard.
    const types = table.view.phase === "draw" && table.choice && (this.#keys.inUse || !byTouch());
    if (types) picker.focus();
    else table.board.element?.focus({ preventScroll: true, focusVisible: false });
  }

  leave() {
    this.#keeper.close();
    this.#keys.close();
    this.#timer.close();
    this.#letSleep();
    this.table?.close();
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    this.#keys.key(event);
  }

  /** @param {KeptPosition} position @param {import("./keeper.js").Change} change */
  #show(position, change) {
    const table = (this.table ??= new KeptTable(this.#keeper, position));
    table.timer = this.#timer;
    const { event } = this.#keeper.keeping;
    if (event) table.wayBack = () => backToEvent(event.id);
    const { view } = position;
    const outcome = this.#keeper.correction?.outcome;
    // A button that was reached by Tab keeps the focus, unless it made a move.
    this.#refocus = Boolean(change.played) || !this.#keys.inUse || view.phase !== table.view.phase;
    if (position.stop) this.#keys.forget();
    table.showPosition(position, change);
    this.picker = new Picker(table);
    if (view.tile) prepareRotations(view.tile);
    if (outcome) announce(`${t("keeper.check")}. ${outcomeText(outcome)}`);
    else if (!view.is_over) announce(Object.values(promptOf(table)).join(". "));
  }
}

/** @param {KeptTable} table @param {Picker} picker */
function dockOf(table, picker) {
  const { view, tally, preview } = table;
  if (preview) return outcomeDock(view, ...preview);
  if (!view.is_over) return turnDock(table, picker);
  return tally.steps ? finaleDock(table) : resultDock(table);
}
