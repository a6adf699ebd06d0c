/** The tiles that are left, as pictures, narrowed down by their edges, their marks and a cell. */

import { sameCell } from "../core/cells.js";
import { t } from "../core/i18n.js";
import { html, live, nothing, repeat } from "../core/lit.js";
import { act } from "../core/redraw.js";
import { tileText } from "../game/words.js";
import { tilePicture } from "../ui/art.js";
import { onSingleTap, valueOf } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { TileFilter } from "./tile-filter.js";
import { badgesOf, byLikeness, differencesAmong } from "./tile-traits.js";
import { typeMoves } from "./typing.js";

/** @typedef {{ id: string, tile: string, rotation: number, move?: string }} Candidate */

export class Picker {
  #filter = new TileFilter();
  /** The picture that Enter picks, by its place among those on show. */
  #active = 0;
  #table;
  /** @type {Map<string, string> | undefined} */
  #differences;

  /** @param {import("./kept-table.js").KeptTable} table */
  constructor(table) {
    this.#table = table;
  }

  get text() {
    return this.#filter.text;
  }

  /** @param {string} text */
  write(text) {
    this.#filter.write(text);
    this.#active = 0;
  }

  /** @param {number} across @param {number} down */
  step(across, down) {
    const grid = document.querySelector(".pictures");
    const columns = grid ? getComputedStyle(grid).gridTemplateColumns.split(" ").length : 1;
    const last = this.#shown().length - 1;
    this.#active = Math.max(Math.min(this.#active + across + down * columns, last), 0);
    grid?.children[this.#active]?.scrollIntoView({ block: "nearest" });
  }

  focus() {
    /** @type {HTMLElement | null} */ (document.querySelector("[name=tile]"))?.focus();
  }

  enter() {
    const candidate = this.#shown()[this.#active];
    if (/\S[\s,;]+\S/.test(this.text)) typeMoves(this.#table.keeper, this.text);
    else if (candidate) this.#pick(candidate);
  }

  /** @param {Candidate} candidate */
  #pick({ tile, move }) {
    this.#table.keeper.play(`draw ${tile}`, ...(move ? [move] : []));
  }

  /** With a cell picked, each tile that fits there, once for each way round. @returns {Candidate[]} */
  #candidates() {
    const { position, choice } = this.#table;
    const cell = choice?.picked?.cell;
    return Object.entries(position.placements)
      .sort(([a], [b]) => byLikeness(a, b))
      .flatMap(([tile, ways]) =>
        cell
          ? ways
              .filter((way) => sameCell(way.cell, cell))
              .map(({ rotation, move }) => candidateOf(tile, rotation, move))
          : candidateOf(tile, 0),
      );
  }

  /** Of those that the filter allows, the one whose letters were typed in full comes first. */
  #shown(candidates = this.#candidates()) {
    const filter = this.#filter;
    const exact = (/** @type {Candidate} */ { tile }) =>
      Number(tile.toLowerCase() === filter.letters);
    return candidates.filter(({ tile }) => filter.allows(tile)).sort((a, b) => exact(b) - exact(a));
  }

  render() {
    const candidates = this.#candidates();
    const shown = this.#shown(candidates);
    const tiles = candidates.map(({ tile }) => tile);
    this.#active = Math.min(this.#active, Math.max(shown.length - 1, 0));
    return html`<div class="picker">
      <div class="filters">
        ${this.#field(shown[this.#active])}
        ${this.#filter.render(tiles, Object.keys(this.#table.position.placements))}
      </div>
      ${shown.length
        ? html`<div
            id="pictures"
            class="pictures"
            role="listbox"
            tabindex="0"
            aria-label=${t("keeper.tiles")}
            aria-activedescendant=${shown[this.#active].id}
          >
            ${repeat(
              shown,
              ({ id }) => id,
              (candidate, index) => this.#picture(candidate, index === this.#active),
            )}
          </div>`
        : html`<p id="pictures" class="no-pictures" role="status">${t("keeper.no_tiles")}</p>`}
    </div>`;
  }

  /** @param {Candidate | undefined} active */
  #field(active) {
    /** @param {ClipboardEvent} event */
    const pasted = (event) => {
      const text = event.clipboardData?.getData("text") ?? "";
      if (!/\S\s*[\r\n]\s*\S/.test(text)) return;
      event.preventDefault();
      typeMoves(this.#table.keeper, text);
    };
    return html`<input
      type="text"
      name="tile"
      role="combobox"
      aria-label=${t("keeper.field")}
      aria-controls="pictures"
      aria-expanded=${Boolean(active)}
      aria-activedescendant=${active?.id ?? nothing}
      placeholder=${t("keeper.field")}
      autocomplete="off"
      spellcheck="false"
      .value=${live(this.text)}
      @input=${act((event) => this.write(valueOf(event)))}
      @paste=${pasted}
    />`;
  }

  /** @param {Candidate} candidate @param {boolean} active */
  #picture(candidate, active) {
    const { id, tile, rotation } = candidate;
    const { position, view } = this.#table;
    const count = view.page.remaining?.[tile] ?? 0;
    const misfit = !position.placements[tile].length;
    const difference = (this.#differences ??= differencesAmong(
      Object.keys(position.placements),
    )).get(tile);
    const words = [tileText(tile, rotation), difference].filter(Boolean).join("; ");
    const label = t("keeper.picture", { id: tile, tile: words, count });
    return html`<div
      id=${id}
      class="picture ${misfit ? "misfit" : ""}"
      role="option"
      aria-selected=${active}
      aria-label=${misfit ? `${label}. ${t("keeper.misfit")}` : label}
      title=${misfit ? t("keeper.misfit") : nothing}
      @click=${onSingleTap(() => this.#pick(candidate))}
    >
      ${tilePicture(tile, rotation)}
      <span class="emblems">${badgesOf(tile)}</span>
      ${difference ? html`<span class="difference">${difference}</span>` : nothing}
      <span class="tile-id">${tile}</span>
      ${count > 1 ? html`<b>${count}</b>` : nothing}${misfit ? icon("close") : nothing}
    </div>`;
  }
}

/** @param {string} tile @param {number} rotation @param {string} [move] @returns {Candidate} */
const candidateOf = (tile, rotation, move) => ({
  id: `picture_${tile}_${rotation}`,
  tile,
  rotation,
  move,
});
