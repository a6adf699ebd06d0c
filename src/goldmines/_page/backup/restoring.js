/** Adds what a backup has to what is here. The host decides about each game that it is to hold. */

import { noteTry } from "../coach/puzzle-book.js";
import * as backend from "../core/backend.js";
import { catalogue } from "../core/catalogue.js";
import { Failure, failureOf } from "../core/failure.js";
import { listed, t } from "../core/i18n.js";
import { adoptGame, savedGame } from "../core/saved-games.js";
import { VERSION, noteResult } from "../practice/results.js";
import { refresh } from "../social/lookout.js";
import { adoptStudy } from "../study/shelf.js";
import { linkCopy, mergeKept } from "./kept.js";
import { adoptPreferences } from "./preferences.js";
import { isCount, timeIn } from "./values.js";

/** @import { Job } from "./job.js" */

const MOST_RESULTS = 2000;

/** The host's games come last, since a server may make them wait. @param {BackupFile} backup @param {Job} job */
export async function merge({ games, kept, studies, practice, preferences }, job) {
  job.total = kept.length + studies.length + games.length;
  job.count("preferences", Number(await adoptPreferences(preferences)));
  mergeResults(practice, job);
  /** The kept games here, by the id that the backup has for their finished copy. */
  const keptBy = new Map();
  for (const [place, entry] of kept.entries()) {
    const seats = entry?.game?.setup?.seats;
    const names = Array.isArray(seats) ? seats.map((seat) => seat?.name) : [];
    await job.take(nameOf("backup.kept_number", place, names), async () => {
      const { id, outcome } = await mergeKept(withinLimit(entry));
      if (entry.stored) keptBy.set(entry.stored, id);
      job.count(outcome === "restored" ? "kept" : outcome);
    });
  }
  for (const [place, entry] of studies.entries()) {
    await job.take(t("backup.study_number", { number: place + 1 }), async () => {
      const isNew = await adoptStudy(withinLimit(entry?.study ?? {}), timeIn(entry?.changedAt));
      job.count(isNew ? "studies" : "studies_present");
    });
  }
  /** @type {string[]} */
  const ids = [];
  for (const [place, entry] of games.entries()) {
    const names = entry?.table?.record?.setup?.names;
    await job.take(nameOf("backup.game_number", place, names), async () => {
      const id = await mergeGame(withinLimit(entry), job);
      if (keptBy.has(entry.id)) linkCopy(keptBy.get(entry.id), id);
      ids.push(id);
    });
  }
  failureOf(refresh(ids)); // For "My games", which says so itself if the host does not answer.
}

/** Of the package's puzzles, also those that only a later release has. @param {any} given @param {Job} job */
function mergeResults(given, job) {
  for (const [id, result] of Object.entries(typeof given === "object" ? (given ?? {}) : {}).slice(
    0,
    MOST_RESULTS,
  )) {
    const isReadable = result?.version === VERSION && typeof result.solved === "boolean";
    if (/^[\da-f]{8}$/.test(id) && isReadable) {
      job.count("tries", Number(noteResult(id, result.solved, timeIn(result.at))));
    }
  }
}

/** Gives the id that it has here. @param {any} entry @param {Job} job */
async function mergeGame(entry, job) {
  const { id, outcome, tokens: good, opener, reviewed } = await backend.restoreGame(entry);
  const known = savedGame(id);
  const ours = known?.tokens ?? [];
  // Only a game's own host can tell that a token from the file is better than ours.
  const [first, second] = outcome === "elsewhere" ? [ours, good] : [good, ours];
  const length = Math.max(ours.length, good.length);
  const tokens = Array.from({ length }, (_, seat) => first[seat] ?? second[seat] ?? null);
  adoptGame(id, { ...notesIn(entry, length), tokens, opener: opener ?? undefined });

  const isNewHere = !known || tokens.some((token, seat) => token && token !== ours[seat]);
  job.count(outcome === "restored" || (outcome === "present" && isNewHere) ? "games" : outcome);
  job.count("reviews", Number(Boolean(reviewed)));
  for (const [turn, tried] of Object.entries(entry.puzzles ?? {})) {
    if (/^\d{1,4}(-\d)?$/.test(turn) && typeof tried?.solved === "boolean") {
      job.count("tries", Number(noteTry(id, turn, tried.solved, timeIn(tried.at))));
    }
  }
  return id;
}

/** What the page had noted of a game. A wrong note is left out. @param {any} entry @param {number} seats */
function notesIn({ openedAt, own, seen, offered, rematchSaved }, seats) {
  const areTexts =
    Array.isArray(seen?.seats) && seen.seats.length <= seats && seen.seats.every(isText);
  return {
    openedAt: timeIn(openedAt),
    own: Array.isArray(own)
      ? [...Array(seats).keys()].filter((seat) => own.includes(seat))
      : undefined,
    seen:
      areTexts && isCount(seen.chat)
        ? { chat: seen.chat, seats: seen.seats, over: seen.over === true }
        : undefined,
    offered: offered === true,
    rematchSaved: rematchSaved === true,
  };
}

/** @param {unknown} value */
const isText = (value) => typeof value === "string" && value.length <= catalogue.max_name_length;

/** "Game 3 (Ana and Ion)". @param {string} key @param {number} place @param {unknown} names */
function nameOf(key, place, names) {
  const seats = catalogue.art.colours.length;
  const known = Array.isArray(names) ? names.slice(0, seats).filter(isText) : [];
  return t(key, { number: place + 1 }) + (known.length ? ` (${listed(known)})` : "");
}

/** A server hangs up on a larger one, which would look as if it were down. @param {any} entry */
function withinLimit(entry) {
  const { size } = new Blob([JSON.stringify(entry)]);
  if (size > catalogue.max_record_bytes) throw new Failure("too_large");
  return entry;
}
