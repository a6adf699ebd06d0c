/** The board: it draws a view, and reports what is tapped or pointed at. */

import { cellAt } from "../core/cells.js";
import { lookOf } from "../core/expansions.js";
import { language, t } from "../core/i18n.js";
import { guard, html, nothing } from "../core/lit.js";
import { loadPart } from "../core/parts.js";
import { act, redraw } from "../core/redraw.js";
import { settings } from "../core/settings.js";
import { iconButton } from "../ui/controls.js";
import { Camera } from "./camera.js";
import { Director } from "./director.js";
import { watchGestures } from "./gestures.js";
import { highlight, risingPoints, veil } from "./highlight.js";
import { optionAt, placeAt } from "./hit-test.js";
import { options, reach } from "./options.js";
import { deadCells, lastMoves, pieces, tiles } from "./pieces.js";

/** @import { Choice, Option } from "../game/choice.js" */
/** @import { Target } from "./hit-test.js" */

/**
 * What the board needs of the table that it lies on.
 * @typedef {object} Table
 * @property {View} view
 * @property {Choice | null} choice
 * @property {import("../game/entries.js").Entry | null} moment
 * @property {import("./highlight.js").Extent | null} extent
 * @property {Cell[]} spotlight
 * @property {Cell[]} course
 * @property {OnShow} onShow
 * @property {unknown} happening
 * @property {{ features: import("../overlays/fields.js").Held[] } | null} survey
 * @property {(option: Option) => void} pick
 * @property {{ hover(target: Target | null): void, pin(target: Target): void }} inspector
 */

const ZOOM_STEP = 1.4;
const PAN_STEP_PX = 80;

/** @type {Record<string, Point>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** @type {typeof import("../overlays/overlays.js") | undefined} */
let overlays;
/** @type {Promise<unknown> | undefined} */
let loading;

/** Their code comes once a switch is on. If it fails to, a later drawing asks again. @param {boolean} isOn */
function overlaysIf(isOn) {
  if (!isOn) return undefined;
  loading ??= Promise.all([import("../overlays/overlays.js"), loadPart("overlays")])
    .then(([module]) => (overlays = module))
    .then(redraw, () => (loading = undefined));
  return overlays;
}

export class Board {
  /** These three exist once the board is in the document. @type {HTMLElement | undefined} */
  element;
  /** @type {Camera | undefined} */
  camera;
  /** @type {Director | undefined} */
  director;
  /** @type {ResizeObserver | undefined} */
  #resizes;
  /** Cells to look at closely, in place of the whole board. @type {Cell[]} */
  subject = [];
  /** More buttons for the camera's corner. @type {() => unknown} */
  moreButtons = () => nothing;
  /** Even with their switch off. */
  showsFields = false;
  #table;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
  }

  /** Call this after each drawing: a note or the dock may have taken some of the board's room. */
  mount() {
    if (this.element) return this.#fitToRoom();
    const element = document.querySelector(".board");
    if (!(element instanceof HTMLElement)) return;
    this.element = element;
    const camera = (this.camera = new Camera(element));
    const director = (this.director = new Director(camera));
    watchGestures(element, camera, () => director.movedByHand());
    this.#resizes = new ResizeObserver(() => this.#fitToRoom());
    this.#resizes.observe(camera.clearArea);
    this.frame();
  }

  #fitToRoom() {
    const { camera, director } = this;
    if (!camera || !director) return;
    const before = camera.area;
    camera.measure();
    if (String(Object.values(camera.area)) === String(Object.values(before))) return;
    const { choice, spotlight } = this.#table;
    // A pick changes the prompt, and so the board's height. It must stay under the finger.
    if (!choice?.picked || camera.area.width !== before.width) this.frame();
    if (choice?.picked) director.approach(choice.picked.cell);
    else if (!choice) director.reveal(spotlight);
  }

  unmount() {
    this.#resizes?.disconnect();
  }

  /** So that the arrow keys reach it. */
  focus() {
    this.element?.focus({ preventScroll: true, focusVisible: false });
  }

  frame() {
    const { course, view, choice } = this.#table;
    const focus = choice ? null : lookOf("phases", view.phase)?.focus?.(view);
    if (this.subject.length) this.director?.closeIn(this.subject);
    else if (course.length) this.director?.follow(course);
    else if (focus) this.director?.watch(focus, view);
    else this.director?.frame(view, choice);
  }

  /** Pans and zooms by keyboard. True if the key was one of those. @param {KeyboardEvent} event */
  key({ key, shiftKey }) {
    if (shiftKey && key in ARROWS) {
      this.camera?.pan(-ARROWS[key][0] * PAN_STEP_PX, -ARROWS[key][1] * PAN_STEP_PX);
      this.director?.movedByHand();
    } else if (key === "+" || key === "=") this.#zoom(ZOOM_STEP);
    else if (key === "-") this.#zoom(1 / ZOOM_STEP);
    else if (key === "0") this.#fit();
    else return false;
    return true;
  }

  /** @param {unknown} besidePick Buttons that follow the picked option. */
  render(besidePick) {
    const { view, choice, moment, extent, spotlight, onShow, happening, survey } = this.#table;
    const { page } = view;
    const [fields, numbers] = [
      overlaysIf(settings.fields || this.showsFields),
      overlaysIf(settings.coordinates),
    ];
    const moved = choice?.isOfTile ? null : choice?.move;
    const hasOptions = Boolean(choice?.options.length);
    return html`<div class="board-frame">
      <div
        class="board"
        tabindex="0"
        role=${hasOptions ? "listbox" : "application"}
        aria-label=${t("board.name")}
        aria-describedby="prompt"
        aria-activedescendant=${choice?.picked?.id ?? nothing}
        @click=${this.#clicked}
        @pointermove=${this.#pointed}
        @pointerleave=${this.#left}
      >
        <div class="world">
          <div class="ground" aria-hidden="true">${guard([page], () => tiles(page))}</div>
          <div class="marks">
            <div class="inert" aria-hidden="true">
              ${guard([fields, page, survey], () =>
                fields?.heldFields(survey?.features ?? [], page),
              )}
              ${numbers?.grid(page.board)} ${veil(spotlight, page.board)}
              ${guard([view], () => lastMoves(view))} ${guard([page], () => deadCells(page))}
              ${highlight(extent, page.board)} ${reach(choice)}
              ${guard(
                [page, choice, choice?.group, moved, onShow.pieces.length, onShow.figures.length],
                () => pieces(page, onShow, choice),
              )}
              ${happening}
            </div>
            ${guard([choice, choice?.group, choice?.picked, choice?.variant, language], () =>
              options(choice, view),
            )}
            <div aria-hidden="true">${besidePick}${risingPoints(moment, page)}</div>
          </div>
        </div>
        <div class="rulers" aria-hidden="true">${numbers?.rulers(page.board)}</div>
        <div class="clear-area"></div>
      </div>
      <div class="zoom-buttons">
        ${this.moreButtons()}
        ${iconButton("plus", t("board.zoom_in"), () => this.#zoom(ZOOM_STEP), { shortcut: "+" })}
        ${iconButton("minus", t("board.zoom_out"), () => this.#zoom(1 / ZOOM_STEP), {
          shortcut: "-",
        })}
        ${iconButton("fit", t("board.fit"), () => this.#fit(), { shortcut: "0" })}
      </div>
    </div>`;
  }

  #fit() {
    this.director?.fit(this.#table.view);
  }

  /** @param {number} factor */
  #zoom(factor) {
    this.camera?.zoomBy(factor);
    this.director?.movedByHand();
  }

  #clicked = act((/** @type {MouseEvent} */ event) => {
    const { choice, view } = this.#table;
    if (!this.camera) return;
    const point = this.camera.toBoard([event.clientX, event.clientY]);
    const id = /** @type {Element} */ (event.target).closest(".option")?.id;
    const under =
      choice && event.detail ? optionAt(choice, view.page, point, this.camera.shot.zoom) : null;
    const option = under ?? choice?.options.find((candidate) => candidate.id === id);
    if (option) this.#table.pick(option);
    else this.#table.inspector.pin(this.#targetAt(point));
  });

  /** @param {PointerEvent} event */
  #pointed = (event) => {
    if (event.pointerType !== "mouse" || event.buttons || !this.camera) return;
    this.#table.inspector.hover(
      this.#targetAt(this.camera.toBoard([event.clientX, event.clientY])),
    );
  };

  #left = () => this.#table.inspector.hover(null);

  /** @param {Point} point */
  #targetAt(point) {
    const place = placeAt(this.#table.view.page.board, point);
    return { cell: cellAt(point), spot: place?.[1] ?? null };
  }
}
