/** Mage and Witch. */

import { card } from "../help/cards/mage.js";

/** @type {Expansion} */
export default {
  ...card,
};
