// Polite polls: long ones, which the server or a proxy before it may not hold, and short ones for
// work that the server does in the background.

import { get, post } from "./api.js";

const WAIT_SECONDS = 25;
const LONGEST_REST_SECONDS = 8;
const LONGEST_SHORT_REST_SECONDS = 2;
const LONGEST_LIMIT_SECONDS = 5;

export const sleep = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));

/** Gives a function that makes one poll. Each early answer without news doubles its next rest. */
export function poller(signal, hasNews) {
  let rest = 0;
  return async (path, wait = WAIT_SECONDS) => {
    if (rest) await sleep(rest);
    const sentAt = performance.now();
    const answer = await get(`${path}&wait=${wait}`, { signal, wait });
    const wasHeld = performance.now() - sentAt > (wait * 1000) / 2;
    rest = wasHeld || hasNews(answer) ? 0 : Math.min(LONGEST_REST_SECONDS, rest * 2 || 1);
    return answer;
  };
}

// After a 500 the server would only start the failed work afresh, and fail again.
const givesUpOn = ({ status, retryAfter }) =>
  status === 500 || (status === 429 && retryAfter > LONGEST_LIMIT_SECONDS);

/** Repeats a request until its answer is `ready`, and gives that, or null if no longer wanted. */
export async function collect(path, body, { signal, isWanted = () => true, onProgress }) {
  for (let rest = 0.5; isWanted(); rest = Math.min(LONGEST_SHORT_REST_SECONDS, rest + 0.25)) {
    const answer = await post(path, body, { signal, givesUpOn });
    if (answer.ready) return answer;
    onProgress?.(answer.progress);
    await sleep(rest);
  }
  return null;
}
