// Questions that interrupt the page.

import { button, field, fill, h } from "./dom.js";
import { guard } from "./guard.js";
import { t } from "./i18n.js";
import { notice, ruleText, withCode } from "./notice.js";

/** Shows `content(answer)`, and resolves to what `answer` is called with, or null if dismissed. */
export function ask(title, content, { isAboutPosition = false } = {}) {
  return new Promise((resolve) => {
    const answer = (value) => {
      resolve(value);
      dialog.close();
      guard(document.querySelector("main"));
    };
    const onclose = () => {
      resolve(null);
      dialog.remove();
    };
    const dialog = h("dialog", { "aria-label": title, "data-about-position": isAboutPosition, onclose }, h("h2", {}, title), content(answer));
    document.body.append(dialog);
    dialog.showModal();
    guard(dialog);
  });
}

/** Dismisses the dialogs that a new position makes pointless, or with `all` every one. */
export function dismissDialogs({ all = false } = {}) {
  for (const dialog of document.querySelectorAll(all ? "dialog" : "dialog[data-about-position]")) dialog.close();
}

/** A form that answers with what `read()` resolves to. If that fails, the form stays and says why. */
export function answerForm(answer, verb, read, ...content) {
  const problems = h("div");
  const submit = h("button", { class: "primary" }, verb);
  const onsubmit = async (event) => {
    event.preventDefault();
    submit.disabled = true;
    try {
      answer(await read());
    } catch (problem) {
      fill(problems, notice(problem)).scrollIntoView({ block: "nearest" });
    }
    submit.disabled = false;
  };
  const form = h("form", { class: "stack", onsubmit }, content, problems,
    h("div", { class: "row confirm" }, submit, button(t("Cancel"), () => answer(null))));
  // The browser cannot point at a bad value that is folded away, and would say nothing.
  form.addEventListener("invalid", ({ target }) => target.closest("details")?.setAttribute("open", ""), { capture: true });
  return form;
}

export const confirmed = (title, consequence, verb) =>
  ask(title, (answer) => answerForm(answer, verb, () => true, h("p", {}, consequence)));

export function askForKey(wasRefused) {
  const input = h("input", { type: "password", required: true, autocomplete: "off", pattern: " *[!-~]+ *" });
  return ask(t("This service needs an API key"), (answer) =>
    answerForm(answer, t("Use this key"), () => input.value.trim(),
      wasRefused && h("p", { role: "alert" }, t("That key was refused.")),
      field(t("API key"), input, t("Its operator can give you one. It is kept until you close this tab."))));
}

export const showRules = (name, { preface, rules }) =>
  ask(t("The rules of {name}", { name }), (answer) =>
    h("div", { class: "stack" },
      h("div", { class: "stack rules", tabindex: 0, role: "group", "aria-label": t("Rules") },
        h("p", { class: "hint" }, withCode(preface)),
        rules.map((rule, index) => [
          rule.section !== rules[index - 1]?.section && h("h3", {}, rule.section),
          ruleText(rule),
        ])),
      button(t("Close"), () => answer(null))));
