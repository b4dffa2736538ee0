// A match, from its lobby to its result.

import { h } from "../lib/dom.js";
import * as session from "../lib/session.js";
import { dock, pressShortcut } from "../match/dock.js";
import { recentEvents, whileAway } from "../match/history.js";
import { lobby } from "../match/lobby.js";
import { showMenu, showRules } from "../match/menu.js";
import { resultCard } from "../match/result.js";
import { Table } from "../match/table.js";
import { art } from "../ui/art.js";
import { loading, tool, topBar } from "../ui/controls.js";
import { signInLink } from "./sign-in.js";

export function matchScreen(signal, id = "") {
  const table = new Table(id, signal);
  let wasOver = false;
  document.addEventListener("keydown", pressShortcut, { signal });
  return () => {
    const { match, look, game, failure } = table;
    if (failure) return deadEnd(failure.message, wayOut(failure));
    if (!look || !match) return { title: "Match", body: [topBar("Match"), loading()] };
    if (match.status === "cancelled") return deadEnd("This match was cancelled.");
    if (match.result && !wasOver) scrollTo(0, 0);
    wasOver = Boolean(match.result);
    const bar = topBar(
      game.name,
      match.sandbox && h("span.tag", "Sandbox"),
      tool("Rules", "help", () => showRules(look, game)),
      match.state && tool("Match menu", "more", () => showMenu(table)),
    );
    return {
      title: match.asked ? `Your move · ${game.name}` : game.name,
      body: [bar, match.state ? playing(table) : lobby(table)],
    };
  };
}

function playing(table) {
  const { match } = table;
  const { main, side } = table.look.draw(table);
  return h(
    "main.match",
    { "data-game": match.game, "data-version": match.version },
    h("div.match-main", whileAway(table), match.result && !table.replay && resultCard(table), main),
    h("div.match-side", dock(table), recentEvents(table), side),
  );
}

function wayOut({ code }) {
  if (code !== "not_found")
    return h("button.primary", { onclick: () => location.reload() }, "Try again");
  return !session.user() && h("a.button.primary", { href: signInLink() }, "Sign in");
}

function deadEnd(text, action) {
  const body = h(
    "main.page.centred",
    art("flag", "large"),
    h("p", { role: "alert" }, text),
    action,
    h("a.button", { href: "#/" }, "Back to the start"),
  );
  return { title: "Match", body: [topBar("Match"), body] };
}
