// Setting up a match: game, players, clock, and whatever else the game offers.

import { lookOf } from "../games.js";
import { h } from "../lib/dom.js";
import { gameDetail, listGames } from "../lib/games.js";
import { redraw } from "../lib/redraw.js";
import { go, matchLink } from "../lib/routes.js";
import { createMatch } from "../lib/starting.js";
import { sentence } from "../lib/words.js";
import { art } from "../ui/art.js";
import { field, loading, picker, select, Task, topBar } from "../ui/controls.js";
import { report } from "../ui/notices.js";

const MINUTE = 60;
const DAY = 24 * 60 * MINUTE;
const TURN_CLOCKS = [
  [2 * MINUTE, "2 minutes"],
  [10 * MINUTE, "10 minutes"],
  [DAY, "1 day"],
  [3 * DAY, "3 days"],
  [7 * DAY, "7 days"],
  [null, "No limit"],
];
const ON_TIMEOUT = [
  ["pass", "The turn is passed"],
  ["bot", "A bot takes over"],
  ["forfeit", "The player forfeits"],
];

export function newMatchScreen(signal, gameId) {
  const task = new Task();
  let games = [];
  let draft = null;
  const choose = (id) => (draft = newDraft(games.find((game) => game.id === id) ?? games[0]));
  listGames()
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
    const faces = games.map((each) => [each.id, [art(`badge-${each.id}`, "badge"), each.name]]);
    const form = task.form(
      "Create the match",
      create,
      picker("Game", faces, game.id, choose),
      players(draft),
      look.hunterPicker?.(game.content, draft.hunter, (id) => (draft.hunter = id)),
      look.optionFields(game.content, draft.options),
      clock(draft),
    );
    return { title: "New match", body: [topBar("New match"), h("main.page", form)] };
  };
}

function newDraft(game) {
  const others = game.teams
    .flat()
    .slice(1)
    .map(() => ({ who: game.bot_levels[0], username: "" }));
  return {
    game,
    team: 0,
    others,
    hunter: null,
    options: { ...game.options },
    isPublic: false,
    ...clockFrom(game.clocks[0]),
  };
}

const clockFrom = ({ name, clock }) => ({
  preset: name,
  turnSeconds: clock.turn_seconds,
  onTimeout: clock.on_timeout,
});

/** My seat, then my partners', then the opponents': the order of `others`. */
const seatOrder = ({ game, team }) => [
  ...game.teams[team],
  ...game.teams.filter((_, index) => index !== team).flat(),
];

function players(draft) {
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
  const listed = h("input", {
    type: "checkbox",
    checked: draft.isPublic,
    onchange: (event) => (draft.isPublic = event.target.checked),
  });
  return h(
    "section.panel.stack",
    h("h2", "Players"),
    partners > 0 && select("Your team", teams, draft.team, (team) => (draft.team = team)),
    others.map(seatFields),
    h("label.check", listed, "Public: anyone may watch, or take an open seat"),
  );
}

function clock(draft) {
  const { clocks } = draft.game;
  const about = ({ clock: { match_seconds: seconds, round_limit: rounds } }) =>
    seconds ? `${seconds / MINUTE} minutes` : rounds && `${rounds} rounds`;
  const presets = clocks.map((each) => [
    each.name,
    h("span", sentence(each.name), h("small", about(each))),
  ]);
  const usePreset = (name) =>
    Object.assign(draft, clockFrom(clocks.find((each) => each.name === name)));
  return h(
    "section.panel.stack",
    h("h2", "Clock"),
    clocks.length > 1 && picker("Pace", presets, draft.preset, usePreset),
    select(
      "Time for each turn",
      TURN_CLOCKS,
      draft.turnSeconds,
      (seconds) => (draft.turnSeconds = seconds),
    ),
    draft.turnSeconds !== null &&
      select(
        "When it runs out",
        ON_TIMEOUT,
        draft.onTimeout,
        (policy) => (draft.onTimeout = policy),
      ),
  );
}

function requestFor(draft) {
  const seatFor = ({ who, username }) => {
    if (who === "open") return { kind: "open" };
    return who === "invite" ? { kind: "invite", username } : { kind: "bot", level: who };
  };
  const people = [{ kind: "me", hunter: draft.hunter }, ...draft.others.map(seatFor)];
  const seats = [];
  seatOrder(draft).forEach((seat, index) => (seats[seat - 1] = people[index]));
  return {
    game: draft.game.id,
    seats,
    options: draft.options,
    visibility: draft.isPublic ? "public" : "private",
    clock: { preset: draft.preset, turn_seconds: draft.turnSeconds, on_timeout: draft.onTimeout },
  };
}
