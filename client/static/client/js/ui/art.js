// Pictures from the page's own sprite.

import { h } from "../lib/dom.js";

export const hasArt = (name) => document.getElementById(`art-${name}`) !== null;

/** Always decoration: the text or label beside it carries the meaning. */
export function art(name, className = "") {
  const href = `#art-${hasArt(name) ? name : "spark"}`;
  return h(
    "svg.art",
    { "aria-hidden": true, class: { [className]: className } },
    h("use", { href }),
  );
}

export const badge = (game) => art(hasArt(`badge-${game}`) ? `badge-${game}` : "logo", "badge");

export const cover = (game, title) =>
  h("div.cover", hasArt(`cover-${game}`) && art(`cover-${game}`), title);
