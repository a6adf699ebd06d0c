/** The Messengers: which marker moves, a message against its seal, and what each scored. */

import { counted, t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { termsText } from "../game/entries.js";
import { namesOf } from "../game/words.js";
import { card } from "../help/cards/messengers.js";
import { figurePicture } from "../ui/art.js";
import { told } from "../ui/controls.js";
import {
  bringsMessage,
  inSpaces,
  messagePicture,
  pawnsOf,
  trackOf,
  wayOf,
  withTrack,
} from "./track.js";

/** @param {View} view */
const reading = ({ page }) => page.extras.messages?.reading;

/** @type {Expansion} */
export default {
  ...card,
  ...withTrack,

  phases: {
    advance: {
      pauseMs: 600,
      picture: ({ to_move, page }) => figurePicture("messenger", page.seats[to_move].colour),
      why: ({ to_move, page }) =>
        t("messengers.why.advance", { points: counted("points", trackOf(page).owed[to_move]) }),
    },
    message: {
      pauseMs: 900,
      picture: (view) => messagePicture(reading(view)),
      why: (view) => t(`message.${reading(view)}`),
    },
  },
  moves: {
    advance: {
      picture: ({ word }, { colour }) => figurePicture(String(word), colour),
      text: ({ word }) => t(`messengers.advance.${word}`),
      label: advanceText,
      outcome: advanceText,
      button(move, view) {
        const { from, to } = wayOf(move, view);
        const marker = figurePicture(String(move.word), view.page.seats[view.to_move].colour);
        const robbers = robbersAt(from, view).map((n) =>
          figurePicture("robber", view.page.seats[n].colour),
        );
        return {
          picture: [robbers, marker, earnsMessage(to, view) ? messagePicture(null) : nothing],
          text: `${from} → ${to}`,
        };
      },
    },
    act: {
      text: () => t("messengers.act"),
      label: actText,
      outcome: actText,
      button: ({ points }, view) => ({
        picture: messagePicture(reading(view)),
        text:
          reading(view) === "tile" ? t("messengers.again") : `${t("messengers.act")}: +${points}`,
      }),
    },
    seal: {
      picture: () => messagePicture("seal"),
      text: ({ points }) => `${t("messengers.seal")}: +${points}`,
      outcome: ({ points = 0 }) => t("messengers.seals", { points: counted("points", points) }),
    },
    reveal: {
      picture: ({ word }) => messagePicture(word),
      text: ({ word }) => t(`message.${word}`),
    },
  },

  hint: ({ phase, options, chosen }) =>
    phase === "message" && options.length && !chosen ? t("messengers.hint.return") : undefined,

  events: {
    ...withTrack.events,
    message: {
      text: ({ subject }, name) =>
        t("messengers.log.message", { name, text: t(`message.${subject}`) }),
      picture: ({ subject }) => messagePicture(subject),
      isTold: true,
      isKept: true,
    },
    message_turn: { picture: () => messagePicture("tile"), isTold: true },
  },
  entries(entries, page) {
    let message = "";
    return inSpaces(entries, page).map((entry) => {
      if (entry.kind === "message") message = entry.subject;
      if (entry.subject !== "message") return entry;
      return entry.kind === "score"
        ? { ...entry, why: whyScored(entry, message) }
        : { ...entry, kind: "message_turn" };
    });
  },

  inHand({ extras: { messages }, turn_player, is_over }, player) {
    const count = player === turn_player && !is_over && messages?.extra_turns;
    return count
      ? told(html`${messagePicture("tile")}`, t("messengers.turns_owed", { count }), "held")
      : nothing;
  },
  sheet: { message: {} },
};

/** Nobody reads a message out of turn. @param {number} space @param {View} view */
const earnsMessage = (space, { to_move, page }) =>
  to_move === page.turn_player && bringsMessage(space, page);

/** The others whose robbers wait on a space. @param {number} space @param {View} view */
const robbersAt = (space, { to_move, page }) =>
  pawnsOf(page)
    .filter((pawn) => pawn.kind === "robber" && pawn.space === space && pawn.player !== to_move)
    .map(({ player }) => player);

/** @param {DescribedMove} move @param {View} view */
function advanceText(move, view) {
  const way = wayOf(move, view);
  const robbers = robbersAt(way.from, view);
  return [
    t(`messengers.goes.${move.word}`, way),
    earnsMessage(way.to, view) && t("messengers.brings"),
    robbers.length &&
      t("messengers.lurking", { names: namesOf(view.page.seats, robbers), space: way.from }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {DescribedMove} move @param {View} view */
function actText({ points = 0 }, view) {
  const text = t(`message.${reading(view)}`);
  return reading(view) === "tile"
    ? text
    : `${text} ${t("messengers.worth", { points: counted("points", points) })}`;
}

/** @param {LogEntry} score @param {string} message */
const whyScored =
  ({ terms }, message) =>
  () =>
    terms[0]?.[0] === "seal"
      ? t("messengers.scored.seal")
      : `${t(`messengers.scored.${message}`)}: ${termsText(terms) || t("messengers.nothing")}`;
