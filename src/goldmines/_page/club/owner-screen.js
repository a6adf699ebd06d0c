/** For the server's owner: invitations, and removing a player, an event or a game. */

import { summaries } from "../core/backend.js";
import { Failure, failureOf } from "../core/failure.js";
import { dayText, t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { redraw } from "../core/redraw.js";
import { serverFacts } from "../social/links.js";
import { button, selectRow } from "../ui/controls.js";
import { attempt, report } from "../ui/notice.js";
import { pageBar } from "../ui/page-bar.js";
import { asOwner } from "./backend.js";
import { showCode } from "./codes.js";
import { Form } from "./forms.js";
import { keepOwnerKey, owner, ownerKey } from "./keys.js";
import { OwnersEvents } from "./owner-events.js";
import { OwnersPlayers, askToRemoveGame } from "./owner-players.js";

const GROUP_SIZES = [1, 5, 20, 50, 200];

/** @implements {PageScreen} */
export class OwnerScreen {
  /** Once the server has taken the key. @type {{ render(): unknown }[] | null} */
  #lists = null;
  /** Null on a server that needs none. @type {Invitation[] | null} */
  #invitations = null;
  #people = 1;
  #keyForm = new Form({ key: "" }, () => this.#open(this.#keyForm.values.key));
  #gameForm = new Form({ link: "" }, () => this.#removeLinkedGame());

  constructor() {
    if (ownerKey()) this.#reopen();
  }

  async #reopen() {
    const failure = await failureOf(this.#open(ownerKey()));
    if (failure?.code === "not_the_owner") keepOwnerKey("");
    if (failure) report(failure, "");
  }

  /** @param {string} typed */
  async #open(typed) {
    const key = typed.replace(/\W/g, "").slice(0, 64) || "none"; // A header takes only ASCII.
    const [facts, invitations] = await Promise.all([serverFacts(), asOwner(key).invitations()]);
    keepOwnerKey(key);
    this.#keyForm.values.key = "";
    this.#invitations = facts.members_only ? invitations : null;
    this.#lists ??= [new OwnersEvents(), new OwnersPlayers()];
    redraw();
  }

  title() {
    return t("owner.title");
  }

  render() {
    return html`<main class="page club narrow">
      ${pageBar(t("owner.title"), "#/club")}
      ${this.#lists ? this.#tools(this.#lists) : ownerKey() ? nothing : this.#keyBox()}
    </main>`;
  }

  #keyBox() {
    const form = this.#keyForm;
    return html`<section class="box">
      <p>${t("owner.key_text")}</p>
      <p><code>goldmines owner</code></p>
      ${form.render(form.field("key", t("owner.key"), { isCode: true }), t("owner.open"), "open")}
    </section>`;
  }

  /** @param {{ render(): unknown }[]} lists */
  #tools(lists) {
    const form = this.#gameForm;
    const lock = () => {
      keepOwnerKey("");
      this.#lists = null;
    };
    return html`<section class="box">
        <h2>${t("owner.invitations")}</h2>
        ${this.#invitations
          ? this.#inviting(this.#invitations)
          : html`<p>${t("owner.open_to_all")} <code>--members-only</code></p>`}
      </section>
      ${lists.map((list) => list.render())}
      <section class="box">
        <h2>${t("owner.remove_game")}</h2>
        ${form.render(form.field("link", t("owner.game_link")), t("owner.find_game"), "find-game")}
      </section>
      ${button("close", t("owner.lock"), lock, { action: "lock" })}`;
  }

  /** @param {Invitation[]} invitations */
  #inviting(invitations) {
    /** @param {() => Promise<unknown>} change */
    const run = (change) => attempt(() => change().then(() => this.#open(ownerKey())));
    const invite = async () => showCode("invitation", (await owner().invite(this.#people)).code);
    /** @type {[string, string][]} */
    const sizes = GROUP_SIZES.map((count) => [String(count), t("owner.people", { count })]);
    const row = (/** @type {Invitation} */ { id, uses_left: count, expires_at }) =>
      html`<li class="row">
        <span class="words">
          <b>${t("owner.places", { count })}</b>
          <span class="aside">${t("owner.until", { day: dayText(expires_at * 1000) })}</span>
        </span>
        ${button(null, t("owner.withdraw"), () => run(() => owner().withdraw(id)), {
          action: "withdraw",
        })}
      </li>`;
    return [
      invitations.length
        ? html`<ul class="rows">
            ${invitations.map(row)}
          </ul>`
        : nothing,
      selectRow("people", t("owner.for"), sizes, String(this.#people), (n) => (this.#people = +n)),
      button("plus", t("owner.invite"), () => run(invite), { look: "primary", action: "invite" }),
    ];
  }

  async #removeLinkedGame() {
    const link = this.#gameForm.values.link.trim();
    const id = link.match(/#\/\w+\/([\w-]+)/)?.[1] ?? link;
    const [game] = await summaries([id]);
    if (!game) throw new Failure("game_not_found");
    askToRemoveGame(game, () => (this.#gameForm.values.link = ""));
  }
}
