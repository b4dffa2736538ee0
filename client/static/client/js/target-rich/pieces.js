// Hunters, meters and action cards. Packs add their own, so all is drawn from the catalogue.

import { h } from "../lib/dom.js";
import { byId } from "../lib/lookup.js";
import { counted, sentence, spoken } from "../lib/words.js";
import { art, hasArt } from "../ui/art.js";

const FULL_HP = 10;
const TINTS = 6;
const LETTERS = { alpha: "α", omega: "Ω", sigma: "Σ" };
const STATS = ["strike", "heal", "range", "movement"];

export const hunterCard = (table, seat) =>
  byId(table.catalogue.hunters, table.state.hunters[seat - 1].hunter);
export const actionCard = (table, id) => byId(table.catalogue.cards, id);
export const stageOf = (table) => byId(table.catalogue.stages, table.state.stage);
export const hunterName = (table, seat) =>
  `${hunterCard(table, seat).name} (${seat === table.mySeat ? "you" : `seat ${seat}`})`;

export function sideOf(table, seat) {
  const { hunters } = table.state;
  if (!table.mySeat) return `Team ${hunters[seat - 1].team}`;
  if (seat === table.mySeat) return "You";
  return hunters[seat - 1].team === hunters[table.mySeat - 1].team ? "Partner" : "Enemy";
}

/** A Hunter whose role has no portrait gets the masked one, in a tint of its own. */
export function portrait(card) {
  const name = `hunter-${card.role.toLowerCase()}`;
  const tint = [...card.id].reduce((sum, letter) => sum + letter.codePointAt(0), 0) % TINTS;
  return hasArt(name)
    ? art(name, "portrait")
    : h("span.portrait", { "data-tint": tint }, art("hunter"));
}

/** The teams differ in shape as well as in colour: one is round and the other square. */
export function token(table, seat) {
  const { team } = table.state.hunters[seat - 1];
  return h(
    "span.token",
    { "data-team": team },
    portrait(hunterCard(table, seat)),
    h("b", { "aria-hidden": true }, seat),
  );
}

const pips = (full, all) =>
  Array.from({ length: all }, (_, index) => h("i", { class: { full: index < full } }));

export const hpMeter = ({ hp }) =>
  h(
    "span.hp",
    { class: { low: hp <= 3 } },
    art("heart"),
    h("b", { key: hp }, hp),
    h("span.pips", pips(hp, FULL_HP)),
  );

export const paymentMeter = ({ payments, payment_cap: cap }) =>
  h("span.payments", art("payment"), h("b", { key: payments }, payments), h("small", `/${cap}`));

export const stats = (numbers) =>
  h(
    "span.stats",
    STATS.filter((name) => numbers[name] || name === "movement").map((name) =>
      h("span", art(name), `${sentence(name)} ${numbers[name]}`),
    ),
  );

export const kindOf = (card) =>
  [card.ultra && "Ultra", sentence(card.type), card.ongoing && "· ongoing"]
    .filter(Boolean)
    .join(" ");

export const describeCard = (card) =>
  spoken(`${card.name}: ${kindOf(card)}, ${counted(card.cost, "Payment")}`, card.text);

export const letter = (card) => LETTERS[card.type] ?? "•";

export const cardLook = (card) => ({ "data-type": card.type, "data-ultra": card.ultra });

export const cardFace = (card, kind = card.ultra ? "Ultra" : sentence(card.type)) => [
  h(
    "span.card-top",
    h("b.letter", { "aria-hidden": true }, letter(card)),
    h("span.kind", kind),
    h("span.card-cost", art("payment"), card.cost),
  ),
  h("strong", card.name),
  h("span.card-text", card.text),
];

export const largeCard = (card, note) =>
  h(
    "div.action-card.large",
    cardLook(card),
    cardFace(card, kindOf(card)),
    note && h("small", note),
  );
