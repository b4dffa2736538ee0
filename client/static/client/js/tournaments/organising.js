// What only the organiser can do. Each asks first.

import { h } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { menuEntry } from "../ui/controls.js";
import { closeSheet, confirmFirst, openSheet } from "../ui/sheet.js";
import { isUnfinished, sideName } from "./words.js";

const asking = (following, question, ...order) => {
  const action = () => following.task.run(() => following.order(...order));
  return () => confirmFirst({ ...question, action });
};

export function organiserButtons(following) {
  const { tournament } = following;
  if (!following.isOrganiser || !isUnfinished(tournament)) return null;
  const cancel = {
    title: "Cancel the tournament?",
    text: "Its matches are called off, and it cannot be taken up again.",
    verb: "Cancel it",
  };
  return [
    tournament.status === "open" && startButton(following),
    h("button", { onclick: asking(following, cancel, "POST", "cancel") }, "Cancel the tournament"),
  ];
}

function startButton(following) {
  const { players, team_size: size, rounds } = following.tournament;
  const entrants = Math.floor(players / size);
  if (entrants < 2) return null;
  const most = entrants - 1 + (entrants % 2);
  const cut = rounds > most ? most : null;
  const text = [
    `Entries close at ${counted(entrants, size > 1 ? "pair" : "player")}, and the matches begin.`,
    players % size > 0 && "One player is left without a partner, and will not play.",
    cut && `So few can play only ${counted(most, "round")} without meeting twice.`,
  ];
  const question = { title: "Start now?", text: text.filter(Boolean).join(" "), verb: "Start" };
  const onclick = asking(following, question, "POST", "start", { rounds: cut });
  return h("button.primary", { onclick }, "Start now");
}

export function removeButton(following, line) {
  if (!following.isOrganiser || line.withdrawn || !isUnfinished(following.tournament)) return null;
  const hasBegun = following.tournament.round > 0;
  // Until the start a pair is two entries.
  return (hasBegun ? [line] : line.users.map((user) => ({ users: [user] }))).map((side) => {
    const question = {
      title: `Remove ${sideName(side)}?`,
      text: `${hasBegun ? "They lose every match that is not yet over. " : ""}They cannot come back.`,
      verb: "Remove",
    };
    const onclick = asking(following, question, "DELETE", `entrants/${side.users[0].id}`);
    return menuEntry("block", `Remove ${sideName(side)}`, onclick);
  });
}

export function walkoverButton(following, fixture) {
  const { id, home, away, decision } = fixture;
  const mayRule = following.isOrganiser && following.tournament.status !== "cancelled";
  if (!mayRule || !away || decision === "played") return null;
  const award = (side) => () => {
    closeSheet();
    const ruling = { winner_id: side?.users[0].id };
    following.task.run(() => following.order("POST", `fixtures/${id}/walkover`, ruling));
  };
  const sheet = () => ({
    title: "Award a walkover",
    body: [
      h("p", "The match is called off, unless it is rated and both sides have moved."),
      h(
        "div.options",
        [home, away].map((side) => menuEntry("trophy", `To ${sideName(side)}`, award(side))),
        menuEntry("flag", "Both lose", award(null)),
      ),
    ],
  });
  const about = h("span.unseen", ` in ${sideName(home)} against ${sideName(away)}`);
  return h("button.small", { onclick: () => openSheet(sheet) }, "Walkover", about);
}
