/** Crop Circles. */

import { card } from "../help/cards/crops.js";

/** @type {Expansion} */
export default {
  ...card,
};
