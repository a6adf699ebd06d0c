/** What the drill and the lessons ask of their host. */

import { requests } from "../core/backend.js";

const { get, post } = requests;

/** @param {{ seed: number, gold: boolean }} which @returns {Promise<DrillQuestion>} */
export const drillQuestion = (which) => post("/page/drill", which);
/** @returns {Promise<LessonContents>} */
export const lessons = () => get("/page/lessons");
/** @param {{ lesson: string, exercise: string, moves: string[] }} turn @returns {Promise<PlayedExercise>} */
export const playExercise = (turn) => post("/page/lessons", turn);
