/** The dialogs for sharing a game, and for leaving it. */

import * as backend from "../core/backend.js";
import { t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { deleteGame } from "../game/actions.js";
import { nameOf } from "../game/words.js";
import { button, linkButton } from "../ui/controls.js";
import { askFirst, closeDialog } from "../ui/dialog.js";
import { attempt } from "../ui/notice.js";
import { alertSwitch } from "./alerts.js";
import { openShareDialog } from "./share.js";

/** @import { Session } from "../game/session.js" */

/** @param {Session} session */
export function shareGame(session) {
  const playsByLink = session.latest?.page.by_link && session.heldSeats.length;
  openShareDialog({
    hash: `#/game/${session.id}`,
    title: t("share.title"),
    about: t("share.watch"),
    more: () => html`${seatLinkButtons(session)} ${playsByLink ? alertSwitch() : nothing}`,
  });
}

/** @param {Session} session */
export function seatLinkButtons({ id, tokens, heldSeats, latest }) {
  return heldSeats.map((seat) => {
    // A player's token opens all their games, so it never goes into a link.
    if (tokens[seat]?.startsWith("player_")) {
      return seat === tokens.indexOf(tokens[seat])
        ? linkButton("phone", t("share.seat"), "#/club/me")
        : nothing;
    }
    const name = latest ? nameOf(latest.page.seats, seat) : "";
    const label = heldSeats.length > 1 ? t("share.seat_of", { name }) : t("share.seat");
    const hash = `#/seat/${id}/${tokens[seat]}`;
    const about = t("share.private", { name });
    return button("phone", label, () =>
      openShareDialog({ hash, title: t("share.seat_title"), about }),
    );
  });
}

/** At one screen these are for the seat to move. @param {Session} session */
export function leavingButtons(session) {
  const view = session.latest;
  if (!view || view.is_over || view.page.options.guided) return nothing;
  const { seats, takes_stand_ins } = view.page;
  const playing = session.heldSeats.filter((seat) => !seats[seat].forfeit);
  if (!playing.length) return nothing;
  const seat = playing.includes(view.to_move) ? view.to_move : playing[0];
  const handOver = async () => (await session.ask(backend.handToBot, seat)) && closeDialog();
  const removals = removableBy(session).map((other) =>
    button("close", removalLabel(seats, other), () => askToRemove(session, seats, other), {
      action: "remove",
    }),
  );
  return html`${view.page.by_link ? alertSwitch() : nothing} ${removals}
  ${takes_stand_ins && !seats[seat].stand_in ? button("bot", t("stand_in.ask"), handOver) : nothing}
  ${button("flag", t("resign.do"), () => askToResign(session, seat, nameOf(seats, seat)))}`;
}

/** @param {Session} session @param {number} seat @param {string} name */
function askToResign(session, seat, name) {
  const resign = async () => {
    closeDialog();
    await session.resign(seat);
  };
  askFirst({
    title: t("resign.title"),
    text: t("resign.text", { name }),
    no: t("resign.keep"),
    yes: button("flag", t("resign.do"), resign, { look: "danger", action: "resign" }),
  });
}

/** @param {string} id */
export function askToCallOff(id) {
  const callOff = () => attempt(() => deleteGame(id).then(() => (location.hash = "#/")));
  askFirst({
    title: t("call_off.title"),
    text: t("games.delete_text"),
    no: t("call_off.wait"),
    yes: button("delete", t("lobby.cancel"), callOff, { look: "danger" }),
  });
}

/** @param {Session} session */
export const isHost = ({ heldSeats, latest }) =>
  heldSeats.some((seat) => latest?.page.seats[seat].guest === false);

/** The seats that this browser may open again. @param {Session} session */
export const removableBy = (session) => (isHost(session) && session.latest?.page.removable) || [];

/** @param {Seat[]} seats @param {number} seat */
export const removalLabel = (seats, seat) => t("remove.do", { name: nameOf(seats, seat) });

/** @param {Session} session @param {Seat[]} seats @param {number} seat */
export function askToRemove(session, seats, seat) {
  const remove = async () => (await session.ask(backend.removePlayer, seat)) && closeDialog();
  askFirst({
    title: t("remove.title"),
    text: t(seats.some(({ open }) => open) ? "remove.text" : "remove.text_begun"),
    no: t("remove.keep"),
    yes: button(null, removalLabel(seats, seat), remove, { look: "danger", action: "remove" }),
  });
}
