// What the dock asks: a turn, a card's choices, or a Sigma response.

import { h } from "../lib/dom.js";
import { told } from "../match/names.js";
import { ofType, optionButton, optionList } from "../match/options.js";
import { aim, routesTo, usesOf } from "./aiming.js";
import { showOrders } from "./orders.js";
import { myHand } from "./panels.js";
import { actionCard, kindOf } from "./pieces.js";
import { showCard } from "./sheets.js";

export function question(table) {
  const { turn } = table;
  const cancel = h("button", { onclick: () => turn.pick({}) }, "Cancel");
  if (turn.picked.card) return cardQuestion(table, cancel);
  if (turn.picked.to)
    return {
      title: `Which way to ${turn.picked.to}?`,
      body: optionList(table, routesTo(table, turn.picked.to)),
      buttons: cancel,
    };
  if (table.state.tiebreak)
    return { title: "Your throw", hint: "It stays sealed until both have thrown." };
  return table.state.window ? response(table) : turnQuestion(table);
}

function turnQuestion(table) {
  const can = (type, what) => ofType(table.options, type).length > 0 && what;
  const taps = [
    can("move", "a dot to move"),
    can("strike", "a sight to strike"),
    can("heal", "a cross to heal"),
    can("play", "a card to play") || can("recycle", "a card to recycle"),
  ];
  const end = (option) =>
    optionButton(table, option, {
      face: "End turn",
      look: taps.some(Boolean) ? "grow" : "primary",
    });
  return {
    title: "Your turn",
    hint: taps.some(Boolean)
      ? `Tap ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(taps.filter(Boolean))}.`
      : "End your turn to draw a card.",
    body: myHand(table),
    buttons: ofType(table.options, "end_turn").map(end),
  };
}

function cardQuestion(table, cancel) {
  const id = table.turn.picked.card;
  const card = actionCard(table, id);
  const { plays, next } = aim(table);
  const isOnlyWay = plays.length === 1 && !next;
  const listedPlays = isOnlyWay ? [] : plays.filter(({ action }) => !next || !action[next]);
  const step = next
    ? { target: "Tap its target.", space: "Tap an outlined space." }[next]
    : !plays.length && "You cannot play this now.";
  return {
    title: card.name,
    hint: [h("em", `${kindOf(card)}. `), card.text, " ", step && h("strong", step)],
    body: [optionList(table, listedPlays)],
    buttons: [
      cancel,
      ofType(usesOf(table, id), "recycle").map((option) =>
        optionButton(table, option, { face: "Recycle", look: "grow" }),
      ),
      isOnlyWay && optionButton(table, plays[0], { face: "Play", look: "primary" }),
    ],
  };
}

function pending(table) {
  const { window, chain } = table.state;
  const { text, card } = window.answers;
  const withYou = (line) => line.replaceAll(`(seat ${table.mySeat})`, "(you)");
  const earlier = chain
    .filter((each) => each.text !== text)
    .map((each) => h("small", `Waiting on this: ${withYou(each.text)}`));
  const read =
    card &&
    h(
      "button.link",
      { onclick: () => showCard(table, card) },
      `Read ${actionCard(table, card).name}`,
    );
  return h(
    "div.pending",
    h("b.chip", { "data-type": "sigma", "aria-hidden": true }, "Σ"),
    h("div", h("p", withYou(text), " ", read), earlier),
  );
}

function response(table) {
  const canAnswer = ofType(table.options, "play").length > 0;
  return {
    title: canAnswer ? "Answer with a Sigma?" : "No Sigma of yours fits",
    body: [
      pending(table),
      canAnswer
        ? myHand(table)
        : h("p.note", "You are asked all the same, so that nobody learns what you hold."),
    ],
    buttons: [
      h("button", { onclick: () => showOrders(table) }, "Standing order"),
      ofType(table.options, "pass").map((option) =>
        optionButton(table, option, { face: "Pass", look: "primary" }),
      ),
    ],
  };
}

export function whileWaiting(table) {
  const { window, tiebreak, hunters } = table.state;
  if (!hunters[table.mySeat - 1].space && !tiebreak)
    return { title: "You are eliminated", hint: "Your partner fights on, and you win if they do." };
  if (tiebreak) return { hint: tiebreak.my_throw && `You threw ${tiebreak.my_throw}.` };
  const answer = window?.my_answer;
  const mine =
    answer &&
    (answer.card
      ? `Your answer, ${actionCard(table, answer.card).name}, is sealed.`
      : "You passed.");
  return { hint: mine, body: [window && pending(table), myHand(table)] };
}

/** An answer that another's came before seems to vanish, unless the player is told. */
export function news({ log }) {
  const lost = log.unseen.findLast((event) => event.type === "window_closed" && event.void);
  return lost && told(lost);
}
