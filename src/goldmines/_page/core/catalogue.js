/** The tiles, their art, the bots and the gold table, as the server has them. */

import * as backend from "./backend.js";

/** @type {Catalogue} */
export let catalogue;

export async function loadCatalogue() {
  catalogue = await backend.catalogue();
}
