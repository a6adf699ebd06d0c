/** What the expansions add to the page. Each has one file in `expansions/`, which `main.js` loads. */

/** In the catalogue's order. @type {Map<string, Expansion>} */
const loaded = new Map();

/** @param {string[]} names @param {(name: string) => Promise<{ default: Expansion }>} load */
export async function loadExpansions(names, load) {
  const modules = await Promise.all(names.map(load));
  for (const [index, name] of names.entries()) loaded.set(name, modules[index].default);
}

/** Those in play, or without rules all of them. @param {Rules} [rules] */
export const expansions = (rules) =>
  [...loaded].flatMap(([name, one]) => (!rules || rules.expansions.includes(name) ? one : []));

/** @param {string} name */
export const expansionNamed = (name) => /** @type {Expansion} */ (loaded.get(name));

/**
 * How a kind of move, event or piece, a group or a phase is shown, if an expansion brings it.
 * @template {"phases" | "moves" | "groups" | "events" | "pieces"} Part
 * @param {Part} part
 * @param {string} kind
 */
export function lookOf(part, kind) {
  const found = expansions().find((one) => one[part]?.[kind])?.[part]?.[kind];
  return /** @type {Required<Expansion>[Part][string] | undefined} */ (found);
}
