/** A player's own affairs: name, devices, the way back in, and their data. */

import { dayText, t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { currentPlayer } from "../core/players.js";
import { serverFacts } from "../social/links.js";
import { announce } from "../ui/announce.js";
import { button, iconButton } from "../ui/controls.js";
import { askFirst, closeDialog, openDialog } from "../ui/dialog.js";
import { saveText } from "../ui/download.js";
import { attempt } from "../ui/notice.js";
import { pageBar } from "../ui/page-bar.js";
import { waitingScreen } from "../ui/waiting.js";
import * as backend from "./backend.js";
import { showCode } from "./codes.js";
import { follow, forgetPlayer } from "./following.js";
import { Form, dangerButton } from "./forms.js";
import { Poll } from "./poll.js";

const LOOK_EVERY_MS = 5000;

/** @implements {PageScreen} */
export class AccountScreen {
  #id = currentPlayer()?.id ?? "";
  // A device that is being added appears by itself.
  #account = new Poll(backend.account, LOOK_EVERY_MS);

  leave() {
    this.#account.close();
  }

  title() {
    return t("account.title");
  }

  rendered() {
    // Signed out, or another tab has chosen someone else, who would get what is asked for here.
    if (currentPlayer()?.id !== this.#id) location.replace("#/club");
  }

  render() {
    const { answer: account, failure } = this.#account;
    if (!account) return waitingScreen(failure);
    const { name, devices, can_recover } = account;
    return html`<main class="page club narrow">
      ${pageBar(t("account.title"), "#/club")}
      <section class="box row">
        <h2 class="words"><bdi>${name}</bdi></h2>
        ${iconButton("edit", t("account.rename"), () => attempt(() => this.#askName(name)))}
      </section>
      <section class="box">
        <h2>${t("account.devices")}</h2>
        <ul class="rows">
          ${devices.map((device) => this.#deviceRow(device, account))}
        </ul>
        ${button("plus", t("code.device"), () => attempt(() => this.#makeCode("device", name)), {
          look: "primary",
          action: "add-device",
        })}
      </section>
      <section class="box">
        <h2>${t("code.recovery")}</h2>
        <p class=${can_recover ? "" : "fault"}>
          ${t(can_recover ? "account.has_recovery" : "account.no_recovery")}
        </p>
        ${button(null, t("account.make_recovery"), () => this.#askRecovery(account), {
          action: "recovery",
        })}
      </section>
      <section class="box">
        <h2>${t("account.data")}</h2>
        <div class="more">
          ${button("download", t("account.export"), () => attempt(download))}
          ${button("delete", t("account.delete"), () => this.#askToDelete(name))}
        </div>
      </section>
    </main>`;
  }

  /** @param {Device} device @param {Account} account */
  #deviceRow(device, account) {
    const isThis = device.id === account.device;
    const added = t("account.added", { day: dayText(device.created_at * 1000) });
    const used = t("account.used", { day: dayText(device.seen_at * 1000) });
    return html`<li class="row" data-this=${isThis || nothing}>
      <span class="words">
        <b translate="no">${labelOf(device)}</b>
        <span class="aside">${isThis ? t("account.this_device") : used} · ${added}</span>
      </span>
      ${button(null, t("account.sign_out"), () => this.#askToSignOut(device, account), {
        action: "sign-out",
      })}
    </li>`;
  }

  /** @param {"device" | "recovery"} kind @param {string} name */
  async #makeCode(kind, name) {
    showCode(kind, (await backend.makeCode(kind)).code, { name });
    await this.#account.ask();
  }

  /** @param {Account} account */
  #askRecovery({ name, can_recover }) {
    const make = () => attempt(() => this.#makeCode("recovery", name));
    if (!can_recover) return make();
    askFirst({
      title: t("code.recovery"),
      text: t("account.replace_recovery"),
      no: t("club.cancel"),
      yes: button(null, t("account.make_recovery"), make, { look: "primary", action: "confirm" }),
    });
  }

  /** @param {string} name */
  async #askName(name) {
    const { name_length: most } = await serverFacts();
    const form = new Form({ name }, async () => {
      await backend.rename(form.values.name);
      closeDialog();
      await Promise.all([this.#account.ask(), follow()]);
    });
    openDialog({
      name: "sign-in",
      title: () => t("account.rename"),
      body: () =>
        form.render(form.field("name", t("lobby.name"), { most }), t("account.save"), "rename"),
    });
  }

  /** @param {Device} device @param {Account} account */
  #askToSignOut(device, { device: own, devices, can_recover }) {
    const isThis = device.id === own;
    const hasWayBack = can_recover || devices.length > 1;
    const signOut = async () => {
      await backend.signOut(device.id);
      closeDialog();
      announce(t("club.signed_out"));
      if (isThis) forgetPlayer(this.#id);
      else await this.#account.ask();
    };
    const leaving = hasWayBack ? "account.leave_text" : "account.leave_for_good";
    askFirst({
      title: t("account.sign_out_title", { device: labelOf(device) }),
      text: t(isThis ? leaving : "account.sign_out_text"),
      no: t("club.cancel"),
      yes: dangerButton(t("account.sign_out"), signOut),
    });
  }

  /** @param {string} name */
  #askToDelete(name) {
    const remove = async () => {
      await backend.deletePlayer();
      forgetPlayer(this.#id);
    };
    askFirst({
      title: t("account.delete_title", { name }),
      text: t("account.delete_text"),
      no: t("club.cancel"),
      yes: dangerButton(t("account.delete"), remove),
    });
  }
}

/** @param {Device} device */
const labelOf = ({ label }) => label || t("account.program");

async function download() {
  saveText(JSON.stringify(await backend.exportData(), null, 1), "goldmines-player");
}
