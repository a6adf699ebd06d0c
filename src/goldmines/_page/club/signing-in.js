/** Becoming a player on this device: a new one, or one who has a code. */

import { failureOf } from "../core/failure.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { loadPart } from "../core/parts.js";
import { choosePlayer, currentPlayer, devicePlayers } from "../core/players.js";
import { redraw } from "../core/redraw.js";
import { recall } from "../core/storage.js";
import { serverFacts } from "../social/links.js";
import { button, segmented, toggle } from "../ui/controls.js";
import { askFirst, closeDialog, openDialog } from "../ui/dialog.js";
import { attempt } from "../ui/notice.js";
import * as backend from "./backend.js";
import { claim, guestGames } from "./claiming.js";
import { showCode } from "./codes.js";
import { follow, forgetPlayer, welcome } from "./following.js";
import { Form } from "./forms.js";

/**
 * For any screen: does something as the current player, and first asks a guest who they are.
 * @param {() => unknown} then
 */
export async function asPlayer(then) {
  if (currentPlayer()) return then();
  if (!(await attempt(() => loadPart("club")))) return;
  const done = () => {
    closeDialog();
    then();
  };
  const form = new SignInForm(done);
  openDialog({
    name: "sign-in",
    title: () => t("club.who"),
    body: () => [
      devicePlayers.entries().length ? chooser(playerButtons(done)) : nothing,
      form.render(),
    ],
  });
}

/** @param {unknown} buttons */
export const chooser = (buttons) =>
  html`<div class="chooser" role="group" aria-label=${t("club.on_device")}>${buttons}</div>`;

/** One for each player of this device. @param {() => unknown} [then] */
export const playerButtons = (then) =>
  devicePlayers
    .entries()
    .sort(([, a], [, b]) => a.name.localeCompare(b.name))
    .map(([id, { name }]) => choiceButton(id, name, () => attempt(() => switchTo(id, then))));

/** @param {string} id Empty for the guest. @param {string} name @param {() => unknown} choose */
export const choiceButton = (id, name, choose) =>
  html`<button
    type="button"
    class="button"
    data-player=${id}
    aria-pressed=${id === (currentPlayer()?.id ?? "")}
    @click=${choose}
  >
    <bdi>${name}</bdi>
  </button>`;

/** @param {string} id @param {() => unknown} [then] */
async function switchTo(id, then) {
  const { name = "", token = "" } = devicePlayers.get(id) ?? {};
  if ((await failureOf(backend.account(token)))?.code === "player_unknown") {
    return offerToForget(id, name);
  }
  choosePlayer(id);
  follow();
  then?.();
}

/** @param {string} id @param {string} name */
function offerToForget(id, name) {
  const forget = () => {
    forgetPlayer(id);
    closeDialog();
  };
  askFirst({
    title: t("club.signed_out"),
    text: t("club.signed_out_text", { name }),
    no: t("close"),
    yes: button("delete", t("club.forget"), forget),
  });
}

export class SignInForm {
  #hasCode;
  #isFirst = !devicePlayers.entries().length;
  /** @type {boolean | undefined} */
  #claims;
  /** @type {ServerFacts | undefined} */
  #facts;
  #form;
  #done;

  /** @param {() => unknown} done @param {{ code?: string, invitation?: string }} [given] By a link. */
  constructor(done, { code = "", invitation = "" } = {}) {
    const name = this.#isFirst ? recall("player", { name: "" }).name : "";
    this.#done = done;
    this.#hasCode = Boolean(code);
    this.#form = new Form({ "player-name": name, code, invitation }, () => this.#send());
    failureOf(serverFacts().then((facts) => (this.#facts = facts))).then(redraw);
  }

  /** Unless said, only the first to join here does: a code may be typed on a borrowed phone. */
  get #takesGames() {
    return this.#claims ?? (this.#isFirst && !this.#hasCode);
  }

  render() {
    const form = this.#form;
    /** @type {[string, string][]} */
    const ways = [
      ["new", t("club.new")],
      ["code", t("club.have_code")],
    ];
    const choose = (/** @type {string} */ way) => {
      this.#hasCode = way === "code";
      form.failure = null;
    };
    const fields = [
      segmented("way", t("club.way"), ways, this.#hasCode ? "code" : "new", choose),
      this.#hasCode ? this.#codeFields() : this.#newFields(),
      this.#gamesToggle(),
    ];
    return this.#hasCode
      ? form.render(fields, t("club.sign_in"), "sign-in")
      : form.render(fields, t("club.register"), "register");
  }

  #newFields() {
    const form = this.#form;
    const lacksInvitation = this.#facts?.members_only && !form.values.invitation;
    return html`${form.field("player-name", t("lobby.name"), { most: this.#facts?.name_length })}
      ${this.#facts?.members_only
        ? form.field("invitation", t("club.invitation"), { isCode: true })
        : nothing}
      <p class="aside">${t(lacksInvitation ? "club.members_hint" : "club.new_hint")}</p>`;
  }

  #codeFields() {
    return html`${this.#form.field("code", t("club.code"), { isCode: true })}
      <p class="aside">${t("club.code_hint")}</p>`;
  }

  #gamesToggle() {
    const { length: count } = guestGames();
    const label = t("claim.toggle", { count });
    return count ? toggle("claim", label, this.#takesGames, (on) => (this.#claims = on)) : nothing;
  }

  async #send() {
    const { "player-name": typed, code, invitation } = this.#form.values;
    const name = typed.trim();
    const [isNew, takesGames] = [!this.#hasCode, this.#takesGames];
    await welcome(
      isNew
        ? { name, ...(await backend.createPlayer(name, invitation)) }
        : await backend.signIn(code),
    );
    // The Club screen offers both again, so a failure here need not stop anything.
    if (takesGames) await attempt(() => claim(guestGames()));
    const recovery = isNew && (await attempt(() => backend.makeCode("recovery")));
    if (recovery) showCode("recovery", recovery.code, { name, then: this.#done });
    else this.#done();
  }
}
