/** Short tunes and buzzes, made here with Web Audio. */

import { keep, recall } from "../lib/memory.js";

/** Notes are semitones from concert A, `beat` seconds apart. A `buzz` is in milliseconds, on and off by turns. */
const SOUNDS = {
  count: { notes: [-2], beat: 0.12, buzz: [20] },
  go: { notes: [10], beat: 0.3, buzz: [80] },
  solve: { notes: [3, 7, 10, 15], beat: 0.07, buzz: [30, 40, 60] },
  rival: { notes: [10, 5], beat: 0.08, buzz: [25] },
  tick: { notes: [17], beat: 0.03, buzz: [10] },
  win: { notes: [3, 7, 10, 15, 10, 15, 19], beat: 0.11, buzz: [60, 50, 60, 50, 180] },
  over: { notes: [3, -2, -9], beat: 0.14, buzz: [120] },
};
const VOLUME = 0.16;

/** @type {AudioContext | undefined} */
let audio;
let silent = Boolean(recall("localStorage", "silent"));

// A browser lets a page make a sound only once it has been touched, and a phone takes that back after a call.
function wake() {
  if (silent || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}
for (const type of ["pointerup", "keydown"]) addEventListener(type, wake, { capture: true });

/** @param {keyof SOUNDS} name */
export function play(name) {
  if (silent) return;
  wake();
  // Notes given to a sleeping context would all sound when it wakes.
  if (audio?.state !== "running") return;
  const { notes, beat, buzz } = SOUNDS[name];
  for (const [index, note] of notes.entries()) {
    const [start, length] = [audio.currentTime + index * beat, beat * 2];
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (note / 12) });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME, start + 0.008).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
  // eslint-disable-next-line floor/scripts -- Safari has the sound without the buzz.
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) navigator.vibrate?.(buzz);
}

/** @param {HTMLElement} button Becomes the switch for sound, and is pressed while that is on. */
export function soundSwitch(button) {
  button.setAttribute("aria-pressed", String(!silent));
  button.addEventListener("click", () => {
    silent = !silent;
    keep("localStorage", "silent", silent);
    button.setAttribute("aria-pressed", String(!silent));
    play("rival");
  });
}
