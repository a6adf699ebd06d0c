/** The Princess and the Dragon. */

import { card } from "../help/cards/dragon.js";

/** @type {Expansion} */
export default {
  ...card,
};
