// A tournament's addresses, and its facts in words.

import { lookOf } from "../games.js";
import { h } from "../lib/dom.js";
import { playerLink } from "../lib/routes.js";
import { counted, userName } from "../lib/words.js";

export const FORMATS = { round_robin: "Round robin", swiss: "Swiss" };

export const tournamentLink = (id) => `#/tournaments/${encodeURIComponent(id)}`;
export const codeLink = (code) => `#/tournaments/join/${encodeURIComponent(code)}`;

export const isUnfinished = ({ status }) => status === "open" || status === "running";

export const points = (value) => `${value}`.replace(/^0?\.5$|\.5$/, "½");

export const kind = ({ game, format, rated }) =>
  [lookOf(game).name, FORMATS[format], rated && "Rated"].filter(Boolean).join(" · ");

export const moment = (at) =>
  new Date(at).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });

export function progress({ status, players, starts_at: at, all_at_once: atOnce, round, rounds }) {
  if (status === "open")
    return `${counted(players, "player")} so far${at ? `, starts ${moment(at)}` : ""}`;
  if (status === "running") return atOnce || !round ? "Under way" : `Round ${round} of ${rounds}`;
  return status === "finished" ? "Finished" : "Cancelled";
}

export const sideName = ({ users }) => users.map(userName).join(" & ");

export const linkedNames = ({ users }) =>
  users.map((user, index) => [
    index > 0 && " & ",
    h("a", { href: playerLink(user.id) }, h("bdi", userName(user))),
  ]);
