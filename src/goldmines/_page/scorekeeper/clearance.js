/** Keeps the camera clear of the dock and the notes, whose heights change with what they say. */

/** Notes may cover the board, but do not squeeze it below this. */
const LEAST_BOARD_PX = 170;

export class Clearance {
  #resizes = new AbortController();
  #board;

  /** @param {import("../board/board.js").Board} board */
  constructor(board) {
    this.#board = board;
    addEventListener("resize", () => this.update(), { signal: this.#resizes.signal });
  }

  /** After each drawing of the table, so that no frame is painted with the camera out of date. */
  update() {
    const [stage, dock, notes] = [".stage", ".dock", ".keeper-notes"].map(
      (part) => /** @type {HTMLElement | null} */ (document.querySelector(part)),
    );
    if (!stage || !dock || !notes) return;
    const room = stage.offsetHeight - dock.offsetHeight;
    const areBeside = notes.offsetWidth < stage.offsetWidth / 2;
    const top = Math.max(Math.min(areBeside ? 0 : notes.offsetHeight, room - LEAST_BOARD_PX), 0);
    const sizes = { "above-dock": room, "clear-bottom": dock.offsetHeight + 6, notes: top };
    const before = stage.style.cssText;
    for (const [name, px] of Object.entries(sizes)) stage.style.setProperty(`--${name}`, `${px}px`);
    if (stage.style.cssText === before) return;
    this.#board.camera?.measure();
    this.#board.frame();
  }

  close() {
    this.#resizes.abort();
  }
}
