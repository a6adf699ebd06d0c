/** What the page is told of the site's host. */

/** @type {HostState} */
export const state = {
  loaded: 0,
  failure: null,
  storageFailure: null,
  mayLoseGames: false,
  update: "",
};

export const changes = new EventTarget();

/** @param {Partial<HostState>} facts */
export function setState(facts) {
  const before = JSON.stringify(state);
  if (JSON.stringify(Object.assign(state, facts)) !== before) {
    changes.dispatchEvent(new Event("change"));
  }
}
