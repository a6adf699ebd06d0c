/** What the lobby, the ladder and a profile ask of the server. */

import { requests } from "../core/backend.js";
import { newToken } from "../core/saved-games.js";

const { get, post, once } = requests;
const SEEK = "/page/lobby/seek";

/** @returns {Promise<LobbyLists>} */
export const lobby = () => get("/page/lobby");
/** As the current player. @param {string} id @param {boolean} rated Their agreement to that. */
export const join = (id, rated) => post(`/page/games/${id}/seat`, { token: newToken(), rated });
/** @param {string} id */
export const decline = (id) => once("DELETE", `/page/games/${id}/challenge`);

/** @param {string} token @param {string} pace @returns {Promise<SeekState>} */
export const seek = (token, pace) => post(SEEK, { pace }, token);
/** @param {string} token @returns {Promise<SeekState>} */
export const seekOn = (token) => once("PUT", SEEK, undefined, token);
/** @param {string} token @returns {Promise<SeekState>} */
export const stopSeeking = (token) => once("DELETE", SEEK, undefined, token);

/** @param {number} skip @returns {Promise<LadderPage>} */
export const ladder = (skip) => get(`/page/ladder?skip=${skip}`);
/** @param {string} name @returns {Promise<Rung[]>} */
export const findPlayers = (name) => post("/page/ladder/search", { name });
/** @param {string} id @param {number} [below] A game's number. @returns {Promise<PlayerProfile>} */
export const profile = (id, below) => get(`/page/profiles/${id}${below ? `?below=${below}` : ""}`);
/** @param {string} id @returns {Promise<RatedSeat[]>} */
export const ratingChanges = (id) => get(`/page/games/${id}/ratings`);
