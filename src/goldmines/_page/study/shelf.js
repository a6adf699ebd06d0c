/** The studies that this browser keeps. */

import { logInPage } from "../bga/logs.js";
import { catalogue } from "../core/catalogue.js";
import { Failure } from "../core/failure.js";
import { listed } from "../core/i18n.js";
import { loadPart } from "../core/parts.js";
import { StoredList } from "../core/storage.js";
import { nameOf } from "../game/words.js";
import { closeDialog } from "../ui/dialog.js";
import { report } from "../ui/notice.js";
import * as backend from "./backend.js";

/** @type {StoredList<KeptStudy>} */
const list = new StoredList("studies");

/** The most recently changed first. Each is checked when it is opened. */
export const keptStudies = () =>
  list
    .entries()
    .filter(([, kept]) => Array.isArray(kept.study?.seats))
    .sort(([, a], [, b]) => b.changedAt - a.changedAt);

/** @param {string} id */
export const keptStudy = (id) => list.get(id);

/** @param {string} id */
export const forgetStudy = (id) => list.delete(id);

/** Gives its id. @param {KeptStudy} kept */
export function keepStudy(kept, id = newId()) {
  if (!list.set(id, kept)) report(new Failure("study_unkept"), "failed.study");
  return id;
}

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** The id of one that is the same but for its current place. @param {Study} study */
function idOfTwin(study) {
  const textOf = (/** @type {Study} */ { title, seats, position, lines }) =>
    JSON.stringify([title, seats, position, lines]);
  const text = textOf(study);
  return keptStudies().find(([, kept]) => textOf(kept.study) === text)?.[0];
}

/** With the texts of whatever may be wrong with it. @param {Blob | object} file */
async function checked(file) {
  await Promise.all(["study", "bga", "positions"].map(loadPart));
  const isLarge = file instanceof File && file.size > catalogue.max_record_bytes;
  return (await backend.openStudy(isLarge ? await logInPage(file) : file)).study;
}

/** From a backup. False if it was here already. @param {object} file @param {number} changedAt */
export async function adoptStudy(file, changedAt) {
  const study = await checked(file);
  return !idOfTwin(study) && Boolean(keepStudy({ changedAt, study }));
}

/** Keeps a study, or a game as one, and goes to it. @param {Blob | object} file */
export async function enterStudy(file) {
  const study = await checked(file);
  const id = keepStudy({ changedAt: Date.now(), study }, idOfTwin(study));
  closeDialog();
  location.hash = `#/study/saved/${id}`;
}

/** @param {{ title: string, seats: Seat[] }} study */
export const titleOf = ({ title, seats }) =>
  title || listed(seats.map((_, player) => nameOf(seats, player)));
