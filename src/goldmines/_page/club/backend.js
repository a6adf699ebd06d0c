/** What the club's screens ask of the server. */

import { requests } from "../core/backend.js";

const { post } = requests;

/** @param {string} name @returns {Promise<{ id: string, token: string }>} */
export const createPlayer = (name) => post("/api/players", { name });
