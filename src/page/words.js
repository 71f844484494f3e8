// Small pieces of English.

/** Cell names keep their case. @param {string} text */
export const capitalised = (text) => text.replace(/^(?!r\d)./, (first) => first.toUpperCase());

/** @param {string} note */
export const sentence = (note) => capitalised(withoutOptions(note)).replace(/[^.?]$/, "$&.");

/** The library speaks of the tool's options, for which the page has sections, a menu, or nothing. @param {string} text */
const withoutOptions = (text) =>
  text
    .replace(/with --board, or under/g, "under")
    .replace(/ --(board|box|symbols|rules)\b/g, " [$1]")
    .replace(/ --format /g, " the format ")
    .replace(/(^|; |\n *hint: )[^;\n]*? --[a-z][^;\n]*/g, "");

/** @param {number} seconds */
export function clock(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ number) => String(number).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A record's notes as sentences. @param {string} note */
export const remarks = (note = "") => note.split("; ").map(sentence).filter(Boolean).join(" ");

/** @param {unknown} error */
export const causeOf = (error) => sentence(error instanceof Error ? error.message : String(error));
