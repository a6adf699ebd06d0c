/**
 * Which part of the board is in sight.
 *
 * The board is one composited layer, which the browser shifts and stretches while the camera
 * moves. It paints the layer again, sharply, once the camera has come to rest.
 */

import { boundsOf } from "../core/cells.js";
import { reducedMotion } from "../core/settings.js";

/** @typedef {{ x: number, y: number, zoom: number }} Shot A unit at p is drawn at p × zoom + x. */

const MIN_ZOOM = 0.06;
const MAX_ZOOM = 3.5;
const GLIDE_MS = 320;
const REST_MS = 160;

export class Camera {
  /** Where it is, or is gliding to. @type {Shot} */
  shot = { x: 0, y: 0, zoom: 1 };
  /** The part of the board's box that no control covers. */
  area = { left: 0, top: 0, width: 1, height: 1 };
  #drawn = this.shot;
  #paintedZoom = 0;
  #frame = 0;
  #restTimer = 0;
  #board;
  #world;
  #marks;
  #rulers;

  /** @param {HTMLElement} board */
  constructor(board) {
    this.#board = board;
    this.#world = /** @type {HTMLElement} */ (board.querySelector(".world"));
    this.#marks = /** @type {HTMLElement} */ (board.querySelector(".marks"));
    this.#rulers = /** @type {HTMLElement} */ (board.querySelector(".rulers"));
    this.clearArea = /** @type {HTMLElement} */ (board.querySelector(".clear-area"));
    this.measure();
  }

  get hasShot() {
    return this.#paintedZoom > 0;
  }

  measure() {
    const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = this.clearArea;
    const [width, height] = [Math.max(offsetWidth, 1), Math.max(offsetHeight, 1)];
    this.area = { left: offsetLeft, top: offsetTop, width, height };
  }

  /** @param {Point} client @returns {Point} */
  toBoard([clientX, clientY]) {
    const { left, top } = this.#board.getBoundingClientRect();
    const { x, y, zoom } = this.#drawn;
    return [(clientX - left - x) / zoom, (clientY - top - y) / zoom];
  }

  /** @param {Point} point @returns {Point} */
  toClient([pointX, pointY]) {
    const { left, top } = this.#board.getBoundingClientRect();
    const { x, y, zoom } = this.#drawn;
    return [left + x + pointX * zoom, top + y + pointY * zoom];
  }

  /** @param {number} dx @param {number} dy */
  pan(dx, dy) {
    const { x, y, zoom } = this.#drawn;
    this.jump({ x: x + dx, y: y + dy, zoom });
  }

  /** @param {number} factor @param {Point} client The point that stays still. */
  zoomAt(factor, client) {
    this.jump(zoomed(this.#drawn, factor, this.toBoard(client)));
  }

  /** @param {number} factor */
  zoomBy(factor) {
    const { left, top, width, height } = this.area;
    const { x, y, zoom } = this.shot;
    const middle = /** @type {Point} */ ([left + width / 2 - x, top + height / 2 - y]);
    this.glide(zoomed(this.shot, factor, [middle[0] / zoom, middle[1] / zoom]));
  }

  /** The shot with the cells in the middle, as large as fits. @param {Cell[]} cells */
  framing(cells, maxZoom = MAX_ZOOM) {
    const box = boundsOf(cells);
    const { left, top, width, height } = this.area;
    const fitting = Math.min(width / box.width, height / box.height, maxZoom);
    // Tiles of a whole number of pixels meet without seams.
    const zoom = Math.max(Math.floor(fitting * 100) / 100, MIN_ZOOM);
    const x = left + width / 2 - (box.left + box.width / 2) * zoom;
    return { x, y: top + height / 2 - (box.top + box.height / 2) * zoom, zoom };
  }

  /**
   * The least change to a shot that brings the cells into sight, at `minZoom` if they fit.
   * @param {Shot} from
   * @param {Cell[]} cells
   */
  revealing(from, cells, minZoom = 0) {
    const box = boundsOf(cells);
    const zoom = Math.min(Math.max(from.zoom, minZoom), this.framing(cells).zoom);
    const shot = zoomed(from, zoom / from.zoom, [
      box.left + box.width / 2,
      box.top + box.height / 2,
    ]);
    const { left, top, width, height } = this.area;
    return {
      x: clamp(shot.x, left - box.left * zoom, left + width - (box.left + box.width) * zoom),
      y: clamp(shot.y, top - box.top * zoom, top + height - (box.top + box.height) * zoom),
      zoom,
    };
  }

  /** @param {Shot} shot */
  jump(shot) {
    cancelAnimationFrame(this.#frame);
    this.shot = shot;
    if (!this.hasShot) this.#paint(shot.zoom);
    this.#draw(shot);
  }

  /** @param {Shot} to */
  glide(to) {
    if (!this.hasShot || reducedMotion()) return this.jump(to);
    if (to.x === this.shot.x && to.y === this.shot.y && to.zoom === this.shot.zoom) return;
    cancelAnimationFrame(this.#frame);
    this.shot = to;
    const from = this.#drawn;
    const start = performance.now();
    const step = () => {
      const time = Math.min((performance.now() - start) / GLIDE_MS, 1);
      const mix = (/** @type {keyof Shot} */ key) =>
        to[key] + (from[key] - to[key]) * (1 - time) ** 3;
      this.#draw({ x: mix("x"), y: mix("y"), zoom: mix("zoom") });
      if (time < 1) this.#frame = requestAnimationFrame(step);
    };
    this.#frame = requestAnimationFrame(step);
  }

  /** @param {Shot} shot */
  #draw(shot) {
    const { style } = this.#world;
    this.#drawn = shot;
    style.transform = `translate3d(${Math.round(shot.x)}px, ${Math.round(shot.y)}px, 0) scale(${shot.zoom})`;
    style.willChange = "transform";
    this.#rulers.style.cssText = `--x:${shot.x}px;--y:${shot.y}px;--zoom:${shot.zoom}`;
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => this.#paint(shot.zoom), REST_MS);
  }

  /** @param {number} zoom */
  #paint(zoom) {
    this.#paintedZoom = zoom;
    this.#world.style.willChange = "";
    // Not set on the tiles, which would all have their style worked out again.
    this.#marks.style.setProperty("--zoom", String(zoom));
  }
}

/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @param {Shot} shot @param {number} factor @param {Point} still In units. @returns {Shot} */
function zoomed(shot, factor, [x, y]) {
  const zoom = clamp(shot.zoom * factor, MIN_ZOOM, MAX_ZOOM);
  return { x: shot.x + x * (shot.zoom - zoom), y: shot.y + y * (shot.zoom - zoom), zoom };
}
