/** The way in to all that a club has. */

import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { currentPlayer } from "../core/players.js";
import { redraw } from "../core/redraw.js";
import { linkButton } from "../ui/controls.js";
import { pageBar } from "../ui/page-bar.js";
import { SignInForm } from "./signing-in.js";

/** @implements {PageScreen} */
export class ClubScreen {
  #form = new SignInForm(redraw);

  title() {
    return t("home.club");
  }

  render() {
    const player = currentPlayer();
    return html`<main class="page club">
      ${pageBar(t("home.club"))}
      <section class="box">
        <h2>${player ? html`<bdi>${player.name}</bdi>` : t("club.who")}</h2>
        ${player ? nothing : this.#form.render()}
      </section>
      <nav class="more" aria-label=${t("home.club")}>
        ${linkButton("play", t("club.lobby"), "#/lobby")}
        ${linkButton("flag", t("club.events"), "#/events")}
        ${linkButton("crown", t("club.ladder"), "#/ladder")}
        ${player ? linkButton("sheet", t("club.profile"), `#/player/${player.id}`) : nothing}
      </nav>
    </main>`;
  }
}
