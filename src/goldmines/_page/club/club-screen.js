/** The way in to all that a club has, and the choice of who plays on this device. */

import { failureOf } from "../core/failure.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { choosePlayer, currentPlayer, devicePlayers } from "../core/players.js";
import { redraw } from "../core/redraw.js";
import { alertSwitch } from "../social/alerts.js";
import { button, linkButton } from "../ui/controls.js";
import { closeDialog, openDialog } from "../ui/dialog.js";
import { attempt } from "../ui/notice.js";
import { pageBar } from "../ui/page-bar.js";
import { account, makeCode } from "./backend.js";
import { Challenges } from "./challenges.js";
import { chooseGames, guestGames } from "./claiming.js";
import { showCode } from "./codes.js";
import { SignInForm, choiceButton, chooser, playerButtons } from "./signing-in.js";

/** @implements {PageScreen} */
export class ClubScreen {
  #form;
  #challenges = new Challenges();
  #hasPlayers = false;
  /** The id of the current player, if they are known to have no recovery code. */
  #unsafe = "";

  /** @param {{ code?: string, invitation?: string }} given By a link. */
  constructor(given) {
    this.#form = new SignInForm(() => this.#changed(), given);
    this.#check();
    if (devicePlayers.entries().length && (given.code || given.invitation)) this.#add(given);
  }

  title() {
    return t("home.club");
  }

  leave() {
    this.#challenges.close();
  }

  render() {
    const player = currentPlayer();
    const hasPlayers = devicePlayers.entries().length > 0;
    if (this.#hasPlayers && !hasPlayers) this.#form = new SignInForm(() => this.#changed());
    this.#hasPlayers = hasPlayers;
    return html`<main class="page club narrow">
      ${pageBar(t("home.club"))} ${this.#challenges.render()}
      <section class="box">
        <h2>${t(hasPlayers ? "club.on_device" : "club.who")}</h2>
        ${hasPlayers ? this.#players() : this.#form.render()}
      </section>
      <nav class="more" aria-label=${t("home.club")}>
        ${linkButton("play", t("club.lobby"), "#/lobby", player ? "primary" : "")}
        ${linkButton("flag", t("club.events"), "#/events")}
        ${linkButton("crown", t("club.ladder"), "#/ladder")}
        ${player ? linkButton("sheet", t("club.profile"), `#/player/${player.id}`) : nothing}
        ${player ? linkButton("phone", t("account.title"), "#/club/me") : nothing}
      </nav>
      ${player ? [this.#recoveryOffer(player), claimOffer(), notifications()] : nothing}
      <a class="quiet-link" href="#/club/owner">${t("owner.title")}</a>
    </main>`;
  }

  #players() {
    const beGuest = () => {
      choosePlayer("");
      redraw();
    };
    return chooser([
      playerButtons(() => this.#check()),
      choiceButton("", t("club.guest"), beGuest),
      button("plus", t("club.add"), () => this.#add(), { action: "add-player" }),
    ]);
  }

  /** @param {{ code?: string, invitation?: string }} [given] */
  #add(given) {
    const form = new SignInForm(() => this.#changed(), given);
    openDialog({ name: "sign-in", title: () => t("club.add"), body: () => form.render() });
  }

  #changed() {
    closeDialog();
    this.#check();
    document.querySelector("h1")?.focus(); // The form that had the focus is gone.
  }

  async #check() {
    const player = currentPlayer();
    if (!player) return;
    const noted = account().then(
      ({ can_recover }) => (this.#unsafe = can_recover ? "" : player.id),
    );
    await failureOf(noted);
    redraw();
  }

  /** @param {{ id: string, name: string }} player */
  #recoveryOffer({ id, name }) {
    if (id !== this.#unsafe) return nothing;
    const make = async () => {
      showCode("recovery", (await makeCode("recovery")).code, { name });
      this.#unsafe = "";
    };
    return html`<section class="box offer">
      <p>${t("account.no_recovery")}</p>
      ${button(null, t("account.make_recovery"), () => attempt(make), { action: "recovery" })}
    </section>`;
  }
}

const notifications = () => html`<section class="box">${alertSwitch()}</section>`;

function claimOffer() {
  const { length: count } = guestGames();
  if (!count) return nothing;
  return html`<section class="box offer">
    <p>${t("claim.offer", { count })}</p>
    ${button(null, t("claim.choose"), () => attempt(chooseGames), { action: "claim" })}
  </section>`;
}
