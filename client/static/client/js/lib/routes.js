// Addresses within the page. They are fragments, so a join code never reaches a server's log.

export const matchLink = (id) => `#/matches/${encodeURIComponent(id)}`;
export const joinLink = (code) => `#/join/${encodeURIComponent(code)}`;

export function go(link, { replace = false } = {}) {
  if (replace) location.replace(link);
  else location.hash = link;
}

export function currentRoute() {
  const [, name = "", ...rest] = location.hash.split("/");
  try {
    return { name, params: rest.map(decodeURIComponent) };
  } catch {
    return { name: "", params: [] };
  }
}
