// Finding players: by name, on a leaderboard, or among the bot accounts.

import { loadGames, lookOf } from "../games.js";
import { h } from "../lib/dom.js";
import { redraw } from "../lib/redraw.js";
import { playerLink } from "../lib/routes.js";
import { userName } from "../lib/words.js";
import { art } from "../ui/art.js";
import { field, loading, picker } from "../ui/controls.js";
import { masthead } from "../ui/masthead.js";
import { report } from "../ui/notices.js";
import { PROVISIONAL, ratingText } from "./figures.js";
import { Pages } from "./pages.js";
import { challengeLink } from "./profile.js";

const PAUSE_IN_TYPING_MS = 250;
const limit = 10;
const KINDS = [
  [false, "People"],
  [true, "Bots"],
];

/** Kept between visits, so that Back from a profile finds the list as it was left. */
const chosen = { text: "", game: null, bots: false };

export function directoryScreen(signal) {
  const bots = new Pages("/users", { bots: true, limit }, signal);
  let games, board, found, typing;

  function search() {
    found = chosen.text.trim() ? new Pages("/users", { search: chosen.text, limit }, signal) : null;
    redraw();
  }
  function oninput(event) {
    chosen.text = event.target.value;
    clearTimeout(typing);
    typing = setTimeout(search, PAUSE_IN_TYPING_MS);
  }
  function showBoard(choice) {
    Object.assign(chosen, choice);
    board = new Pages(`/leaderboards/${chosen.game}`, { bots: chosen.bots, limit }, signal);
  }
  search();
  loadGames().then((installed) => {
    games = installed.map(({ id, name }) => [id, name]);
    showBoard({ game: chosen.game ?? installed[0].id });
    redraw();
  }, report);

  const lists = () => [
    board.draw(
      "Leaderboard",
      boardRow,
      "No rated match has been played here yet.",
      h(
        "div.filters",
        picker("Game", games, chosen.game, (game) => showBoard({ game }), "chips"),
        picker("Of", KINDS, chosen.bots, (bots) => showBoard({ bots }), "chips"),
      ),
    ),
    board.rows?.some((each) => each.provisional) && h("p.note", PROVISIONAL),
    bots.draw("Bots to challenge", botRow, "Nobody has brought a program of their own yet."),
  ];

  return () => {
    const typed = { type: "search", maxlength: 100, value: chosen.text, oninput };
    const body = h(
      "main.page.directory",
      field("Find a player by name", { ...typed, autocomplete: "off" }),
      games
        ? (found?.draw("Players", foundRow, "Nobody who is listed has such a name.") ?? lists())
        : loading(),
    );
    return { title: "Players", body: [masthead(), body] };
  };
}

const boardRow = (entry) =>
  h(
    "li",
    h(
      "a",
      { href: playerLink(entry.user.id) },
      h("span.place", entry.rank),
      h("strong.grow", h("bdi", userName(entry.user))),
      h("small", `${entry.matches} played`),
      h("b.rating", ratingText(entry)),
    ),
  );

function about(player) {
  const ratings = player.ratings.map((each) => `${lookOf(each.game).name} ${ratingText(each)}`);
  return [h("strong", h("bdi", userName(player))), h("small", ratings.join(" · ") || "Unrated")];
}

const foundRow = (player) =>
  h(
    "li",
    h(
      "a",
      { href: playerLink(player.id) },
      art(player.is_bot ? "bot" : "person"),
      h("span.grow", about(player)),
    ),
  );

const botRow = (bot) =>
  h(
    "li",
    h(
      "div",
      h("a.grow.name", { href: playerLink(bot.id) }, about(bot)),
      h(
        "a.button.small",
        { href: challengeLink(chosen.game, bot) },
        "Challenge",
        h("span.unseen", ` ${userName(bot)}`),
      ),
    ),
  );
