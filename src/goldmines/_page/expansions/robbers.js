/** The Robbers. */

import { card } from "../help/cards/robbers.js";

/** @type {Expansion} */
export default {
  ...card,
};
