/** The tiles, their art, the bots and the gold table, as the server has them. */

import { pageFile } from "./api.js";

/** @type {Catalogue} */
export let catalogue;

export async function loadCatalogue() {
  catalogue = await pageFile("catalogue.json");
}
