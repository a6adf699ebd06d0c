/** What Web Push asks of the server. */

import { requests } from "../core/backend.js";

const { get, once } = requests;

/** @returns {Promise<{ key: string }>} */
export const serverKey = () => get("/page/push/key");
/** @param {object} subscription */
export const subscribe = (subscription) => once("PUT", "/page/push/subscription", subscription);
/** @param {object} browser */
export const unsubscribe = (browser) => once("DELETE", "/page/push/subscription", browser);
