/** A backup as text, and a chosen file as a backup. docs/storage.md describes the format. */

import { Failure } from "../core/failure.js";

const FORMAT = "goldmines-backup";
const VERSION = 1;
const MOST_MIB = 256;
const MOST_LEVELS = 20;
const MOST_GAMES = 50_000;

/** One game to a line. @param {BackupFile} backup */
export function backupText({ games, kept, studies, practice, preferences }) {
  const head = { format: FORMAT, version: VERSION, savedAt: Date.now(), preferences, practice };
  const lines = (/** @type {unknown[]} */ list) =>
    list.map((one) => JSON.stringify(one)).join(",\n");
  return `${JSON.stringify(head).slice(0, -1)},\n"kept":[\n${lines(kept)}\n],\n"studies":[\n${lines(studies)}\n],\n"games":[\n${lines(games)}\n]}\n`;
}

/** It checks the whole, and leaves each game to be checked by itself. @param {Blob} file @returns {Promise<BackupFile>} */
export async function readBackup(file) {
  if (file.size > MOST_MIB * 2 ** 20) throw new Failure("backup_too_large", { limit: MOST_MIB });
  const bytes = await file
    .arrayBuffer()
    .catch(() => Promise.reject(new Failure("unreadable_file")));
  const content = parsed(decoded(new Uint8Array(bytes)).trim());
  if (content?.format !== FORMAT) {
    const isOneGame = content?.format === "goldmines" || Array.isArray(content?.replay);
    throw new Failure(isOneGame ? "backup_one_game" : "backup_foreign");
  }
  const { version, games, kept, studies = [], practice, preferences } = content;
  if (Number.isInteger(version) && version > VERSION) throw new Failure("backup_too_new");
  const wrong = Object.entries({
    version: version === VERSION,
    games: Array.isArray(games),
    kept: Array.isArray(kept),
    studies: Array.isArray(studies),
  }).find(([, isRight]) => !isRight);
  if (wrong) throw new Failure("backup_damaged", { key: wrong[0] });
  if (games.length + kept.length + studies.length > MOST_GAMES) {
    throw new Failure("backup_too_many", { limit: MOST_GAMES });
  }
  return { games, kept, studies, practice, preferences };
}

/** JSON begins with an ASCII character, so its first two bytes tell UTF-16. @param {Uint8Array} bytes */
function decoded(bytes) {
  const [first, second] = bytes;
  const isBigEndian = first === 0xfe || first === 0;
  const encoding = isBigEndian ? "utf-16be" : first === 0xff || second === 0 ? "utf-16le" : "utf-8";
  try {
    // As a stream, so that a file which ends within a letter counts as cut short.
    return new TextDecoder(encoding, { fatal: true }).decode(bytes, { stream: true });
  } catch {
    throw new Failure("backup_not_text");
  }
}

/** @param {string} text */
function parsed(text) {
  if (!text) throw new Failure("empty");
  if (text.slice(0, 4).includes("\0")) throw new Failure("backup_not_text");
  if (!text.startsWith("{")) throw new Failure("backup_foreign");
  const levelsLeftOpen = checkNesting(text);
  try {
    return JSON.parse(text);
  } catch {
    throw new Failure(
      levelsLeftOpen > 0 && !/\n\]?\}$/.test(text) ? "truncated" : "backup_not_json",
    );
  }
}

/** Before it is parsed, which for a deep file is slow. @param {string} text */
function checkNesting(text) {
  let [levels, isInString] = [0, false];
  for (let at = 0; at < text.length; at++) {
    const sign = text[at];
    if (sign === '"') isInString = !isInString;
    else if (isInString) at += Number(sign === "\\");
    else if (sign === "}" || sign === "]") levels--;
    else if ((sign === "{" || sign === "[") && ++levels > MOST_LEVELS) {
      throw new Failure("backup_too_deep", { limit: MOST_LEVELS });
    }
  }
  return levels;
}
