// Starts from a scenario, a pasted state or a record.

import { Problem } from "./api.js";
import { answerForm, ask } from "./dialogs.js";
import { field, fill, h, select } from "./dom.js";
import { t } from "./i18n.js";
import { saveLocal } from "./local.js";
import { beginReplay } from "./replay.js";
import { opponentOf } from "./setup.js";

const othersControl = () => select({}, [["people", t("People on this screen")], ["bots", t("Bots")]]);

async function beginAt(game, state, others) {
  const step = await game.post("inspect", { state });
  const bots = Array.from({ length: game.presentation.seatCount(step.view) }, (_, seat) =>
    (others === "bots" && seat !== (step.to_act ?? 0) ? opponentOf(game) : null));
  return saveLocal(game, step, bots);
}

export async function loadScenario(game) {
  const scenarios = await game.scenarios();
  const description = h("p", { "aria-live": "polite", lang: "en" });
  const describe = () => fill(description, scenarios[names.selectedIndex].description);
  const names = select({ size: 9, onchange: describe }, scenarios.map(({ name }) => name), scenarios[0].name);
  const others = othersControl();
  const begin = async () => beginAt(game, (await game.scenario(names.value)).state, others.value);
  describe();
  return ask(t("{game}, from a scenario", { game: game.name }), (answer) =>
    answerForm(answer, t("Load"), begin, field(t("Scenario"), names), description, field(t("The other seats are"), others)));
}

export function loadPasted(games) {
  const text = h("textarea", { rows: 9, required: true, spellcheck: "false" });
  const onchange = async ({ target }) => target.files.length && (text.value = await textOf(target.files[0]));
  const others = othersControl();
  const begin = () => {
    const pasted = parse(text.value);
    const state = pasted?.state ?? pasted;
    const game = games.find(({ id }) => id === (pasted?.game ?? state?.game));
    if (!game) {
      const detail = t("It needs a `game`, which is one of: {games}.", { games: games.map(({ id }) => id).join(", ") });
      throw new Problem({ code: "unknown_game", detail });
    }
    return pasted.moves || pasted.setup ? beginReplay(game, pasted) : beginAt(game, state, others.value);
  };
  return ask(t("Load a state or a record"), (answer) =>
    answerForm(answer, t("Load"), begin,
      field("JSON", text, t("A state, or an answer that holds one, is played on. A record is stepped through.")),
      field(t("Or a file"), h("input", { type: "file", accept: ".json,application/json", onchange })),
      field(t("In a state, the other seats are"), others)));
}

/** PowerShell's `>` saves UTF-16, with a byte-order mark. */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

function parse(text) {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw new Problem({ code: "malformed_json", detail: error.message });
  }
}
