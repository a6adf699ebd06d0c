/**
 * All that the page asks of its host, by name. The host is a server, or on the static site a worker.
 * An operation that fails rejects with a `Failure`. A `token` may be several, with commas.
 */

import { fileUrl } from "../files.js";
import { host } from "./host.js";
import { httpRequest } from "./http.js";
import { deviceTokens } from "./players.js";

const MOVE_PATIENCE_MS = 6000;
const { request } = host;

export const { hasServer, state: hostState, start: startHost, update: updateHost } = host;

/** @param {string} path @param {string} [token] */
const get = (path, token) => request("GET", path, { token });
/** @param {string} path @param {object} [body] @param {string | null} [token] */
const post = (path, body, token) => once("POST", path, body, token);
/** @param {string} id */
const game = (id) => `/page/games/${id}`;

/** @type {Map<string, Promise<any>>} */
const underWay = new Map();

/**
 * The same asked again before its answer has come, as by a double click, is sent only once.
 * @param {string} method @param {string} path @param {object} [body] @param {string | null} [token]
 */
function once(method, path, body, token) {
  const key = JSON.stringify([method, path, body, token]);
  const answer =
    underWay.get(key) ?? request(method, path, { body, token }).finally(() => underWay.delete(key));
  underWay.set(key, answer);
  return answer;
}

/** For the `backend.js` of a part, which keeps its operations out of the first load. */
export const requests = { get, post, once, request };

// The page's own files, and links to it

export const { catalogue, notificationWorker } = host;
/** @param {string} language */
export const texts = (language) => httpRequest("GET", fileUrl(`locales/${language}.json`));
/** @returns {Promise<ServerFacts>} */
export const serverFacts = () => get("/page/server");
/** @param {string} link @returns {Promise<string[]>} Rows of 0 and 1. */
export const qrCode = (link) => post("/page/qr", { link });

// Games as a whole

/** @param {object} setup @returns {Promise<Created>} */
export const createGame = (setup) => post("/page/games", setup, deviceTokens());
/** @returns {Promise<Created>} */
export const createGuidedGame = () => post("/page/guided-games");
/** @param {Blob} body @returns {Promise<{ seats: Seat[], scores: number[], is_over: boolean }>} */
export const previewRecord = (body) => request("POST", "/page/records/preview", { body });
/**
 * @param {Blob} body @param {(string | null)[]} bots @param {string} token It can delete the game.
 * @param {boolean} [ended] Whether an unfinished game ends where its record does.
 * @returns {Promise<Created>}
 */
export function openRecord(body, bots, token, ended = false) {
  const seats = bots.map((bot) => bot ?? "person").join();
  const tokens = [token, deviceTokens()].filter(Boolean).join();
  return request("POST", `/page/records?seats=${seats}&ended=${ended}`, { body, token: tokens });
}
/** @param {string} id @param {string} token @returns {Promise<{ id: string }>} */
export const rematch = (id, token) => post(`${game(id)}/rematch`, undefined, token);
/** @param {string} id @param {string} token */
export const deleteGame = (id, token) => once("DELETE", game(id), undefined, token);

// Looking

/** Of those that exist, among at most 100. @param {string[]} ids @returns {Promise<Summary[]>} */
export const summaries = (ids) => post("/page/summaries", { ids });
/** @param {string} id @returns {Promise<View>} */
export const view = (id) => get(`/api/games/${id}`);
/** @param {string} id @param {number} moves @returns {Promise<View>} */
export const viewAfter = (id, moves) => get(`${game(id)}/view?moves=${moves}`);
/** @param {string} id @param {number} moves @returns {Promise<Survey>} */
export const survey = (id, moves) => get(`${game(id)}/survey?moves=${moves}`);
/** @param {string} id @param {string} token @returns {Promise<{ version: number, tile: string | null }>} */
export const nextTile = (id, token) => get(`/api/games/${id}/next-tile`, token);
/** @param {string} id */
export const record = (id) => once("GET", `/api/games/${id}/record`);

export const { watch } = host;

// At a table

/** @param {string} id @param {string} token @returns {Promise<SeatPlace>} */
export const findSeat = (id, token) => get(`${game(id)}/seat`, token);
/**
 * @param {string} id @param {{ token: string, name: string | null, colour: number }} guest
 * @returns {Promise<SeatPlace>}
 */
export const sitDown = (id, guest) => post(`${game(id)}/seat`, guest);

/** @type {TableChange<[]>} */
export const standUp = (id, token) => once("DELETE", `${game(id)}/seat`, undefined, token);
/** @type {TableChange<[bot: string]>} */
export const seatBot = (id, token, bot) => post(`${game(id)}/bots`, { bot }, token);
/** @type {TableChange<[seat: number]>} */
export const removePlayer = (id, token, seat) => post(`${game(id)}/removal`, { seat }, token);
/** @type {TableChange<[seat: number]>} */
export const handToBot = (id, token, seat) => post(`${game(id)}/stand-in`, { seat }, token);
/** @type {TableChange<[seat: number]>} */
export const takeBack = (id, token, seat) =>
  once("DELETE", `${game(id)}/stand-in`, { seat }, token);
/** @type {TableChange<[]>} */
export const resign = (id, token) => post(`/api/games/${id}/resignation`, undefined, token);
/** @type {TableChange<[version: number]>} */
export const agreeToUndo = (id, token, version) => post(`${game(id)}/undo`, { version }, token);
/** @type {TableChange<[version: number]>} */
export const refuseUndo = (id, token, version) =>
  post(`${game(id)}/undo/refusal`, { version }, token);
/** @type {TableChange<[text: string]>} */
export const say = (id, token, text) =>
  request("POST", `${game(id)}/chat`, { body: { text }, token });
/** @type {TableChange<[move: string, version: number]>} */
export const move = (id, token, move, version) =>
  request("POST", `${game(id)}/moves`, {
    body: { move, version },
    token,
    patienceMs: MOVE_PATIENCE_MS,
  });

// The coach

/** @param {string} id @param {string | null} token @param {number} version @returns {Promise<Advice>} */
export const hint = (id, token, version) => post(`${game(id)}/hint`, { version }, token);
/** @param {string} id @param {object} feature As the survey names it. */
export const chanceOfFinishing = (id, feature) =>
  post(id ? `${game(id)}/chance` : "/page/positions/chance", feature);
/** @param {string} id @returns {Promise<Review>} */
export const review = (id) => get(`${game(id)}/review`);
/** @type {typeof review} */
export const startReview = (id) => post(`${game(id)}/review`);
/** @type {typeof review} */
export const cancelReview = (id) => once("DELETE", `${game(id)}/review`);
/** @param {string} id @param {number} moves @param {string[]} then */
export const line = (id, moves, then) => post(`${game(id)}/line`, { moves, then });
/**
 * @param {string} id @param {{ moves: number, player: number, bot: string }} start
 * @returns {Promise<Created>}
 */
export const tryPosition = (id, start) => post(`${game(id)}/try`, start);
/** @param {string[]} ids @returns {Promise<GamePuzzles[]>} */
export const puzzles = (ids) => post("/page/puzzles", { ids });
/** @param {string} id @param {{ turn: number, player?: number, moves: string[] }} answer @returns {Promise<PuzzleAnswer>} */
export const answerPuzzle = (id, answer) => post(`${game(id)}/answer`, answer);
/** @param {string[]} ids @returns {Promise<GameProgress[]>} */
export const progress = (ids) => post("/page/practice/progress", { ids });
/** @returns {Promise<ListedPuzzle[]>} */
export const libraryPuzzles = () => get("/page/practice/puzzles");
/** @param {string} id @param {string[]} moves @returns {Promise<Line & ShownPosition>} */
export const libraryLine = (id, moves) => post("/page/practice/line", { id, moves });
/** Without moves it gives the solution. @param {string} id @param {string[]} moves @returns {Promise<PuzzleAnswer>} */
export const answerLibraryPuzzle = (id, moves) => post("/page/practice/answer", { id, moves });

// Positions that belong to no stored game

/** @param {Reached & { seats?: Seat[] }} reached @returns {Promise<ShownPosition>} */
export const showPosition = (reached) => post("/page/positions/view", reached);

// The scorekeeper, whose every question brings the whole game with it

/** @param {object} question */
export const keptPosition = (question) => post("/page/scorekeeper/position", question);
/** @param {object} question */
export const keptCorrection = (question) => post("/page/scorekeeper/correction", question);
/** @param {object} kept */
export const keptRecord = (kept) => post("/page/scorekeeper/record", kept);
/** @param {object} kept @returns {Promise<Created>} */
export const storeKept = (kept) => post("/page/scorekeeper/games", kept, deviceTokens());

// Backups, one game at a time

/** @param {string} id @param {string} tokens @returns {Promise<{ table: any }>} */
export const backUpGame = (id, tokens) => get(`${game(id)}/backup`, tokens);
/** @param {object} entry @returns {Promise<RestoredGame>} */
export const restoreGame = (entry) => request("POST", "/page/backup/game", { body: entry });
/** @param {object} entry @returns {Promise<CheckedKeeping>} */
export const checkKept = (entry) => request("POST", "/page/backup/kept", { body: entry });
