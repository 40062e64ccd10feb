// Shows the answers of `explain`: "why not?" and "what would it take?".

/** @import { Action, Odds, Offer, Table } from "./shapes.js" */
import { ask } from "./dialogs.js";
import { button, fill, h, select, field } from "./dom.js";
import { t } from "./i18n.js";
import { notice, ruleText, withCode } from "./notice.js";
import { oddsInWords } from "./odds.js";

/**
 * @typedef {{ total: number, parts: { amount: number, text: string }[] }} Side
 * @typedef {{ text: string, action: Action, odds: Odds, valid: boolean }} Remedy
 * @typedef {{ attacker: Side, defender: Side, odds: Odds, remedies: Remedy[] }} Battle
 * @typedef {{ detail: string, rule: string | null, rule_text: string | null }} Blocker
 * @typedef {{ valid: boolean, blockers: Blocker[], battle?: Battle }} Explanation
 */

const ABOUT_POSITION = { isAboutPosition: true };

/** @param {Blocker[]} blockers */
const reasons = (blockers) =>
  h("ul", { class: "blockers" }, blockers.map(({ detail, rule, rule_text: text }) =>
    h("li", {}, withCode(detail), text && ruleText({ id: rule, kind: "rule", text }))));

/**
 * For a click on the board that is no legal move.
 * @param {Explanation} explanation
 * @param {Action} action
 * @param {Table} table
 */
export const refusalNotice = (explanation, action, table) =>
  h("div", { class: "notice", role: "alert" },
    reasons(explanation.blockers),
    explanation.battle && button(t("What would it take?"), () => showExplanation(explanation, action, table)),
    button("×", () => table.clearNotice(), { class: "dismiss", "aria-label": t("Dismiss") }));

/**
 * @param {Explanation} explanation
 * @param {Action} action
 * @param {Table} table
 */
export const showExplanation = (explanation, action, table) =>
  ask(t("What would it take?"), (/** @type {(value: null) => void} */ answer) =>
    h("div", { class: "stack" }, inFull(explanation, action, table, () => answer(null)), closeButton(answer)), ABOUT_POSITION);

/**
 * Lets the player ask about any action, offered or not.
 * @param {Table} table
 */
export function askWhyNot(table) {
  /** @type {Offer[]} */
  const wishes = table.presentation.wishes(table.scene);
  const labels = wishes.map((wish, index) => [index, table.presentation.label(wish, table.scene)]);
  return ask(t("Why not?"), (/** @type {(value: null) => void} */ answer) => {
    const result = h("div", { class: "stack", "aria-live": "polite" });
    const onchange = async () => {
      /** @type {string} */
      const asked = list.value;
      if (!asked) return fill(result);
      const { action } = wishes[Number(asked)];
      const said = await table.driver.explain(action).then(
        (/** @type {Explanation} */ explanation) => inFull(explanation, action, table, () => answer(null)), notice);
      return list.value === asked && fill(result, said);
    };
    const list = select({ onchange }, [["", t("Pick an action…")], ...labels], "");
    return h("div", { class: "stack" }, field(t("I would like to"), list), result, closeButton(answer));
  }, ABOUT_POSITION);
}

/** @param {(value: null) => void} answer */
const closeButton = (answer) => h("div", { class: "row confirm" }, button(t("Close"), () => answer(null)));

/**
 * @param {Explanation} explanation
 * @param {Action} action
 * @param {Table} table
 * @param {() => void} close
 */
function inFull({ valid, blockers, battle }, action, table, close) {
  const verdict = valid ? h("p", { class: "accepted" }, t("The rules allow it now.")) : reasons(blockers);
  if (!battle) return verdict;
  const { presentation, scene } = table;
  const isDefending = presentation.isDefence(action);
  const prepare = (/** @type {Remedy} */ remedy) => {
    close();
    table.decision.prepare(remedy.action);
  };
  const remedies = battle.remedies.map((remedy) =>
    h("li", { class: "row" }, h("span", {}, remedy.text),
      remedy.valid && button(t("Choose this"), () => prepare(remedy))));
  return [
    verdict,
    h("div", { class: "totals" }, total(t("Attack"), battle.attacker), total(t("Defence"), battle.defender)),
    h("div", { class: "odds" }, oddsInWords(battle.odds, isDefending, (card) => presentation.cardName(card, scene))),
    h("h3", {}, t("What would help")),
    remedies.length ? h("ul", { class: "remedies" }, remedies) : h("p", {}, t("Nothing that you hold.")),
  ];
}

/**
 * @param {string} name
 * @param {Side} side
 */
const total = (name, side) =>
  h("div", {}, h("h3", {}, `${name} ${side.total}`), side.parts.map(({ amount, text }) => h("p", {}, h("span", {}, text), h("b", {}, amount))));
