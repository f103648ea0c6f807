import type { GameEvent } from "../../engine/events.ts";

type Cue = GameEvent["type"] | "step" | "lost" | "missed" | "called";

/** Each tune is the seconds between its notes, then the notes in semitones from the A above middle C. */
const TUNES: Partial<Record<Cue, readonly [number, ...number[]]>> = {
  rolled: [0.06, -14, -9, -16, -11, -19],
  step: [0.04, -7],
  called: [0.2, 10, 15],
  paid: [0.07, 14, 19],
  "card-drawn": [0.08, 3, 7, 10],
  built: [0.08, -9, -2, 3],
  jailed: [0.18, -10, -16],
  offered: [0.12, 7, 3],
  "group-gained": [0.1, 3, 7, 10, 15],
  "went-out": [0.2, -2, -6, -9, -14],
  "crisis-announced": [0.16, 6, 0, 6, 0],
  "crisis-averted": [0.1, 0, 7, 12],
  "crisis-struck": [0.14, -12, -18, -24],
  "quiz-answered": [0.09, 3, 7, 15],
  missed: [0.16, -2, -5],
  lost: [0.3, 3, 2, -2, -9],
  ended: [0.15, 3, 7, 10, 15, 10, 15],
};
const VOLUME = 0.05;

let audio: AudioContext | undefined;

export function cueFor(event: GameEvent | { type: "step" }): Cue {
  if (event.type === "quiz-answered" && !event.isRight) return "missed";
  return event.type === "ended" && event.result.winners.length === 0 ? "lost" : event.type;
}

export function playSound(cue: Cue): void {
  const tune = TUNES[cue];
  if (!tune || typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  // A browser keeps sound back until the page has been touched; notes queued meanwhile would all sound at once.
  if (audio.state !== "running") return void audio.resume();
  const [pace, ...notes] = tune;
  for (const [place, note] of notes.entries()) {
    const start = audio.currentTime + place * pace;
    const voice = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (note / 12) });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + pace * 2);
    voice.connect(loudness).connect(audio.destination);
    voice.start(start);
    voice.stop(start + pace * 2);
  }
}
