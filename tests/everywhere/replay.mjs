// Runs the WebAssembly build like the others: `node replay.mjs PROGRAM.wasm replay FILE`.
import { readFileSync } from "node:fs";

const [program, , file] = process.argv.slice(2);
const { exports } = (await WebAssembly.instantiate(readFileSync(program))).instance;

/** @type {(lengthBytes: number) => Uint8Array} */
const buffer = (lengthBytes) => {
    // First, because it can grow the memory, which detaches every view of it.
    const start = exports.buffer(lengthBytes);
    return new Uint8Array(exports.memory.buffer, start, lengthBytes);
};

const recordings = readFileSync(file);
buffer(recordings.length).set(recordings);
process.stdout.write(buffer(exports.replay()));
