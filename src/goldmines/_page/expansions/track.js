/** The score track, which The Robbers and The Messengers share: a strip, and all of it in a dialog. */

import { t } from "../core/i18n.js";
import { html, nothing, repeat } from "../core/lit.js";
import { nameOf } from "../game/words.js";
import { drawingPicture, figurePicture, seatPicture } from "../ui/art.js";
import { openDialog } from "../ui/dialog.js";

/** @typedef {{ kind: string, player: number, space: number }} Pawn A marker, a messenger or a robber. */

const MARKERS = ["marker", "messenger"];
const NUMBERED_EVERY = 5;
/** In pixels: pawns on one space stand so far apart, unless their row would outgrow the second. */
const [PAWN_GAP, WIDEST_ROW] = [7, 44];

/** What both expansions give. @type {Partial<Expansion>} */
export const withTrack = {
  panel: strip,
  events: {
    advance: {
      text({ subject }, name) {
        const [marker, from, to] = subject.split(" ");
        return t(`track.log.${marker}`, { name, from, to });
      },
    },
  },
};

/** A marker's event counts its laps too, and the track shows none. @param {LogEntry[]} entries @param {PageView} page */
export const inSpaces = (entries, page) =>
  entries.map((entry) =>
    entry.kind === "advance"
      ? {
          ...entry,
          subject: entry.subject.replace(/\d+/g, (n) => String(spaceOf(Number(n), page))),
        }
      : entry,
  );

/** @param {PageView} page */
export const trackOf = ({ extras }) => /** @type {NonNullable<Extras["track"]>} */ (extras.track);

/** @param {number} points @param {PageView} page */
const spaceOf = (points, page) => points % trackOf(page).spaces;

/** @param {string | null | undefined} id Without one, the back. */
export const messagePicture = (id) => drawingPicture(`message-${id ?? "back"}`, 25);

/** @param {Pawn} pawn @param {PageView} page */
export const pawnPicture = ({ kind, player }, { seats }) =>
  figurePicture(kind, seats[player].colour);

/** @param {PageView} page @returns {Pawn[]} */
export const pawnsOf = (page) => [
  ...trackOf(page).markers.flatMap((both, player) =>
    both.map((points, n) => ({ kind: MARKERS[n], player, space: spaceOf(points, page) })),
  ),
  ...(page.extras.robbers ?? []).flatMap((space, player) =>
    space === null ? [] : { kind: "robber", player, space },
  ),
];

/** Where the player to move would take a marker. @param {DescribedMove} move @param {View} view */
export function wayOf({ word }, { to_move, page }) {
  const { markers, owed } = trackOf(page);
  const points = markers[to_move][MARKERS.indexOf(String(word))];
  return { from: spaceOf(points, page), to: spaceOf(points + owed[to_move], page) };
}

/** @param {number} space @param {PageView} page */
export const bringsMessage = (space, { extras: { messages } }) =>
  messages !== undefined && space % messages.every === 0;

/** @param {View} view @param {DescribedMove} [chosen] */
function strip(view, chosen) {
  const { page } = view;
  const { spaces } = trackOf(page);
  const pawns = pawnsOf(page);
  const at = (/** @type {number} */ space) => `left:${(100 * (space + 0.5)) / spaces}%;`;
  const target =
    chosen?.kind === "advance"
      ? wayOf(chosen, view).to
      : chosen?.kind === "robber" && chosen.number;
  /** @param {Pawn} pawn */
  const shiftOf = (pawn) => {
    const isRobber = (/** @type {Pawn} */ { kind }) => kind === "robber";
    const row = pawns.filter((one) => one.space === pawn.space && isRobber(one) === isRobber(pawn));
    const gap = Math.min(PAWN_GAP, WIDEST_ROW / row.length);
    // A row leans towards the middle, so that none runs off an end.
    return (row.indexOf(pawn) - ((row.length - 1) * pawn.space) / spaces) * gap;
  };
  return html`<button
    type="button"
    class="track"
    data-action="track"
    title=${t("track.title")}
    @click=${() => openTrack(page)}
  >
    <span class="unseen">${t("track.title")}</span>
    <span class="lane" aria-hidden="true" .style=${`--spaces:${spaces}`}>
      ${[...Array(spaces).keys()]
        .filter((space) => space % NUMBERED_EVERY === 0)
        .map(
          (space) =>
            html`<span class="post ${bringsMessage(space, page) ? "dark" : ""}" .style=${at(space)}
              >${space}</span
            >`,
        )}
      ${typeof target === "number"
        ? html`<span class="target" .style=${at(target)}></span>`
        : nothing}
      ${repeat(
        pawns,
        ({ kind, player }) => kind + player,
        (pawn) =>
          html`<span
            class="pawn ${pawn.kind}"
            .style=${`${at(pawn.space)}translate:${shiftOf(pawn)}px`}
            >${pawnPicture(pawn, page)}</span
          >`,
      )}
    </span>
  </button>`;
}

/** @param {PageView} page */
const openTrack = (page) =>
  openDialog({
    name: "whole-track",
    title: () => t("track.title"),
    body: () => [everySpace(page), positions(page), pile(page)],
  });

/** @param {PageView} page */
function everySpace(page) {
  const pawns = pawnsOf(page);
  return html`<ol class="spaces" aria-hidden="true">
    ${[...Array(trackOf(page).spaces).keys()].map(
      (space) =>
        html`<li class=${bringsMessage(space, page) ? "dark" : ""}>
          ${space}
          <span
            >${pawns
              .filter((one) => one.space === space)
              .map((one) => html`<span>${pawnPicture(one, page)}</span>`)}</span
          >
        </li>`,
    )}
  </ol>`;
}

/** @param {PageView} page */
function positions(page) {
  const { seats, extras } = page;
  const pawns = pawnsOf(page);
  return html`<ul class="positions">
    ${seats.map((seat, player) => {
      const own = pawns.filter((one) => one.player === player);
      const places = own.map(({ kind, space }) => t(`track.${kind}`, { space }));
      if (extras.robbers?.[player] === null) places.push(t("track.at_home"));
      return html`<li>
        ${seatPicture(seat)}<span
          ><bdi class="who">${nameOf(seats, player)}</bdi>: ${places.join(", ")}</span
        >
      </li>`;
    })}
  </ul>`;
}

/** The messages to come, as far as they have been seen. @param {PageView} page */
function pile({ extras: { messages } }) {
  if (!messages) return nothing;
  return html`<h3>${t("messengers.pile")}</h3>
    <p class="aside">${t("messengers.pile_hint")}</p>
    <ol class="pile">
      ${messages.pile.map(
        (id) => html`<li>${messagePicture(id)}<span>${t(`message.${id ?? "unseen"}`)}</span></li>`,
      )}
    </ol>`;
}
