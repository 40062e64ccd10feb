// A game played on this screen, through the stateless routes: against bots, hot-seat, or both.

import { pause } from "./api.js";
import { withChance } from "./chance.js";
import { dismissDialogs } from "./dialogs.js";
import { button, download, emblem, h } from "./dom.js";
import { language, t } from "./i18n.js";
import { beginReplay } from "./replay.js";
import { addressOf, loadSave, newSave, onChangeElsewhere, refresh, store } from "./saves.js";
import { Sight, isPrivate } from "./sight.js";
import { censorTraffic, forgetTraffic } from "./traffic.js";

const BOT_PAUSE = 450; // milliseconds, so that a person can follow
const KEPT_EVENTS = 300;

/** `bots` has a bot's name for each seat, or null for a person. */
export async function beginLocal(game, setup, bots, names = bots.map(() => null)) {
  const why = t("Sets a game up. The service keeps nothing: the answer's state is the whole game.");
  return saveLocal(game, await game.post("new", { ...setup, names }, { why }), bots, names);
}

export const saveLocal = (game, { state, events }, bots, names) =>
  newSave({ kind: "local", game: game.id, bots, names, start: state, moves: [], state, opening: events, log: events, language });

const peopleIn = (bots) => bots.flatMap((bot, seat) => (bot ? [] : [seat]));

export class LocalGame {
  queue = Promise.resolve();

  constructor(game, save, table, signal) {
    Object.assign(this, { game, save, table, signal });
    this.people = peopleIn(save.bots);
    this.names = save.names ?? save.bots.map(() => null);
    this.sight = new Sight(this.people, "seed" in save.state, game.presentation.hasSecrets || save.log.some(isPrivate));
    censorTraffic(this.sight);
    onChangeElsewhere(save, () => {
      if (!loadSave(save.key)) return;
      dismissDialogs();
      table.restart();
    }, signal);
  }

  start() {
    return this.inTurn(async () => {
      const { save } = this;
      refresh(save);
      this.pack = await this.game.pack(save.state.pack);
      // Only at first, or two tabs in two languages would word the log in turns for ever.
      if (!this.step && (save.language ?? "en") !== language) await this.rewindTo(save.moves.length);
      else await this.inspect();
    });
  }

  apply(action) {
    const { step } = this;
    // An answer that waited behind another change was for a position that is gone.
    return this.inTurn(() => (step === this.step || ["resign", "adjust"].includes(action.type)) && this.play(action, "player"));
  }

  validate(action) {
    return this.post("validate", { action }, t("Judges an action without applying it: the odds if it is legal, and the rule if not."));
  }

  explain(action) {
    return this.post("explain", { action }, t("Gives every reason against an action, and for a battle what would help."));
  }

  /** Takes back the last move of a person, and whatever bots did after it. */
  undo() {
    return this.inTurn(() => this.rewindTo(this.save.moves.findLastIndex(({ by }) => by === "player")));
  }

  roleOf(seat) {
    const bot = this.save.bots[seat];
    return bot ? t("{bot} bot", { bot }) : this.people.length === 1 ? t("you") : "";
  }

  tools() {
    const { game, save, names } = this;
    const record = () => ({ game: game.id, state: save.start, moves: save.moves });
    return {
      [t("Review")]: async () => (location.hash = addressOf(await beginReplay(game, record(), names))),
      [t("Save record")]: this.sight.mayExport && (() => download(`${game.id}.json`, "application/json", JSON.stringify(record()))),
    };
  }

  /** One thing at a time, or a resignation could race a bot's move from the same state. */
  inTurn(work) {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  post(route, body, why, minor = false) {
    const options = { why, minor, signal: this.signal };
    return this.game.post(route, { state: this.save.state, ...body, names: this.names }, options);
  }

  async inspect() {
    await this.arriveAt(await this.post("inspect?include=label", {}, t("Checks a state, and answers with its view and its legal actions.")));
  }

  /** Replays the first `count` moves, which also words the log in the language of today. */
  async rewindTo(count) {
    const { save } = this;
    const moves = save.moves.slice(0, count);
    const step = await this.post("replay?include=label", { state: save.start, moves, events: true }, t("Replays the record up to this move."));
    const opening = (save.language ?? "en") === language ? (save.opening ?? []) : [];
    await this.advance(step, { moves, opening, log: [...opening, ...step.events].slice(-KEPT_EVENTS), language });
  }

  async play(action, by) {
    const { save } = this;
    const why = by === "bot"
      ? !this.sight.hasSecrets && t("Applies the bot's action, and answers with the next state, what happened and what is legal now.")
      : t("Applies your action, and answers with the next state, what happened and what is legal now.");
    const made = await withChance((chance) => this.post("apply?include=label", { action, chance }, why), this.table);
    if (!made) return by === "bot" && this.table.show({ ...this.table.scene, interlude: this.botIsWaiting() });
    const { answer: step, chance } = made;
    await this.advance(step, { moves: [...save.moves, { action, chance, by }], log: [...save.log, ...step.events].slice(-KEPT_EVENTS) }, by);
  }

  /** What the first page says of this game. */
  summaryOf({ view, outcome }) {
    const { presentation } = this.game;
    const scene = { view, pack: this.pack, names: this.names };
    const players = this.save.bots.map((bot, seat) => presentation.seatName(seat, scene) + (bot ? ` (${this.roleOf(seat)})` : ""));
    return { players, stage: presentation.stage(scene), isOver: Boolean(outcome) };
  }

  async advance(step, changes, by = "player") {
    const { save } = this;
    try {
      store(save, { ...changes, state: step.state, ...this.summaryOf(step) });
    } catch (problem) {
      if (problem.code !== "changed_elsewhere") throw problem;
      refresh(save);
      await this.inspect();
      if (by === "bot") return;
      throw problem;
    }
    if (by === "player") this.table.noteAnswered();
    await this.arriveAt(step).catch((problem) => {
      if (this.table.scene) this.table.show({ ...this.table.scene, legal: [] }); // that turn is over, whatever comes next
      throw problem;
    });
  }

  /** `step` was asked for no viewer: its view is the public one, but its events and offers are not. */
  async arriveAt(step) {
    const { save, sight } = this;
    const { to_act: toAct, outcome } = (this.step = step);
    if (!save.players && loadSave(save.key)?.time === save.time) store(save, this.summaryOf(step));
    if (sight.turnTo(toAct)) forgetTraffic();
    const next = sight.nextViewer(toAct);
    const own = next === null ? step : await this.post("inspect", { viewer: next });
    const isHandOver = next !== null && sight.compare(next, own.view, step) && next !== sight.viewer;
    censorTraffic(sight);
    const { viewer } = sight;
    const look = { viewer: viewer ?? undefined };
    const route = `render?coordinates=${this.table.hasCoordinates}`;
    const drawing = await this.post(route, look, t("Draws the view as SVG. That is the board on this page."), true);
    const isPerson = this.people.includes(toAct);
    const mayAct = isPerson && !isHandOver;
    const scene = { view: isHandOver ? step.view : own.view, pack: this.pack, names: this.names };
    this.table.show({
      ...scene, toAct, outcome, drawing, viewer,
      rules: save.state.rules,
      legal: mayAct ? step.legal : [],
      seat: mayAct ? toAct : viewer,
      log: sight.visible(save.log),
      mayUndo: save.moves.some(({ by }) => by === "player") && !(sight.isShared && sight.hasSecrets) && !(outcome && sight.isSeeded),
      mayCorrect: Boolean(save.state.options?.allow_adjust),
      interlude: isHandOver ? this.handOver(toAct, scene) : null,
    });
    if (!outcome && !isPerson) this.table.guarded(() => this.moveBot(step));
  }

  handOver(seat, scene) {
    const name = this.game.presentation.seatName(seat, scene);
    const take = () => this.table.busyWhile(() => this.table.guarded(() => this.inTurn(() => {
      this.sight.viewer = seat;
      this.table.noteAnswered();
      return this.inspect();
    })));
    // The heading takes the focus, so that a second press of Enter does not show the next hand.
    return h("div", { class: "stack hand-over" },
      h("h2", { class: "who", tabindex: -1, "data-first": true }, emblem(seat), t("Pass to {name}", { name })),
      h("p", {}, t("Every hand is hidden until then.")),
      button(t("I am {name}: show my hand", { name }), take, { class: "primary" }));
  }

  botIsWaiting() {
    return h("div", { class: "stack" },
      h("h2", {}, t("The bot needs you to roll or draw for it")),
      button(t("Go on"), this.table.restart, { class: "primary" }));
  }

  async moveBot(step) {
    await pause(BOT_PAUSE);
    await this.inTurn(async () => {
      if (step !== this.step) return;
      const body = { state: this.save.state, bot: this.save.bots[step.to_act] };
      const why = !this.sight.hasSecrets && t("Asks a bot what it would do. It sees only its own seat's view.");
      const { action } = await this.game.post("suggest", body, { why, minor: true, signal: this.signal });
      await this.play(action, "bot");
    });
  }
}
