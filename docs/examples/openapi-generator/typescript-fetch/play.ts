// Plays online against a bot: every game through the routes for any game, and then
// Chaos Kingdoms through its own. docs/guides/clients.md says how to build it.
import { AnyGameApi, ChaosKingdomsApi, Configuration, ServiceApi } from "./client";

const configWith = (accessToken?: string) =>
  new Configuration({ basePath: process.argv[2], accessToken });
const setup = { players: 2, seed: "ts", bots: [{ seat: 1, bot: "greedy" as const }] };

async function playAny(game: string) {
  let api = new AnyGameApi(configWith());
  const { id, seats } = await api.createSession({ game, createSessionRequest: setup });
  const seat = await api.joinSession({ game, id, joinSessionRequest: { invite: seats[0].invite } });
  api = new AnyGameApi(configWith(seat.token));
  for (let after = 0; ; ) {
    const page = await api.getEvents({ game, id, after, wait: 30 });
    for (const event of page.events) console.log(event.text);
    after = page.nextAfter;
    if (after < page.version) continue;
    if (page.outcome) return console.log(`${game} is over: ${page.outcome.reason}`);
    if (page.legal.length > 0) {
      const actRequest = { version: page.version, action: page.legal[0].action };
      await api.act({ game, id, actRequest });
    }
  }
}

async function playChaosKingdoms() {
  let api = new ChaosKingdomsApi(configWith());
  const { id, seats } = await api.chaosKingdomsCreateSession({
    chaosKingdomsCreateSessionRequest: setup,
  });
  const seat = await api.chaosKingdomsJoinSession({
    id,
    chaosKingdomsJoinSessionRequest: { invite: seats[0].invite },
  });
  api = new ChaosKingdomsApi(configWith(seat.token));
  for (let after = 0; ; ) {
    const page = await api.chaosKingdomsGetEvents({ id, after, wait: 30 });
    for (const event of page.events) {
      if (event.type === "battle") console.log(`Battle: ${event.attack} against ${event.defence}`);
    }
    after = page.nextAfter;
    if (after < page.version) continue;
    if (page.outcome) return console.log(`Over in round ${page.view.round}`);
    if (page.legal.length > 0) {
      const chaosKingdomsActRequest = { version: page.version, action: page.legal[0].action };
      await api.chaosKingdomsAct({ id, chaosKingdomsActRequest });
    }
  }
}

async function main() {
  for (const game of (await new ServiceApi(configWith()).listGames()).games) await playAny(game.id);
  await playChaosKingdoms();
}

void main();
