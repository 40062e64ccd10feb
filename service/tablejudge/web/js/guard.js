// Keeps a press that was meant for the last question from answering the next one.

const READING_TIME = 350; // milliseconds before anyone can have read what has just appeared
const DOUBLE_PRESS = 500; // the usual limit of a double click

/** @type {WeakMap<Element, number>} */
const timers = new WeakMap();
let lastPress = -Infinity;

/**
 * Call this when elements ask something new. They ignore presses for a moment, but take typing.
 * @param {...Element} elements
 */
export function guard(...elements) {
  const milliseconds = Math.max(READING_TIME, lastPress + DOUBLE_PRESS - performance.now());
  for (const element of elements) {
    clearTimeout(timers.get(element));
    element.setAttribute("data-guarded", "");
    timers.set(element, window.setTimeout(() => element.removeAttribute("data-guarded"), milliseconds));
  }
}

/** @param {Event} event */
function onPress(event) {
  const isHeldDown = event instanceof KeyboardEvent && event.repeat;
  if (isHeldDown || (event.target instanceof Element && event.target.closest("[data-guarded]"))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    lastPress = performance.now();
  }
}

addEventListener("click", onPress, { capture: true });
addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.matches(":read-write");
  if (event.key === "Enter" || (event.key === " " && !isTyping)) onPress(event);
}, { capture: true });
