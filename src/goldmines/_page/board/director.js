/** Decides where the camera looks: at the whole board, or close up for a decision. */

import { TILE, cellOf, newestCell, sameCell } from "../core/cells.js";
import { byTouch } from "../core/settings.js";
import { tileAt } from "../ui/art.js";

/** @import { Camera, Shot } from "./camera.js" */
/** @import { Choice } from "../game/choice.js" */

/** It is in sight even on the editor's empty board. @type {Cell} */
const START = [0, 0];
const OVERVIEW_ZOOM = 1.3;
/** For a choice among tiles. */
const TILES_ZOOM = 0.9;
const REACH_ZOOM = 0.75;
/** In tiles: a spot at the edge of its tile reaches beyond it. */
const SPOT_MARGIN = 0.15;
/** A figure that can be picked is known by what lies round it. */
const FIGURE_MARGIN = 0.6;
/** At this zoom a cell is as wide as a finger. */
const FINGER_ZOOM = 0.44;
const READING_ZOOM = 0.85;
/** On a low screen the tiles are smaller, so that this many rows stay in sight. */
const READING_ROWS = 6;

/** The least zoom at which things are easy to hit, by finger and by mouse. */
const cellZoom = () => (byTouch() ? 0.8 : 0.5);
const spotZoom = () => (byTouch() ? 2.3 : 1.2);

export class Director {
  /** Where the player put the camera. Without it the whole board is kept in sight. @type {Shot | null} */
  #chosen = null;
  #closeUp = false;
  isFollowing = false;
  /** Whether the decision was framed so that all of its options are in sight. */
  #showsEveryOption = false;
  #camera;

  /** @param {Camera} camera */
  constructor(camera) {
    this.#camera = camera;
  }

  /** A move made in a close-up ends with the close-up. */
  movedByHand() {
    if (!this.#closeUp) this.#chosen = this.#camera.shot;
  }

  /** @param {View} view */
  fit(view) {
    this.#chosen = null;
    this.#closeUp = this.#showsEveryOption = this.isFollowing = false;
    this.#camera.glide(this.#overview(view));
  }

  /** @param {View} view @param {Choice | null} choice */
  frame(view, choice) {
    const camera = this.#camera;
    const last = newestCell(view.page);
    // A cell for a tile may be anywhere. Whatever is on a tile is chosen close up.
    const onTiles = choice?.atHand.filter(({ cell }) => tileAt(view.page.board, cell)) ?? [];
    const reach = choice?.reach ?? [];
    this.#closeUp = this.#showsEveryOption = onTiles.length > 0;
    this.isFollowing = false;
    if (!this.#closeUp) {
      if (reach.length) return this.follow([last, ...reach]);
      const home = this.#chosen ? camera.revealing(this.#chosen, [last]) : this.#overview(view);
      return camera.glide(home);
    }
    const from = camera.hasShot ? camera.shot : this.#overview(view);
    const cells = onTiles.map(({ cell }) => cell);
    if (onTiles.every(({ cell, spot, figure }) => spot && !figure && sameCell(cell, cells[0]))) {
      return camera.glide(this.#onSpots(from, cells[0], reach));
    }
    const isRoundLast = cells.every(([x, y]) => Math.hypot(x - last[0], y - last[1]) < 2);
    const room = onTiles.flatMap(({ cell, spot, figure }) =>
      around(cell, figure ? FIGURE_MARGIN : spot ? SPOT_MARGIN : 0),
    );
    // After a close-up of one tile's spots, a choice among tiles needs their surroundings again.
    const wide = from.zoom > OVERVIEW_ZOOM && !this.#chosen ? this.#overview(view) : from;
    camera.glide(camera.revealing(wide, isRoundLast ? [last, ...room] : room, TILES_ZOOM));
  }

  /** Keeps what someone else decides on in sight, with its neighbours. @param {Cell[]} cells @param {View} view */
  watch(cells, view) {
    const camera = this.#camera;
    const from =
      camera.hasShot && camera.shot.zoom <= OVERVIEW_ZOOM ? camera.shot : this.#overview(view);
    this.#closeUp = true;
    this.#showsEveryOption = this.isFollowing = false;
    camera.glide(
      camera.revealing(
        from,
        cells.flatMap((cell) => around(cell, 1)),
        cellZoom(),
      ),
    );
  }

  /** One tile, and where a die may lead from it if its spots stay easy to hit. @param {Shot} from @param {Cell} cell @param {Cell[]} reach */
  #onSpots(from, cell, reach) {
    const camera = this.#camera;
    const tile = around(cell, SPOT_MARGIN);
    const withReach = camera.framing([...tile, ...reach], spotZoom());
    if (reach.length && withReach.zoom >= REACH_ZOOM) return withReach;
    return byTouch() ? camera.framing(tile, spotZoom()) : camera.revealing(from, tile, spotZoom());
  }

  /** Shows the whole of a figure's way across the board. @param {Cell[]} cells */
  follow(cells) {
    this.#closeUp = this.isFollowing = true;
    this.#showsEveryOption = false;
    const way = cells.flatMap((cell) => around(cell, SPOT_MARGIN));
    this.#camera.glide(this.#camera.framing(way, TILES_ZOOM));
  }

  /** Brings a picked option into sight. In a close-up, the other options stay there. @param {Cell} cell */
  approach(cell) {
    const camera = this.#camera;
    if (this.#showsEveryOption && camera.shot.zoom >= FINGER_ZOOM) {
      return camera.glide(camera.revealing(camera.shot, [cell]));
    }
    const isTooFar = camera.shot.zoom < cellZoom();
    this.#closeUp ||= isTooFar;
    camera.glide(camera.revealing(camera.shot, around(cell, isTooFar ? 1 : 0.3), cellZoom()));
  }

  /** With their neighbours, by which to find them. @param {Cell[]} cells */
  closeIn(cells) {
    this.#closeUp = true;
    const surroundings = cells.flatMap((cell) => around(cell, 1));
    this.#camera.glide(this.#camera.framing(surroundings, cellZoom()));
  }

  /** As far in as makes them and their neighbours easy to read, and stays. @param {Cell[]} cells */
  dwellOn(cells) {
    const camera = this.#camera;
    const zoom = Math.min(READING_ZOOM, camera.area.height / (READING_ROWS * TILE));
    const surroundings = cells.flatMap((cell) => around(cell, 1));
    camera.glide(camera.revealing(camera.shot, surroundings, zoom));
    this.#chosen = camera.shot;
  }

  /** @param {Cell[]} cells */
  reveal(cells) {
    if (cells.length) this.#camera.glide(this.#camera.revealing(this.#camera.shot, cells));
  }

  /** With room all round for the next tile. @param {View} view */
  #overview(view) {
    const margin = view.is_over ? 0.1 : 1;
    const cells = [START, ...view.page.board.map(cellOf)].flatMap((cell) => around(cell, margin));
    return this.#camera.framing(cells, OVERVIEW_ZOOM);
  }
}

/** @param {Cell} cell @param {number} margin In tiles. @returns {Cell[]} */
const around = ([x, y], margin) => [
  [x - margin, y - margin],
  [x + margin, y + margin],
];
