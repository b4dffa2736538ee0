// Steps through a match's earlier versions.

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/redraw.js";
import { tool } from "../ui/controls.js";
import { report } from "../ui/notices.js";

const STEP_MS = 1100;
const REPEATS = { "data-repeats": true };

class Replay {
  state = null;
  /** The version asked for, and the one on screen, which lags while it is fetched. */
  version;
  shown = null;
  playing = false;

  #table;
  #states = new Map();
  #fetching = false;
  #timer;

  constructor(table) {
    this.#table = table;
    this.first =
      table.log.events.find((event) => event.type === "match_started")?.version ??
      table.match.version;
    this.seek(this.first);
  }

  get last() {
    return this.#table.match.version;
  }

  get events() {
    return this.#table.log.events.filter((event) => event.version === this.shown);
  }

  seek(version, playing = false) {
    clearTimeout(this.#timer);
    this.version = Math.min(this.last, Math.max(this.first, version));
    this.playing = playing && this.version < this.last;
    redraw();
    if (!this.#fetching) this.#show().catch(report);
  }

  // One request at a time, so that dragging the slider skips the versions that it passes.
  async #show() {
    const { id, signal } = this.#table;
    this.#fetching = true;
    try {
      while (!this.#states.has(this.version)) {
        const { version, state } = await get(`/matches/${id}/versions/${this.version}`, { signal });
        this.#states.set(version, state);
      }
    } finally {
      this.#fetching = false;
    }
    this.shown = this.version;
    this.state = this.#states.get(this.version);
    if (this.playing && !signal.aborted)
      this.#timer = setTimeout(() => this.seek(this.version + 1, true), STEP_MS);
    redraw();
  }
}

export function startReplay(table) {
  table.replay ??= new Replay(table);
  scrollTo(0, 0);
}

export function replayControls(table) {
  const { replay } = table;
  const { version, first, last, playing } = replay;
  const leave = () => {
    replay.seek(version);
    table.replay = null;
  };
  const oninput = (event) => replay.seek(Number(event.target.value));
  const togglePlay = () => replay.seek(version === last ? first : version, !playing);
  return {
    title: `Replay: step ${version - first + 1} of ${last - first + 1}`,
    hint: table.match.prompt && h("strong", "It is your move in the match."),
    deadline: table.match.prompt?.deadline,
    body: h("input", {
      type: "range",
      "aria-label": "Step",
      min: first,
      max: last,
      value: String(version),
      oninput,
    }),
    buttons: [
      tool("Previous step", "back", () => replay.seek(version - 1), REPEATS),
      tool(playing ? "Pause" : "Play", playing ? "pause" : "play", togglePlay),
      tool("Next step", "forward", () => replay.seek(version + 1), REPEATS),
      h("button.primary", { onclick: leave }, "Leave replay"),
    ],
  };
}
