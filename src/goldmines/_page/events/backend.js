/** What the events' screens ask of the server. A `key` is the organiser's token. */

import { requests } from "../core/backend.js";

const { get, post, once } = requests;

/** @param {string} id */
const api = (id) => `/api/events/${id}`;
/** @param {string} id */
const page = (id) => `/page/events/${id}`;
/** @param {{ round: number, table: number }} place */
const tableAt = ({ round, table }) => `/rounds/${round}/tables/${table}`;

/** @param {object} event @returns {Promise<{ id: string, token: string }>} */
export const createEvent = (event) => post("/api/events", event);
/** @param {string[]} ids @returns {Promise<Record<"own" | "others", EventSummary[]>>} */
export const listEvents = (ids) => post("/page/events", { ids });
/** Null if nothing has changed. @param {string} id @returns {Promise<EventView | null>} */
export const news = (id, known = -1) => get(`${page(id)}?known=${known}`);
/** @param {string} id @param {string} language */
export const csvAddress = (id, language) => `${page(id)}/standings.csv?language=${language}`;

/** As the current player. @param {string} id */
export const enter = (id) => post(`${api(id)}/players`);

/**
 * @template {unknown[]} More
 * @typedef {(id: string, key: string, ...more: More) => Promise<any>} Change
 */
/** @typedef {{ round: number, table: number }} TablePlace */

/** Also with the player's own token. @type {Change<[player: string]>} */
export const withdraw = (id, key, player) =>
  once("DELETE", `${api(id)}/players/${player}`, undefined, key);
/** @type {Change<[player: string]>} */
export const bringBack = (id, key, player) =>
  once("PUT", `${page(id)}/players/${player}`, undefined, key);
/** @type {Change<[names: string[]]>} */
export const addGuests = (id, key, names) => post(`${api(id)}/guests`, { names }, key);
/** @type {Change<[]>} */
export const pair = (id, key) => post(`${api(id)}/rounds`, undefined, key);
/** @type {Change<[round: number]>} */
export const takeBack = (id, key, round) =>
  once("DELETE", `${api(id)}/rounds/${round}`, undefined, key);
/** @type {Change<[place: TablePlace, result: { scores: number[], forfeits: string[] }]>} */
export const enterResult = (id, key, place, result) =>
  once("PUT", api(id) + tableAt(place), result, key);
/** Also with the token of a player there. @type {Change<[place: TablePlace, scores: object]>} */
export const sendKept = (id, key, place, scores) =>
  once("PUT", page(id) + tableAt(place), { scores }, key);
/** @type {Change<[place: TablePlace]>} */
export const reopen = (id, key, place) => once("DELETE", page(id) + tableAt(place), undefined, key);
/** @type {Change<[stopped: boolean]>} */
export const stop = (id, key, stopped) => once("PUT", `${page(id)}/end`, { stopped }, key);
/** @type {Change<[]>} */
export const checkKey = (id, key) => get(`${page(id)}/key`, key);
/** @type {Change<[]>} */
export const changeKey = (id, key) => post(`${page(id)}/key`, undefined, key);
/** @type {Change<[]>} */
export const deleteEvent = (id, key) => once("DELETE", page(id), undefined, key);
