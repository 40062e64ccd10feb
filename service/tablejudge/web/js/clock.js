// The time that is left to the seat to act.

/** @import { Summary } from "./shapes.js" */
import { reconnect } from "./connection.js";
import { fill, h } from "./dom.js";
import { t } from "./i18n.js";

const URGENT = 10; // seconds
const OVERDUE = 3; // seconds past a deadline, by when the service should have said what came of it

/**
 * As 4:05, or 1:04:05.
 * @param {number} seconds
 */
export function clockTime(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  const [hours, ...rest] = [whole / 3600, (whole / 60) % 60, whole % 60].map(Math.floor);
  return (hours ? [hours, ...rest] : rest).map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}

export class Clock {
  element = h("p", { class: "clock", role: "timer", hidden: true });
  /** @type {Summary | null} */
  session = null;
  name = "";
  ahead = 0; // seconds that the server's clock is ahead of this device's
  hasReconnected = false;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const ticking = setInterval(() => this.tick(), 500);
    signal.addEventListener("abort", () => clearInterval(ticking));
  }

  /** @param {number} now The server's time, in an answer that has just arrived. */
  synchronise(now) {
    this.ahead = now - Date.now() / 1000;
  }

  /**
   * @param {Summary | null} session
   * @param {string} name Of the seat to act.
   */
  show(session, name) {
    Object.assign(this, { session, name, hasReconnected: false });
    this.tick();
  }

  tick() {
    const { deadline, paused, to_act: toAct, you } = this.session ?? {};
    const left = deadline ? deadline - this.ahead - Date.now() / 1000 : Infinity;
    this.element.hidden = !deadline && !paused;
    this.element.classList.toggle("urgent", toAct === you && left < URGENT);
    if (paused) fill(this.element, h("b", {}, t("Paused")));
    else if (deadline) fill(this.element, h("span", {}, toAct === you ? t("Your time") : this.name), " ", h("b", {}, clockTime(left)));
    if (left < -OVERDUE && !this.hasReconnected) {
      this.hasReconnected = true;
      reconnect();
    }
  }
}
