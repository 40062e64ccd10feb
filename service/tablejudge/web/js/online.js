// A game played through a session, where the service keeps the state and every secret.

import { call, isPassing, keepUp } from "./api.js";
import { pathOf } from "./catalogue.js";
import { withChance } from "./chance.js";
import { Clock, clockTime } from "./clock.js";
import { confirmed } from "./dialogs.js";
import { download } from "./dom.js";
import { t } from "./i18n.js";
import { knownToken, personalToken } from "./person.js";
import { beginReplay } from "./replay.js";
import { addressOf, allSaves, forget, newSave, onChangeElsewhere, randomHex, refresh, update } from "./saves.js";
import { SeatsPanel, interludeOf } from "./seats.js";

// The token is made and saved here first, so a join whose answer is lost can be sent again.
const seatFrom = (invite, name, token = personalToken()) => ({ invite, name, token, isJoining: true });

/** The list of a person's sessions can tell of one before its own answer has come, so both share a save. */
function keepSession(fields) {
  const known = allSaves().find((save) => save.id === fields.id && save.token === fields.token);
  return known ? update(known, () => ({ ...fields, isOut: false })) : newSave({ kind: "online", ...fields });
}

/** The host takes seat 0, unless a bot has it or the game is at a table. */
export async function beginOnline(game, setup, players, { name, ...terms }) {
  const bots = players.flatMap((bot, seat) => (bot ? [{ seat, bot }] : []));
  const why = t("Creates a session, with an invitation for each seat that no bot has.");
  const body = { ...setup, ...terms, bots, host_token: personalToken() };
  const created = await game.post("sessions", body, { why, headers: { "Idempotency-Key": randomHex(16) } });
  const invites = Object.fromEntries(created.seats.map(({ seat, invite }) => [seat, invite]));
  const own = !setup.table && invites[0];
  if (own) delete invites[0];
  const host = { token: body.host_token, spectatorToken: created.spectator_token, invites };
  return keepSession({ game: game.id, id: created.id, host, isInviting: setup.table, ...(own ? seatFrom(own, name) : { token: host.token }) });
}

/** The saved game for a link that was opened here before. */
export const knownLink = (id, secret) =>
  allSaves().find((save) => save.id === id && !save.isOut && [save.invite, save.token].includes(secret));

/** The saved game for a link to `join` or `watch`. A seat in the lobby is joined without a `secret`. */
export function followLink(purpose, game, id, secret, name) {
  // One token cannot play two seats.
  const isSeated = allSaves().some((save) => save.id === id && !save.isOut && save.token === knownToken());
  const seat = () => seatFrom(secret, name, isSeated && secret ? randomHex(24) : undefined);
  return keepSession({ game, id, ...(purpose === "join" ? seat() : { token: secret }) });
}

/** The saved game for a session that a token is in already. */
export const saveOfSession = ({ game, id }, token) => keepSession({ game, id, token });

export const sessionPath = ({ game, id }) => `${pathOf(game)}/sessions/${encodeURIComponent(id)}`;

/** This comes before anything is read of the game, since a guest's token does for an API key. */
export async function join(save, signal) {
  const body = { invite: save.invite, token: save.token, name: save.name };
  const why = t("Trades an invitation for the seat. It works once.");
  try {
    await call("POST", `${sessionPath(save)}/join`, { token: save.token, body, why, signal });
  } catch (problem) {
    if (problem.status && !isPassing(problem) && !save.host) forget(save);
    throw problem;
  }
  update(save, () => ({ isJoining: false }));
}

export class OnlineGame {
  events = new Map();
  after = 0;
  snapshot = null;
  isMoving = false;

  constructor(game, save, table, signal) {
    Object.assign(this, { game, save, table, signal });
    this.clock = new Clock(signal);
    this.links = new SeatsPanel(this);
    this.panel = this.links.element;
    onChangeElsewhere(save, () => refresh(save) && this.table.scene && this.links.show(), signal);
  }

  request(method, route, options) {
    return call(method, sessionPath(this.save) + route, { token: this.save.token, signal: this.signal, ...options });
  }

  /** A request that changes the session but is no move. The screen then catches up. */
  async change(method, route, options) {
    const answer = await this.request(method, route, options);
    await this.poll();
    return answer;
  }

  /** Null unless this browser is the host's. */
  get hostToken() {
    return this.save.host?.token ?? (this.snapshot.is_host ? this.save.token : null);
  }

  async start() {
    this.isDrawingStale = true;
    await this.poll();
    this.following ??= this.table.guarded(() => this.follow()).finally(() => (this.following = null));
  }

  async follow() {
    const { save, signal } = this;
    try {
      await keepUp({
        signal,
        token: save.token,
        why: t("A stream of whatever happens next, with what this token may see."),
        catchUp: () => this.poll(),
        // The stream ends with the game, but a rematch or an undo may still come.
        streamPath: () => !this.snapshot.outcome && `${sessionPath(save)}/events?after=${this.after}&include=label`,
        onMessage: (page) => this.absorb(page),
      });
    } catch (problem) {
      if (![401, 404].includes(problem.status)) throw problem;
      this.lostBy = problem;
      this.show();
    }
  }

  async poll() {
    const why = !this.snapshot && t("Answers with what has happened, and with what this token may see.");
    const { events, ...page } = await this.request("GET", `/events?after=${this.after}&include=label`, { why });
    if (page.next_after >= page.version) return this.absorb({ events, ...page });
    for (const event of events) this.events.set(`${event.version}.${event.index}`, event);
    this.after = Math.max(this.after, page.next_after);
    return this.poll();
  }

  /** The answer to a move and the poll that it wakes both come here, in either order. */
  async absorb({ events, ...snapshot }) {
    const known = this.events.size;
    for (const event of events) this.events.set(`${event.version}.${event.index}`, event);
    this.after = Math.max(this.after, snapshot.next_after ?? 0);
    this.clock.synchronise(snapshot.now);
    const isNews = () => snapshot.version + (this.isDrawingStale ? 1 : 0) > (this.snapshot?.version ?? 0);
    if (isNews()) {
      const why = t("Draws what this token may see as SVG. That is the board on this page.");
      const route = `/render?coordinates=${this.table.hasCoordinates}`;
      const [drawing, pack] = await this.table.busyWhile(() =>
        Promise.all([this.request("GET", route, { why, minor: true }), this.game.pack(snapshot.pack)]));
      if (!isNews()) return;
      if (this.isMoving && snapshot.digest !== this.snapshot.digest) this.table.noteAnswered();
      Object.assign(this, { snapshot, drawing, pack, isDrawingStale: false });
    } else if (this.events.size === known) return;
    this.show();
  }

  show() {
    const { snapshot, lostBy } = this;
    const { view, to_act: toAct, legal, outcome, you, status, seats } = snapshot;
    const events = [...this.events.values()].sort((a, b) => a.version - b.version || a.index - b.index);
    const undos = events.filter(({ type }) => type === "undone");
    const isUndone = ({ version, type }) =>
      !/^(seat_|session_|undone)/.test(type) && undos.some((undo) => undo.to_version < version && version < undo.version);
    const isInviting = Boolean(this.save.isInviting) && !outcome;
    const scene = {
      view, toAct, outcome,
      legal: lostBy || isInviting ? [] : legal,
      log: events.map((event) => (isUndone(event) ? { ...event, isUndone: true } : event)),
      names: seats.map(({ name }) => name ?? null),
      rules: snapshot.rules,
      pack: this.pack,
      drawing: this.drawing,
      // At a table, the host's screen acts for whoever is to act.
      seat: lostBy || snapshot.paused ? null : legal.length ? toAct : you,
      viewer: you,
      mayUndo: !lostBy && snapshot.can_undo,
      mayCorrect: Boolean(snapshot.options?.allow_adjust),
      isGathering: (status === "waiting" || isInviting) && !lostBy,
    };
    this.table.show({ ...scene, interlude: interludeOf(this, scene) });
    const { presentation } = this.game;
    this.clock.show(lostBy ? null : snapshot, toAct === null ? "" : presentation.seatName(toAct, scene));
    this.links.show();
    const players = seats.map(({ seat }) => presentation.seatName(seat, scene));
    update(this.save, () => ({ isOver: Boolean(outcome), isOut: Boolean(lostBy), ...(outcome && { players }) }));
    document.title = [scene.legal.length > 0 && you !== null && t("Your turn"), this.game.name, "tablejudge"].filter(Boolean).join(" · ");
  }

  async apply(action) {
    const why = t("Makes your move, at the version that you saw. Sending it twice is safe.");
    const asked = ({ to_act: toAct, digest }) => [toAct, digest].join();
    const question = asked(this.snapshot);
    // Somebody who joins changes no question, and these two actions answer none.
    const stillHolds = () => asked(this.snapshot) === question || ["resign", "adjust"].includes(action.type);
    let { version } = this.snapshot;
    const send = async (chance) => {
      if (stillHolds()) version = this.snapshot.version;
      const body = { version, action, chance };
      try {
        return await this.request("POST", "/actions?include=label", { body, why });
      } catch (problem) {
        if (problem.code !== "stale_version") throw problem;
        await this.poll();
        if (!stillHolds() || this.snapshot.version === version) throw problem;
        return send(chance);
      }
    };
    await this.move(async () => (await withChance(send, this.table))?.answer);
  }

  async move(request) {
    this.isMoving = true;
    try {
      const answer = await request();
      if (answer) await this.absorb(answer);
    } finally {
      this.isMoving = false;
    }
  }

  async undo() {
    const why = t("Takes back the last move, if the session's rule for undo allows it.");
    await this.move(() => this.request("POST", "/undo?include=label", { body: { version: this.snapshot.version }, why }));
  }

  validate(action) {
    const why = t("Judges an action without making it: the odds if it is legal, and the rule if not.");
    return this.request("POST", "/validate", { body: { action }, why });
  }

  explain(action) {
    const why = t("Gives every reason against an action, and for a battle what would help.");
    return this.request("POST", "/explain", { body: { action }, why });
  }

  roleOf(seat) {
    const { seats, you, table, outcome } = this.snapshot;
    const { bot, joined, reserve_seconds: reserve } = seats[seat];
    const role = bot ? t("{bot} bot", { bot }) : seat === you ? t("you") : !joined && !table && t("invited");
    const spare = reserve > 0 && !outcome && t("{time} in reserve", { time: clockTime(reserve) });
    return [role, spare].filter(Boolean).join(" · ");
  }

  async playAgain() {
    const next = await this.request("POST", "/rematch", { why: t("Makes the next session of the same people, or joins it.") });
    this.goTo(next.id);
  }

  /** Every token of a session works in its rematch. */
  goTo(id) {
    const { game, token, host } = this.save;
    const next = saveOfSession({ game, id }, token);
    location.hash = addressOf(update(next, () => ({ host: next.host ?? (host && { ...host, invites: {} }) })));
  }

  tools() {
    const { game, snapshot, hostToken } = this;
    const record = () => this.request("GET", "/record", { why: t("The setup, its seed and every move, for anyone to check.") });
    const close = async () => {
      if (!(await confirmed(t("End the session?"), t("Nobody wins, and the seed is revealed."), t("End it")))) return;
      await this.change("POST", "/close", { token: hostToken, why: t("Ends the session early. Only its host may.") });
    };
    const pauseGame = () => this.change("POST", "/pause", { token: hostToken, why: t("Stops the clock and the bots. Only the host may.") });
    if (this.lostBy) return {};
    if (!snapshot.outcome) {
      return {
        [t("Pause")]: hostToken && snapshot.deadline && pauseGame,
        [t("End session")]: hostToken && close,
      };
    }
    const names = snapshot.seats.map(({ name }) => name);
    return {
      [t("Review")]: async () => (location.hash = addressOf(await beginReplay(game, await record(), names))),
      [t("Save record")]: async () => download(`${game.id}.json`, "application/json", JSON.stringify(await record())),
    };
  }
}
