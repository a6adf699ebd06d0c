/** What the club's screens ask of the server. Without a token, it is the current player who asks. */

import { requests } from "../core/backend.js";
import { devicePlayers } from "../core/players.js";

const { get, post, once } = requests;

/** @param {string} name @param {string} invitation @returns {Promise<Omit<SignedIn, "name">>} */
export const createPlayer = (name, invitation) => post("/api/players", { name, invitation });
/** @param {string} code @returns {Promise<SignedIn>} */
export function signIn(code) {
  const present = devicePlayers.entries().map(([, { token }]) => token);
  return post("/page/devices", { code }, present.join());
}

/** @param {string} [token] @returns {Promise<Account>} */
export const account = (token) => get("/page/me", token);
/** @param {string} name @returns {Promise<{ name: string }>} */
export const rename = (name) => once("PUT", "/page/me/name", { name });
/** @param {"device" | "recovery"} kind @returns {Promise<{ code: string }>} */
export const makeCode = (kind) => post("/page/me/codes", { kind });
/** @param {string} device */
export const signOut = (device) => once("DELETE", `/page/me/devices/${device}`);
/** @param {number} since @param {string} token @returns {Promise<OwnGames>} */
export const ownGames = (since, token) => get(`/page/me/games?since=${since}`, token);
/** @param {Record<string, string[]>} tokens By game. @returns {Promise<GamePlayers[]>} */
export const claimGames = (tokens) => post("/page/me/games", { tokens });
export const exportData = () => once("GET", "/page/me/export");
export const deletePlayer = () => once("DELETE", "/page/me");

/** What the owner may ask. @param {string} key */
export function asOwner(key) {
  /** @param {string} method @param {string} path @param {object} [body] */
  const ask = (method, path, body) => once(method, `/page/owner/${path}`, body, key);
  return {
    /** @returns {Promise<Invitation[]>} */
    invitations: () => ask("GET", "invitations"),
    /** @param {number} people @returns {Promise<{ code: string }>} */
    invite: (people) => ask("POST", "invitations", { people }),
    /** @param {string} id */
    withdraw: (id) => ask("DELETE", `invitations/${id}`),
    /** @param {string} name @returns {Promise<{ players: FoundPlayer[], count: number }>} */
    findPlayers: (name) => ask("POST", "players", { name }),
    /** @param {string} id @returns {Promise<Summary[]>} */
    gamesOf: (id) => ask("GET", `players/${id}/games`),
    /** @param {string} id @returns {Promise<{ code: string }>} */
    rescue: (id) => ask("POST", `players/${id}/code`),
    /** @param {string} id */
    removePlayer: (id) => ask("DELETE", `players/${id}`),
    /** @param {string} id */
    removeGame: (id) => ask("DELETE", `games/${id}`),
    /** @returns {Promise<EventSummary[]>} */
    events: () => ask("GET", "events"),
    /** @param {string} id @returns {Promise<{ token: string }>} */
    takeEventOver: (id) => ask("POST", `events/${id}/key`),
    /** @param {string} id */
    removeEvent: (id) => ask("DELETE", `events/${id}`),
  };
}

/** @returns {Promise<ListedGame[]>} */
export const listChallenges = () => get("/page/lobby/challenges");
