/** A chess clock for a real table. Each function gives a changed copy of the stored one. */

/** @typedef {{ clock_seconds: number | null, increment_seconds: number }} Allowance */

const MOST_SEATS = 6;

/** It is paused until the table is ready. @param {Allowance} allowance @returns {KeptClock | null} */
export const newClock = ({ clock_seconds, increment_seconds }, turn = 1) =>
  clock_seconds ? { clock_seconds, increment_seconds, used: [], turn, seat: 0, since: null } : null;

/** Null for a game without one, and for one that is damaged. @param {any} clock @returns {KeptClock | null} */
export function readClock(clock) {
  const { clock_seconds, increment_seconds, used, turn, seat, since } = clock ?? {};
  const counts = [clock_seconds, increment_seconds, turn, seat];
  const isSound =
    counts.every((count) => Number.isSafeInteger(count) && count >= 0) &&
    clock_seconds > 0 &&
    seat < MOST_SEATS &&
    Array.isArray(used) &&
    used.length <= MOST_SEATS &&
    [...used, since ?? 0].every(Number.isFinite);
  return isSound
    ? { clock_seconds, increment_seconds, used, turn, seat, since: since ?? null }
    : null;
}

/** Below zero once it has run out. @param {KeptClock} clock @param {number} seat */
export const secondsLeft = (clock, seat) =>
  Math.ceil(clock.clock_seconds - (paused(clock).used[seat] ?? 0));

/** @param {KeptClock} clock @returns {KeptClock} */
export function paused(clock) {
  // Never less than nothing, even if the phone's time was set back.
  const passed = clock.since === null ? 0 : Math.max(Date.now() - clock.since, 0) / 1000;
  return { ...charged(clock, clock.seat, passed), since: null };
}

/** @param {KeptClock} clock @returns {KeptClock} */
export const running = (clock) => ({ ...paused(clock), since: Date.now() });

/**
 * Runs for whoever decides in that view. A turn earns its increment once, however often it is undone.
 * @param {KeptClock} clock @param {View} view @param {View} [before]
 */
export function following(clock, { to_move, is_over, page: { turn } }, before) {
  if (is_over) return clock.since === null ? clock : paused(clock);
  if (to_move === clock.seat && turn <= clock.turn) return clock;
  const isRunning = clock.since !== null;
  let next = { ...paused(clock), seat: to_move, turn: Math.max(turn, clock.turn) };
  if (isRunning && before && turn > clock.turn) {
    next = charged(next, before.page.turn_player, -clock.increment_seconds);
  }
  return isRunning ? running(next) : next;
}

/** @param {KeptClock} clock @param {number} seat @param {number} seconds */
function charged(clock, seat, seconds) {
  const length = Math.max(clock.used.length, seat + 1);
  const used = Array.from({ length }, (_, n) => (clock.used[n] ?? 0) + (n === seat ? seconds : 0));
  return { ...clock, used };
}
