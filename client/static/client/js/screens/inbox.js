// The lists on the home screen, kept current by the feed.

import { get, getAll, WAIT } from "../lib/api.js";
import { redraw } from "../lib/redraw.js";
import * as session from "../lib/session.js";
import { report } from "../ui/notices.js";

const FINISHED_SHOWN = 5;
const OPEN_SHOWN = 10;

export class Inbox {
  asking = [];
  running = [];
  finished = [];
  open = [];

  constructor(signal) {
    this.signal = signal;
    (session.user() ? this.#follow() : this.#loadOpen()).catch(report);
    // A phone that slept may hold a dead poll, which would take a while to time out.
    const lookAgain = () => !document.hidden && session.user() && this.#loadMine().catch(report);
    document.addEventListener("visibilitychange", lookAgain, { signal });
  }

  async #loadOpen() {
    const { results } = await get(`/lobby?limit=${OPEN_SHOWN}`, { signal: this.signal });
    this.open = results.filter((match) => !match.my_seat && !match.asked);
    redraw();
  }

  async #loadMine() {
    const { signal } = this;
    const [asking, running, finished] = await Promise.all([
      getAll("/matches?my_turn=true", { signal }),
      getAll("/matches?status=lobby&status=active&status=paused", { signal }),
      get(`/matches?status=finished&limit=${FINISHED_SHOWN}`, { signal }),
    ]);
    const isAsking = (match) => asking.some(({ id }) => id === match.id);
    Object.assign(this, {
      asking,
      running: running.filter((match) => !isAsking(match)),
      finished: finished.results,
    });
    navigator.setAppBadge?.(asking.length).catch(() => {});
    redraw();
  }

  async #follow() {
    const { signal } = this;
    // The cursor is taken first, so that nothing can happen unheard between it and the lists.
    let { cursor } = await get("/me/feed?after=now", { signal });
    await this.#loadMine();
    for (;;) {
      // Other people's matches are in nobody's feed, so they are read again with each poll.
      await this.#loadOpen();
      const news = await get(`/me/feed?after=${cursor}&wait=${WAIT}`, { signal, wait: WAIT }).catch(
        (error) => {
          if (error.code !== "cursor_expired") throw error;
        },
      );
      if (!news) return this.#follow();
      cursor = news.cursor;
      if (news.results.length) await this.#loadMine();
    }
  }
}
