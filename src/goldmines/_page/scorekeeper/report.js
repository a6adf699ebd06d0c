/** What the last turn scored, and what is to be moved on the real table because of it. */

import { expansions } from "../core/expansions.js";
import { listed, t } from "../core/i18n.js";
import { html, nothing } from "../core/lit.js";
import { inSpaces } from "../expansions/track.js";
import { entriesOf, entryOf, isTold, withoutPoints } from "../game/entries.js";
import { nameOf } from "../game/words.js";
import { entryFacts } from "../table/cards.js";
import { seatPicture } from "../ui/art.js";
import { iconButton } from "../ui/controls.js";

/** @import { Entry } from "../game/entries.js" */

/** @param {View} view @param {() => void} close */
export function report(view, close) {
  const { scores, page } = view;
  const { events, seats } = page;
  const lastTile = events.findLastIndex(([kind]) => kind === "tile");
  const since = events.map(entryOf).slice(lastTile + 1);
  const entries = entriesOf(page).filter(
    (entry) => entry.index > lastTile && !entry.final && isTold(entry),
  );
  if (!entries.length) return nothing;
  const before = withoutPoints(scores, since);
  const inTurn = since.filter(({ final }) => !final);
  return html`<section class="card report" aria-label=${t("keeper.report")}>
    <div tabindex="0" role="group" aria-label=${t("keeper.report")}>
      <ul>
        ${entries.map((entry) => html`<li>${entryFacts(entry, seats)}</li>`)}
        ${expansions(page.rules).map((one) => one.reportLine?.(inTurn, view) ?? nothing)}
      </ul>
      <ul class="chores">
        ${seats.map((_, player) => {
          const own = inTurn.filter((entry) => entry.player === player);
          return chores(page, player, before[player], own);
        })}
      </ul>
    </div>
    ${iconButton("close", t("close"), close)}
  </section>`;
}

/** @param {PageView} page @param {number} player @param {number} from @param {Entry[]} own */
function chores(page, player, from, own) {
  const { seats, rules, extras } = page;
  const points = own.reduce((sum, entry) => sum + entry.points, 0);
  const back = own.filter(({ kind }) => kind === "return").map(({ subject }) => subject);
  const jobs = [
    ...(extras.track ? advanceTexts(own, page) : points ? [markerText(from, points)] : []),
    ...(back.length ? [t("keeper.take_back", { figures: figuresText(back) })] : []),
    ...expansions(rules).flatMap((one) => one.chores?.(own) ?? []),
  ];
  if (!jobs.length) return nothing;
  return html`<li>
    ${seatPicture(seats[player])}
    <span><bdi class="who">${nameOf(seats, player)}</bdi>: ${jobs.join("; ")}</span>
  </li>`;
}

/** On a track that robbers and messages go by, it is the spaces that count. @param {Entry[]} own @param {PageView} page */
const advanceTexts = (own, page) =>
  inSpaces(own, page).flatMap(({ kind, subject }) => {
    const [marker, from, to] = subject.split(" ");
    return kind === "advance" ? t(`keeper.${marker}`, { from, to }) : [];
  });

/** @param {number} from @param {number} points */
export const markerText = (from, points) => t("keeper.marker", { from, to: from + points });

/** "2 followers and the builder". @param {string[]} kinds */
export function figuresText(kinds) {
  const count = kinds.filter((kind) => kind === "follower").length;
  const others = kinds.filter((kind) => kind !== "follower").map((kind) => t(`a_figure.${kind}`));
  return listed([...(count ? [t("keeper.followers", { count })] : []), ...others]);
}
