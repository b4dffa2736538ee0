// A join link, ready to copy or share.

import { h } from "../lib/dom.js";
import { notify } from "./notices.js";

export function sharePanel({ heading, title, link, code }) {
  const url = new URL(link, location.origin).href;
  const copy = async () => {
    document.getElementById("join-link").select();
    try {
      await navigator.clipboard.writeText(url);
      notify("The link is copied.");
    } catch {
      // Plain HTTP has no clipboard.
      notify("The link is selected, ready for you to copy.");
    }
  };
  // Closing the share panel rejects, and is no fault.
  const share = () => navigator.share({ title, url }).catch(() => {});
  return h(
    "section.panel.stack",
    h("h2", heading),
    h(
      "label.field",
      h("span", "Join link"),
      h("input", {
        id: "join-link",
        readonly: true,
        value: url,
        onfocus: (event) => event.target.select(),
      }),
    ),
    h(
      "div.buttons",
      h("button", { onclick: copy }, "Copy link"),
      navigator.share && h("button.primary", { onclick: share }, "Share"),
    ),
    h("p.note", "Or tell them the code ", h("strong.code", code)),
  );
}
