/** The Messengers. */

import { card } from "../help/cards/messengers.js";

/** @type {Expansion} */
export default {
  ...card,
};
