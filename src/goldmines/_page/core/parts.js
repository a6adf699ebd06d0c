/** Parts of the page that the first load leaves out. `_page_files.py` lists them. */

import { fileUrl } from "../files.js";
import { Failure } from "./failure.js";
import { loadTexts } from "./i18n.js";

/** @type {Set<string>} */
const styled = new Set();

/** Brings a part's texts and styles. @param {string} part */
export const loadPart = (part) =>
  Promise.all([loadTexts(part), styled.has(part) || loadStyles(part)]).catch(() =>
    Promise.reject(new Failure("offline")),
  );

/** A script, once its part has come too. @template T @param {Promise<T>} script @param {string} part */
export const withPart = (script, part) =>
  Promise.all([script, loadPart(part)]).then(
    () => script,
    () => Promise.reject(new Failure("offline")),
  );

/** @param {string} part */
function loadStyles(part) {
  const link = document.createElement("link");
  document.head.append(
    Object.assign(link, { rel: "stylesheet", href: fileUrl(`${part}/all.css`) }),
  );
  return new Promise((resolve, reject) => {
    link.onload = () => resolve(styled.add(part));
    link.onerror = reject;
  });
}
