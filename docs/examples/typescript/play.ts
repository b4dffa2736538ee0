// Plays a match against bots at random, and knows no rules.
//
//   openapi-generator-cli generate -g typescript-fetch -i URL/api/schema -o client
//   npm install && npx tsc
//   node build/play.js URL targi

import * as api from "./client";

// Repeats a request until it is answered. Gives null for a 204, and for a stale prompt.
async function send<T>(request: () => Promise<T>): Promise<T | null> {
  for (let attempt = 0; attempt < 30; attempt++) {
    let seconds = 1;
    try {
      return await request();
    } catch (error) {
      if (error instanceof api.ResponseError) {
        const problem = api.ProblemFromJSON(await error.response.json());
        if (problem.code === "stale_prompt") return null;
        if (problem.status !== 429 && problem.status < 500) throw Error(problem.detail);
        console.log(`Retrying after ${problem.code}`);
        seconds = Number(error.response.headers.get("Retry-After") ?? 1);
      } else if (!(error instanceof api.FetchError)) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
  }
  throw Error("The server does not answer.");
}

// Each `FromJSON` gives a state, action, event or catalogue as one of its generated types.
function describe(state: object | null): string {
  switch (api.UnknownStateFromJSON(state).game) {
    case "targi": {
      const view = api.TargiViewFromJSON(state);
      return `Round ${view.round}: the robber is at ${view.robber}`;
    }
    case "target_rich": {
      const view = api.TargetRichViewFromJSON(state);
      return `Round ${view.round}: ${view.hunters.length} Hunters`;
    }
    default:
      return "This game is new to me.";
  }
}

async function play(basePath: string, game: string) {
  const auth = new api.AuthApi(new api.Configuration({ basePath }));
  // With a key, a repeated request creates nothing more.
  const guest = { idempotencyKey: crypto.randomUUID() };
  const session = await send(() => auth.createGuest(guest));
  const me = new api.Configuration({ basePath, accessToken: session!.token });
  const matches = new api.MatchesApi(me);

  const rules = await send(() => new api.GamesApi(me).getGame({ game }));
  const seats = rules!.teams
    .flat()
    .map((_, place): api.SeatRequest => (place ? { kind: "bot", level: "easy" } : { kind: "me" }));
  const request = { matchRequest: { game, seats }, idempotencyKey: crypto.randomUUID() };
  const matchId = (await send(() => matches.createMatch(request)))!.id;
  let match = (await send(() => matches.getReady({ matchId })))!;

  let heard = 0;
  while (!match.result) {
    let moved = null;
    if (match.prompt) {
      console.log(describe(match.state));
      const { id, options } = match.prompt;
      const { action } = options[Math.floor(Math.random() * options.length)];
      const moveRequest = { prompt: id, actions: [action] };
      moved = await send(() => new api.PlayApi(me).makeMove({ matchId, moveRequest }));
    }
    const newer = () => matches.getMatch({ matchId, afterVersion: match.version, wait: 25 });
    match = moved?.match ?? (await send(newer)) ?? match;
    while (heard < match.lastEvent && (match.prompt || match.result)) {
      const page = await send(() => matches.listEvents({ matchId, after: heard }));
      for (const event of page!.results.map(api.UnknownEventFromJSON)) {
        console.log(event.text);
        heard = event.number;
      }
    }
  }
  console.log(`Result: seats ${match.result.winners} win, with the scores ${match.result.scores}`);
}

play(process.argv[2], process.argv[3]);
