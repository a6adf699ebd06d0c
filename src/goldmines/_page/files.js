/** This module lies at the top of the page's files, as does each of the site's bundles. */

/** @param {string} name */
export const fileUrl = (name) => new URL(name, import.meta.url).href;
