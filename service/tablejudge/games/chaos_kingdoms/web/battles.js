// Dice, and the story of a battle.

import { h, svg, words } from "../../js/dom.js";
import { t } from "../../js/i18n.js";
import { cardText, cityName, nameOf, seatName } from "./names.js";

// The pips of each face, as places on a 3 by 3 grid.
const PIPS = { 1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8] };

export const die = (face) =>
  svg("svg", { class: "die", viewBox: "0 0 24 24", role: "img", "aria-label": t("Die: {face}", { face }) },
    svg("rect", { x: 1, y: 1, width: 22, height: 22, rx: 5 }),
    PIPS[face]?.map((pip) => svg("circle", { cx: 6.5 + 5.5 * (pip % 3), cy: 6.5 + 5.5 * Math.floor(pip / 3), r: 2.1 })));

export function illustration(event) {
  const faces = event.rolls?.flatMap(({ attacker, defender }) => [attacker, defender]) ?? (event.roll && [event.roll]);
  return faces && h("span", { class: "dice" }, faces.map(die));
}

/** The last battle, card drawn or search: the viewer's own until they move on, anyone's until the next move. */
export function spotlight(scene) {
  const { log, viewer, view } = scene;
  let hasAnyoneMoved = false;
  for (const event of log.filter(({ isUndone }) => !isUndone).reverse()) {
    const isOwn = viewer !== null && [event.seat, event.attacker?.seat, event.defender?.seat].includes(viewer);
    if (event.type === "moved" && event.by !== "effect") {
      if (isOwn || viewer === null) break;
      hasAnyoneMoved = true;
    }
    if (hasAnyoneMoved && !isOwn) continue;
    if (event.type === "battle") return battleCard(event, scene);
    if (event.type === "searched") return h("section", { class: "panel row" }, die(event.roll), event.text);
    if (event.type === "card_drawn" && event.deck === "encounter" && event.card !== view.decision?.card) {
      return h("section", { class: "panel stack" }, h("small", {}, event.text), cardText(event.card, scene));
    }
  }
  return null;
}

function battleCard(battle, scene) {
  const side = (role, total, parts) => {
    const face = battle.rolls.at(-1)?.[role];
    const kinds = { cities: t("Cities"), gold: t("Gold"), city_bonus: t("City bonus"), strength: t("Strength"), bonus: t("Bonus") };
    const { kind: fighter, seat, card, city, name } = battle[role];
    const names = { player: () => seatName(seat, scene), city: () => cityName(city, scene) };
    const term = ({ kind, source, value }) =>
      `${source && kind !== "city_bonus" && kind !== "strength" ? nameOf(source, scene) : kinds[kind] ?? words(kind)} ${value}`;
    return h("div", { class: battle.winner === role && "winner" },
      h("b", {}, names[fighter]?.() ?? (card ? nameOf(card, scene) : name)),
      face && h("p", {}, `${total} + `, die(face), ` = ${total + face}`),
      h("span", { class: "tag" }, battle.winner === role ? t("wins") : t("loses")),
      h("small", {}, parts.map(term).join(", ")));
  };
  const ties = battle.rolls.slice(0, -1).map(({ attacker, defender }) => `${attacker}–${defender}`);
  return h("section", { class: "panel battle", "aria-label": t("The last battle") },
    side("attacker", battle.attack, battle.attack_parts),
    side("defender", battle.defence, battle.defence_parts),
    ties.length > 0 && h("small", {}, t("Tied first on {dice}.", { dice: ties.join(", ") })));
}
