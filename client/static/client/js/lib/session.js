// Who is signed in on this device.

import { keys, load, onChangeElsewhere, save } from "./storage.js";

let current = load("session");

export const token = () => current?.token;
export const user = () => current?.user ?? null;

export function begin(session) {
  // One player's unsent moves must never be sent for the next.
  if (session?.user.id !== user()?.id) for (const key of keys()) save(key, null);
  current = session;
  save("session", session);
}

export const updateUser = (account) => begin({ token: token(), user: account });

/** Starts the page afresh, so that nothing of the old session stays in memory. */
export function end() {
  begin(null);
  history.replaceState(null, "", "/");
  location.reload();
}

onChangeElsewhere("session", () => load("session")?.token !== token() && location.reload());
