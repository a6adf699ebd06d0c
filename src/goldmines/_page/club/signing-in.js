/** Becoming a player on this device. */

import { t } from "../core/i18n.js";
import { html, live } from "../core/lit.js";
import { loadPart } from "../core/parts.js";
import { choosePlayer, currentPlayer, devicePlayers } from "../core/players.js";
import { act } from "../core/redraw.js";
import { valueOf } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { attempt } from "../ui/notice.js";
import { createPlayer } from "./backend.js";

/**
 * For any screen: does something as the current player, and first asks a guest who they are.
 * @param {() => unknown} then
 */
export async function asPlayer(then) {
  if (currentPlayer()) return then();
  if (!(await attempt(() => loadPart("club")))) return;
  const form = new SignInForm(() => {
    closeDialog();
    then();
  });
  openDialog({ name: "sign-in", title: () => t("club.who"), body: () => form.render() });
}

export class SignInForm {
  #name = "";
  #done;

  /** @param {() => unknown} done */
  constructor(done) {
    this.#done = done;
  }

  render() {
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      attempt(() => this.#register());
    };
    return html`<form class="club-form" @submit=${submit}>
      <label
        ><b>${t("lobby.name")}</b>
        <input
          type="text"
          name="player-name"
          required
          .value=${live(this.#name)}
          @input=${act((event) => (this.#name = valueOf(event)))}
      /></label>
      <button class="button primary" data-action="register">${t("club.register")}</button>
    </form>`;
  }

  async #register() {
    const name = this.#name.trim();
    const { id, token } = await createPlayer(name);
    devicePlayers.set(id, { name, token });
    choosePlayer(id);
    this.#done();
  }
}
