// The page's side of a worker of the static site. tools/web/worker.js is the other side.

import { say } from "outflank/shared/language.js";
import { Failure } from "outflank/transport/requests.js";

/** @type {Map<string, Uint8Array>} The large files of the library. They are unpacked once, and each worker gets a copy. */
const unpacked = new Map();

/** A worker that takes one request at a time. */
export class Lane {
  /**
   * @param {WebAssembly.Module} engine
   * @param {{ keepsChanges: boolean, mayBeEnded: boolean }} kind A search can be stopped only by ending its worker.
   */
  constructor(engine, kind) {
    this.engine = engine;
    this.kind = kind;
    /** @type {Worker | null} */
    this.worker = null;
    /** @type {Set<string>} The large files that its worker has. */
    this.files = new Set();
    /** @type {Promise<unknown>} */
    this.queue = Promise.resolve();
  }

  start() {
    if (!this.worker) {
      this.worker = new Worker("worker.js", { type: "module" });
      this.worker.postMessage(this.engine);
      this.files.clear();
    }
    const lacking = [...unpacked].filter(([file]) => !this.files.has(file));
    if (lacking.length) this.worker.postMessage(new Map(lacking));
    for (const [file] of lacking) this.files.add(file);
    return this.worker;
  }

  /** @type {import("outflank/transport/requests.js").Transport["send"]} */
  send = (name, fields, { files = [], signal }) => {
    const answered = this.queue.then(
      () =>
        new Promise((resolve, reject) => {
          if (signal?.aborted) return reject(new Failure(say("that is no longer wanted"), false));
          const worker = this.start();
          const end = () => {
            signal?.removeEventListener("abort", end);
            worker.terminate();
            this.worker = null;
            reject(new Failure(say("the engine has stopped; try again"), false));
          };
          if (this.kind.mayBeEnded) signal?.addEventListener("abort", end);
          worker.onerror = end;
          worker.onmessage = ({ data: view }) => {
            signal?.removeEventListener("abort", end);
            if (view.error) reject(new Failure(view.error, false));
            else resolve(view);
          };
          worker.postMessage({
            name,
            fields: JSON.stringify(fields),
            files: new Blob(files),
            keepsChanges: this.kind.keepsChanges,
          });
        }),
    );
    this.queue = answered.catch(() => {});
    return answered;
  };

  /** @type {(file: string, packed: Promise<Blob>) => Promise<void>} */
  unpack = async (file, packed) => {
    const { bytes } = await this.send("unpack", { file }, { files: [await packed] });
    this.files.add(file);
    unpacked.set(file, bytes);
  };

  /**
   * Holds back the requests that come from now on, until `event` has come about or failed.
   * @param {Promise<unknown>} event
   */
  waitFor(event) {
    this.queue = Promise.allSettled([this.queue, event]);
  }
}
