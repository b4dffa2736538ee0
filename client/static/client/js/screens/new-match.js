// Setting up a match: game, players, clock, and whatever else the game offers.

import { loadGames, lookOf } from "../games.js";
import { h } from "../lib/dom.js";
import { gameDetail } from "../lib/games.js";
import { redraw } from "../lib/redraw.js";
import { go, matchLink } from "../lib/routes.js";
import * as session from "../lib/session.js";
import { createMatch } from "../lib/starting.js";
import { sentence } from "../lib/words.js";
import { badge } from "../ui/art.js";
import { field, loading, picker, select, Task, topBar } from "../ui/controls.js";
import { report } from "../ui/notices.js";
import { clockFields, clockOf } from "./clock-fields.js";

/** `challenged` is the username of an opponent to invite. */
export function newMatchScreen(signal, gameId, challenged) {
  const task = new Task();
  let games = [];
  let draft = null;
  const choose = (id) =>
    (draft = newDraft(games.find((game) => game.id === id) ?? games[0], challenged));
  loadGames()
    .then((found) => Promise.all(found.map((game) => gameDetail(game.id, game.content_hash))))
    .then((found) => {
      games = found;
      choose(gameId);
      redraw();
    }, report);
  const create = async () =>
    go(matchLink((await createMatch(requestFor(draft), signal)).id), { replace: true });

  return () => {
    if (!draft) return { title: "New match", body: [topBar("New match"), loading()] };
    const { game } = draft;
    const look = lookOf(game.id);
    const faces = games.map((each) => [each.id, [badge(each.id), each.name]]);
    const form = task.form(
      "Create the match",
      create,
      picker("Game", faces, game.id, choose),
      players(draft, look),
      look.hunterPicker?.(game.content, draft.hunter, (id) => (draft.hunter = id)),
      look.optionFields(game.content, draft.options),
      clockFields(draft, look),
    );
    return { title: "New match", body: [topBar("New match"), h("main.page", form)] };
  };
}

function newDraft(game, challenged) {
  const others = game.teams
    .flat()
    .slice(1)
    .map(() => ({ who: "easy", username: "" }));
  if (challenged) others[game.teams[0].length - 1] = { who: "invite", username: challenged };
  return {
    game,
    team: 0,
    others,
    hunter: null,
    options: { ...game.options },
    isPublic: false,
    rated: false,
    hints: false,
    clock: {},
    vacation: true,
  };
}

/** My seat, then my partners', then the opponents': the order of `others`. */
const seatOrder = ({ game, team }) => [
  ...game.teams[team],
  ...game.teams.filter((_, index) => index !== team).flat(),
];

const canBeRated = ({ game, others }) =>
  session.user()?.guest === false && !others.some(({ who }) => game.bot_levels.includes(who));

const isRated = (draft) => draft.rated && canBeRated(draft);

/** With only bots to play, hints need nobody's agreement. */
const canOfferHints = (draft) =>
  draft.game.has_coach &&
  !isRated(draft) &&
  draft.others.some(({ who }) => !draft.game.bot_levels.includes(who));

function players(draft, look) {
  const { game, others } = draft;
  const partners = game.teams[draft.team].length - 1;
  const kinds = [
    ...game.bot_levels.map((level) => [level, `${sentence(level)} bot`]),
    ["open", "A friend, by link"],
    ["invite", "A player, by name"],
  ];
  const role = (index) =>
    index < partners
      ? "Partner"
      : others.length - partners > 1
        ? `Opponent ${index - partners + 1}`
        : "Opponent";
  const teams = game.teams.map((seats, index) => [
    index,
    `Team ${index + 1}: seats ${seats.join(" and ")}`,
  ]);
  const seatFields = (other, index) => [
    select(role(index), kinds, other.who, (who) => (other.who = who)),
    other.who === "invite" &&
      field(`${role(index)}’s username`, {
        required: true,
        value: other.username,
        oninput: (event) => (other.username = event.target.value),
      }),
  ];
  const box = (name) =>
    h("input", {
      type: "checkbox",
      checked: draft[name],
      onchange(event) {
        draft[name] = event.target.checked;
        redraw();
      },
    });
  return h(
    "section.panel.stack",
    h("h2", "Players"),
    partners > 0 && select("Your team", teams, draft.team, (team) => (draft.team = team)),
    others.map(seatFields),
    look.reminder && h("p.note", look.reminder),
    canBeRated(draft) && h("label.check", box("rated"), "Rated: the result changes your ratings"),
    canOfferHints(draft) &&
      h("label.check", box("hints"), "Hints for everybody: any player may ask for the best move"),
    h("label.check", box("isPublic"), "Public: anyone may watch, or take an open seat"),
  );
}

function requestFor(draft) {
  const seatFor = ({ who, username }) => {
    if (who === "open") return { kind: "open" };
    return who === "invite"
      ? { kind: "invite", username: username.trim() }
      : { kind: "bot", level: who };
  };
  const people = [{ kind: "me", hunter: draft.hunter }, ...draft.others.map(seatFor)];
  const seats = [];
  for (const [index, seat] of seatOrder(draft).entries()) seats[seat - 1] = people[index];
  return {
    game: draft.game.id,
    seats,
    options: draft.options,
    visibility: draft.isPublic ? "public" : "private",
    rated: isRated(draft),
    ...(draft.hints && canOfferHints(draft) && { hints: true }),
    clock: clockOf(draft),
    vacation: draft.vacation,
  };
}
