// The first screen: a game at one tap, and every match that wants attention.

import { lookOf } from "../games.js";
import { h } from "../lib/dom.js";
import { listGames } from "../lib/games.js";
import { redraw } from "../lib/redraw.js";
import { go, joinLink, matchLink } from "../lib/routes.js";
import * as session from "../lib/session.js";
import { beSomebody, createMatch } from "../lib/starting.js";
import { ago } from "../lib/time.js";
import { opponents, outcome, waitedOn } from "../match/names.js";
import { art } from "../ui/art.js";
import { field, loading, Task } from "../ui/controls.js";
import { countdown } from "../ui/countdown.js";
import { report } from "../ui/notices.js";
import { Inbox } from "./inbox.js";

const ASKED = {
  invitation: "You are invited",
  ready: "Get ready",
  response: "Answer or pass",
  throw: "Your throw",
};

export function homeScreen(signal) {
  const task = new Task();
  let inbox = new Inbox(signal);
  let games = null;
  listGames()
    .then((found) => (games = found), report)
    .then(redraw);

  const becomeGuest = async () => {
    await beSomebody();
    inbox = new Inbox(signal);
  };

  return () => {
    const invitations = inbox.asking.filter((match) => match.asked?.kind === "invitation");
    const body = h(
      "main.page.wide",
      !session.user() && welcome(),
      matchList(
        "Your move",
        inbox.asking.filter((match) => !invitations.includes(match)),
      ),
      matchList("Invitations", invitations),
      games
        ? h(
            "section.games",
            { "aria-label": "Games" },
            games.map((game) => gameCard(game, task, signal)),
          )
        : loading(),
      matchList("Waiting for others", inbox.running),
      matchList("Open matches", inbox.open),
      matchList("Finished", inbox.finished),
      codeForm(),
      !session.user() &&
        h("p.centred", task.button("button.link", "Look around as a guest", becomeGuest)),
      credits(),
    );
    return {
      title: inbox.asking.length ? `(${inbox.asking.length}) Your move` : "",
      body: [masthead(), body],
    };
  };
}

function masthead() {
  const user = session.user();
  const account = user
    ? h(
        "a.account",
        { href: "#/account", "aria-label": `Account: ${user.username}` },
        art("person"),
        h("span", user.username),
      )
    : h("a.account", { href: "#/sign-in" }, "Sign in");
  return h("header.bar", art("logo", "logo"), h("h1", { tabindex: -1 }, "Turnkeeper"), account);
}

const welcome = () =>
  h(
    "section.welcome",
    h("h2", "Pull up a chair."),
    h("p", "Play a bot right now, or a friend over days. No account needed."),
  );

function gameCard(game, task, signal) {
  const look = lookOf(game.id);
  const playBots = async () => {
    const seats = game.teams
      .flat()
      .toSorted()
      .map((seat) => {
        if (seat === 1) return { kind: "me" };
        return { kind: "bot", level: game.teams[0].includes(seat) ? "medium" : "easy" };
      });
    const match = await createMatch({ game: game.id, seats, ...look.quickMatch }, signal);
    await look.afterQuickMatch(match, signal);
    go(matchLink(match.id));
  };
  return h(
    "article.game",
    h("div.cover", art(`cover-${game.id}`), h("h2", game.name)),
    h("p", look.tagline),
    h(
      "div.buttons",
      task.button(
        "button.primary",
        [art("play"), "Play a bot", h("span.unseen", ` at ${game.name}`)],
        playBots,
      ),
      h(
        "a.button",
        { href: `#/new/${game.id}` },
        "New match",
        h("span.unseen", ` of ${game.name}`),
      ),
    ),
  );
}

function matchList(title, matches) {
  return (
    matches.length > 0 &&
    h(
      "section",
      { "aria-label": title },
      h("h2.heading", title),
      h("ul.matches", matches.map(matchLine)),
    )
  );
}

function standing(match) {
  if (match.asked) return ASKED[match.asked.kind] ?? "Your turn";
  if (match.result) return `${outcome(match)} · ${ago(match.updated_at)}`;
  if (match.status === "paused") return "Paused";
  const open = match.seats.filter((seat) => !seat.user && !seat.bot && !seat.invited).length;
  return open ? `${open} of ${match.seats.length} seats open` : `Waiting for ${waitedOn(match)}`;
}

function matchLine(match) {
  const others = opponents(match);
  const deadline = match.status === "active" && (match.asked ?? match.waiting_on[0])?.deadline;
  return h(
    "li",
    { key: match.id },
    h(
      "a",
      { href: matchLink(match.id), class: { asking: match.asked } },
      art(`badge-${match.game}`, "badge"),
      h(
        "span.grow",
        h("strong", others || "No opponent yet"),
        h("small", `${lookOf(match.game).name} · ${standing(match)}`),
      ),
      countdown(deadline),
    ),
  );
}

function codeForm() {
  const onsubmit = (event) => {
    event.preventDefault();
    go(joinLink(new FormData(event.target).get("code").trim()));
  };
  return h(
    "form.inline",
    { onsubmit },
    field("Have a join code?", {
      name: "code",
      required: true,
      maxlength: 100,
      autocomplete: "off",
    }),
    h("button", "Join"),
  );
}

const credits = () =>
  h(
    "footer.credits",
    h(
      "p",
      "Targi is a game by Andreas Steiger, and Target Rich is a game by RD Ash. Turnkeeper is unofficial, and not endorsed by them or their publishers. Its artwork, Hunters and stages are its own. If you like a game, buy the box.",
    ),
    h("p", h("a", { href: "/api/docs" }, "Build your own client with the API")),
  );
