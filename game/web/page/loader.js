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

/**
 * The game is stored packed, so it is as small from a static host that compresses nothing.
 * @param {AbortSignal} signal
 * @returns {Promise<WebAssembly.Module>}
 */
async function download(signal) {
  const files = element("loader").dataset;
  const [{ Unpacker }, response] = await Promise.all([
    instantiate("unpacker", fetch(files.unpacker)),
    fetch(files.game, { signal }),
  ]);
  if (!response.ok) throw new Error(`status ${response.status}`);
  const unpacker = new Unpacker();
  const unpacking = new TransformStream({
    /** @param {Uint8Array} chunk @param {TransformStreamDefaultController} output */
    transform(chunk, output) {
      element("progress").value += chunk.length;
      output.enqueue(unpacker.push(chunk));
    },
    /** @param {TransformStreamDefaultController} output */
    flush: (output) => output.enqueue(unpacker.push(new Uint8Array())),
  });
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(unpacking), { headers }));
}

/** @returns {Promise<void>} */
async function load() {
  if (!window.WebAssembly || !window.AbortSignal?.timeout || !CSS.supports("height", "1dvh")) {
    return fail("This browser is too old for the game, or has WebAssembly turned off. Update it, or use another.");
  }
  const downloading = new AbortController();
  const compiling = download(downloading.signal);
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
  await bindings.start().catch(crash);
}

load();
