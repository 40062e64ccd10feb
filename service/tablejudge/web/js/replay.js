// Steps through a record. Each position is the record, cut short and replayed by the service.

import { button, fill, h } from "./dom.js";
import { t } from "./i18n.js";
import { newSave, update } from "./saves.js";
import { Sight } from "./sight.js";
import { censorTraffic } from "./traffic.js";

/** Has the service check the whole record, its claims included, before it is kept. */
export async function beginReplay(game, record, names) {
  const { state, outcome } = await game.post("replay", record, { why: t("Checks every move of a record, and what it claims.") });
  // A setup that leaves its seed or its pack open would be another game at every step.
  const setup = record.setup && { ...record.setup, seed: state.seed, pack: state.pack };
  const isOver = Boolean(outcome ?? record.outcome);
  return newSave({ kind: "replay", game: game.id, record: { ...record, setup, moves: record.moves ?? [] }, names, isOver, at: 0 });
}

export class Replay {
  constructor(game, save, table, signal) {
    Object.assign(this, { game, save, table, signal });
    this.sight = new Sight([], true, true);
    this.sight.isOver = Boolean(save.isOver ?? save.record.outcome);
    censorTraffic(this.sight);
    this.wanted = save.at;
    const last = save.record.moves.length;
    const go = (to) => table.guarded(() => this.goTo(Math.max(0, Math.min(last, to))));
    this.slider = h("input", {
      type: "range", min: 0, max: last, "aria-label": t("Move"), onchange: () => go(this.slider.valueAsNumber),
    });
    this.caption = h("h3", { "aria-live": "polite" });
    this.panel = h("section", { class: "panel stack stepper", "aria-label": t("Record") }, this.caption, this.slider,
      h("div", { class: "row" },
        button(t("First"), () => go(0)),
        button(t("Back"), () => go(this.wanted - 1)),
        button(t("Next"), () => go(this.wanted + 1), { class: "primary" }),
        button(t("Last"), () => go(last))));
  }

  start() {
    return this.goTo(this.save.at);
  }

  roleOf = () => "";

  tools = () => ({});

  async goTo(at) {
    this.slider.value = this.wanted = at;
    try {
      await this.showMove(at);
    } finally {
      if (at === this.wanted) this.slider.value = this.wanted = this.save.at;
    }
  }

  async showMove(at) {
    const { game, save, signal } = this;
    const { setup, state, moves, outcome, scripted } = save.record;
    const why = t("Replays the record up to this move.");
    const body = { setup, state, scripted, moves: moves.slice(0, at), events: true, names: save.names };
    const step = await game.post("replay", body, { why, signal });
    const [pack, drawing] = await Promise.all([
      game.pack(step.state.pack),
      game.post(`render?coordinates=${this.table.hasCoordinates}`, { state: step.state, names: save.names },
        { why: t("Draws the position as SVG."), minor: true, signal }),
    ]);
    if (at !== this.wanted) return; // a later step has overtaken this one
    update(save, () => ({ at }));
    fill(this.caption, t("Move {at} of {count}", { at, count: moves.length }));
    this.table.show({
      pack, drawing,
      view: step.view,
      toAct: step.to_act,
      outcome: step.outcome ?? (at === moves.length ? outcome : null),
      log: this.sight.visible(step.events),
      names: save.names ?? Array(setup?.players ?? game.presentation.seatCount(step.view)).fill(null),
      rules: step.state.rules,
      legal: [],
      seat: null,
      viewer: null,
    });
  }
}
