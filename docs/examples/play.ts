// Plays a match against bots at random, and knows no rules.
//
//   npm install
//   npx openapi-typescript 'URL/api/schema?unions=typed' -o schema.d.ts
//   npx tsc && node play.js URL targi

import createClient from "openapi-fetch";
import type { components, paths } from "./schema.js";

type Schemas = components["schemas"];
type Reply<T> = { data?: T; error?: Schemas["Problem"]; response: Response };

// Repeats a request until it is answered. That is safe for all that this program sends.
async function send<T>(request: () => Promise<Reply<T>>): Promise<Reply<T>> {
  for (let attempt = 0; attempt < 30; attempt++) {
    const reply = await request().catch(() => undefined);
    if (reply && (!reply.error || reply.error.code === "stale_prompt")) return reply;
    if (reply?.error) {
      if (reply.error.status !== 429 && reply.error.status < 500) throw Error(reply.error.detail);
      console.log(`Retrying after ${reply.error.code}`);
    }
    const seconds = Number(reply?.response.headers.get("Retry-After") ?? 1);
    await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  }
  throw Error("The server does not answer.");
}

const [baseUrl = "", game = ""] = process.argv.slice(2);
const anonymous = createClient<paths>({ baseUrl });
const { token } = (await send(() => anonymous.POST("/api/v1/auth/guest"))).data!;
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

const rules = await send(() => api.GET("/api/v1/games/{game}", { params: { path: { game } } }));
const seats = rules.data!.teams.flat().map(
  (_, place): Schemas["SeatRequest"] => (place ? { kind: "bot", level: "easy" } : { kind: "me" }),
);
const header = { "Idempotency-Key": crypto.randomUUID() };
const created = await send(() =>
  api.POST("/api/v1/matches", { params: { header }, body: { game, seats } }),
);
const path = { match_id: created.data!.id };
const ready = await send(() => api.POST("/api/v1/matches/{match_id}/ready", { params: { path } }));

let match: Schemas["Match"] = ready.data!;
let heard = 0;
while (!match.result) {
  if (match.prompt) {
    const { id, options } = match.prompt;
    const { action } = options[Math.floor(Math.random() * options.length)]!;
    const body = { prompt: id, actions: [action] };
    const { data, error } = await send(() =>
      api.POST("/api/v1/matches/{match_id}/moves", { params: { path }, body }),
    );
    match = (data ?? error)!.match!;
  } else {
    const query = { after_version: match.version, wait: 25 };
    const newer = await send(() => api.GET("/api/v1/matches/{match_id}", { params: { path, query } }));
    match = newer.data ?? match;
  }
  while (heard < match.last_event && (match.prompt || match.result)) {
    const params = { path, query: { after: heard } };
    const page = await send(() => api.GET("/api/v1/matches/{match_id}/events", { params }));
    for (const event of page.data!.results) {
      console.log(event.text);
      heard = event.number;
    }
  }
}
console.log(`Result: seats ${match.result.winners} win, with the scores ${match.result.scores}`);
