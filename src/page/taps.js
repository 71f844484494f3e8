// Drops the second tap of a double one, where the first has put something else under the finger.

const DOUBLE_MS = 600;
const DOUBLE_PIXELS = 24;

/** The dialog that a tap is in, or the button if it is one that goes when it is pressed. @param {Event} event */
const surfaceOf = ({ target }) => (target instanceof Element ? target.closest("dialog, .once *") : null);

/** @type {{event: PointerEvent, surface: Element | null} | undefined} */
let first;
let isDropping = false;

/** @param {MouseEvent} event */
function drop(event) {
  const isByKey = event.type === "click" && event.detail === 0;
  if (!isDropping || isByKey) return;
  event.preventDefault();
  event.stopPropagation();
}

/** @param {PointerEvent} event */
function press(event) {
  const { timeStamp = -Infinity, clientX = 0, clientY = 0 } = first?.event ?? {};
  const isDouble = event.timeStamp - timeStamp < DOUBLE_MS && Math.hypot(event.clientX - clientX, event.clientY - clientY) < DOUBLE_PIXELS;
  isDropping = isDouble && surfaceOf(event) !== first?.surface;
  first = isDropping ? undefined : { event, surface: surfaceOf(event) };
  drop(event);
}

document.addEventListener("pointerdown", press, { capture: true });
document.addEventListener("click", drop, { capture: true });
