/** Each field that somebody holds, in their colour and with their emblem. A shared one is striped. */

import { TILE, boundsOf } from "../core/cells.js";
import { html, svg } from "../core/lit.js";
import { fillOf, spotsOn, tileAt } from "../ui/art.js";
import { imageOf } from "../ui/drawings.js";
import { covering } from "./box.js";

/** @typedef {Pick<Feature, "kind" | "spots" | "owners">} Held */

/** The width of one holder's stripe, in units. Their emblems are twice as far apart along it. */
const STRIPE = 22;
const EMBLEM = 18;

/** The features may be a move behind the board. @param {Held[]} features @param {PageView} page */
export const heldFields = (features, page) =>
  features
    .filter(({ kind, owners }) => kind === "field" && owners.length)
    .filter(({ spots }) => spots.every((place) => outlineOf(page.board, place)))
    .map((field, index) => heldField(field, `held-field-${index}`, page));

/** @param {PlacedTile[]} board @param {Place} place */
function outlineOf(board, [cell, spot]) {
  const tile = tileAt(board, cell);
  return tile && spotsOn(tile)[spot]?.outline;
}

/** Its parts clip one pattern, which would otherwise turn with each tile. @param {Held} field @param {string} id @param {PageView} page */
function heldField({ spots, owners }, id, { board, seats }) {
  const { left, top, width, height } = boundsOf(spots.map(([cell]) => cell));
  const parts = spots.map((place) => {
    const [x, y, , rotation] = tileAt(board, place[0]);
    const placing = `translate(${x * TILE} ${y * TILE}) rotate(${rotation} 50 50)`;
    return svg`<path d=${outlineOf(board, place)} transform=${placing} />`;
  });
  const colours = owners.map((player) => seats[player].colour);
  return html`<svg
    class="held-field"
    data-owners=${owners.join(" ")}
    viewBox="${left} ${top} ${width} ${height}"
    .style=${covering({ left, top, width, height })}
  >
    <clipPath id="${id}-area">${parts}</clipPath>
    <pattern
      id="${id}-paint"
      width=${STRIPE * colours.length}
      height=${2 * STRIPE}
      patternUnits="userSpaceOnUse"
      patternTransform="rotate(45)"
    >
      ${colours.map(stripe)}
    </pattern>
    <rect
      x=${left}
      y=${top}
      width=${width}
      height=${height}
      fill="url(#${id}-paint)"
      clip-path="url(#${id}-area)"
    />
  </svg>`;
}

/** @param {number} colour @param {number} place */
function stripe(colour, place) {
  const emblem = imageOf(`<use href="#emblem-${colour}" transform="rotate(-45)"/>`, "-6 -6 12 12");
  const inset = (STRIPE - EMBLEM) / 2;
  return svg`<g transform="translate(${place * STRIPE})">
    <rect width=${STRIPE} height=${2 * STRIPE} .style=${`--player:${fillOf(colour)}`} />
    <image href=${emblem} x=${inset} y=${inset} width=${EMBLEM} height=${EMBLEM} />
  </g>`;
}
