/** What this browser remembers of the drill and the lessons. */

import { recall, remember } from "../core/storage.js";

/** `last` is the seed of the last question that was answered, which counts only once. */
export const drillRecord = () =>
  recall("drill", { version: 1, gold: false, asked: 0, right: 0, streak: 0, best: 0, last: 0 });

/** @param {boolean} gold */
export const chooseDrillTiles = (gold) => remember("drill", { ...drillRecord(), gold });

/** @param {number} seed @param {boolean} isRight */
export function noteAnswer(seed, isRight) {
  const record = drillRecord();
  if (record.asked && record.last === seed) return;
  const streak = isRight ? record.streak + 1 : 0;
  const [asked, right] = [record.asked + 1, record.right + Number(isRight)];
  const best = Math.max(record.best, streak);
  remember("drill", { ...record, asked, right, streak, best, last: seed });
}

const solvedExercises = () => recall("lessons", { solved: /** @type {string[]} */ ([]) }).solved;

/** @param {string} lesson @param {string} exercise */
export const isSolved = (lesson, exercise) => solvedExercises().includes(`${lesson}/${exercise}`);

/** @param {string} lesson @param {string} exercise */
export function noteSolved(lesson, exercise) {
  const solved = [...new Set([...solvedExercises(), `${lesson}/${exercise}`])];
  remember("lessons", { version: 1, solved });
}
