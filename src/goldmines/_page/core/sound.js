/** Quiet sounds, made on the spot from a few tones each. */

import { settings } from "./settings.js";

/** @typedef {[hertz: number, start: number, seconds: number, volume: number]} Tone */

/** @type {Record<string, Tone[]>} */
const SOUNDS = {
  tile: [
    [170, 0, 0.09, 0.16],
    [340, 0, 0.04, 0.05],
  ],
  figure: [
    [420, 0, 0.07, 0.08],
    [630, 0.04, 0.06, 0.04],
  ],
  nugget: [
    [1568, 0, 0.16, 0.03],
    [2093, 0.06, 0.24, 0.025],
  ],
  roll: [
    [300, 0, 0.04, 0.07],
    [380, 0.09, 0.04, 0.06],
    [270, 0.2, 0.04, 0.06],
    [340, 0.33, 0.06, 0.05],
  ],
  dragon: [
    [98, 0, 0.18, 0.16],
    [73, 0.1, 0.22, 0.14],
  ],
  meal: [
    [220, 0.2, 0.1, 0.08],
    [147, 0.3, 0.1, 0.09],
    [110, 0.4, 0.3, 0.1],
  ],
  message: [
    [587, 0, 0.12, 0.05],
    [880, 0.11, 0.26, 0.05],
  ],
  score: [
    [523, 0, 0.22, 0.05],
    [659, 0.08, 0.22, 0.05],
    [784, 0.16, 0.36, 0.05],
  ],
  turn: [
    [660, 0, 0.14, 0.05],
    [880, 0.12, 0.3, 0.05],
  ],
  end: [
    [392, 0, 0.3, 0.05],
    [523, 0.15, 0.3, 0.05],
    [659, 0.3, 0.3, 0.05],
    [784, 0.45, 0.9, 0.06],
  ],
};

/** @type {AudioContext | undefined} */
let audio;
/** iOS interrupts sound at a lock or a call, and may then stay silent even when resumed. */
let wasInterrupted = false;

// Browsers allow sound only after a gesture. Opening the device then also keeps it off a move.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => setTimeout(openDevice));
}

// Where this works, the others' moves are heard before the next tap.
document.addEventListener("visibilitychange", () => document.hidden || resume());

function openDevice() {
  if (!settings.sound) return;
  if (!audio || wasInterrupted) {
    audio?.close();
    wasInterrupted = false;
    audio = new AudioContext();
    audio.onstatechange = () => (wasInterrupted ||= audio?.state === "interrupted");
  }
  resume();
}

/** It is refused during a call, and the next gesture tries again. */
function resume() {
  if (audio?.state !== "running") audio?.resume().catch(() => {});
}

/** @param {string} name Kinds of event without a sound are silent. */
export function playSound(name) {
  if (!settings.sound || !audio || (document.hidden && name !== "turn")) return;
  if (audio.state === "interrupted") return; // The tones would pile up, and sound all at once.
  for (const [hertz, start, seconds, volume] of SOUNDS[name] ?? []) {
    const from = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, from);
    envelope.gain.linearRampToValueAtTime(volume, from + 0.005);
    envelope.gain.exponentialRampToValueAtTime(0.0001, from + seconds);
    tone.connect(envelope).connect(audio.destination);
    tone.start(from);
    tone.stop(from + seconds);
  }
}
