// A review in words: what decisions and luck each did to the chances, and the key moments.

import { h } from "../lib/dom.js";
import { percent } from "../lib/words.js";
import { closeSheet } from "../ui/sheet.js";
import { sign, signOf } from "./graph.js";
import { isMistake, leadUp } from "./review.js";

function signed(share) {
  const size = percent(Math.abs(share));
  return size === "0%" ? size : `${share < 0 ? "−" : "+"}${size}`;
}

export const swingOf = (moment) => signed(isMistake(moment) ? -moment.loss : moment.gain);

const whose = (table, seat) => (seat === table.mySeat ? "Your" : `${table.name(seat)}’s`);

export function headingOf(table, review, moment) {
  if (isMistake(moment)) return `${whose(table, moment.seat)} mistake`;
  if (!table.mySeat) return `${review.teamName(moment.team)}’s luck`;
  return review.isOurs(moment) ? "Your luck" : "Their luck";
}

export const accountOf = (table, moment) =>
  isMistake(moment)
    ? [
        h(
          "span.line",
          h("b.played", leadUp(moment) ? "Later in the turn " : "Played "),
          moment.played_label,
        ),
        // The reason is addressed to whoever made the mistake.
        h("span.line", moment.seat !== table.mySeat && h("i", "In their seat: "), moment.text),
        h("span.line", h("b.better", "Better "), h("strong", moment.better_label)),
      ]
    : h("span.line", moment.text);

export function summary(table, review) {
  const { moments, luck, teams } = review.findings;
  const entry = (moment) => {
    const onclick = () => {
      closeSheet();
      review.show(moment);
      scrollTo(0, 0);
    };
    const step = moment.version - review.replay.first + 1;
    const heading = isMistake(moment) ? `Step ${step}` : headingOf(table, review, moment);
    return h(
      "button.option.moment",
      { "aria-current": moment === review.moment, onclick },
      h(
        "span",
        h("span.line.heading-line", signOf(review, moment), heading, h("b", swingOf(moment))),
        accountOf(table, moment),
      ),
    );
  };
  const group = (title, entries, otherwise) => [
    h("h3", title),
    entries.length ? h("div.options", entries.map(entry)) : h("p.note", otherwise),
  ];
  const decisions = ({ seat }) =>
    group(
      `${whose(table, seat)} costliest decisions`,
      moments.filter((each) => each.seat === seat).sort((a, b) => b.loss - a.loss),
      "No clear mistake.",
    );
  const isMine = ({ seat }) => seat === table.mySeat;
  return [
    totals(review, teams),
    h(
      "p.note",
      "Figures are changes in the chance to win, added up over the match. A decision is judged by what its player could see, and what hidden cards did is luck.",
    ),
    table.match.seats.toSorted((a, b) => isMine(b) - isMine(a)).map(decisions),
    group("Luck", luck, "No card changed the chances by much."),
  ];
}

function totals(review, teams) {
  const column = (kind, name) => h("th", { scope: "col" }, sign(kind, true), name);
  const row = ({ team, mistakes, luck }) =>
    h(
      "tr",
      h("th", { scope: "row" }, review.teamName(team)),
      h("td", signed(-mistakes)),
      h("td", signed(luck)),
    );
  return h(
    "table.scores.totals",
    h("thead", h("tr", h("td"), column("mistake", "Mistakes"), column("luck", "Luck"))),
    h("tbody", teams.map(row)),
  );
}
