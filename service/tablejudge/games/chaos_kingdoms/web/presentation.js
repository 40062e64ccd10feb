// How the playground words Chaos Kingdoms. web/js/plain.js says what each export is for.

import "./de.js";
import { h, words } from "../../js/dom.js";
import { t, tn } from "../../js/i18n.js";
import { die } from "./battles.js";
import { cardText, cityName, entryOf, holderOf, jabberwockyName, nameOf, seatName } from "./names.js";
import { cardAnswer, cardQuestion, isOrdered, noteText } from "./questions.js";

export { illustration, spotlight } from "./battles.js";
export { bonuses, corrections, wishes } from "./corrections.js";
export { optionWording } from "./house-rules.js";
export { actionsAt, journey, layout } from "./map.js";
export { chanceQuestion } from "./questions.js";
export { isOrdered, nameOf as cardName, seatName };

export const blurb = t("Roam a hex map, fight monsters and rivals, and win with four tesseract pieces, five shrines, or as the last one alive.");
export const showcase = "six-kingdoms";
export const boardFields = ["at", "to"];

export const stage = ({ view }) => (view.round ? t("Round {round}", view) : t("Setup"));

export const isPlaying = (seat, { view }) => view.players[seat].lives > 0;

export const isDefence = ({ type }) => type === "defend";

const hint = (...content) => h("p", { class: "hint" }, content);

const cardList = (title, ids, scene) =>
  h("div", {}, hint(title), ids?.length ? ids.map((id) => cardText(id, scene)) : t("Nothing"));

export function question(scene) {
  const { phase, decision, roll, steps, turn, actions_left: actions = 1 } = scene.view;
  const name = (seat) => seatName(seat, scene);
  const questions = {
    setup: () => [label(scene.legal[0], scene)],
    start: () => [t("Your turn"), hint(t("First a move, then one action from the hex you reach."))],
    move: () => [[roll && die(roll), " ", tn(steps, "Move up to {count} hex", "Move up to {count} hexes")]],
    action: () => [actions > 1 ? t("Take up to {actions} actions", { actions }) : t("Take one action")],
    fight: () => [t("An enemy!"), cardText(decision.card, scene)],
    take: () => [t("Take this card?"), cardText(decision.card, scene)],
    defend: () => [t("{name} attacks you", { name: name(decision.attacker) }), decision.boosts && cardList(t("With"), decision.boosts, scene)],
    retaliate: () => [t("Strike back at {name}?", { name: name(decision.attacker) })],
    permission: () => [t("May {name} visit {city}?", { name: name(turn), city: cityName(decision.city, scene) })],
    trade: () => [t("{name} offers a trade", { name: name(turn) }), cardList(t("You get"), decision.give, scene), cardList(t("You give"), decision.take, scene)],
    discard: () => [tn(decision.count, "Discard {count} item", "Discard {count} items")],
    choose: () => cardQuestion(scene),
  };
  return questions[phase]?.() ?? [words(phase)];
}

const ANSWERS = {
  take: { accept: t("Take it"), decline: t("Leave it") },
  permission: { accept: t("Allow the visit"), decline: t("Refuse") },
  trade: { accept: t("Accept the trade"), decline: t("Decline") },
  retaliate: { decline: t("Let it go") },
};
const LABELS = {
  choose_character: t("Choose your hero"),
  place_hero: t("Pick a starting hex"),
  place_jabberwocky: t("Place a Jabberwocky"),
  roll: t("Roll the die"),
  equip: t("Pick the items in use"),
  ask_permission: t("Ask to visit a city"),
  encounter: t("Draw an encounter"),
  search: t("Search this hex"),
  sell: t("Sell loot"),
  cash_in: t("Cash in XP"),
  build_shrine: t("Build a shrine"),
  move: t("Move your hero"),
  heal: t("Heal"),
  pass: t("Pass"),
  fight: t("Fight"),
  defend: t("Defend"),
  discard: t("Discard"),
};

export function label({ action }, scene) {
  const { type, source, target, card, city, jabberwocky } = action;
  const labels = {
    activate: () => t("Use {card}", { card: nameOf(source, scene) }),
    offer_trade: () => t("Trade with {name}", { name: seatName(target, scene) }),
    attack_player: () => t("Attack {name}", { name: seatName(target, scene) }),
    attack_follower: () => t("Attack {card} of {name}", { card: nameOf(card, scene), name: seatName(holderOf(card, scene).seat, scene) }),
    attack_city: () => t("Attack {name}", { name: cityName(city, scene) }),
    attack_jabberwocky: () => t("Attack {name}", { name: jabberwockyName(jabberwocky, scene) }),
    destroy: () => t("Destroy a card with {card}", { card: nameOf(source, scene) }),
    steal: () => t("Steal with {card}", { card: nameOf(source, scene) }),
  };
  const answer = scene.view.phase === "choose" ? cardAnswer(action, scene) : ANSWERS[scene.view.phase]?.[type];
  return labels[type]?.() ?? answer ?? LABELS[type] ?? words(type);
}

export function variant({ action }, scene) {
  if (action.type === "offer_trade") return action.give ? t("Give, or swap") : t("Only take");
  if (action.type.startsWith("attack_")) return action.source ? cardText(action.source, scene, t("lends its range")) : t("From where you stand");
  if (action.card) return t("From {name}", { name: seatName(holderOf(action.card, scene).seat, scene) });
  return cardText(action.source, scene, action.type === "activate" && t("power {number}", { number: (action.ability ?? 0) + 1 }));
}

const CHOICES = {
  give: t("You give"), take: t("You get"), xp: t("XP"), hero: t("Hero"), faction: t("Faction"), jabberwocky: t("Which one"),
  items: t("Items"), city: t("City"), cards: t("Cards"), card: t("Card"), boosts: t("Boosts"),
  option: t("Choose one"), target: t("Player"), number: t("How many"),
};

export const choiceLabel = (choice, action, scene) =>
  (isOrdered(choice, scene) ? t("Tick the top card first") : CHOICES[choice.field] ?? words(choice.field));

export function valueLabel(value, field, scene) {
  const { phase, decision } = scene.view;
  if (field === "xp") return t("{xp} XP", { xp: value });
  if (field === "jabberwocky") return jabberwockyName(value, scene);
  if (field === "option") return decision.options[value];
  if (field === "target") return seatName(value, scene);
  if (field === "number") return String(value);
  if (field === "city") return cityName(value, scene);
  const holder = holderOf(value, scene);
  const item = holder?.items.find(({ card }) => card === value);
  const { xp } = entryOf(value, scene);
  const owner = holder && holder.seat !== scene.seat && seatName(holder.seat, scene);
  return cardText(value, scene, ...itemNotes(item), field === "cards" && phase === "action" && xp && t("{xp} XP", { xp }), owner);
}

const itemNotes = (item) => (item ? [!item.in_use && t("spare"), item.charges !== null && tn(item.charges, "{count} charge", "{count} charges")] : []);

export function player(seat, scene) {
  const { view } = scene;
  const { hero, faction, lives, xp, attack, red_attack, gold_attack, range, flies, ...held } = view.players[seat];
  if (!lives) return hint(t("Out of the game"));
  if (!hero) return null;
  const cities = view.cities.filter(({ owner }) => owner === seat);
  const shrines = cities.filter(({ shrine }) => shrine);
  const stat = (value, name, title) => h("span", { title }, h("b", {}, value), ` ${name}`);
  const count = ({ length }, one, many) => length > 0 && stat(length, length === 1 ? one : many);
  const cards = [
    ...[hero, faction, ...held.followers].map((id) => cardText(id, scene)),
    ...held.items.map((item) => cardText(item.card, scene, ...itemNotes(item))),
    ...[...held.spells, ...held.pieces].map((id) => cardText(id, scene)),
  ];
  return [
    h("p", { class: "stats" },
      stat(lives, lives === 1 ? t("life") : t("lives")),
      stat(attack, t("attack"), t("{red_attack} red and {gold_attack} gold", { red_attack, gold_attack })),
      stat(xp, t("XP")),
      stat(range, t("range")),
      count(cities, t("city"), t("cities")), count(shrines, t("shrine"), t("shrines")), count(held.pieces, t("piece"), t("pieces")),
      held.missed_turns > 0 && h("b", {}, tn(held.missed_turns, "misses {count} turn", "misses {count} turns")),
      flies && h("b", {}, t("flies"))),
    view.applied?.filter((effect) => effect.seat === seat).map(({ card, text }) => hint(h("b", {}, nameOf(card, scene)), " ", text)),
    view.notes?.filter((note) => note.seat === seat).map(({ card, says }) => hint(h("b", {}, nameOf(card, scene)), " ", noteText(says, scene))),
    seat === scene.viewer && Object.entries(view.decks).map(([deck, { top }]) => top && hint(
      deck === "loot" ? t("Seen in the loot deck:") : t("Seen in the encounter deck:"), " ",
      top.map(({ place, card }) => `${place + 1}. ${nameOf(card, scene)}`).join(", "))),
    h("details", { open: seat === (scene.seat ?? view.turn), "data-fold": seat },
      h("summary", { "data-key": `cards-${seat}` }, tn(cards.length, "{count} card", "{count} cards")), cards),
  ];
}
