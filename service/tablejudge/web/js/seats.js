// The people of a session: who is awaited, their invitations, and bots for those who have gone.

/** @import { GameEvent, OnlineGame, Scene, SessionSeat } from "./shapes.js" */
import { confirmed } from "./dialogs.js";
import { button, copyButton, emblem, fill, h, keepingFocus } from "./dom.js";
import { guard } from "./guard.js";
import { listOf, t } from "./i18n.js";
import { qrCode } from "./qr.js";
import { forget, update } from "./saves.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

/** @param {{ bots: string[] }} game */
const standInOf = ({ bots }) => bots.find((bot) => bot !== "random") ?? "random";

/**
 * A button that shows whatever goes wrong.
 * @param {OnlineGame} online
 * @param {string} label
 * @param {() => unknown} use
 */
const control = (online, label, use, attributes = {}) =>
  button(label, () => {
    guard(online.table.element);
    return online.table.guarded(use);
  }, { "data-key": label, ...attributes });

/**
 * What the decision panel shows while nobody here can move, or null.
 * @param {OnlineGame} online
 * @param {Scene} scene
 */
export function interludeOf(online, scene) {
  const { snapshot, game, lostBy, hostToken } = online;
  const { status, you, paused, resting, seats, rematch_id: rematch } = snapshot;
  const say = (/** @type {string} */ title, /** @type {unknown[]} */ ...more) => h("div", { class: "stack" }, h("h2", {}, title), more);
  const primary = (/** @type {string} */ label, /** @type {() => unknown} */ use) => control(online, label, use, { class: "primary" });
  const resume = () => primary(t("Go on"), () =>
    online.change("POST", "/resume", { token: hostToken ?? online.save.token, why: t("Starts the clock and the bots again.") }));

  if (lostBy) {
    const title = lostBy.status === 404 ? t("This session is gone") : t("Your seat has passed to someone else");
    return say(title, h("a", { href: "#" }, t("Start a new game")));
  }
  if (status === "over") {
    const label = rematch ? t("Join the rematch") : t("Play again");
    if (you !== null) return h("div", { class: "stack" }, primary(label, () => online.playAgain()));
    return rematch && h("div", { class: "stack" }, primary(t("Watch the rematch"), () => online.goTo(rematch)));
  }
  if (status === "waiting") {
    const missing = seats.filter(({ joined }) => !joined).map(({ seat }) => game.presentation.seatName(seat, scene));
    return say(t("Waiting for {names} to join", { names: listOf(missing) }), snapshot.title && h("p", {}, snapshot.title));
  }
  if (online.save.isInviting) {
    const begin = () => {
      update(online.save, () => ({ isInviting: false }));
      online.show();
    };
    return say(t("Join from your phones"), h("p", {}, t("Each player scans the code of their seat. This screen can act for anyone, so phones may also join later.")),
      primary(t("Start playing"), begin));
  }
  if (paused) return say(t("The host has paused the game"), hostToken && resume());
  if (you !== null && seats[you].bot) {
    return say(t("A bot plays for you"), primary(t("Take my seat back"), () => setBot(online, you, null)));
  }
  if (resting && you !== null && !scene.legal.length) return say(t("The game rests, since nobody was moving"), resume());
  return null;
}

/**
 * @param {OnlineGame} online
 * @param {number} seat
 * @param {string | null} bot Null takes the seat back.
 */
function setBot(online, seat, bot) {
  const token = seat === online.snapshot.you ? online.save.token : online.hostToken;
  const why = t("Hands a seat to a bot, or takes it back.");
  return online.change(bot ? "PUT" : "DELETE", `/seats/${seat}/bot`, { token, body: bot ? { bot } : undefined, why });
}

export class SeatsPanel {
  content = h("div", { class: "stack" });
  element = h("details", { class: "panel seats" }, h("summary", {}, t("Seats and invitations")), this.content);
  shown = "";
  wasWanted = false;

  /** @param {OnlineGame} online */
  constructor(online) {
    this.online = online;
  }

  show() {
    const { snapshot, save, lostBy, hostToken } = this.online;
    const { seats } = snapshot;
    const isSeedKnown = snapshot.commitment === null && !snapshot.table;
    this.element.hidden = Boolean(lostBy || snapshot.outcome);
    const rows = seats.map((seat) => this.row(seat));
    const content = [
      isSeedKnown && h("p", { class: "warning" }, t("The host chose this game's seed, and so can work out every hand and die.")),
      hostToken && LOOPBACK.test(location.hostname) && rows.some((row) => row.querySelector(".qr")) &&
        h("p", { class: "hint" }, t("These links work only on this computer. For other devices, open this page by its address on the network.")),
      h("div", { class: "seat-rows" }, rows),
      save.host?.spectatorToken && this.link(t("Link for spectators"), "watch", save.host.spectatorToken),
    ];
    // Left alone while it is the same, so that a link stays selected while it is being copied.
    const drawn = h("div", {}, content);
    const signature = [drawn.textContent, ...[...drawn.querySelectorAll("input")].map(({ value }) => value)].join();
    if (signature !== this.shown) {
      this.shown = signature;
      keepingFocus(this.content, () => fill(this.content, [...drawn.children]));
      guard(this.content);
    }
    const needsHost = Boolean(hostToken) && !snapshot.table && seats.some((seat) => !seat.bot && (!seat.joined || seat.timed_out));
    const isWanted = snapshot.status === "waiting" || Boolean(save.isInviting) || needsHost || isSeedKnown;
    if (isWanted !== this.wasWanted) this.element.open = this.wasWanted = isWanted;
  }

  /** @param {SessionSeat} held */
  row({ seat, joined, bot, stand_in: isStandIn, timed_out: hasTimedOut }) {
    const { online } = this;
    const { snapshot, game, hostToken, table } = online;
    const name = game.presentation.seatName(seat, table.scene);
    const isOwn = seat === snapshot.you;
    const isWaiting = snapshot.status === "waiting";
    const hosts = Boolean(hostToken) && !isOwn;
    const mayHaveBot = !snapshot.table && !bot && game.presentation.isPlaying(seat, table.scene);
    const invite = !joined && this.unusedInvite(seat);
    const state = bot ? t("{bot} bot", { bot }) : isOwn ? t("you") : hasTimedOut ? t("ran out of time") : joined ? t("joined") : t("invited");
    /** @type {[unknown, string, () => unknown][]} */
    const controls = [
      [isOwn && isWaiting && !hostToken, t("Leave"), () => this.leave(seat)],
      [isOwn && !isWaiting && mayHaveBot, t("Let a bot play for me"), () => setBot(online, seat, standInOf(game))],
      [hosts && mayHaveBot && (!joined || hasTimedOut), t("Let a bot play"), () => setBot(online, seat, standInOf(game))],
      [hosts && (!bot || isStandIn), t("Invite anew"), () => this.inviteAnew(seat, name, joined)],
      [hosts && isWaiting && joined, t("Remove"), () => this.remove(seat, name)],
    ];
    return h("div", { class: "stack", role: "group", "aria-label": t("Seat {seat}", { seat }) },
      h("p", { class: "who" }, emblem(seat), h("bdi", {}, name), h("span", { class: "tag" }, state)),
      invite && [
        qrCode(this.address("join", invite), t("QR code of the invitation for {name}", { name })),
        this.link(t("Invitation for seat {seat}", { seat }), "join", invite),
      ],
      h("div", { class: "row" }, controls.map(([isOffered, label, use]) => Boolean(isOffered) && control(online, label, use, { "data-key": label + seat }))));
  }

  /**
   * An invite that this browser holds is dead once it is used, until the host makes another.
   * @param {number} seat
   */
  unusedInvite(seat) {
    const { table, save } = this.online;
    const isAbout = (/** @type {GameEvent} */ event) => event.seat === seat && ["seat_joined", "seat_invited", "seat_left"].includes(event.type);
    const last = table.scene.log.findLast(isAbout);
    return (!last || last.type === "seat_invited" || last.by === "player") && save.host?.invites[seat];
  }

  /**
   * @param {string} purpose
   * @param {string} secret
   */
  address(purpose, secret) {
    const { game, id } = this.online.save;
    return new URL(`#${purpose}/${game}/${id}/${secret}`, location.href).href;
  }

  /**
   * @param {string} label
   * @param {string} purpose
   * @param {string} secret
   */
  link(label, purpose, secret) {
    const value = this.address(purpose, secret);
    const input = h("input", { readonly: true, value, "aria-label": label, onfocus: () => input.select() });
    return h("div", { class: "field" }, h("span", {}, label), h("div", { class: "link" }, input, copyButton(t("Copy"), () => value)));
  }

  /**
   * @param {number} seat
   * @param {string} name
   * @param {boolean} isHeld
   */
  async inviteAnew(seat, name, isHeld) {
    const { online } = this;
    const consequence = isHeld ? t("Whoever has the seat now loses it, and every player is told.") : t("The earlier link stops working.");
    if (!(await confirmed(t("Invite anew for {name}?", { name }), consequence, t("Invite")))) return;
    const keep = (/** @type {string | undefined} */ invite) => {
      update(online.save, (/** @type {any} */ { host = { token: online.hostToken } }) => ({ host: { ...host, invites: { ...host.invites, [seat]: invite } } }));
      this.show();
    };
    keep(undefined); // the old link may be dead from here on, even if no answer comes
    const why = t("Voids a seat's token and invitation, and makes a new invitation. Only the host may.");
    keep((await online.change("POST", `/seats/${seat}/invite`, { token: online.hostToken, why })).invite);
  }

  /**
   * @param {number} seat
   * @param {string} name
   */
  async remove(seat, name) {
    if (!(await confirmed(t("Remove {name}?", { name }), t("They cannot join this game again."), t("Remove")))) return;
    await this.online.change("DELETE", `/seats/${seat}`, { token: this.online.hostToken, why: t("Empties a seat before play starts.") });
  }

  /** @param {number} seat */
  async leave(seat) {
    const { online } = this;
    await online.request("DELETE", `/seats/${seat}`, { why: t("Empties a seat before play starts.") });
    location.hash = "";
    forget(online.save);
  }
}
