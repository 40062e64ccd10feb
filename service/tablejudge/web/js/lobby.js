// The first page: start a game, resume one, or load a position.

import { obtainKey } from "./api.js";
import { gameNamed, listGames } from "./catalogue.js";
import { button, fill, h, select } from "./dom.js";
import { guard } from "./guard.js";
import { t } from "./i18n.js";
import { loadPasted, loadScenario } from "./loading.js";
import { myGames } from "./my-games.js";
import { notice } from "./notice.js";
import { openGames } from "./open-games.js";
import { addressOf } from "./saves.js";
import { botEntries, opponentOf, setUp, start } from "./setup.js";

export async function lobby(signal, reload) {
  const listed = await listGames({ signal, isKeyOptional: true }).catch((problem) => {
    if (problem.status !== 401) throw problem;
  });
  const games = await Promise.all((listed ?? []).map(({ id }) => gameNamed(id)));
  return h("div", { class: "lobby" },
    h("header", {},
      h("h1", {}, t("A referee for tabletop games")),
      h("p", {}, t("This page knows no rules. Every move is a request to the REST API, and you can watch each one as you play."))),
    myGames(games, signal),
    openGames(games, signal),
    listed
      ? [
        h("div", { class: "games" }, games.map(gameCard)),
        h("p", { class: "row paste" }, t("Have a state or a record?"), button(t("Paste or open it…"), () => go(loadPasted(games)))),
      ]
      : h("p", { class: "row paste" }, t("Starting a game here needs an API key. Joining one does not."),
        button(t("Enter a key…"), async () => (await obtainKey()) && reload())));
}

async function go(beginning) {
  const save = await beginning;
  if (save) location.hash = addressOf(save);
}

function gameCard(game) {
  const { min, max } = game.players;
  const problems = h("div");
  const opponent = select({ "aria-label": t("Which bot") }, botEntries(game), opponentOf(game));
  const quickly = () => {
    guard(document.querySelector("main"));
    const bots = Array.from({ length: min }, (_, seat) => (seat ? opponent.value : null));
    go(start(game, { players: min }, bots)).catch((problem) => fill(problems, notice(problem)));
  };
  return h("section", { class: "panel game", "aria-label": game.name },
    picture(game),
    h("div", { class: "stack" },
      h("h2", {}, game.name, " ", h("span", { class: "tag" }, t("{min} to {max} players", { min, max }))),
      h("p", {}, game.presentation.blurb),
      h("div", { class: "quickly" }, button(t("Play against a bot"), quickly, { class: "primary" }), opponent),
      h("div", { class: "ways" },
        button(t("Online…"), () => go(setUp(game, "online"))),
        button(t("At a table…"), () => go(setUp(game, "table"))),
        button(t("Hot-seat…"), () => go(setUp(game, "hot-seat"))),
        button(t("More bots…"), () => go(setUp(game, "bots"))),
        button(t("Your own game…"), () => go(setUp(game, "own"))),
        button(t("Scenario…"), () => go(loadScenario(game)).catch((problem) => fill(problems, notice(problem))))),
      problems));
}

/** Arrives when it can: nobody should wait for a picture before they play. */
function picture(game) {
  const frame = h("div", { class: "picture" });
  const draw = async () => {
    const { state } = await game.scenario(game.presentation.showcase ?? (await game.scenarios())[0].name);
    const src = `data:image/svg+xml,${encodeURIComponent(await game.post("render", { state, viewer: 0 }))}`;
    fill(frame, h("img", { src, alt: t("A game of {game}", { game: game.name }) }));
  };
  draw().catch(() => frame.remove());
  return frame;
}
