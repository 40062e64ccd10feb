// The options of Mole King in words for players, and what a table can correct.

/** @import { Scene } from "../../js/shapes.js" */
import "./de.js";
import { numberControl } from "../../js/correction.js";
import { h } from "../../js/dom.js";
import { t } from "../../js/i18n.js";

/** @type {Record<string, { label: string, hint?: string, values?: Record<string, string> }>} */
const WORDING = {
  marker_guards: { label: t("A marker guards"), values: { section: t("Its section"), card: t("Its whole card") } },
  max_overlap: { label: t("Most sections that a card may cover") },
  tiebreak: { label: t("A tie"), values: { shared: t("Is a shared win"), tokens: t("Goes to whoever has more tokens left"), turn_order: t("Is decided by the order of turns") } },
  hand_size: { label: t("Cards in a hand") },
  starting_gold: { label: t("Gold at the start") },
  silver_price: { label: t("Silver for an extra card") },
  silver_supply: { label: t("Silver in the supply") },
  max_silver: { label: t("Most silver that a player holds") },
  allow_adjust: { label: t("Allow corrections") },
};

/** @param {string} name */
export const optionWording = (name) => WORDING[name];

/**
 * @param {number} target
 * @param {Scene} scene
 */
export function corrections(target, { view }) {
  const gold = numberControl(t("Gold"), view.players[target].gold);
  const silver = numberControl(t("Silver"), view.players[target].silver);
  return {
    elements: h("div", { class: "fields" }, gold.element, silver.element),
    read: () => ({ set: { gold: gold.read(), silver: silver.read() } }),
  };
}
