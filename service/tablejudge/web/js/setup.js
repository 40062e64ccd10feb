// The form for a new game. Its options come from the service, as JSON Schema.

import { answerForm, ask } from "./dialogs.js";
import { field, fill, h, select } from "./dom.js";
import { t } from "./i18n.js";
import { beginLocal } from "./local.js";
import { beginOnline } from "./online.js";
import { optionControl } from "./options.js";
import { ownPacks, packDrop } from "./packs.js";
import { LONGEST_NAME } from "./person.js";
import { sessionControls } from "./terms.js";

const PERSON = "";
const TITLES = {
  bots: t("against bots"), "hot-seat": t("on one screen"), online: t("online"), table: t("at a table"), own: t("with your cards and rules"),
};
const BOTS = { random: t("random (plays any move)"), greedy: t("greedy (takes the best move it sees)"), search: t("search (thinks ahead)") };

export const botEntries = (game) => game.bots.map((bot) => [bot, t("Bot: {bot}", { bot: BOTS[bot] ?? bot })]);

export const opponentOf = (game) => game.bots.find((bot) => bot !== "random") ?? "random";

export const start = (game, setup, bots, names) => beginLocal(game, { rules: game.latest_rules, ...setup }, bots, names);

/** Resolves to the saved game, or to null if the form is dismissed. */
export function setUp(game, mode) {
  const isOnline = mode === "online";
  const isTable = mode === "table";
  const session = (isOnline || isTable) && sessionControls(isTable);
  const { min, max } = game.players;
  const seats = Array.from({ length: max }, (_, seat) => {
    const person = [PERSON, isOnline ? (seat ? t("A guest") : t("You")) : t("A person here")];
    const players = [person, ...botEntries(game)];
    return select({ onchange: () => showNames() }, players, seat && mode === "bots" ? opponentOf(game) : PERSON);
  });
  const names = seats.map((_, seat) =>
    h("input", { maxlength: LONGEST_NAME, placeholder: t("Name"), "aria-label": t("Name for seat {seat}", { seat }) }));
  const showNames = () => names.forEach((name, seat) => (name.hidden = isOnline || seats[seat].value !== PERSON));
  const counts = Array.from({ length: max - min + 1 }, (_, index) => min + index);
  const seatFields = h("div", { class: "fields" });
  const showSeats = () => fill(seatFields, seats.slice(0, count.value).map((who, seat) =>
    h("div", { class: "stack seat" }, isTable ? field(t("Seat {seat}", { seat }), names[seat]) : [field(t("Seat {seat}", { seat }), who), names[seat]])));
  const count = select({ onchange: showSeats }, counts, mode === "bots" ? Math.min(max, min + 1) : min);
  showSeats();
  showNames();

  // A table allows corrections unasked.
  const options = Object.entries(game.options).filter(([name]) => !(isTable && name === "allow_adjust"))
    .map(([name, schema]) => optionControl(name, schema, game.presentation));
  const pack = select({ onchange: () => drop.clear() }, [...game.packs, ...ownPacks(game.id)]);
  const drop = packDrop(game, (id) => fill(pack, [...select({}, [...new Set([...game.packs, id, ...ownPacks(game.id)])], id).children]));
  const packFields = game.packs.length > 0 && [field(t("Pack"), pack), drop.element];
  const seed = h("input", { placeholder: t("Random") });
  const table = h("input", { type: "checkbox", checked: isTable, onchange: () => (seed.disabled = table.checked) });
  const seedHint = isOnline
    ? t("Whoever knows the seed can work out every hand and die. The other players are told that you chose it.")
    : t("The same seed and the same moves give the same game.");

  const begin = () => {
    const chosen = Object.fromEntries(options.map(({ name, read }) => [name, read()]));
    if (table.checked && "allow_adjust" in game.options) chosen.allow_adjust = true;
    const setup = {
      players: Number(count.value),
      pack: pack.value || undefined,
      seed: (!table.checked && seed.value) || undefined,
      table: table.checked || undefined,
      options: chosen,
    };
    const bots = seats.slice(0, count.value).map((who) => who.value || null);
    const named = bots.map((bot, seat) => (!bot && names[seat].value.trim()) || null);
    if (!session) return start(game, setup, bots, named);
    return beginOnline(game, { ...setup, rules: game.latest_rules, names: isTable ? named : undefined }, bots, session.read());
  };

  const fold = (title, open, ...content) => h("details", { open }, h("summary", {}, title), h("div", { class: "stack" }, content));
  return ask(`${game.name}, ${TITLES[mode]}`, (answer) =>
    answerForm(answer, t("Start"), begin,
      isTable && h("p", {}, t("You roll real dice and draw real cards, and the referee keeps the score. Phones can join, or this screen acts for everyone.")),
      mode === "own" && packFields,
      field(t("Players"), count),
      seatFields,
      session && session.elements,
      options.length > 0 && fold(t("House rules"), mode === "own", options.map(({ element }) => element)),
      fold(t("Options"), false,
        mode !== "own" && packFields,
        !isTable && field(t("Seed"), seed, seedHint),
        session ? session.moreElements : h("label", { class: "option" }, table, t("We roll real dice and draw real cards")))));
}
