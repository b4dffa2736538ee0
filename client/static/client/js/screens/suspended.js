// Takes the place of every screen while the account is suspended.

import { h } from "../lib/dom.js";
import { signInLink } from "../lib/routes.js";
import * as session from "../lib/session.js";
import { art } from "../ui/art.js";

export function suspended() {
  const { username, guest } = session.user();
  const body = h(
    "main.page.centred",
    art("lock", "large"),
    h("h2", `${username} is suspended`),
    h("p", { role: "alert" }, session.suspension()),
    h(
      "p.note",
      "This browser keeps the account, so you can carry on if an admin lets you back in.",
    ),
    h("button.primary", { onclick: () => location.reload() }, "Try again"),
    guest
      ? h("a", { href: signInLink() }, "Sign in to another account")
      : h("button.link", { onclick: session.end }, "Sign out"),
  );
  const bar = h("header.bar", art("logo", "logo"), h("h1", { tabindex: -1 }, "Turnkeeper"));
  return { title: "Suspended", body: [bar, body] };
}
