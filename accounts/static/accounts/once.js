// A double click would send a form twice, and the browser would show only the second answer,
// which says that the thing is already done.

/** Long enough for a slow answer. After it, somebody whose request was lost can try again. */
const HOLD_MS = 10_000;

let sentAt = -Infinity;

addEventListener("submit", (event) => {
  if (event.target.method !== "post") return;
  if (event.timeStamp - sentAt < HOLD_MS) event.preventDefault();
  else sentAt = event.timeStamp;
});

// The Back button restores a page as it was left.
addEventListener("pageshow", () => {
  sentAt = -Infinity;
});
