// The screen of a game: board, decision, players, log and traffic. A driver feeds it positions.

import { Board } from "./board.js";
import { correct } from "./correction.js";
import { Decision } from "./decision.js";
import { confirmed, dismissDialogs, showRules } from "./dialogs.js";
import { button, download, emblem, fill, h, keepingFocus, words } from "./dom.js";
import { askWhyNot, refusalNotice, showExplanation } from "./explanation.js";
import { guard } from "./guard.js";
import { listOf, t } from "./i18n.js";
import { notice } from "./notice.js";
import { offerOf } from "./offers.js";
import { followTraffic, trafficPanel } from "./traffic.js";

const SHOWN_EVENTS = 200;
const COORDINATES = "tablejudge.coordinates";

/**
 * A driver has `start()`, `apply(action)`, `validate(action)`, `explain(action)`, `roleOf(seat)` and
 * `tools()`, and may have a `panel`, a `clock` and an `undo()`. It calls `show` with a scene plus its
 * `drawing`, `rules` (the revision), `mayUndo`, `mayCorrect`, and `interlude` (elements) when
 * something must happen before play goes on. `start()` may be called again, to show it all afresh.
 */
export class Table {
  busyWith = 0;
  hasAnswered = false;
  hasCoordinates = localStorage.getItem(COORDINATES) !== "off";
  folds = {};

  constructor(game, signal) {
    Object.assign(this, { game, presentation: game.presentation });
    this.board = new Board({ onPick: (spot) => this.pick(spot), previewAt: (spot) => this.previewAt(spot) });
    const part = (name, attributes) => (this[name] = h("div", { class: name, ...attributes }));
    document.addEventListener("keydown", (event) => this.onKey(event), { signal });
    this.element = h("div", { class: `table ${game.id}` },
      h("div", { class: "bar" }, h("div", { class: "heading" }, h("h1", {}, game.name), part("stage")),
        part("time"), part("quick")),
      part("tools"),
      h("div", { class: "hand-side" },
        h("section", { class: "panel decision", "aria-label": t("Decision"), tabindex: 0 },
          part("question", { "aria-live": "polite" }), part("answers")),
        part("extras"),
        part("spotlight"),
        part("players", { role: "list", "aria-label": t("Players"), onclick: (event) => this.noteFold(event) }),
        part("key")),
      h("div", { class: "felt" }, this.board.element, part("notices")),
      part("latest", { "aria-hidden": "true" }),
      h("div", { class: "wire-side" },
        h("section", { class: "panel story" }, h("h2", {}, t("What happened")),
          part("log", { role: "list", tabindex: 0, "aria-label": t("Events, the newest first") })),
        trafficPanel));
  }

  async run(driver) {
    this.driver = driver;
    fill(this.extras, driver.panel);
    fill(this.time, driver.clock?.element);
    await driver.start();
  }

  /** A driver calls this once a move of this screen is made. Whatever shows next is a new question. */
  noteAnswered() {
    this.hasAnswered = true;
  }

  restart = () => {
    this.clearNotice();
    return this.busyWhile(() => this.guarded(() => this.driver.start()));
  };

  show(scene) {
    const { presentation } = this;
    const focused = document.activeElement;
    const wasPlaying = [this.answers, this.board.viewport].some((part) => part.contains(focused));
    const [before, decision] = [this.scene, this.decision];
    const isSameTurn = !this.hasAnswered && before?.seat === scene.seat && before.toAct === scene.toAct;
    const asked = ({ legal, interlude, outcome }) => JSON.stringify([legal, interlude?.textContent, outcome]);
    if (!isSameTurn || asked(before) !== asked(scene)) {
      dismissDialogs();
      guard(this.answers, this.board.viewport, ...(this.hasAnswered ? [this.element] : []));
      this.answers.parentElement.scrollTo(0, 0);
      if (scene.legal.length) this.clearNotice();
    }
    this.scene = scene;
    this.hasAnswered = false;
    this.element.classList.toggle("gathering", Boolean(scene.isGathering));
    scene.drawn = this.board.setDrawing(scene.drawing);
    this.decision = new Decision(scene, presentation, this);
    if (isSameTurn) this.decision.resume(decision);
    fill(this.stage, presentation.stage(scene));
    fill(this.question, this.headline());
    fill(this.spotlight, presentation.spotlight(scene));
    fill(this.log, scene.log.slice(-SHOWN_EVENTS).reverse().map((event) => this.logEntry(event)));
    const standing = scene.log.filter((event) => !event.isUndone);
    fill(this.latest, h("span", {}, standing.findLast((event) => event.type !== "turn_started" && !presentation.isRoutine(event))?.text));
    this.showJourneys(standing, before);
    const seats = [...scene.names.keys()];
    keepingFocus(this.players, () => fill(this.players, seats.map((seat) => this.playerCard(seat))));
    for (const fold of this.players.querySelectorAll("[data-fold]")) fold.open = this.folds[fold.dataset.fold] ?? fold.open;
    fill(this.key, this.board.key);
    keepingFocus(this.tools, () => fill(this.tools, this.toolButtons()));
    keepingFocus(this.quick, () => fill(this.quick, this.quickButtons()));
    this.redraw({ moveFocus: (wasPlaying && !(isSameTurn && this.decision.offer)) || focused === document.body });
  }

  /** The last journey shows, and so does every other that is new. */
  showJourneys(log, before) {
    const last = JSON.stringify(before?.log.at(-1));
    const known = log.findLastIndex((event) => JSON.stringify(event) === last);
    const firstNew = before && (known >= 0 || !before.log.length) ? known + 1 : log.length;
    const journeys = log.map((event, index) => ({ journey: this.presentation.journey(event, this.scene), isNew: index >= firstNew }))
      .filter(({ journey }) => journey);
    const shown = journeys.filter(({ isNew }, index) => isNew || index === journeys.length - 1);
    // Each piece is drawn where its last journey ends.
    for (const { journey, isNew } of new Map(shown.map((entry) => [entry.journey.piece, entry])).values()) {
      this.board.showJourney(journey, isNew);
    }
  }

  /** Draws what depends on the action in the making. */
  redraw({ moveFocus = false } = {}) {
    const { scene, decision, board } = this;
    if (moveFocus && scene.legal.length) guard(this.answers);
    keepingFocus(this.answers, () => fill(this.answers, scene.interlude ?? (scene.legal.length > 0 && decision.draw())));
    const layout = this.presentation.layout(scene, decision.draft);
    for (const spot of layout.spots) {
      const actions = scene.seat === null || scene.outcome || scene.isGathering ? [] : this.presentation.actionsAt(spot, decision.draft, scene);
      const offered = actions.find((action) => offerOf(scene.legal, action));
      Object.assign(spot, { lit: Boolean(offered), action: offered ?? actions[0] });
    }
    board.setLayout(layout);
    if (!moveFocus) return;
    if (decision.awaitsBoard) board.focus();
    else this.answers.querySelector("[data-first], input:checked, input[type=checkbox], button:enabled")?.focus({ preventScroll: true });
  }

  headline() {
    const { scene, presentation } = this;
    const nameOf = (seat) => presentation.seatName(seat, scene);
    if (scene.outcome) {
      const { winners, reason } = scene.outcome;
      const names = listOf(winners.map(nameOf));
      const verdict = [t("Nobody wins"), t("{names} wins", { names })][winners.length] ?? t("{names} share the win", { names });
      const why = scene.log.findLast(({ type }) => ["game_over", "session_closed"].includes(type))?.text ?? `${words(reason)}.`;
      return h("div", { class: "outcome" }, h("div", {}, winners.map(emblem)), h("h2", {}, verdict),
        h("p", {}, winners.some((seat) => this.driver.roleOf(seat) === t("you")) && `${t("That is you.")} `, why));
    }
    if (scene.interlude) return null;
    const who = h("p", { class: "who" }, emblem(scene.toAct), h("bdi", {}, nameOf(scene.toAct)),
      h("span", { class: "tag" }, this.driver.roleOf(scene.toAct)));
    if (!scene.legal.length) return [who, h("h2", { class: "waiting" }, t("is to act"))];
    const [title, ...help] = presentation.question(scene);
    return [who, h("h2", {}, title), help];
  }

  playerCard(seat) {
    const { scene, presentation } = this;
    return h("div", { class: "panel player", role: "listitem", "aria-current": seat === scene.toAct && "true" },
      h("h3", { class: "who" }, emblem(seat), h("bdi", {}, presentation.seatName(seat, scene)),
        h("span", { class: "tag" }, this.driver.roleOf(seat))),
      presentation.player(seat, scene));
  }

  /** What the player folds or unfolds stays that way through later positions. */
  noteFold({ target }) {
    const fold = target.closest("summary")?.parentElement;
    if (fold) this.folds[fold.dataset.fold] = !fold.open;
  }

  logEntry(event) {
    return h("div", { role: "listitem", "data-event": event.type },
      event.isUndone ? h("del", {}, event.text) : event.text, this.presentation.illustration(event, this.scene));
  }

  toolButtons() {
    const { scene, game } = this;
    const resign = async () => {
      const consequence = t("{name} leaves the game for good.", { name: this.presentation.seatName(scene.seat, scene) });
      if (await confirmed(t("Resign?"), consequence, t("Resign"))) await this.send({ type: "resign", seat: scene.seat });
    };
    const switchCoordinates = () => {
      this.hasCoordinates = !this.hasCoordinates;
      localStorage.setItem(COORDINATES, this.hasCoordinates ? "on" : "off");
      return this.restart();
    };
    return this.buttonsFor({
      [t("Rules")]: async () => showRules(game.name, await game.rulebook(scene.rules)),
      [this.hasCoordinates ? t("Hide coordinates") : t("Show coordinates")]: !scene.isGathering && this.presentation.boardFields.length > 0 && switchCoordinates,
      ...this.driver.tools(),
      [t("Save drawing")]: !scene.isGathering && (() => download(`${game.id}.svg`, "image/svg+xml", scene.drawing)),
      [t("Resign")]: this.isInPlay && resign,
    });
  }

  /** What a table needs at hand. These stay in sight on a phone. */
  quickButtons() {
    const { scene } = this;
    const undo = () => {
      if (this.busyWith) return;
      this.clearNotice();
      guard(this.quick);
      return this.busyWhile(() => this.driver.undo());
    };
    return this.buttonsFor({
      [t("Undo")]: scene.mayUndo && undo,
      [t("Correct")]: scene.mayCorrect && this.isInPlay && (() => correct(this)),
      [t("Why not?")]: this.isInPlay && this.presentation.wishes(scene).length > 0 && (() => askWhyNot(this)),
    });
  }

  buttonsFor(tools) {
    return Object.entries(tools).map(([label, use]) =>
      use && button(label, () => this.guarded(use), { "data-key": label }));
  }

  /** Whether this screen acts for a seat that is still in the game. */
  get isInPlay() {
    const { scene } = this;
    return scene.seat !== null && !scene.outcome && !scene.isGathering && this.presentation.isPlaying(scene.seat, scene);
  }

  previewAt(spot) {
    return spot.action && this.scene.legal.length > 0 && this.presentation.preview(spot.action, this.scene);
  }

  onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || !this.decision?.draft) return;
    if (event.target.closest("dialog[open], select, :read-write")) return;
    const draft = this.presentation.onKey(event.key, this.decision.draft, this.scene);
    if (draft) this.decision.setDraft(draft);
  }

  pick(spot) {
    if (this.busyWith || !spot.action) return;
    this.clearNotice();
    if (spot.lit) this.decision.pick(spot.action);
    else this.attempt(spot.action);
  }

  /** For an action that is not offered: the referee says why not. */
  async attempt(action) {
    followTraffic();
    const { scene } = this;
    const explanation = await this.guarded(() => this.driver.explain(action));
    // A click that raced a change of position was not made with this one in sight.
    if (!explanation || scene !== this.scene) return;
    if (explanation.valid) await this.send(action);
    else fill(this.notices, refusalNotice(explanation, action, this));
  }

  explain(action) {
    return this.guarded(async () => showExplanation(await this.driver.explain(action), action, this));
  }

  judge(action) {
    return this.guarded(() => this.driver.validate(action));
  }

  /** No answer can be given while the position on the screen may be out of date. */
  async busyWhile(work) {
    this.busyWith++;
    this.answers.setAttribute("aria-busy", "true");
    try {
      return await work();
    } finally {
      if (!--this.busyWith) this.answers.removeAttribute("aria-busy");
    }
  }

  async send(action) {
    if (this.busyWith && action.type !== "resign") return;
    this.clearNotice();
    followTraffic();
    await this.busyWhile(() => this.guarded(() => this.driver.apply(action)));
    // A long form may have scrolled the next decision, or the board, out of sight.
    for (const part of [this.answers.parentElement, this.board.element]) part.scrollIntoView({ block: "nearest" });
  }

  async guarded(work) {
    try {
      return await work();
    } catch (error) {
      await this.fail(error);
    }
  }

  async fail(problem) {
    if (problem.name === "AbortError") return; // the player has left this game
    if (!problem.code) reportError(problem);
    const rulebook = problem.rule && (await this.game.rulebook(this.scene?.rules).catch(() => null));
    const rule = rulebook?.rules.find(({ id }) => id === problem.rule);
    const retry = !problem.rule && problem.status !== 409 && this.restart;
    fill(this.notices, notice(problem, { rule, retry, dismiss: () => this.clearNotice() }));
  }

  clearNotice() {
    fill(this.notices);
  }
}
