// Goods, figures and card faces.

import { h } from "../lib/dom.js";
import { byId } from "../lib/lookup.js";
import { counted, spoken } from "../lib/words.js";
import { art } from "../ui/art.js";

export const HOLDINGS = ["dates", "salt", "pepper", "gold", "points"];

export const tribeCard = (table, id) => byId(table.catalogue.tribe_cards, id);
export const goodsCard = (table, id) => byId(table.catalogue.goods_cards, id);
export const typeName = (table, card) => byId(table.catalogue.tribe_types, card.type).name;
export const borderCard = (table, number) =>
  table.catalogue.borders.find((each) => each.border === number);
export const myTribe = (table) => table.state.players[table.mySeat - 1];

const repeated = (name, count = 0) => Array.from({ length: count }, () => art(name));

/** One picture for each piece, as on a printed card. */
export function heap(amounts, choice = 0) {
  const pieces = [
    ...HOLDINGS.flatMap((name) => repeated(name, amounts[name])),
    ...repeated("choice", choice),
  ];
  return h("span.heap", pieces.length ? pieces : "Free");
}

const cost = (card) =>
  h(
    "span.cost",
    card.costs.map((each, index) => [index > 0 && h("i", "/"), heap(each)]),
  );

/** The seats differ in shape as well as in colour. */
export const figure = (seat) => art(`figure-${seat}`, "figure");
export const marker = (seat) => art(`marker-${seat}`, "marker");

export const gapsAfter = (table, row) =>
  Array.from({ length: table.catalogue.limits.row_length - row.length }, () => h("i.gap"));

export const pointsBadge = (card) => h("b.points", card.points);

export const describeTribeCard = (table, card) =>
  spoken(
    `${typeName(table, card)}, ${counted(card.points, "point")}`,
    `Costs ${card.cost_text}`,
    card.power_text,
  );

export const tribeFace = (table, card) => [
  art(card.type, "picture"),
  pointsBadge(card),
  h("span.name", typeName(table, card), card.power && art("spark", "power")),
  card.power && h("span.power-text", card.power_text),
  cost(card),
];

/** A tribe card at a size for reading. */
export function largeTribeCard(table, card) {
  return h(
    "div.large-card",
    h("div.portrait", { "data-type": card.type }, art(card.type), pointsBadge(card)),
    h(
      "div",
      h("h3", `${typeName(table, card)} · ${counted(card.points, "point")}`),
      h("p.price", cost(card), h("small", `Costs ${card.cost_text}`)),
      card.power && h("p.power-line", art("spark", "power"), card.power_text),
    ),
  );
}
