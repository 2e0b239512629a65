/** Which keys give which answer. They go by position, so that no layout or lock key changes them. Pure. */

/**
 * @typedef {object} Response
 * @property {string} name
 * @property {string[]} keys As in `KeyboardEvent.code`.
 * @property {Node | string} [face] Gives it a pad under the stimulus. Any element with `data-response` answers too.
 * @property {boolean} [wholeTap] Where speed does not matter: it counts only once the finger lifts, so a swipe does not.
 */

export const PRESS_KEYS = ["Space", "Enter", "NumpadEnter"];
export const LEFT_KEYS = ["ArrowLeft", "Numpad4", "KeyF"];
export const RIGHT_KEYS = ["ArrowRight", "Numpad6", "KeyJ"];

/** @param {number} digit */
export const digitKeys = (digit) => [`Digit${digit}`, `Numpad${digit}`];
