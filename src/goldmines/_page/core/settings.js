/** The preferences of whoever sits at this browser. */

import { recall, remember } from "./storage.js";

/** How long the others' moves are held on screen, as a multiple of the usual time. */
export const PACES = /** @type {Record<string, number>} */ ({ calm: 1.8, usual: 1, instant: 0 });
export const THEMES = ["auto", "light", "dark"];

export const settings = recall("settings", {
  language: /** @type {string | null} */ (null),
  theme: "auto",
  sound: true,
  pace: "usual",
  coordinates: false,
  fields: false,
});

const prefersDark = matchMedia("(prefers-color-scheme: dark)");
const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");
const coarsePointer = matchMedia("(pointer: coarse)");
prefersDark.addEventListener("change", applyTheme);

/** @param {Partial<typeof settings>} changes */
export function changeSettings(changes) {
  Object.assign(settings, changes);
  remember("settings", { ...recall("settings", {}), ...changes }); // Another tab's stay.
  applyTheme();
}

export function applyTheme() {
  const system = prefersDark.matches ? "dark" : "light";
  document.documentElement.dataset.theme = settings.theme === "auto" ? system : settings.theme;
}

export const pace = () => PACES[settings.pace] ?? 1;
export const reducedMotion = () => prefersStill.matches;
export const byTouch = () => coarsePointer.matches;
