// The messages of one match, kept current by a long poll of their own.

import { userName } from "../lib/words.js";
import { get, getAll, idempotencyKey, post } from "../lib/api.js";
import { poller } from "../lib/polling.js";
import { redraw } from "../lib/redraw.js";
import * as session from "../lib/session.js";
import { announce, report } from "../ui/notices.js";

export const isMine = (message) => message.user.id === session.user()?.id;

export class Conversation {
  /** Oldest first. Ids sort as text. */
  messages = [];
  isLoaded = false;
  closesAt = null;

  #readThrough = "";
  #seat = null;
  #following = null;
  #unsent = null;

  constructor(table) {
    this.table = table;
    this.path = `/matches/${table.id}/messages`;
    const { signal } = table;
    signal.addEventListener("abort", () => this.#following?.abort());
    document.addEventListener("visibilitychange", () => this.reload(), { signal });
  }

  get unread() {
    return this.messages.filter((each) => each.id > this.#readThrough && !isMine(each));
  }

  /** What may be read depends on the seat. With null, nothing is. */
  listenFrom(seat) {
    if (seat === this.#seat) return;
    this.#seat = seat;
    Object.assign(this, { messages: [], isLoaded: false });
    this.reload();
  }

  /** Reads everything again, which drops what has been removed or blocked since. */
  reload() {
    this.#following?.abort();
    // Over HTTP/1.1 a browser has six connections to a server, and each open match holds one.
    if (!this.#seat || document.hidden || this.table.signal.aborted) return;
    this.#following = new AbortController();
    // If the seat is gone, the match itself says why.
    this.#follow(this.#following.signal).catch(
      (error) => ["not_found", "not_seated"].includes(error.code) || report(error),
    );
  }

  async send(text, to) {
    // If the same text is sent again after a failure, the first try may have arrived.
    if (this.#unsent?.text !== text || this.#unsent.to !== to)
      this.#unsent = { text, to, key: idempotencyKey() };
    const headers = { "Idempotency-Key": this.#unsent.key };
    const message = await post(this.path, { text, to }, { headers });
    this.#unsent = null;
    this.#add([message]);
  }

  markRead() {
    const through = this.unread.at(-1)?.id;
    if (!through || document.hidden) return;
    this.#readThrough = through;
    post(`${this.path}/read`, { through }).catch(report);
    redraw();
  }

  async #follow(signal) {
    const poll = poller(signal, ({ results }) => results.length > 0);
    // Only what the server has listed moves this on: a message just sent may have overtaken one.
    let after = await this.#readAll(signal);
    for (;;) {
      const page = await poll(`${this.path}?after=${after}`);
      after = page.results.at(-1)?.id ?? after;
      this.#add(page.results);
      this.#note(page);
      const heard = page.results.findLast((each) => !isMine(each));
      if (heard) announce(`${userName(heard.user)} wrote: ${heard.text}`);
      // A poll does not tell of a message that staff have removed, so a lull is used to look.
      if (!page.results.length && this.messages.length) after = await this.#readAll(signal);
    }
  }

  /** Gives the id to poll after. */
  async #readAll(signal) {
    const page = await get(this.path, { signal });
    const rest = page.next
      ? await getAll(`${this.path}?after=${page.results.at(-1).id}`, { signal })
      : [];
    Object.assign(this, { messages: [...page.results, ...rest], isLoaded: true });
    this.#note(page);
    return this.messages.at(-1)?.id ?? "0";
  }

  #note(page) {
    this.closesAt = page.closes_at;
    if ((page.read_through ?? "") > this.#readThrough) this.#readThrough = page.read_through;
    redraw();
  }

  #add(more) {
    const byId = new Map([...this.messages, ...more].map((each) => [each.id, each]));
    this.messages = [...byId.keys()].sort().map((id) => byId.get(id));
  }
}
