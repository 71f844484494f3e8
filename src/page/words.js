// Small pieces of English.

/** Cell names keep their case. @param {string} text */
export const capitalised = (text) => text.replace(/^(?!r\d)./, (first) => first.toUpperCase());

/** @param {string} note */
export const sentence = (note) => capitalised(note).replace(/[^.?]$/, "$&.");

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {unknown} error */
export const causeOf = (error) => sentence(error instanceof Error ? error.message : String(error));
