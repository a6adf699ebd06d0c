/** What the editor asks of its host. */

import { requests } from "../core/backend.js";

/** @param {{ text: string, edit?: string }} question @returns {Promise<Sketch>} */
export const editPosition = (question) => requests.post("/page/positions/edit", question);
