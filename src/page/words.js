// Small pieces of English.

/** Cell names keep their case. @param {string} text */
export const capitalised = (text) => text.replace(/^(?!r\d)./, (first) => first.toUpperCase());

/** @param {string} note */
export const sentence = (note) => capitalised(note).replace(/[^.?]$/, "$&.");

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** A record's notes, without the one that names an option of the tool. @param {string} note */
export const remarks = (note = "") => note.split("; ").filter((part) => part && !part.includes("--as-read")).map(sentence).join(" ");

/** @param {unknown} error */
export const causeOf = (error) => sentence(error instanceof Error ? error.message : String(error));
