// The shapes of what the library sends. A digit counts from 1, whatever its symbol.

/** @typedef {string} Cell A name such as "r1c2". */
/** @typedef {Record<Cell, number[]>} Marks */
/** @typedef {"play" | "set"} Mode */
/** @typedef {"digit" | "corner" | "centre" | "colour"} Way What a key of the keypad writes. */
/** @typedef {Way | "shade" | "pair" | "settled"} Layer The last holds what hints have found of other hidden cells. */
/** @typedef {{kind: string, lists: Cell[][], numbers: string, replaced?: string}} Draft A clue that is half drawn. */
/** @typedef {Record<string, number[]>} Ink By a layer and its cells. An empty list rubs out. A setter's is "painting", and "cleared" says what a digit took from the marks. */

/**
 * @typedef {object} Kept One of my puzzles, as it is stored.
 * @property {string} address
 * @property {string} title
 * @property {string} [kinds]
 * @property {string} [text]
 * @property {string} [read] The last text that could be read, if that is another.
 * @property {boolean} [isOwn] Whether it has been set or edited here.
 * @property {boolean} [isOld] Whether it comes from version 1, which kept no credits.
 */
/** @typedef {{at: number, mode: Mode, isSolved?: boolean}} Visit */
/** @typedef {{error: string, line?: number, column?: number, puzzles?: number, hasMore?: boolean}} Fault */

/**
 * @typedef {object} Clue A rule, a cage or any other constraint.
 * @property {string} name What answers call it.
 * @property {string} kind
 * @property {string} words
 * @property {string} line As a file has it.
 * @property {Cell[]} cells
 * @property {string} numbers
 * @property {string} face Its name, sentence and mark, as they end its line.
 * @property {Cell[][] | null} lists Null if it cannot be drawn.
 */

/**
 * @typedef {object} Family Drawings that look alike.
 * @property {string} name
 * @property {number} count
 * @property {Cell[]} cells
 * @property {string} meaning A constraint's line without its cells. It is empty if they were not read.
 * @property {boolean} isOpen Whether no person has settled it.
 * @property {string[]} kinds Those whose form it has.
 */

/**
 * @typedef {object} View A puzzle.
 * @property {Record<string, string>} fields As JSON, they read back as the puzzle.
 * @property {string} text
 * @property {string} svg
 * @property {string[]} symbols
 * @property {number} lowest The value of the first digit.
 * @property {number} rows
 * @property {number} columns
 * @property {Cell[]} cells Row by row, without the gaps.
 * @property {[Cell, Cell][]} grids The first and the last place of each.
 * @property {Marks} givens
 * @property {number[]} regions
 * @property {Clue[]} clues
 * @property {Family[]} families
 * @property {string[]} rules
 * @property {string[]} notes
 * @property {boolean} hasUnreadRules
 * @property {Cell[][]} distinct Sets of cells that have to differ.
 * @property {Record<string, number[]>} hidden The least and the most that each hidden cell can hold.
 * @property {boolean} hasShading
 * @property {boolean} hasUnknownRegions
 * @property {Fault[]} [faults] The lines of its text that were left out.
 */

/** @typedef {View & {puzzles: number, hasMore: boolean, saved?: {digits: Marks, marks: Marks}, lostGame?: string}} Opened With how many the input held, and its game. */

/**
 * @typedef {object} Edit
 * @property {Marks} [give]
 * @property {string[]} [constraints] All of them.
 * @property {number[]} [regions]
 * @property {string} [title]
 * @property {string} [author]
 * @property {string} [ruleset]
 * @property {boolean} [as_read]
 * @property {string} [meaning] A family's name, a colon, and what it means.
 */

/**
 * @typedef {object} Kind A kind of constraint, and how it is drawn.
 * @property {string} name
 * @property {string} noun
 * @property {string} rule
 * @property {boolean} common
 * @property {"none" | "cell" | "pair" | "area" | "line" | "side" | "diagonal"} stroke
 * @property {"one" | "any" | "several" | "led"} lists
 * @property {string} asks What is typed beside its cells, if anything.
 * @property {boolean} optional
 * @property {string | null} example Set if what is typed is text.
 */

/** @typedef {Pick<Kind, "name" | "noun" | "rule" | "asks" | "example">} Meaning */

/**
 * @typedef {object} Catalogue
 * @property {Kind[]} kinds
 * @property {Meaning[]} customs Further rules that drawings can be given.
 * @property {{words: string, options: Record<string, string>, cells: number, hasBoxes: boolean}[]} boards
 * @property {string[]} levels
 * @property {{name: string, words: string}[]} inventions
 * @property {string[]} encodings
 * @property {string[]} formats
 * @property {string[]} solvedFormats
 * @property {{name: string, text: string}[]} gallery
 */

/** @typedef {{status: string, as_read?: string, note?: string}} Verdict */
/** @typedef {{conflicts?: number, calls: number, seconds: number}} Stats */
/** @typedef {{text: string, places: string[], removes: string[], settles?: string[]}} Step */
/** @typedef {"fact" | "removed" | "placed"} Role */
/** @typedef {{title: string, rules: string[], look: Cell[], marks: Marks, roles: [Cell, number, Role][]}} Scene */
/** @typedef {Verdict & {wrong?: string[], doubts: Cell[], skipsCorners: boolean, steps: Step[], scenes: Scene[], svg?: string}} Lesson */
/**
 * @typedef {"conflict" | "suspects" | "remove" | "fixes" | "add" | "redundant" | "redundant_constraints"} Listed
 * @typedef {Verdict & Partial<Record<Listed, string[]>> & {complete: boolean}} Explanation
 */

/**
 * @typedef {object} Answers By question.
 * @property {Catalogue} catalogue
 * @property {View} view
 * @property {Opened} open
 * @property {{svg?: string, marks?: Marks, complete: boolean}} candidates
 * @property {Lesson} judge
 * @property {Lesson} lesson
 * @property {Verdict & {dimacs?: string, proof?: string}} prove
 * @property {{text: string, notes: string[]}} write
 * @property {{text: string}} game
 * @property {Verdict & {stats?: Stats}} check
 * @property {Verdict & Record<"count" | "estimate" | "low" | "high", number> & {exact: boolean}} count
 * @property {Explanation} explain
 * @property {Verdict & {level: string, score: number, techniques: string[]}} grade
 * @property {Verdict} generate
 * @property {{dimacs: string}} encode
 */

/**
 * @typedef {object} Tool What the pointer and the keys do on the board.
 * @property {string} advice
 * @property {"area" | "line"} [gathers] If set, a tap adds to the chosen cells in place of replacing them.
 * @property {boolean} [isDrawing] Whether it needs a drag even on a zoomed board, as one that gathers does.
 * @property {"nibs" | "draft"} [pad] What stands in place of the keypad.
 * @property {(digit: number, held?: Way) => void} [enter] Keys such as Shift may say what to write.
 * @property {(x: number, y: number) => {move: (x: number, y: number) => void, end: () => unknown}} [stroke] Takes the pointer, in cells from the top left.
 * @property {(step: number[]) => void} [reach] Takes Shift with an arrow.
 * @property {() => boolean} [undo] Takes back work that the puzzle does not have yet, and says whether there was any.
 * @property {() => void} erase
 * @property {(wasDrag: boolean) => void} [picked] Called when the chosen cells have changed.
 * @property {(key: string) => void} [typed] Gets the keys that mean nothing else.
 * @property {() => boolean} [redraws] Whether a drag starts afresh, where it would add to the chosen cells.
 * @property {() => void} [touched] Called before a tap or a drag chooses any cell.
 * @property {() => void} [follow] Called when the puzzle or its ink has changed.
 * @property {() => void} [leave]
 */

export {};
