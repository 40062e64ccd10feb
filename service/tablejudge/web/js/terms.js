// The part of the setup that only a session has: who may find it, its clock, and undo.

import { field, h, select } from "./dom.js";
import { t } from "./i18n.js";
import { nameControl } from "./person.js";

const LONGEST_TITLE = 80;
const DAY = 24 * 60 * 60;

/** @type {[string, object | undefined][]} */
const CLOCKS = [
  [t("None"), undefined],
  [t("30 seconds a turn, 2 minutes in reserve"), { turn_seconds: 30, reserve_seconds: 120 }],
  [t("2 minutes a turn, 10 in reserve"), { turn_seconds: 120, reserve_seconds: 600 }],
  [t("A day a turn"), { turn_seconds: DAY }],
];

/**
 * `elements` are always shown, and `moreElements` are folded away.
 * @param {boolean} isTable
 */
export function sessionControls(isTable) {
  const title = h("input", { maxlength: LONGEST_TITLE });
  const titleField = field(t("Title"), title);
  const readTitle = () => title.value.trim() || undefined;
  if (isTable) return { elements: [], moreElements: [titleField], read: () => ({ title: readTitle() }) };

  const name = nameControl();
  const isPublic = h("input", { type: "checkbox" });
  const clock = select({ onchange: () => (timeoutField.hidden = !chosenClock()) }, CLOCKS.map(([label]) => label));
  const chosenClock = () => CLOCKS[clock.selectedIndex][1];
  const timeout = select({}, [["bot", t("A bot plays until they are back")], ["default", t("Their turn is played for them")], ["resign", t("They resign")]]);
  const timeoutField = Object.assign(field(t("If someone's time runs out"), timeout), { hidden: true });
  const undo = select({}, [["safe", t("Your own move, until a die or card shows")], ["none", t("Never")], ["host", t("The host, any move")], ["anyone", t("Anyone, any move")]]);
  return {
    elements: [
      name.element,
      h("label", { class: "option" }, isPublic, t("List it in the lobby, for anyone to join")),
      field(t("Clock"), clock),
      timeoutField,
    ],
    moreElements: [titleField, field(t("Undo"), undo, t("Taking back any move shows dice and cards that will come again."))],
    read: () => ({
      name: name.read(),
      title: readTitle(),
      public: isPublic.checked,
      deal_at_start: true,
      undo: undo.value,
      clock: chosenClock() && { ...chosenClock(), on_timeout: timeout.value },
    }),
  };
}
