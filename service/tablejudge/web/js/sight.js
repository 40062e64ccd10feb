// What the person at the screen may see, when the whole state is in this browser.
//
// A seat's secrets show only while its player has the screen. A lone player always has it. On a
// shared screen a player has it from taking it until another seat is to act. The state holds every
// secret, so it stays hidden until the game is over. In a session the service decides all this.

/** @import { GameEvent } from "./shapes.js" */

const HIDDEN = "••••••";

export class Sight {
  isOver = false;
  hasCompared = false;

  /**
   * @param {number[]} people The seats that people play at this screen.
   * @param {boolean} isSeeded Without a seed the cards are real ones, and the screen has none to hide.
   * @param {boolean} hasSecrets Whether views are known to differ. `compare` finds out the rest.
   */
  constructor(people, isSeeded, hasSecrets) {
    this.people = people;
    this.isSeeded = isSeeded;
    this.hasSecrets = isSeeded && hasSecrets;
    this.isShared = people.length > 1;
    /** @type {number | null} Who has the screen. */
    this.viewer = people.length === 1 ? people[0] : null;
  }

  /** Whether the record, or anything else that holds the state, may leave the page. */
  get mayExport() {
    return this.isOver || !this.hasSecrets;
  }

  /**
   * @param {number | null} toAct
   * @returns {boolean} Whether a player has just lost the screen.
   */
  turnTo(toAct) {
    this.isOver = toAct === null;
    const isLost = this.isShared && this.viewer !== null && this.viewer !== toAct;
    if (isLost) this.viewer = null;
    return isLost;
  }

  /**
   * The seat whose own view may be wanted now.
   * @param {number | null} toAct
   */
  nextViewer(toAct) {
    if (!this.isSeeded) return null;
    return this.viewer ?? (toAct !== null && this.people.includes(toAct) ? toAct : null);
  }

  /**
   * @param {number} seat
   * @param {object} ownView
   * @param {{ view: object, events: GameEvent[] }} step An answer that was asked for no viewer.
   * @returns {boolean} Whether the seat knows something that the others do not.
   */
  compare(seat, ownView, step) {
    const knowsMore = contentOf(ownView) !== contentOf(step.view) || step.events.some((event) => event.private_to === seat);
    this.hasCompared = true;
    this.hasSecrets ||= knowsMore || step.events.some(isPrivate);
    return knowsMore;
  }

  /** @param {GameEvent[]} events */
  visible(events) {
    return events.filter((event) => this.isOver || !isPrivate(event) || event.private_to === this.viewer);
  }

  /**
   * A request's body or its answer, as the API panel may show it.
   * @param {Record<string, any>} json
   */
  censored(json) {
    if (this.isOver || !this.isSeeded) return json;
    const mayTell = this.hasSecrets || !this.hasCompared || (json.events instanceof Array && json.events.some(isPrivate));
    const hidesOffers = mayTell && json.to_act !== this.viewer;
    const hidesAction = this.hasSecrets && this.isShared && json.action?.seat !== this.viewer;
    const hidden = ["state", "seed", "setup", "moves", ...(hidesOffers ? ["legal"] : []), ...(hidesAction ? ["action"] : [])];
    const shown = masked(json, hidden);
    return json.events instanceof Array ? { ...shown, events: this.visible(json.events) } : shown;
  }
}

/**
 * A view may say whose it is, which is no secret.
 * @param {object} view
 */
const contentOf = (view) => JSON.stringify({ ...view, viewer: undefined });

/** @param {GameEvent} event */
export const isPrivate = (event) => event.private_to != null;

/**
 * @param {Record<string, any>} json
 * @param {string[]} fields
 */
export const masked = (json, fields) =>
  Object.fromEntries(Object.entries(json).map(([field, value]) => [field, fields.includes(field) ? HIDDEN : value]));
