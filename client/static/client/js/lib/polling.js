// Long polls that stay polite when the server, or a proxy before it, does not hold them.

import { get } from "./api.js";

const WAIT_SECONDS = 25;
const LONGEST_REST_SECONDS = 8;

/** Gives a function that makes one poll. Each early answer without news doubles its next rest. */
export function poller(signal, hasNews) {
  let rest = 0;
  return async (path, wait = WAIT_SECONDS) => {
    if (rest) await new Promise((resolve) => setTimeout(resolve, rest * 1000));
    const sentAt = performance.now();
    const answer = await get(`${path}&wait=${wait}`, { signal, wait });
    const wasHeld = performance.now() - sentAt > (wait * 1000) / 2;
    rest = wasHeld || hasNews(answer) ? 0 : Math.min(LONGEST_REST_SECONDS, rest * 2 || 1);
    return answer;
  };
}
