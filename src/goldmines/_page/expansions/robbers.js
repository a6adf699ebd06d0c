/** The Robbers: putting one out, its loot, and what it is worth at the end. */

import { counted, listed, t } from "../core/i18n.js";
import { markWords, nameOf, namesOf, ownedText } from "../game/words.js";
import { card } from "../help/cards/robbers.js";
import { drawingPicture, figurePicture } from "../ui/art.js";
import { inSpaces, pawnPicture, pawnsOf, withTrack } from "./track.js";

/** On a button, of the markers on one space. */
const MOST_PICTURES = 3;

/** @param {View} view */
const ownRobber = ({ to_move, page }) => figurePicture("robber", page.seats[to_move].colour);

/** @type {Expansion} */
export default {
  ...card,
  ...withTrack,
  emblems: { robber: { drawing: "sign-robber", reach: 21 } },
  tileWords: markWords(["robber"]),

  phases: {
    robber: {
      pauseMs: 700,
      picture: ownRobber,
      why: ({ to_move, page: { seats, turn_player } }) =>
        to_move === turn_player
          ? t("robbers.why.own")
          : t("robbers.why.other", { name: nameOf(seats, turn_player) }),
    },
    rob: { pauseMs: 900, picture: ownRobber, why: () => t("robbers.why.rob") },
  },
  moves: {
    robber: {
      picture: (_, { colour }) => figurePicture("robber", colour),
      text: ({ number }) => t("robbers.to", { space: String(number) }),
      label(move, view) {
        const { seats } = view.page;
        const there = preyAt(move, view).map(({ kind, player }) =>
          ownedText(kind, nameOf(seats, player)),
        );
        return `${t("robbers.to", { space: String(move.number) })}: ${listed(there)}`;
      },
      button: (move, view) => ({
        picture: preyAt(move, view)
          .slice(0, MOST_PICTURES)
          .map((pawn) => pawnPicture(pawn, view.page)),
        text: String(move.number),
      }),
      outcome: (move, view) =>
        t("robbers.waits", {
          space: String(move.number),
          names: namesOf(view.page.seats, [
            ...new Set(preyAt(move, view).map(({ player }) => player)),
          ]),
        }),
    },
    rob: {
      picture: () => drawingPicture("sign-robber"),
      text: ({ number = 0 }) => t("robbers.rob", { points: counted("points", number) }),
      outcome: ({ number = 0 }) => t("robbers.robs", { points: counted("points", number) }),
    },
  },

  events: {
    ...withTrack.events,
    robber: {
      text({ subject }, name) {
        const [deed, space] = subject.split(" ");
        return t(`robbers.log.${deed}`, { name, space });
      },
      picture: () => drawingPicture("sign-robber"),
      isTold: true,
    },
  },
  // A robbery is told with the score that comes next.
  entries: (entries, page) =>
    inSpaces(entries, page).flatMap((entry, index, all) => {
      if (victimOf(entry) !== null) return [];
      if (entry.kind !== "score" || entry.subject !== "robber") return entry;
      const victim = victimOf(all[index - 1]);
      if (victim === null) return { ...entry, why: () => t("robbers.scored.end") };
      const count = robbedPoints(entry, victim, all.slice(0, index));
      /** @param {Seat[]} seats */
      const why = (seats) =>
        t("robbers.scored.loot", { name: nameOf(seats, victim), points: counted("points", count) });
      return { ...entry, why };
    }),
  sheet: { robber: {} },
  chores: (events) =>
    events.flatMap(({ kind, subject }) => {
      const [deed, space] = subject.split(" ");
      return kind === "robber" && deed !== "put" ? t(`keeper.robber.${deed}`, { space }) : [];
    }),
};

/** The others' markers on the space that a move names. @param {DescribedMove} move @param {View} view */
const preyAt = ({ number }, { to_move, page }) =>
  pawnsOf(page).filter(
    ({ kind, player, space }) => space === number && kind !== "robber" && player !== to_move,
  );

/** Who was robbed, if that is what happened. @param {LogEntry | undefined} entry */
function victimOf(entry) {
  const [deed, victim] = entry?.kind === "robber" ? entry.subject.split(" ") : [];
  return deed === "robbed" ? Number(victim) : null;
}

/** The events do not name the score that was robbed. @param {LogEntry} loot @param {number} victim @param {LogEntry[]} before */
const robbedPoints = (loot, victim, before) =>
  before.findLast(
    ({ player, subject, points }) =>
      player === victim && subject !== "robber" && Math.ceil(points / 2) === loot.points,
  )?.points ?? 2 * loot.points;
