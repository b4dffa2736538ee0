// Clocks that tick by themselves, without redrawing the page.

import { h } from "../lib/dom.js";
import { duration, secondsUntil } from "../lib/time.js";
import { art } from "./art.js";

const URGENT_SECONDS = 15;
const reading = (deadline) => duration(secondsUntil(deadline));

export function countdown(deadline, what = "left") {
  if (!deadline) return null;
  const time = h("time", { key: deadline, datetime: deadline, textContent: reading(deadline) });
  return h("span.countdown", { role: "timer" }, art("clock"), time, ` ${what}`);
}

setInterval(() => {
  for (const time of document.querySelectorAll(".countdown time")) {
    time.textContent = reading(time.dateTime);
    time.toggleAttribute("data-urgent", secondsUntil(time.dateTime) < URGENT_SECONDS);
  }
}, 1000);
