// The games on offer and their cards, each fetched once.

import { get } from "./api.js";

const fetched = new Map();

function remembered(path) {
  if (!fetched.has(path)) {
    const request = get(path, { cache: "default", anonymous: true });
    request.catch(() => fetched.delete(path));
    fetched.set(path, request);
  }
  return fetched.get(path);
}

export const listGames = async () => (await remembered("/games")).results;

export const gameDetail = (id, contentHash) =>
  remembered(`/games/${encodeURIComponent(id)}?content=${encodeURIComponent(contentHash)}`);
