// A match that has not started: its seats, its join link, and getting ready.

import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { go, joinLink } from "../lib/routes.js";
import * as session from "../lib/session.js";
import { beSomebody } from "../lib/starting.js";
import { duration } from "../lib/time.js";
import { art } from "../ui/art.js";
import { notify } from "../ui/notices.js";

const chosenHunters = new WeakMap();

export function lobby(table) {
  const { match, look } = table;
  return h(
    "main.page",
    h("div.cover", art(`cover-${match.game}`)),
    h(
      "section.panel.stack",
      h("h2", headline(match)),
      h(
        "ul.seats",
        match.seats.map((seat) => seatLine(table, seat)),
      ),
      h("p.note", clockText(match.clock)),
    ),
    match.join_code &&
      match.seats.some((seat) => !seat.user && !seat.bot) &&
      invitation(match, look),
    controls(table),
  );
}

function headline(match) {
  if (match.asked?.kind === "invitation") return "You are invited";
  if (match.asked) return "Ready when you are";
  return match.seats.every((seat) => seat.user || seat.bot)
    ? "Waiting for all to be ready"
    : "Waiting for players";
}

function clockText({ turn_seconds: turn, match_seconds: whole, round_limit: rounds }) {
  const span = (seconds) =>
    seconds > 3600 ? duration(seconds) : seconds % 60 ? `${seconds} s` : `${seconds / 60} min`;
  const limits = [
    turn ? `${span(turn)} a turn` : "No turn clock",
    whole && `${span(whole)} in all`,
    rounds && `${rounds} rounds`,
  ];
  return limits.filter(Boolean).join(" · ");
}

function seatLine(table, seat) {
  const { match, game, task } = table;
  const isOpen = !seat.user && !seat.bot && !seat.invited;
  const hunter = game.content.hunters?.find((each) => each.id === seat.hunter)?.name;
  const about = [
    match.seats.length > 2 ? `Team ${seat.team}` : `Seat ${seat.seat}`,
    hunter,
    seat.seat === match.my_seat && "you",
  ];
  const status = seat.invited
    ? "Invited"
    : seat.ready
      ? [art("tick"), "Ready"]
      : !isOpen && "Choosing";
  return h(
    "li",
    { class: { open: isOpen } },
    h(
      "span.avatar",
      { "data-team": seat.team },
      art(seat.bot ? "bot" : isOpen ? "plus" : "person"),
    ),
    h(
      "span.grow",
      h("strong", table.name(seat.seat)),
      h("small", about.filter(Boolean).join(" · ")),
    ),
    isOpen && !match.my_seat
      ? task.button("button", `Take seat ${seat.seat}`, () => join(table, { seat: seat.seat }))
      : h("span.status", status),
  );
}

async function join(table, body) {
  await beSomebody();
  await table.ask("join", body);
}

function invitation(match, look) {
  const url = new URL(joinLink(match.join_code), location.origin).href;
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
  const share = () => navigator.share({ title: `Play ${look.name} with me`, url }).catch(() => {});
  return h(
    "section.panel.stack",
    h("h2", "Bring a friend"),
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
    h("p.note", "Or tell them the code ", h("strong.code", match.join_code)),
  );
}

function controls(table) {
  const { match, task, look, signal } = table;
  const leave = async () => {
    await post(`/matches/${table.id}/leave`, {}, { signal });
    go("#/");
  };
  if (match.asked?.kind === "invitation") {
    return h(
      "div.buttons.pinned",
      task.button("button", "Decline", leave),
      task.button("button.primary", "Accept", () => join(table, {})),
    );
  }
  if (!match.my_seat)
    return (
      !session.user() &&
      h(
        "p.note",
        "Taking a seat makes you a guest. ",
        h("a", { href: "#/sign-in" }, "Sign in instead"),
      )
    );
  // The API can change a seat's Hunter, but not leave it to chance again.
  const named = match.seats[match.my_seat - 1].hunter;
  const hunter = chosenHunters.get(table) ?? named;
  return [
    match.asked &&
      look.hunterPicker?.(table.catalogue, hunter, (id) => chosenHunters.set(table, id), {
        orAtRandom: !named,
      }),
    h(
      "div.buttons.pinned",
      task.button("button", "Leave", leave),
      match.asked &&
        task.button("button.primary", "I am ready", () => table.ask("ready", { hunter })),
    ),
  ];
}
