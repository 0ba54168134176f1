// The worker that mixes the sound. Its first message sets it up, and each later one asks for a stretch of samples.

/** @param {MessageEvent<[string, WebAssembly.Module, number]>} event @returns {Promise<void>} */
onmessage = async ({ data: [bindingsUrl, module, sampleRate] }) => {
  const bindings = await import(bindingsUrl);
  await bindings.default({ module_or_path: module });
  const synthesiser = new bindings.Synthesiser(sampleRate);
  /** @param {MessageEvent<[string, number, number]>} event @returns {void} */
  onmessage = ({ data: [soundscape, length, startSeconds] }) => {
    const samples = synthesiser.mix(soundscape, length);
    if (length > 0) postMessage([samples, startSeconds], [samples.buffer]);
  };
  postMessage(null);
};
