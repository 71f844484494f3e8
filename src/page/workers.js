// Runs each question in a worker of its own, so that a long one holds up no other.

/** An abandoned question may end by itself in this time, which is cheaper than a new worker. */
const GRACE_MS = 150;
const MOST_IDLE = 4;

/** @type {Worker[]} */
const idle = [];
/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

/** @param {WebAssembly.Module} module */
function start(module) {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage(module);
  return worker;
}

/** @param {string} question @param {AbortSignal} [signal] @returns {Promise<string>} */
export async function askWorker(question, signal) {
  // Not every static host names the type that streaming needs.
  compiled ??= fetch(new URL("sudoku_sat_bg.wasm", import.meta.url))
    .then((response) => response.arrayBuffer())
    .then((bytes) => WebAssembly.compile(bytes));
  const module = await compiled;
  signal?.throwIfAborted();
  const worker = idle.pop() ?? start(module);
  if (idle.length === 0) idle.push(start(module));

  return new Promise((resolve, reject) => {
    let timer = 0;
    /** @param {boolean} isReusable */
    const finish = (isReusable) => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abandon);
      if (isReusable && idle.length < MOST_IDLE) idle.push(worker);
      else worker.terminate();
    };
    const abandon = () => {
      reject(signal?.reason);
      timer = setTimeout(() => finish(false), GRACE_MS);
    };
    signal?.addEventListener("abort", abandon);
    worker.onmessage = ({ data }) => {
      finish(data.answer !== undefined);
      if (data.answer !== undefined) resolve(data.answer);
      else reject(new Error(`the engine failed, perhaps for lack of memory: ${data.failure}`));
    };
    worker.onerror = () => {
      finish(false);
      reject(new Error("the engine could not be started"));
    };
    worker.postMessage(question);
  });
}
