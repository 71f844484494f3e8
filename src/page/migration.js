// Version 1 kept a game under its puzzle's fields, without the credits.

/** @import {Marks} from "./types.js" */
import { inked } from "./ink.js";
import { add, ifAllowed, isAllSaved, remove } from "./storage.js";

const PREFIX = "sudoku-sat:";
/** The fields that its keys lacked, or that are now written otherwise. */
const EXTRAS = ["title", "author", "ruleset", "ignored", "as-read", "solution", "drawings", "meanings"];

/** What two addresses share if version 1 took them for one puzzle. @param {string} address */
export const oldKey = (address) => String(new URLSearchParams([...new URLSearchParams(address)].filter(([name]) => !EXTRAS.includes(name))));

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
