// One match as the viewer sees it, kept current by long poll.

import { loadLook } from "../games.js";
import { get, insist, Problem } from "../lib/api.js";
import { gameDetail } from "../lib/games.js";
import { poller } from "../lib/polling.js";
import { redraw } from "../lib/redraw.js";
import * as session from "../lib/session.js";
import { matchParts } from "../lib/slots.js";
import { Task } from "../ui/controls.js";
import { report } from "../ui/notices.js";
import { holdTaps } from "../ui/taps.js";
import { Log } from "./log.js";
import { seatName, shortName } from "./names.js";
import { markRead } from "./news.js";
import { Turn } from "./turn.js";

/** An offer of a rematch is answered in the new match, so no poll of this one hears of it. */
const OFFER_WAIT_SECONDS = 4;

export class Table {
  match = null;
  game = null;
  look = null;
  failure = null;
  replay = null;
  task = new Task();

  #parts = [];
  #removal = null;

  constructor(id, signal) {
    Object.assign(this, { id: encodeURIComponent(id), signal });
    this.log = new Log(this);
    this.turn = new Turn(this);
    this.#follow().catch((error) => {
      if (!(error instanceof Problem)) return report(error);
      this.failure = error;
      redraw();
    });
  }

  /** The position on screen: a replayed one, the one being tried out, or the real one. */
  get state() {
    return this.replay?.state ?? this.turn.shown.state;
  }

  get options() {
    return this.replay ? [] : this.turn.options;
  }

  get catalogue() {
    return this.game.content;
  }

  get mySeat() {
    return this.match.my_seat;
  }

  /** The line on what has happened to the viewer. */
  get notice() {
    return (!this.mySeat && this.#removal?.text) || this.match.notice?.text;
  }

  name(seat) {
    return seatName(this.match, seat);
  }

  /** The same, but "You" for the viewer's seat. */
  who(seat) {
    return shortName(this.match, seat);
  }

  /** What the features have to show in one of the places that `matchParts` names. */
  drawParts(place) {
    return this.#parts.map((part) => part[place]?.());
  }

  /** The same, for a place that has room for one feature. The later ones are not even asked. */
  firstPart(place) {
    for (const part of this.#parts) {
      const drawn = part[place]?.();
      if (drawn) return drawn;
    }
    return null;
  }

  /** Answers can overtake each other, so an older version never replaces a newer one. */
  accept(match, events) {
    if (match.version < (this.match?.version ?? 0)) return;
    const isNew =
      match.version !== this.match?.version || match.prompt?.id !== this.match.prompt?.id;
    const before = this.match;
    this.match = match;
    if (isNew) this.turn.follow(match, !before);
    if (before && before.status !== match.status) holdTaps();
    const mayBeRemoved = !match.my_seat && session.user() && (!before || before.my_seat);
    if (mayBeRemoved) this.#findRemoval().catch(report);
    if (!document.hidden && !this.signal.aborted) markRead([match]);
    this.log.catchUp(events);
    redraw();
  }

  /**
   * A request about the match that answers with the match, such as `ready` or `resign`.
   * It goes on being sent if the player leaves the table.
   */
  async ask(route, body = {}, method = "POST") {
    const match = await insist(method, `/matches/${this.id}/${route}`, { body });
    if (!this.signal.aborted) this.accept(match);
  }

  async #follow() {
    const { signal } = this;
    const first = await get(this.#address(), { signal });
    this.game = await gameDetail(first.game, first.content_hash);
    this.look = await loadLook(this.game);
    signal.throwIfAborted();
    this.accept(first);
    this.#parts = matchParts.map((start) => start(this));
    this.log.cameBack();
    document.addEventListener(
      "visibilitychange",
      () => document.hidden || this.#lookAgain().catch(report),
      { signal },
    );
    // A finished match is followed too: a rematch may be offered, or an admin may reopen it.
    let known;
    const poll = poller(signal, (answer) => answer?.version > known);
    for (;;) {
      known = this.match.version;
      const asWhom = session.token();
      const isOffering = this.match.rematch_status === "offered";
      const path = this.#address({ after_version: known });
      const newer = isOffering
        ? ((await poll(path, OFFER_WAIT_SECONDS)) ?? (await get(this.#address(), { signal })))
        : await poll(path);
      // A watcher may have become a guest and sat down while the poll was out.
      if (newer && asWhom === session.token()) this.accept(newer);
    }
  }

  // A player who lost a seat may still see the match, as its host or because it is public.
  async #findRemoval() {
    const { results } = await get("/me/removals", { signal: this.signal });
    this.#removal = results.find((each) => each.match_id === this.match.id);
    redraw();
  }

  /** A read counts as a look at the match, and holds its push back, unless it says otherwise. */
  #address(query = {}) {
    const search = new URLSearchParams({ ...query, ...(document.hidden && { background: true }) });
    return `/matches/${this.id}${search.size ? `?${search}` : ""}`;
  }

  // A phone that slept may hold a dead poll, which would take a while to time out.
  async #lookAgain() {
    this.accept(await get(`/matches/${this.id}`, { signal: this.signal }));
    this.log.cameBack();
  }
}
