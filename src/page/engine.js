// Puts questions to the library, on the server or in a worker.

/** @import {Answers, Fault} from "./types.js" */
import { askWorker } from "./workers.js";

const usesWorkers = document.querySelector("meta[name=engine]")?.getAttribute("content") === "worker";

/** Why the library could not read or answer something. */
export class Refusal extends Error {
  /** @param {Fault} record */
  constructor(record) {
    super(record.error);
    this.record = record;
  }
}

/**
 * Once `signal` is aborted the work stops, and this throws in place of answering.
 * @template {keyof Answers} Q
 * @param {Q} question
 * @param {object} [options]
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answers[Q]>}
 */
export async function ask(question, options, signal) {
  const answer = await (usesWorkers ? askWorker : askServer)(JSON.stringify({ question, ...options }), signal);
  signal?.throwIfAborted();
  const record = JSON.parse(answer);
  if (record.error) throw new Refusal(record);
  return record;
}

/** @param {string} body @param {AbortSignal} [signal] */
async function askServer(body, signal) {
  const response = await fetch("ask", { method: "POST", body, signal }).catch(() => {
    throw new Error("there is no answer from the server: is sudoku-sat serve still running?");
  });
  if (response.status === 413) throw new Error("this is too large for the workbench, but the command line can read it");
  return response.text();
}
