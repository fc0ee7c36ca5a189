// The piezo: a square wave. The sound card is let go between tunes, as it costs battery.

const VOLUME = 0.04; // a square wave is loud
const LINGER_MS = 1500; // longer than any tune

/** @type {AudioContext | undefined} */
let audio;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let lingering;
/** @type {OscillatorNode | undefined} */
let playing;

/** It takes a moment, which the first key should not wait for. */
export function prepareSound() {
  audio ??= globalThis.AudioContext && new AudioContext();
  audio?.suspend();
}

/** Browsers allow sound only once this has been called from a key's event. */
export function wakeSound() {
  audio?.resume();
  clearTimeout(lingering);
  lingering = setTimeout(() => audio?.suspend(), LINGER_MS);
}

/** @param {number[]} notes Hertz and milliseconds in turn. 0 Hz is a rest. */
export function playTune(notes) {
  if (!audio || lingering === undefined) {
    return; // before the first key, it would come out late
  }
  wakeSound();
  playing?.stop();
  playing = new OscillatorNode(audio, { type: "square" });
  const volume = new GainNode(audio, { gain: VOLUME });
  let time = audio.currentTime;
  for (let at = 0; at < notes.length; at += 2) {
    playing.frequency.setValueAtTime(notes[at], time);
    volume.gain.setValueAtTime(notes[at] ? VOLUME : 0, time);
    time += notes[at + 1] / 1000;
  }
  playing.connect(volume).connect(audio.destination);
  playing.start();
  playing.stop(time);
}
