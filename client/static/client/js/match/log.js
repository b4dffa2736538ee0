// A match's events, and how far this device has read them.

import { get } from "../lib/api.js";
import { redraw } from "../lib/redraw.js";
import { load, save } from "../lib/storage.js";
import { announce, report } from "../ui/notices.js";
import { told } from "./names.js";

const MATCHES_REMEMBERED = 200;
const EVENTS_ANNOUNCED = 8;

export class Log {
  events = [];
  /** The number of the last event that the viewer has seen. */
  seen;

  #table;
  #fetching = null;
  /** The number of the last event that came while the viewer was elsewhere. */
  #missedUntil = 0;

  constructor(table) {
    this.#table = table;
    this.seen = new Map(load("seen")).get(table.id) ?? 0;
    const { signal } = table;
    signal.addEventListener("abort", () => document.hidden || this.markSeen());
    document.addEventListener("visibilitychange", () => document.hidden && this.markSeen(), {
      signal,
    });
  }

  get unseen() {
    return this.events.slice(this.seen);
  }

  get missed() {
    return this.events.slice(this.seen, this.#missedUntil);
  }

  cameBack() {
    // On a first visit the whole match would count as missed.
    if (this.seen) this.#missedUntil = this.#table.match.last_event;
  }

  markSeen() {
    if (this.events.length <= this.seen) return;
    this.seen = this.events.length;
    const marks = (load("seen") ?? []).filter(([id]) => id !== this.#table.id);
    save("seen", [...marks, [this.#table.id, this.seen]].slice(-MATCHES_REMEMBERED));
  }

  /** Takes the events that came with a move, and fetches whatever is still missing. */
  async catchUp(events = []) {
    this.#add(events);
    if (this.#isBehind) await (this.#fetching ??= this.#fetch());
  }

  get #isBehind() {
    return this.events.length < this.#table.match.last_event;
  }

  async #fetch() {
    const { id, signal } = this.#table;
    try {
      while (this.#isBehind) {
        const { results } = await get(
          `/matches/${id}/events?after=${this.events.length}&limit=1000`,
          { signal },
        );
        if (!results.length) break;
        this.#add(results);
      }
    } catch (error) {
      report(error);
    } finally {
      this.#fetching = null;
    }
  }

  #add(events) {
    const known = this.events.length;
    for (const event of events)
      if (event.number === this.events.length + 1) this.events.push(event);
    const news = this.events.slice(known).slice(-EVENTS_ANNOUNCED);
    if (known && news.length) announce(news.map(told).join(" "));
    redraw();
  }
}
