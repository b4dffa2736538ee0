// How each game is drawn. A game that is not listed can still be played by its options' labels.

import { sentence } from "./lib/words.js";
import { targetRich } from "./target-rich/index.js";
import { targi } from "./targi/index.js";

const PLAIN = {
  tagline: "",
  /** Event types that the short account of a match leaves out. */
  minorEvents: [],
  /** `{ main, side }`: the board, and what goes beside or below it. */
  draw: () => ({}),
  /** `{ title, hint, body, buttons }` for the viewer's prompt. */
  question: () => ({}),
  /** `{ hint, body }` while others are asked. */
  whileWaiting: () => ({}),
  /** A hint for an action that waits to be confirmed. */
  explain: () => undefined,
  /** Whether `draw` or `question` gives this action a control of its own. */
  places: () => false,
  scoreSheet: () => null,
  rules: () => [],
  /** Entries for the match's menu. */
  menu: () => null,
  /** What a quick match against bots asks for, beside its seats, and does once it is made. */
  quickMatch: {},
  afterQuickMatch: async () => {},
  /** Pickers for a seat's Hunter and for the match's options, if the game has them. */
  hunterPicker: null,
  optionFields: () => null,
};

const LOOKS = new Map([
  ["targi", targi],
  ["target_rich", targetRich],
]);

export const lookOf = (id) => ({ ...PLAIN, name: sentence(id), ...LOOKS.get(id) });
