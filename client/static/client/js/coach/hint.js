// A suggested move for the viewer's prompt. It is forgotten as soon as that prompt has passed.

import { Problem } from "../lib/api.js";
import { collect } from "../lib/polling.js";
import { redraw } from "../lib/redraw.js";
import { load, save } from "../lib/storage.js";
import { sameAction } from "../match/turn.js";
import { holdTaps } from "../ui/taps.js";
import { leadUp } from "./review.js";

const BROUGHT = "better-move";

/** Keeps a review's better move for the sandbox that is about to open, and over a reload there. */
export function bringBetterMove({ id, prompt }, mistake) {
  const { better, better_label: differing, text: reason } = mistake;
  const label = leadUp(mistake) ? `Begin the turn as before, then: ${differing}` : differing;
  // A standing order may have answered for the player already.
  if (prompt?.options.some((option) => sameAction(option, { action: better[0] })))
    save(BROUGHT, { match: id, prompt: prompt.id, move: { actions: better, label, reason } });
}

export class Hint {
  #table;
  /** `{ prompt, move, refusal, hidden }`. With no move and no refusal, it is being worked out. */
  #latest = null;

  constructor(table) {
    this.#table = table;
    const brought = load(BROUGHT);
    if (brought?.match === table.match.id) this.#latest = brought;
  }

  get #current() {
    const { prompt } = this.#table.match;
    return prompt && this.#latest?.prompt === prompt.id ? this.#latest : null;
  }

  get shown() {
    return this.#current?.hidden ? null : this.#current;
  }

  /** The actions that are left, or null if the player has tried something else. */
  get remaining() {
    const { run } = this.#table.turn;
    const actions = this.shown?.move?.actions;
    const isFollowed = (option, index) => sameAction(option, { action: actions[index] });
    return actions && run.every(isFollowed) ? actions.slice(run.length) : null;
  }

  toggle() {
    const { turn } = this.#table;
    const hint = this.#current;
    // A half-made choice has been keeping the hint out of the dock.
    if (hint && !hint.refusal) hint.hidden = !hint.hidden && !turn.isPicking;
    else this.#ask();
    turn.pick({});
    redraw();
  }

  async #ask() {
    const { id, match, signal } = this.#table;
    const hint = (this.#latest = { prompt: match.prompt.id });
    const isWanted = () => this.#current === hint;
    try {
      hint.move = await collect(
        `/matches/${id}/hint`,
        { prompt: hint.prompt },
        { signal, isWanted },
      );
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Problem)) throw error;
      hint.refusal = error.message;
      if (error.match) this.#table.accept(error.match);
    }
    if (this.shown === hint) holdTaps();
    redraw();
  }
}
