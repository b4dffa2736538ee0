// All that lies around the stage: the phase, the Hunters, hands and cards in play.

import { h } from "../lib/dom.js";
import { counted, sentence, spoken } from "../lib/words.js";
import { markBadge, marksOn } from "../match/marks.js";
import { hasStandIn, markedName } from "../match/names.js";
import { ofType } from "../match/options.js";
import { art } from "../ui/art.js";
import { countdown } from "../ui/countdown.js";
import { onHunter, usesOf } from "./aiming.js";
import {
  actionCard,
  cardFace,
  cardLook,
  describeCard,
  hpMeter,
  hunterCard,
  hunterName,
  letter,
  paymentMeter,
  sideOf,
  token,
} from "./pieces.js";
import { showCard, showHunter, whereabouts } from "./sheets.js";

const PHASES = [
  ["movement", "Move"],
  ["alpha", "Alpha"],
  ["ability", "Ability"],
  ["omega", "Omega"],
  ["recycle", "Recycle"],
  ["draw", "Draw"],
];
const TIE_BREAKS = {
  hp: "Time was up, so HP decided.",
  payments: "Time was up with HP level, so Payments decided.",
  throws: "Time was up with HP and Payments level.",
};

export function phaseLine({ state, match, replay }) {
  const now = PHASES.findIndex(([phase]) => phase === state.phase);
  const step = ([, name], index) =>
    h(
      "li",
      { class: { past: index < now }, "aria-current": (index === now && "step") || null },
      name,
    );
  const round = h(
    "strong",
    `Round ${state.round}`,
    state.last_round && h("span", `/${state.last_round}`),
  );
  const hour = match.status === "active" && !replay && countdown(match.clock.ends_at, "");
  return h(
    "div.phase-line",
    h("p", round, hour),
    !state.verdict && h("ol.phases", { "aria-label": "Phase" }, PHASES.map(step)),
  );
}

export function roster(table) {
  const { hunters } = table.state;
  const myTeam = hunters[(table.mySeat ?? 1) - 1].team;
  const team = (isMine) =>
    h(
      "div.team",
      hunters
        .filter((hunter) => (hunter.team === myTeam) === isMine)
        .map((hunter) => hunterPlate(table, hunter)),
    );
  return h("section.roster", { "aria-label": "Hunters" }, team(true), team(false));
}

function hunterPlate(table, hunter) {
  const { state } = table;
  const { seat, space, hp, payments, hand_size: cards, conditions } = hunter;
  const use = onHunter(table, seat);
  const isActive = state.active_seat === seat && !state.verdict;
  const isChanged =
    conditions.length > 0 ||
    state.boosts.some((boost) => boost.seat === seat) ||
    state.in_play.some((each) => each.bearer === seat);
  const numbers = space
    ? `${hp} HP, ${counted(payments, "Payment")}, ${counted(cards, "card")}, on ${space}`
    : "Eliminated";
  const props = {
    class: { active: isActive, out: !space, lit: use },
    "data-team": hunter.team,
    "aria-label": spoken(
      `${sideOf(table, seat)}: ${hunterName(table, seat)}, played by ${markedName(table.match, seat)}`,
      numbers,
      conditions.map(sentence),
      isActive && "It is their turn",
      use && sentence(use.kind),
    ),
    onclick: use?.tap ?? (() => showHunter(table, seat)),
  };
  return h(
    "button.plate",
    props,
    token(table, seat),
    h(
      "span.who",
      isActive && art("play", "to-move"),
      h("strong", hunterCard(table, seat).name),
      isChanged && art("spark", "power"),
      h(
        "small",
        hasStandIn(table.match, seat) && [art("bot", "stand-in"), "for "],
        table.who(seat),
      ),
    ),
    space
      ? h(
          "span.meters",
          hpMeter(hunter),
          paymentMeter(hunter),
          h("span.hand-size", art("cards"), cards),
        )
      : h("span.meters", "Eliminated"),
  );
}

/** My hand as buttons that pick a card. A card with no use now can still be read. */
export function myHand(table) {
  const { turn } = table;
  const hand = table.state.hunters[table.mySeat - 1]?.hand ?? [];
  const isPlayable = (id) => ofType(usesOf(table, id), "play").length > 0;
  const marks = marksOn(table, ({ card }) => [card]);
  const card = (id) => {
    const face = actionCard(table, id);
    const mark = marks.get(id);
    const uses = usesOf(table, id);
    const lit = isPlayable(id);
    const isPicked = turn.picked.card === id;
    const props = {
      ...cardLook(face),
      class: { lit, chosen: isPicked },
      "data-mark": mark?.kind,
      "aria-label": spoken(describeCard(face), mark?.words, lit && "You can play this"),
      onclick: () => (uses.length ? turn.pick(isPicked ? {} : { card: id }) : showCard(table, id)),
    };
    return h("button.action-card", props, cardFace(face), markBadge(mark));
  };
  // A full hand scrolls on a phone, so what is suggested or can be played comes first.
  const sorted = hand.toSorted(
    (a, b) => marks.has(b) - marks.has(a) || isPlayable(b) - isPlayable(a),
  );
  return (
    hand.length > 0 && h("div.hand", { role: "group", "aria-label": "Your hand" }, sorted.map(card))
  );
}

export function teamHands(table) {
  if (table.replay?.views) return null;
  // My own is in the dock while there is one to act in.
  const isInDock = ({ seat }) => seat === table.mySeat && !table.replay && !table.match.result;
  return handPanels(
    table,
    table.state.hunters.filter((hunter) => !isInDock(hunter)),
  );
}

export const allHands = (table, views) =>
  handPanels(
    table,
    views.map(({ seat, state }) => state.hunters[seat - 1]),
  );

function handPanels(table, hunters) {
  const { state } = table;
  const card = (id) => {
    const face = actionCard(table, id);
    return h(
      "button.action-card",
      { ...cardLook(face), "aria-label": describeCard(face), onclick: () => showCard(table, id) },
      cardFace(face),
    );
  };
  const panel = ({ seat, team, hand }) =>
    h(
      "section.panel.stack",
      h(
        "header",
        h("h2", `${hunterName(table, seat)} holds`),
        h("small", `Deck: ${state.deck_sizes[team - 1]}`),
      ),
      hand.length ? h("div.hand.wrapped", hand.map(card)) : h("p.note", "No cards."),
    );
  return hunters.filter((hunter) => hunter.hand && hunter.space).map(panel);
}

export function cardsInPlay(table) {
  const { in_play: ongoing, resolving } = table.state;
  const line = (id, note) => {
    const card = actionCard(table, id);
    return h(
      "button.option",
      { onclick: () => showCard(table, id, note) },
      h("b.chip", { ...cardLook(card), "aria-hidden": true }, letter(card)),
      h("span", h("strong", card.name), h("small", note)),
    );
  };
  const lines = [
    ...resolving.map(({ seat, card }) => line(card, `Being played by ${hunterName(table, seat)}`)),
    ...ongoing.map((each) => line(each.card, whereabouts(table, each))),
  ];
  return lines.length > 0 && h("section.panel.stack", h("h2", "In play"), h("div.options", lines));
}

export function scoreSheet(table) {
  const { hunters, verdict, tiebreak } = table.match.state;
  const total = (team, name) =>
    hunters.filter((hunter) => hunter.team === team).reduce((sum, hunter) => sum + hunter[name], 0);
  const line = (selector, name, hp, payments) =>
    h(selector, h("th", { scope: "row" }, name), h("td", hp), h("td", payments));
  const member = ({ seat, space, hp, payments }) =>
    line(
      "tr.detail",
      `${hunterCard(table, seat).name}: ${table.who(seat)}`,
      space ? hp : "out",
      payments,
    );
  const team = (number) =>
    h(
      "tbody",
      line("tr.sum", `Team ${number}`, total(number, "hp"), total(number, "payments")),
      hunters.filter((each) => each.team === number).map(member),
    );
  return [
    h(
      "table.scores",
      h(
        "thead",
        h("tr", h("td"), h("th", { scope: "col" }, "HP"), h("th", { scope: "col" }, "Payments")),
      ),
      team(1),
      team(2),
    ),
    TIE_BREAKS[verdict?.decided_by] &&
      h(
        "p",
        TIE_BREAKS[verdict.decided_by],
        tiebreak && ` The throws went ${tiebreak.wins.toSorted().toReversed().join(" to ")}.`,
      ),
  ];
}
