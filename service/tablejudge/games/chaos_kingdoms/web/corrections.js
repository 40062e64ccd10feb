// What a table can correct in Chaos Kingdoms, add to a battle, and ask about.

/** @import { Action, Offer, Scene } from "../../js/shapes.js" */
import { numberControl } from "../../js/correction.js";
import { field, h, select } from "../../js/dom.js";
import { language, t } from "../../js/i18n.js";
import { describe } from "./map.js";
import { cityName, jabberwockyName, nameOf, seatName } from "./names.js";

/** @typedef {{ q: number, r: number }} Hex */

/**
 * A list whose first entry leaves things as they are.
 * @template T
 * @param {string} label
 * @param {[T, string][]} entries
 */
function pickControl(label, entries) {
  const control = select({}, [t("No change"), ...entries.map(([, name]) => name)]);
  /** @returns {T | undefined} */
  const read = () => entries[control.selectedIndex - 1]?.[0];
  return { element: field(label, control), read };
}

/**
 * @param {string[]} cards
 * @param {Scene} scene
 * @returns {[string, string][]}
 */
const byName = (cards, scene) =>
  cards.map((card) => /** @type {[string, string]} */ ([card, nameOf(card, scene)])).sort((a, b) => a[1].localeCompare(b[1], language));

/** @param {any} holder */
const heldBy = ({ followers, spells, items, pieces }) =>
  [...followers, ...spells, ...items.map((/** @type {{ card: string }} */ { card }) => card), ...pieces];

/**
 * @template T
 * @param {(T | undefined)[]} values
 */
function given(values) {
  const list = values.filter((value) => value !== undefined);
  return list.length ? list : undefined;
}

/**
 * @param {number} target
 * @param {Scene} scene
 */
export function corrections(target, scene) {
  const { view, pack } = scene;
  const player = view.players[target];
  const held = heldBy(player);
  /** @type {[Hex, string][]} */
  const hexes = pack.hexes.map((/** @type {Hex & { terrain: string }} */ { terrain, ...at }) => [at, describe(at, terrain, scene)]);
  const values = {
    lives: numberControl(t("Lives"), player.lives),
    xp: numberControl(t("XP"), player.xp),
    gold_attack: numberControl(t("Gold attack"), player.gold_attack),
    missed_turns: numberControl(t("Turns to miss"), player.missed_turns ?? 0),
    at: pickControl(t("Stands on"), hexes),
  };
  const holdable = [...pack.encounters, ...pack.loot].filter(({ kind }) => ["follower", "item", "spell"].includes(kind)).map(({ id }) => id);
  const pieces = [...view.players, ...view.piles].flatMap((holder) => holder.pieces);
  const add = pickControl(t("Gets a card"), byName([...holdable, ...pieces].filter((card) => !held.includes(card)), scene));
  const remove = pickControl(t("Discards a card"), byName(held, scene));

  /** @type {{ card: string, charges: number | null }[]} */
  const items = player.items;
  const charges = items.filter((item) => item.charges !== null).map(({ card, charges: now }) =>
    ({ card, ...numberControl(t("Charges of {card}", { card: nameOf(card, scene) }), now ?? 0) }));
  /** @type {{ card: string, count: number }[]} */
  const counted = view.counters ?? [];
  const counters = counted.map(({ card, count }) => ({ card, ...numberControl(t("Counters on {card}", { card: nameOf(card, scene) }), count) }));

  /** @type {{ id: string, owner: number | null, shrine: boolean }[]} */
  const claims = view.cities;
  const name = seatName(target, scene);
  const cities = claims.map(({ id, owner, shrine }) => pickControl(cityName(id, scene), /** @type {[object, string][]} */ ([
    [{ id, owner: target, shrine }, t("Held by {name}", { name })],
    [{ id, shrine }, t("Held by nobody")],
    [{ id, owner: owner ?? undefined, shrine: !shrine }, shrine ? t("Loses its shrine") : t("Gets a shrine")],
  ])));
  /** @type {{ jabberwocky: number }[]} */
  const lairs = view.jabberwockies;
  const jabberwockies = lairs.map(({ jabberwocky }) => pickControl(jabberwockyName(jabberwocky, scene), /** @type {[object, string][]} */ ([
    [{ jabberwocky }, t("Beaten by {name}", { name })],
    ...hexes.map(([at, label]) => [{ jabberwocky, at }, label]),
  ])));

  const grid = (/** @type {{ element: Element }[]} */ controls) => h("div", { class: "fields" }, controls.map(({ element }) => element));
  const newNumbers = (/** @type {typeof charges} */ controls, /** @type {string} */ key) =>
    given(controls.map(({ card, read }) => (read() === undefined ? undefined : { card, [key]: read() })));
  return {
    elements: [
      grid([...Object.values(values), add, remove, ...charges, ...counters]),
      h("details", {}, h("summary", {}, t("Cities and Jabberwockies")), grid([...cities, ...jabberwockies])),
    ],
    read: () => ({
      set: Object.fromEntries(Object.entries(values).map(([key, { read }]) => [key, read()])),
      add_cards: given([add.read()]),
      remove_cards: given([remove.read()]),
      charges: newNumbers(charges, "charges"),
      counters: newNumbers(counters, "count"),
      cities: given(cities.map(({ read }) => read())),
      jabberwockies: given(jabberwockies.map(({ read }) => read())),
    }),
  };
}

/**
 * @param {Action} action
 * @param {Scene} scene
 */
export const bonuses = ({ type }, { view }) =>
  (view.options.allow_adjust && type !== "defend" ? [["attack_bonus", t("Bonus to the attack")], ["defence_bonus", t("Bonus to the defence")]] : []);

/**
 * @param {Scene} scene
 * @returns {Offer[]}
 */
export function wishes({ view, seat }) {
  if (seat === null || !view.round) return [];
  const own = view.players[seat];
  /** @type {any[]} */
  const others = view.players.filter((/** @type {any} */ other) => other.seat !== seat && other.lives > 0);
  const loot = heldBy({ ...own, followers: [], pieces: [] });
  const actions = [
    ...["encounter", "search", "heal", "build_shrine"].map((type) => ({ type })),
    { type: "cash_in", xp: own.xp },
    ...(loot.length ? [{ type: "sell", cards: loot }] : []),
    ...others.map((other) => ({ type: "attack_player", target: other.seat })),
    ...others.flatMap((other) => other.followers.map((/** @type {string} */ card) => ({ type: "attack_follower", card }))),
    ...view.jabberwockies.map((/** @type {any} */ { jabberwocky }) => ({ type: "attack_jabberwocky", jabberwocky })),
    ...view.cities.map((/** @type {any} */ { id }) => ({ type: "attack_city", city: id })),
  ];
  return actions.map((action) => ({ action: { ...action, seat }, choices: [] }));
}
