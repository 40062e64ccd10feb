// Turns the offers into buttons, and an offer's choices into a form.

import { button, fill, h, select } from "./dom.js";
import { t } from "./i18n.js";
import { oddsInWords, ownOdds, percent } from "./odds.js";
import { admits, covers, keyOf, spread, withField } from "./offers.js";

const MOST_RADIOS = 12;

export class Decision {
  bonuses = {}; // sent with the draft, though no offer lists them

  /** `table` has `send(action)`, `judge(action)`, `explain(action)` and `redraw()`. */
  constructor(scene, presentation, table) {
    Object.assign(this, { scene, presentation, table });
    this.groups = new Map();
    for (const offer of scene.legal.flatMap((whole) => spread(whole, presentation.spreadFields))) {
      const label = presentation.label(offer, scene);
      this.groups.set(label, [...(this.groups.get(label) ?? []), offer]);
    }
    const [only] = this.groups.size === 1 ? this.groups.values() : [];
    this.offer = only && this.needsForm(only) ? only[0] : null;
    this.draft = this.offer && unticked(this.offer);
  }

  /** Takes over a half-made choice, if its offer is still there. */
  resume({ offer, draft, bonuses }) {
    const same = offer && [...this.groups.values()].flat().find((candidate) => covers(candidate, offer.action));
    if (same) Object.assign(this, { offer: same, draft, bonuses });
  }

  isOnBoard = (choice) => this.presentation.boardFields.includes(choice.field);

  get awaitsBoard() {
    return Boolean(this.offer?.choices.some((choice) => this.isOnBoard(choice) && !choice.optional));
  }

  needsForm([offer, ...others]) {
    return others.length > 0 || offer.odds || offer.choices.some((c) => !(c.optional && this.isOnBoard(c)));
  }

  /** Carries out a legal click on the board. A battle shows its odds first. */
  pick(action) {
    const offer = [...this.groups.values()].flat().find((candidate) => covers(candidate, action));
    if (offer.odds) this.open(offer);
    else this.table.send(action);
  }

  /** Fills the form in with a legal action, for the player to confirm. */
  prepare(action) {
    const fields = this.presentation.bonuses(action, this.scene).map(([field]) => field);
    const draft = fields.reduce((rest, field) => withField(rest, field), action);
    const offer = [...this.groups.values()].flat().find((candidate) => covers(candidate, draft));
    if (offer) Object.assign(this, { offer, draft });
    this.table.clearNotice();
    this.table.redraw({ moveFocus: true });
  }

  open(offer) {
    this.offer = offer;
    this.draft = offer && unticked(offer);
    this.bonuses = {};
    this.table.redraw({ moveFocus: true });
  }

  setDraft = (draft) => {
    this.draft = draft;
    this.table.redraw();
  };

  draw() {
    if (!this.offer) return h("div", { class: "offers" }, [...this.groups].map((group) => this.offerButton(...group)));
    return this.presentation.controls(this.draft, this.scene, this.setDraft) ?? this.form();
  }

  offerButton(label, offers) {
    const [offer] = offers;
    const asksMore = this.needsForm(offers);
    const bare = offer.choices.reduce((action, { field }) => withField(action, field), offer.action);
    const content = [h("span", {}, label, asksMore && !offer.odds && "…"), offer.odds && h("b", {}, percent(ownOdds(offer.odds, this.presentation.isDefence(offer.action))))];
    return button(content, () => (asksMore ? this.open(offer) : this.table.send(bare)), {
      class: this.groups.size === 1 && "primary",
      "data-action": offer.action.type,
    });
  }

  form() {
    const { offer, draft, scene, presentation } = this;
    const label = presentation.label(offer, scene);
    const variants = this.groups.get(label);
    const isReady = covers(offer, draft);
    const onsubmit = (event) => {
      event.preventDefault();
      if (isReady && !this.awaitsBoard) this.table.send({ ...draft, ...this.bonuses });
    };
    const confirm = { class: "primary", disabled: !isReady, "data-key": "confirm", "data-action": draft.type };
    return h("form", { class: "stack", onsubmit },
      this.groups.size > 1 && h("h3", {}, label),
      offer.odds && this.odds(),
      variants.length > 1 && this.variantsField(variants),
      offer.choices.filter((choice) => !this.isOnBoard(choice)).map((choice) => this.choiceField(choice)),
      offer.odds && [
        presentation.bonuses(draft, scene).map((bonus) => this.bonusField(...bonus)),
        button(t("What would it take?"), () => this.table.explain({ ...draft, ...this.bonuses }), { class: "quiet", "data-key": "explain" }),
      ],
      this.awaitsBoard && h("p", { class: "hint" }, t("Pick a lit spot on the board.")),
      h("div", { class: "row confirm" },
        !this.awaitsBoard && h("button", confirm, label),
        this.groups.size > 1 && button(t("Back"), () => this.open(null))));
  }

  bonusField(field, label) {
    const value = this.bonuses[field] ?? 0;
    const step = (sign, by, name) => button(sign, () => {
      this.bonuses = withField(this.bonuses, field, value + by || undefined);
      this.table.redraw();
    }, { "aria-label": name, "data-key": field + sign });
    return h("div", { class: "row bonus", role: "group", "aria-label": label },
      h("span", {}, label), step("−", -1, t("Less")), h("output", {}, value > 0 ? `+${value}` : value), step("+", 1, t("More")));
  }

  variantsField(variants) {
    const pick = (offer) => {
      this.offer = offer;
      this.setDraft(unticked(offer));
    };
    return h("fieldset", {}, h("legend", {}, t("How")), variants.map((offer, index) =>
      option("radio", "variant", index, offer === this.offer, () => pick(offer), this.presentation.variant(offer, this.scene))));
  }

  choiceField(choice) {
    const { draft, scene, presentation } = this;
    const { field } = choice;
    const current = draft[field];
    const set = (value) => this.setDraft(withField(draft, field, value));
    const content = (value) => (value === undefined ? t("None") : presentation.valueLabel(value, field, scene));
    const isIn = (value) => Boolean(current?.includes(value));
    const picked = choice.some_of && (current ?? []).filter((value) => choice.some_of.includes(value));
    const toggle = (value) => set(isIn(value) ? picked.filter((other) => other !== value) : [...picked, value]);
    const rank = (value) => presentation.isOrdered(choice, scene) && h("b", { class: "rank" }, isIn(value) && picked.indexOf(value) + 1);
    const values = choice.one_of && [...(choice.optional ? [undefined] : []), ...choice.one_of];
    if (values?.length > MOST_RADIOS && typeof content(values.at(-1)) === "string") {
      const onchange = ({ target }) => set(values[target.selectedIndex]);
      const list = select({ onchange, "data-key": field }, values.map((value) => [keyOf(value), content(value)]), keyOf(current));
      return h("label", { class: "field" }, h("span", {}, presentation.choiceLabel(choice, draft, scene)), list);
    }
    const options = values
      ? values.map((value) =>
          option("radio", field, value, keyOf(value) === keyOf(current), () => set(value), content(value)))
      : choice.some_of.map((value) => option("checkbox", field, value, isIn(value), () => toggle(value), [rank(value), content(value)]));
    const quota = choice.some_of && h("small", { class: !admits(choice, current) && "unmet" }, quotaOf(choice));
    return h("fieldset", {}, h("legend", {}, presentation.choiceLabel(choice, draft, scene), " ", quota), options);
  }

  /** An offer's odds are for its action as printed. For any other, the referee is asked. */
  odds() {
    const { offer, scene, presentation } = this;
    const draft = { ...this.draft, ...this.bonuses };
    const element = h("div", { class: "odds", "aria-live": "polite" });
    const show = (odds) => fill(element, oddsInWords(odds, presentation.isDefence(draft), (card) => presentation.cardName(card, scene)));
    show(offer.odds);
    if (JSON.stringify(draft) !== JSON.stringify(offer.action)) {
      element.setAttribute("aria-busy", "true");
      this.table.judge(draft).then((verdict) => verdict?.odds && show(verdict.odds).removeAttribute("aria-busy"));
    }
    return element;
  }
}

/** An offer's action with no card ticked, so that none goes along unnoticed. */
const unticked = ({ action, choices }) =>
  choices.reduce((draft, { field, some_of }) => (some_of ? withField(draft, field) : draft), action);

function quotaOf({ min = 0, max, some_of }) {
  if (min === max) return t("pick {min}", { min });
  if (max === some_of.length) return min ? t("at least {min}", { min }) : t("any, or none");
  return t("pick {min} to {max}", { min, max });
}

function option(type, name, value, checked, onchange, content) {
  const input = h("input", { type, name, value: keyOf(value), checked, onchange, "data-key": name + keyOf(value) });
  return h("label", { class: "option" }, input, h("span", {}, content));
}
