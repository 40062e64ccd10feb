// A battle's odds, as the player who decides sees them. The service always gives the attacker's.

/** @import { Odds } from "./shapes.js" */
import { h } from "./dom.js";
import { listOf, t } from "./i18n.js";

/**
 * @param {Odds} odds
 * @param {boolean} isDefending
 */
export const ownOdds = (odds, isDefending) => (isDefending ? { ...odds, wins: odds.out_of - odds.wins } : odds);

/**
 * Only a certainty is shown as 0% or 100%.
 * @param {Odds} odds
 */
export function percent({ wins, out_of: outOf }) {
  const rounded = Math.round((100 * wins) / outOf);
  return `${0 < wins && wins < outOf ? Math.min(99, Math.max(1, rounded)) : rounded}%`;
}

/**
 * @param {Odds} attackers
 * @param {boolean} isDefending
 * @param {(card: string) => string} cardName
 */
export function oddsInWords(attackers, isDefending, cardName) {
  const odds = ownOdds(attackers, isDefending);
  return [
    h("p", {}, h("b", {}, percent(odds)), " ", t("to win")),
    h("meter", { value: odds.wins, max: odds.out_of, "aria-hidden": "true" }),
    h("small", {},
      isDefending
        ? t("Your defence {defence} against attack {attack}: {wins} in {out_of}.", odds)
        : t("Attack {attack} against {defence}: {wins} in {out_of}, if the defender adds nothing.", odds),
      odds.excludes && ` ${t("Not counted: {cards}.", { cards: listOf(odds.excludes.map(cardName)) })}`),
  ];
}
