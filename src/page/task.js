// Work that shows its progress, can be stopped, and gives way to newer work of its kind.

/** @import {Answers} from "./types.js" */
import { button, element, paragraph } from "./dom.js";
import { ask } from "./engine.js";
import { causeOf } from "./words.js";

/** Quicker work shows no progress, which would only flicker. */
const PATIENCE_MS = 400;

/** @typedef {<Q extends keyof Answers>(doing: string, question: Q, options: object) => Promise<Answers[Q]>} Step */

export class Task {
  #running = new AbortController();
  #status;

  /** @param {HTMLElement} status Where progress and failures are shown. */
  constructor(status) {
    this.#status = status;
  }

  cancel() {
    this.#running.abort();
    this.#status.replaceChildren();
  }

  /**
   * Once the task is cancelled, `step` throws, so nothing after it can show an old answer.
   * @param {(step: Step) => Promise<void>} work
   */
  async run(work) {
    this.cancel();
    const { signal } = (this.#running = new AbortController());
    const [label, started] = [element("span", {}), performance.now()];
    const stop = button("Stop", () => {
      this.cancel();
      const again = button("Try again", () => this.run(work));
      this.#status.replaceChildren(element("span", {}, "Stopped."), again);
      again.focus();
    });
    let doing = "";
    const timer = setInterval(() => {
      label.textContent = `${doing}… ${Math.round((performance.now() - started) / 1000)} s`;
      if (!label.isConnected && !signal.aborted) this.#status.replaceChildren(element("progress", {}), label, stop);
    }, PATIENCE_MS);
    try {
      await work((words, question, options) => {
        doing = words;
        return ask(question, options, signal);
      });
      if (!signal.aborted) this.#status.replaceChildren();
    } catch (error) {
      if (!signal.aborted) this.#status.replaceChildren(paragraph(causeOf(error), "error"));
    } finally {
      clearInterval(timer);
    }
  }
}
