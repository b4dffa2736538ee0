// The lists on the home screen, kept current by the feed.

import { get, getAll } from "../lib/api.js";
import { poller } from "../lib/polling.js";
import { redraw } from "../lib/redraw.js";
import * as session from "../lib/session.js";
import { report } from "../ui/notices.js";

const OPEN_SHOWN = 10;
const ENDED = "/matches?status=finished&status=cancelled&order=updated";
// The feed leaves messages out unless they are named, and they change the unread counts.
const NEWS = "invited,your_turn,finished,cancelled,changed,message";
const ENDED_AT_FIRST = 5;
const ENDED_AT_A_TIME = 20;

export class Inbox {
  asking = [];
  running = [];
  ended = [];
  removals = [];
  open = [];
  /** The address of the page after the last of `ended`, if there is one. */
  nextEnded = null;

  #endedWanted = ENDED_AT_FIRST;

  constructor(signal) {
    this.signal = signal;
    (session.user() ? this.#follow() : this.#loadOpen()).catch(report);
    // A phone that slept may hold a dead poll, which would take a while to time out.
    const lookAgain = () => !document.hidden && session.user() && this.#loadMine().catch(report);
    document.addEventListener("visibilitychange", lookAgain, { signal });
  }

  get latestEnded() {
    return this.ended.slice(0, ENDED_AT_FIRST);
  }

  async showMore() {
    this.#endedWanted = this.ended.length + ENDED_AT_A_TIME;
    Object.assign(this, await this.#readEnded(this.ended, this.nextEnded));
  }

  /** Reads on until the list is as long as the player has asked for. */
  async #readEnded(ended = [], nextEnded = new URL(ENDED, location.href)) {
    if (!nextEnded || ended.length >= this.#endedWanted) return { ended, nextEnded };
    const query = new URL(nextEnded).searchParams;
    query.set("limit", Math.min(ENDED_AT_A_TIME, this.#endedWanted - ended.length));
    const { results, next } = await get(`/matches?${query}`, { signal: this.signal });
    return this.#readEnded([...ended, ...results], next);
  }

  async #loadOpen() {
    const { results } = await get(`/lobby?limit=${OPEN_SHOWN}`, { signal: this.signal });
    this.open = results.filter((match) => !match.my_seat && !match.asked);
    redraw();
  }

  async #loadMine() {
    const { signal } = this;
    const [asking, running, ended, removals] = await Promise.all([
      getAll("/matches?my_turn=true", { signal }),
      getAll("/matches?status=lobby&status=active&status=paused", { signal }),
      this.#readEnded(),
      get("/me/removals", { signal }),
    ]);
    const isAsking = (match) => asking.some(({ id }) => id === match.id);
    Object.assign(this, ended, {
      asking,
      running: running.filter((match) => !isAsking(match)),
      removals: removals.results,
    });
    navigator.setAppBadge?.(asking.length).catch(() => {});
    redraw();
  }

  async #follow() {
    const { signal } = this;
    const poll = poller(signal, (news) => news.results.length > 0);
    // The cursor is taken first, so that nothing can happen unheard between it and the lists.
    let { cursor } = await get("/me/feed?after=now", { signal });
    await this.#loadMine();
    for (;;) {
      // Other people's matches are in nobody's feed, so they are read again with each poll.
      await this.#loadOpen();
      const news = await poll(`/me/feed?after=${cursor}&types=${NEWS}`).catch((error) => {
        if (error.code !== "cursor_expired") throw error;
      });
      if (!news) return this.#follow();
      cursor = news.cursor;
      // The feed does not tell of a declined invitation, or of any other change within a lobby.
      const hasLobby = [...this.asking, ...this.running].some(({ status }) => status === "lobby");
      if (news.results.length || (hasLobby && !document.hidden)) await this.#loadMine();
    }
  }
}
