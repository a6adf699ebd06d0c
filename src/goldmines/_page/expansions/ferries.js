/** The Ferries. */

import { card } from "../help/cards/ferries.js";

/** @type {Expansion} */
export default {
  ...card,
};
