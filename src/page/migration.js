// Version 1 kept a game under its puzzle's fields, without the credits.

/** @import {Marks} from "./types.js" */
import { inked } from "./ink.js";
import { add, ifAllowed, isAllSaved, remove } from "./storage.js";

const PREFIX = "sudoku-sat:";
/** The fields that its keys lacked. */
const EXTRAS = ["title", "author", "ruleset", "as-read", "solution", "drawings", "meanings"];

/** @param {string} address @param {string[]} names */
const without = (address, names) => String(new URLSearchParams([...new URLSearchParams(address)].filter(([name]) => !names.includes(name))));

/** What two addresses share if version 1 took them for one puzzle. @param {string} address */
export const oldKey = (address) => without(address, EXTRAS);

/** Whether they have clues, and differ only in what was not read. A link now reads further than it did. @param {string} old @param {string} address */
export function isLikely(old, address) {
  const [one, other] = [old, address].map((own) => without(own, [...EXTRAS, "ignored"]));
  return one === other && !/^puzzle=\.*$/.test(one);
}

export function migrate() {
  for (const key of (ifAllowed(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX))) {
    ifAllowed(() => {
      /** @type {{digits: Marks, marks: Marks}} */
      const { digits, marks } = JSON.parse(localStorage.getItem(key) ?? "");
      const puzzle = { address: key.slice(PREFIX.length), title: "An earlier game", isOld: true };
      const id = add(puzzle, { ...inked("digit", digits), ...inked("centre", marks) });
      if (isAllSaved()) localStorage.removeItem(key);
      else remove(id);
    });
  }
}
