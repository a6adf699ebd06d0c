/** A reviewed turn has a part for each player whom it judges. That of another is "12-1": turn 12, seat 1. */

/** That of the player who laid the tile is first. @param {ReviewedTurn} turn @returns {TurnPart[]} */
export function partsOf(turn) {
  const { number, player, verdict } = turn;
  const own = { ...turn, turn_player: player, key: String(number) };
  const others = (verdict?.others ?? []).map((other) => ({
    ...own,
    player: other.player,
    verdict: other,
    key: keyOf(number, other.player),
  }));
  return [own, ...others];
}

/** @param {number} turn @param {number | null} other */
export const keyOf = (turn, other) => (other === null ? String(turn) : `${turn}-${other}`);

/** 0 stands for the overview. @param {string} key */
export const turnIn = (key) => Number.parseInt(key) || 0;

/** There are some if the game began at a position. @param {ReviewedTurn[]} turns */
export const turnsBefore = (turns) => (turns.length ? turns[0].number - 1 : 0);

/** @param {ReviewedTurn[]} turns @param {number} number */
export const turnAt = (turns, number) => turns[number - turnsBefore(turns) - 1];

/** The turn's own part stands in for one that it does not have. @param {ReviewedTurn[]} turns @param {string} key */
export function partAt(turns, key) {
  const turn = turnAt(turns, turnIn(key));
  const parts = turn ? partsOf(turn) : [];
  return parts.find((part) => part.key === key) ?? parts.at(0);
}

/** Where the better turn leaves the played one, if it is that step alone that was judged, or else 0. @param {TurnPart} part */
export function forkOf({ played_steps, verdict }) {
  const at = verdict?.best_steps.findIndex(({ move }, index) => move !== played_steps[index]?.move);
  return at && played_steps[at]?.is_routine ? at : 0;
}
