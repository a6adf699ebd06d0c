/** Narrows down the tiles by their sides, their marks and their letters. */

import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { act } from "../core/redraw.js";
import { emblem, markText, marksOn, sidesGlyph, sidesOf } from "./tile-traits.js";

/** @typedef {{ city?: number, road?: number, mark?: string }} Wanted How many sides show each. */

const SIDES = [0, 1, 2, 3, 4];
const MOST_NAMED_MARKS = 3;

export class TileFilter {
  /** The start of a tile's id, the two numbers of sides, or whole moves. */
  text = "";
  /** @type {Wanted} */
  #wanted = {};

  /** @param {string} text */
  write(text) {
    if (/^\d/.test(text) || /^\d/.test(this.text)) {
      const [city, road] = [...(text.match(/^\d\d?$/)?.[0] ?? "")].map(Number);
      this.#wanted = { ...this.#wanted, city, road };
    }
    this.text = text;
  }

  get letters() {
    return this.text.match(/^\s*(?:draw\s+)?([a-z]\w*)/i)?.[1].toLowerCase() ?? "";
  }

  /** @param {string} tile */
  allows(tile, { city, road, mark } = this.#wanted) {
    return (
      tile.toLowerCase().startsWith(this.letters) &&
      (!mark || marksOn(tile).includes(mark)) &&
      (city === undefined || sidesOf(tile, "city") === city) &&
      (road === undefined || sidesOf(tile, "road") === road)
    );
  }

  /** @param {string[]} tiles Those to narrow down. @param {string[]} left All that can be drawn. */
  render(tiles, left) {
    const marks = marksOn(...left);
    const markChips = marks.map((mark) => {
      const name = marks.length <= MOST_NAMED_MARKS ? html`<span>${markText(mark)}</span>` : "";
      return this.#chip("mark", mark, markText(mark), [emblem(mark), name], tiles);
    });
    const sideChips = (/** @type {"city" | "road"} */ kind) =>
      SIDES.map((count) => {
        const face = html`${sidesGlyph(kind, count)}<span>${count}</span>`;
        return this.#chip(kind, count, t(`keeper.${kind}_sides`, { count }), face, tiles);
      });
    return [
      group("sides", t("keeper.city_filter"), sideChips("city")),
      group("sides", t("keeper.road_filter"), sideChips("road")),
      marks.length ? group("marks-filter", t("keeper.mark_filter"), markChips) : nothing,
    ];
  }

  /**
   * One that would leave no tile is off.
   * @param {keyof Wanted} trait
   * @param {number | string} value
   * @param {string} label
   * @param {unknown} face
   * @param {string[]} tiles
   */
  #chip(trait, value, label, face, tiles) {
    const on = this.#wanted[trait] === value;
    const toggled = { ...this.#wanted, [trait]: on ? undefined : value };
    const off = !on && !tiles.some((tile) => this.allows(tile, toggled));
    return html`<button
      type="button"
      class="button chip"
      data-filter="${trait}-${value}"
      aria-label=${label}
      title=${label}
      aria-pressed=${on}
      aria-disabled=${off}
      @click=${act(() => off || (this.#wanted = toggled))}
    >
      ${face}
    </button>`;
  }
}

/** @param {string} look @param {string} label @param {unknown} chips */
const group = (look, label, chips) =>
  html`<div class="chips ${look}" role="group" aria-label=${label}>${chips}</div>`;
