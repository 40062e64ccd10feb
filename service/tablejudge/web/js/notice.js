// Says why the referee refused, or what else went wrong.

import { button, h, words } from "./dom.js";
import { language, t, tn } from "./i18n.js";

const SHOWN_ERRORS = 100;

/** The service marks the names of fields and values with backticks. */
export const withCode = (text) => text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? h("code", {}, part) : part));

const placeOf = ({ sheet, cell, line, pointer }) => (cell ? `${sheet} ${cell}` : line ? t("Line {line}", { line }) : pointer);

export const ruleText = ({ id, kind, text }) =>
  h("blockquote", {}, h("b", {}, id), kind === "ruling" && ` ${t("(our ruling)")}`, " ", withCode(text));

/** `rule` is the rulebook's entry for the problem's `rule`, if it cites one. */
export function notice(problem, { rule, retry, dismiss } = {}) {
  const isFile = problem.errors?.some(({ line }) => line);
  const errors = problem.errors?.length > 1 || isFile ? problem.errors.slice(0, SHOWN_ERRORS) : null;
  const summary = isFile ? tn(problem.errors.length, "The file has {count} error.", "The file has {count} errors.") : problem.detail ?? problem.message;
  return h("div", { class: "notice", role: "alert" },
    h("p", {}, language === "en" && h("b", {}, words(problem.code ?? "error")), " ", withCode(summary)),
    errors && h("ul", {}, errors.map((error) => h("li", {}, h("b", {}, placeOf(error)), " ", withCode(error.detail)))),
    rule && ruleText(rule),
    retry && button(t("Try again"), retry),
    dismiss && button("×", dismiss, { class: "dismiss", "aria-label": t("Dismiss") }));
}
