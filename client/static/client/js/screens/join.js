// Where a join link leads. Opening a link takes no seat: that needs a tap.

import { h } from "../lib/dom.js";
import { go, matchLink } from "../lib/routes.js";
import * as session from "../lib/session.js";
import { joinByCode } from "../lib/starting.js";
import { art } from "../ui/art.js";
import { Task, topBar } from "../ui/controls.js";
import { signInLink } from "./sign-in.js";

export function joinScreen(signal, code = "") {
  const task = new Task();
  const join = async () => go(matchLink((await joinByCode(code, signal)).id), { replace: true });
  return () => {
    const user = session.user();
    const body = h(
      "main.page.centred",
      art("logo", "large"),
      h("h2", "A seat is waiting for you"),
      h("p", "Your join code is ", h("strong.code", code)),
      task.form(user ? `Join as ${user.username}` : "Join as a guest", join),
      !user && h("a", { href: signInLink() }, "Sign in first"),
    );
    return { title: "Join a match", body: [topBar("Join a match"), body] };
  };
}
