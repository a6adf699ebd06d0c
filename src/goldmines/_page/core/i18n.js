/** Texts in the reader's language. A text with a count has one form for each plural category. */

import * as backend from "./backend.js";

/** @type {Record<string, string>} */
export const LANGUAGES = { en: "English", ro: "Română" };

const LONGEST_DATE = 40;

export let language = "en";
/** @type {Record<string, string | Record<string, string>>} */
let texts = {};
/** @type {Set<string>} */
const laterParts = new Set();
/** Made when first needed, since that is slow. @type {Intl.PluralRules | undefined} */
let plurals;

/** @param {string | null} chosen Without one, the browser's preference decides. */
export async function setLanguage(chosen) {
  const wanted = [chosen ?? "", ...navigator.languages].map((tag) => tag.split("-")[0]);
  const code = wanted.find((tag) => Object.hasOwn(LANGUAGES, tag)) ?? "en";
  const names = [code, ...[...laterParts].map((part) => `${code}-${part}`)];
  texts = Object.assign({}, ...(await Promise.all(names.map(backend.texts))));
  language = document.documentElement.lang = code;
  plurals = undefined;
}

/** Adds a part that the first load leaves out. @param {string} part @returns {Promise<void>} */
export async function loadTexts(part) {
  if (laterParts.has(part)) return;
  const code = language;
  const loaded = await backend.texts(`${code}-${part}`);
  if (code !== language) return loadTexts(part);
  Object.assign(texts, loaded);
  laterParts.add(part);
}

/** @param {string} key */
export const hasText = (key) => key in texts;

/**
 * @param {string} key
 * @param {Record<string, string | number>} [params] `count` also picks the plural form.
 */
export function t(key, params = {}) {
  const entry = texts[key];
  if (entry === undefined) {
    console.error(`No text for ${key} in ${language}`);
    return key;
  }
  const form = typeof entry === "string" ? entry : entry[pluralOf(Number(params.count))];
  return form.replace(/\{(\w+)\}/g, (_, name) => {
    if (!(name in params)) console.error(`No ${name} for the text ${key}`);
    return String(params[name]);
  });
}

/** @param {number} count */
const pluralOf = (count) => (plurals ??= new Intl.PluralRules(language)).select(count);

/** "3 points", "20 de puncte". @param {string} noun @param {number} count */
export const counted = (noun, count) => t(`count.${noun}`, { count });

/** "a, b and c". @param {string[]} items */
export function listed(items) {
  if (items.length < 2) return items.join("");
  return t("and", { first: items.slice(0, -1).join(", "), last: items[items.length - 1] });
}

/** "25 Dec". @param {number} time In milliseconds. */
export const dayText = (time) =>
  new Date(time).toLocaleDateString(language, { day: "numeric", month: "short" });

/** A record's date, which is shown as it is unless it reads like 2026-12-25. @param {string} date */
export function dateText(date) {
  const day = /^\d{4}-\d\d-\d\d$/.test(date) ? new Date(`${date}T12:00`) : null;
  if (day?.getDate() !== Number(date.slice(-2))) return date.slice(0, LONGEST_DATE);
  const year = day.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return day.toLocaleDateString(language, { day: "numeric", month: "short", year });
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);
