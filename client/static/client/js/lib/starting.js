// Getting into a match, with an account made on the way if there is none.

import { idempotencyKey, once, post } from "./api.js";
import * as session from "./session.js";

export const DEVICE = "Web page";

export async function beSomebody() {
  if (!session.user())
    session.begin(await once("POST", "/auth/guest", { body: { device: DEVICE } }));
}

export async function createMatch(request, signal) {
  await beSomebody();
  const headers = { "Idempotency-Key": idempotencyKey() };
  return readyIfAlone(await post("/matches", request, { headers, signal }), signal);
}

/** With only bots to wait for, a lobby is a screen too many. */
export async function readyIfAlone(match, signal) {
  const waitsForMeAlone =
    match.status === "lobby" && match.seats.every((s) => s.bot || s.seat === match.my_seat);
  return waitsForMeAlone ? post(`/matches/${match.id}/ready`, {}, { signal }) : match;
}

export async function joinByCode(code, signal) {
  await beSomebody();
  return post("/join", { code }, { signal });
}
