/**
 * Turns the server's drawings into images.
 *
 * Inline, a board is thousands of shapes that the browser goes through on every frame. As images
 * they stay as sharp, and cost it one item each.
 */

import { catalogue } from "../core/catalogue.js";

/** Holding on to an image keeps it ready for the next element. @type {Map<string, HTMLImageElement>} */
const images = new Map();

/**
 * The address of an image.
 * @param {string} body SVG that uses drawings by their ids. It never holds a player's text.
 * @param {string} viewBox
 */
export function imageOf(body, viewBox) {
  let image = images.get(viewBox + body);
  if (!image) {
    const open = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">`;
    const markup = `${open}<defs>${drawingsIn(body)}</defs>${body}</svg>`;
    image = new Image();
    image.src = URL.createObjectURL(new Blob([markup], { type: "image/svg+xml" }));
    images.set(viewBox + body, image);
  }
  return image.src;
}

/** The drawings that some markup uses, and those that they use. @param {string} body */
function drawingsIn(body) {
  const { drawings } = catalogue.art;
  const found = new Set([body]);
  for (const markup of found) {
    for (const [, id] of markup.matchAll(/#([\w-]+)/g)) if (id in drawings) found.add(drawings[id]);
  }
  return [...found].slice(1).join("");
}
