/** The analysis board, by its addresses. */

import { Failure } from "../core/failure.js";
import { loadPart } from "../core/parts.js";
import { dated, keepingOf } from "../scorekeeper/kept-games.js";
import * as backend from "./backend.js";
import { positionIn, unpack } from "./links.js";
import { newGameRecord, usualRules } from "./new-board.js";
import { seatsPassedWith } from "./seats.js";
import { keptStudy } from "./shelf.js";
import { StudyScreen } from "./study-screen.js";

/** What each kind of address opens. @type {Record<string, (parts: string[], address: string) => Promise<OpenedStudy>>} */
const SOURCES = {
  position(_parts, address) {
    const position = positionIn(address);
    const seats = seatsPassedWith(position).map(({ name, colour }) => ({ name, colour }));
    return backend.openStudy({ format: "goldmines-study", version: 1, position, seats });
  },
  link: async ([packed = ""]) => backend.openStudy(await unpack(packed)),
  game: ([id, moves]) => backend.studyGame(id, Math.max(parseInt(moves) || 0, 0)),
  async kept([id]) {
    const keeping = keepingOf(id);
    if (!keeping) throw new Failure("game_not_found");
    return backend.openStudy(await backend.keptRecord(dated(id, keeping.game)));
  },
  saved([id]) {
    const kept = keptStudy(id);
    if (!kept) throw new Failure("study_not_here");
    return backend.openStudy(kept.study);
  },
};

/**
 * `#/study`, and `#/study/` with `position/TEXT`, `link/STUDY`, `game/GAME[/MOVES]`, `kept/ID` or
 * `saved/ID`.
 * @param {string} _name @param {string[]} parts @returns {PageScreen}
 */
export function screenAt(_name, [source, ...rest]) {
  const address = location.hash;
  const open = () =>
    Object.hasOwn(SOURCES, source)
      ? SOURCES[source](rest, address)
      : backend.openStudy(newGameRecord(usualRules()));
  const opening = Promise.all(["reasons", "positions"].map(loadPart)).then(open);
  return new StudyScreen(opening, source === "saved" ? rest[0] : undefined);
}
