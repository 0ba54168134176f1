// Fetches the game with a progress bar, and says what to do if it cannot run.

/** @param {string} id @returns {HTMLElement} */
const element = (id) => document.getElementById(id);

/** Puts a sentence in place of the game. @param {string} message @param {unknown} [detail] @returns {void} */
function fail(message, detail = "") {
  element("message").textContent = message;
  // A panic has said more than the trap that follows it.
  element("detail").textContent ||= String(detail);
  element("progress").hidden = true;
  element("curtain").hidden = false;
}

/** @param {string} name @param {Promise<Response | WebAssembly.Module>} module @returns {Promise<any>} Its exports. */
async function instantiate(name, module) {
  const [bindings, module_or_path] = await Promise.all([import(element(`${name}-bindings`).href), module]);
  await bindings.default({ module_or_path });
  return bindings;
}

/** @type {Promise<any> | undefined} */
let unpackerExports;

/**
 * Large files are stored packed, so they are as small from a static host that compresses nothing.
 * @param {string} file
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} [count]
 * @returns {Promise<ReadableStream<Uint8Array>>}
 */
async function download(file, signal, count) {
  unpackerExports ??= instantiate("unpacker", fetch(element("loader").dataset.unpacker));
  const [{ Unpacker }, response] = await Promise.all([unpackerExports, fetch(file, { signal })]);
  if (!response.ok) throw new Error(`status ${response.status}`);
  const unpacker = new Unpacker();
  const unpacking = new TransformStream({
    /** @param {Uint8Array} chunk @param {TransformStreamDefaultController} output */
    transform(chunk, output) {
      count?.(chunk.length);
      output.enqueue(unpacker.push(chunk));
    },
    /** @param {TransformStreamDefaultController} output */
    flush(output) {
      output.enqueue(unpacker.push(new Uint8Array()));
      unpacker.free();
    },
  });
  return response.body.pipeThrough(unpacking);
}

/** @param {AbortSignal} signal @returns {Promise<WebAssembly.Module>} */
async function compile(signal) {
  const game = await download(element("loader").dataset.game, signal, (bytes) => (element("progress").value += bytes));
  return WebAssembly.compileStreaming(new Response(game, { headers: { "content-type": "application/wasm" } }));
}

// As `bundle/src/letters.rs` writes them.
const LETTERS_A_BLOCK = 1024;
const NUMBERS_A_LETTER = 17;
const LETTERS_TIMEOUT_MS = 30000;
const LETTERS_RETRY_MS = 5000;
// The address changes on the way into a room and out of it.
const letters = new URL(element("loader").dataset.letters, document.baseURI).href;
/** By number. One that is on its way is null. @type {Map<number, Uint16Array | null>} */
const blocks = new Map();

/** A letter of Unifont, once its block has come. @param {number} code @returns {Uint16Array | undefined} */
function letter(code) {
  const number = Math.floor(code / LETTERS_A_BLOCK);
  if (!blocks.has(number)) {
    blocks.set(number, null);
    download(`${letters}-${number}.lz`, AbortSignal.timeout(LETTERS_TIMEOUT_MS))
      .then((block) => new Response(block).arrayBuffer())
      .then((block) => blocks.set(number, new Uint16Array(block)))
      .catch(() => setTimeout(() => blocks.delete(number), LETTERS_RETRY_MS));
  }
  const start = (code % LETTERS_A_BLOCK) * NUMBERS_A_LETTER;
  return blocks.get(number)?.subarray(start, start + NUMBERS_A_LETTER);
}

/** @returns {Promise<void>} */
async function load() {
  if (!window.WebAssembly || !window.AbortSignal?.timeout || !CSS.supports("height", "1dvh")) {
    return fail("This browser is too old for the game, or has WebAssembly turned off. Update it, or use another.");
  }
  const downloading = new AbortController();
  const compiling = compile(downloading.signal);
  // Or the browser would never give it back. One that has only just been started can lose it while the game loads.
  element("game").addEventListener("webglcontextlost", (event) => event.preventDefault());
  if (!element("game").getContext("webgl2", { alpha: false, antialias: false, depth: false })) {
    compiling.catch(() => {});
    downloading.abort();
    return fail(
      "The game needs WebGL2, which this browser does not offer. Turn on hardware acceleration in its settings, " +
        "or open this link in another browser or on another device.",
    );
  }
  let bindings;
  try {
    bindings = await instantiate("game", compiling);
  } catch (error) {
    return fail("The game could not be loaded. Check your connection and that your friend is still hosting, then reload.", error);
  }
  /** @param {unknown} cause @returns {void} */
  const crash = (cause) => fail("The game has crashed. Reload the page to get back into your match.", cause);
  // An exception that has passed through the game leaves it in the middle of a frame. An extension's does not.
  addEventListener("error", ({ error, filename }) => {
    if (error instanceof WebAssembly.RuntimeError || /^wasm:|\/page\//.test(filename)) crash(error);
  });
  bindings.take_letters_from(letter);
  await bindings.start().catch(crash);
}

load();
