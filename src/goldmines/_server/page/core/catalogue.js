/** The tiles, their art, the bots and the gold table, as the server has them. */

import { request } from "./api.js";

/** @type {Catalogue} */
export let catalogue;

export async function loadCatalogue() {
  catalogue = await request("GET", "/page/files/catalogue.json");
}
