/** What the analysis board asks of its host, which may be a server or the site's worker. */

import { requests } from "../core/backend.js";

export { keptRecord, showPosition } from "../core/backend.js";

const { post, request } = requests;

/** Checks a study, or makes one of any record. @param {Blob | object} body @returns {Promise<OpenedStudy>} */
export const openStudy = (body) => request("POST", "/page/studies", { body });

/** @param {string} id @param {number} moves @returns {Promise<OpenedStudy>} */
export const studyGame = (id, moves) => post(`/page/games/${id}/study`, { moves });

/**
 * @param {Reached & { seats: Seat[], then: string[] }} question
 * @returns {Promise<ShownPosition & { steps: StudyStep[] }>}
 */
export const playOn = (question) => post("/page/positions/play", question);

/**
 * @param {Reached & { played: string[], seconds: number }} question
 * @returns {Promise<{ turns: RankedTurn[] }>}
 */
export const rankTurns = (question) => post("/page/positions/turns", question);

/**
 * @param {Reached & { outcomes: string[] }} question
 * @returns {Promise<{ worths: Record<string, Outlook> }>}
 */
export const weighOutcomes = (question) => post("/page/positions/outcomes", question);
