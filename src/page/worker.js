// The library as WebAssembly. The first message is its module, and each later one a question.

/** @type {Promise<{respond: (question: string) => string}> | undefined} */
let library;

/** @param {WebAssembly.Module} module */
async function load(module) {
  const glue = await import(new URL("sudoku_sat.js", import.meta.url).href);
  glue.initSync({ module });
  return glue;
}

self.onmessage = async ({ data }) => {
  if (!library) {
    library = load(data);
    return;
  }
  try {
    self.postMessage({ answer: (await library).respond(data) });
  } catch (error) {
    self.postMessage({ failure: String(error) });
  }
};

export {};
