/** Tiles to choose from, as pictures, with the scorekeeper's filters. */

import { t } from "../core/i18n.js";
import { html, nothing, repeat } from "../core/lit.js";
import { act } from "../core/redraw.js";
import { tileText } from "../game/words.js";
import { TileFilter } from "../scorekeeper/tile-filter.js";
import { badgesOf, byLikeness, differencesAmong } from "../scorekeeper/tile-traits.js";
import { tilePicture } from "../ui/art.js";
import { onSingleTap } from "../ui/controls.js";

/** @typedef {{ id: string, rotation: number, unused: number }} Candidate */

const ROTATIONS = [0, 90, 180, 270];

/** Each way in which an unused tile fits. @param {Sketch} sketch @param {number[]} turns @returns {Candidate[]} */
export const fitting = ({ tiles }, turns) =>
  tiles.flatMap(({ id, unused }, place) =>
    unused ? rotationsIn(turns[place]).map((rotation) => ({ id, rotation, unused })) : [],
  );

/** Each once, and turned to fit if it can. @param {Sketch} sketch @param {number[]} [turns] @returns {Candidate[]} */
export const everyTile = ({ tiles }, turns = []) =>
  tiles.map(({ id, unused }, place) => ({
    id,
    unused,
    rotation: rotationsIn(turns[place])[0] ?? 0,
  }));

/** @param {number} bits */
const rotationsIn = (bits) => ROTATIONS.filter((_, turn) => (bits >> turn) & 1);

export class Palette {
  /** Whether the tiles that do not fit are on show too. */
  showsAll = false;
  #filter = new TileFilter();

  /** @param {Candidate[]} candidates @param {(chosen: Candidate) => unknown} choose */
  render(candidates, choose) {
    const ids = [...new Set(candidates.map(({ id }) => id))];
    const differences = differencesAmong(ids);
    const shown = candidates
      .filter(({ id }) => this.#filter.allows(id))
      .sort((a, b) => (a.id === b.id ? a.rotation - b.rotation : byLikeness(a.id, b.id)));
    return html`<div class="picker palette">
      <div class="filters">${this.#filter.render(ids, ids)}</div>
      ${shown.length
        ? html`<div class="pictures" role="group" aria-label=${t("keeper.tiles")}>
            ${repeat(
              shown,
              ({ id, rotation }) => `${id} ${rotation}`,
              (one) => picture(one, differences.get(one.id), () => choose(one)),
            )}
          </div>`
        : html`<p class="no-pictures" role="status">${t("editor.nothing_fits")}</p>`}
    </div>`;
  }
}

/** @param {Candidate} candidate @param {string | undefined} difference @param {() => unknown} choose */
function picture({ id, rotation, unused }, difference, choose) {
  const tile = [tileText(id, rotation), difference].filter(Boolean).join("; ");
  return html`<button
    type="button"
    class="picture ${unused ? "" : "misfit"}"
    data-tile="${id} ${rotation}"
    @click=${act(onSingleTap(choose))}
  >
    <span class="unseen">${t("keeper.picture", { id, tile, count: unused })}</span>
    <span aria-hidden="true">
      ${tilePicture(id, rotation)}<span class="emblems">${badgesOf(id)}</span> ${difference
        ? html`<span class="difference">${difference}</span>`
        : nothing}<b>${unused}</b>
    </span>
  </button>`;
}
