/** A phone beside the table should not go dark between turns. */

/** Where the browser allows it. Returns the way to let the screen sleep again. */
export function keepAwake() {
  /** @type {Promise<WakeLockSentinel | null> | undefined} */
  let lock;
  // The browser lets go of a lock whenever the page is hidden.
  const hold = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => null);
  };
  hold();
  document.addEventListener("visibilitychange", hold);
  return () => {
    document.removeEventListener("visibilitychange", hold);
    lock?.then((held) => held?.release());
  };
}
