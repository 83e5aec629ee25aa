// Runs the live board off the page's thread. The first message has the compiled module. Each later one is a request, or has
// large files that another worker has unpacked.
//
// The library works on files in memory, which this copies from and to the browser's database. A request that may change them
// holds a lock meanwhile, which all tabs share, and is answered only once they are stored.

// @ts-expect-error The build makes this file.
import createEngine from "./engine.js";

/** @typedef {{ name: string, fields: string, files: Blob, keepsChanges: boolean }} BoardRequest */

const KEPT_FILES = ["collection.db", "progress"];
/** Copies of the site in other folders of the same host keep their own games. */
const STORE = `outflank ${new URL(".", import.meta.url).pathname}`;

/** @type {Promise<any>} */
let engine;
/** @type {Map<string, Uint8Array>} The large files, until the library takes them. */
const unpacked = new Map();
/** @type {Promise<IDBDatabase>} */
const database = new Promise((resolve, reject) => {
  const opening = indexedDB.open(STORE, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  opening.onsuccess = () => resolve(opening.result);
  opening.onerror = () => reject(opening.error);
});
/** @type {string | null | undefined} Which stored state the files in memory have; null if they have none. */
let version = null;

/**
 * Gives the results of the requests that `use` makes, once all of them are on the disk.
 * @param {IDBTransactionMode} mode
 * @param {(files: IDBObjectStore) => IDBRequest[]} use
 */
async function transact(mode, use) {
  const transaction = (await database).transaction("files", mode, { durability: "strict" });
  const requests = use(transaction.objectStore("files"));
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  return requests.map(({ result }) => result);
}

/** @type {(FS: any, name: string) => Uint8Array | undefined} */
const contentOf = (FS, name) => (FS.analyzePath(`/kept/${name}`).exists ? FS.readFile(`/kept/${name}`) : undefined);
/** @type {(one?: Uint8Array, other?: Uint8Array) => boolean} */
const isSame = (one, other) => (one && other ? indexedDB.cmp(one, other) === 0 : one === other);
/** @type {(Uint8Array | undefined)[]} The files as they are stored. */
let stored = [];

/** @param {any} FS */
async function load(FS) {
  if ((await transact("readonly", (files) => [files.get("version")]))[0] === version) return;
  [version, ...stored] = await transact("readonly", (files) => ["version", ...KEPT_FILES].map((name) => files.get(name)));
  FS.mkdirTree("/kept");
  KEPT_FILES.forEach((name, index) => {
    if (stored[index]) FS.writeFile(`/kept/${name}`, stored[index]);
    else if (contentOf(FS, name)) FS.unlink(`/kept/${name}`);
  });
}

/** @param {any} FS */
async function store(FS) {
  const contents = KEPT_FILES.map((name) => contentOf(FS, name));
  const changed = [...KEPT_FILES.keys()].filter((index) => !isSame(contents[index], stored[index]));
  if (changed.length === 0) return;
  const next = crypto.randomUUID();
  version = null; // If storing fails, the next request starts from what is stored.
  await transact("readwrite", (files) => [
    files.put(next, "version"),
    ...changed.map((index) => files.put(contents[index], KEPT_FILES[index])),
  ]);
  [version, stored] = [next, contents];
}

/**
 * Gives the library one of its large files, or null if that cannot be had. It asks from within a search, which cannot wait
 * for a promise, so a file that the page has not sent is downloaded on the spot.
 * @param {string} name
 * @param {(name: string, packed: Uint8Array) => Uint8Array} unpack
 */
function takeUnpacked(name, unpack) {
  const bytes = unpacked.get(name);
  if (unpacked.delete(name)) return bytes;
  const request = new XMLHttpRequest();
  request.open("GET", `${name}.bin`, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
    return request.status === 200 ? unpack(name, new Uint8Array(request.response)) : null;
  } catch {
    return null;
  }
}

/** @param {BoardRequest} request */
async function answer({ name, fields, files, keepsChanges }) {
  const { FS, answer: askBoard, unpack } = await engine;
  const bytes = new Uint8Array(await files.arrayBuffer());
  if (name === "unpack") {
    const { file } = JSON.parse(fields);
    return { bytes: unpacked.set(file, unpack(file, bytes)).get(file) };
  }
  const run = async () => {
    await load(FS);
    if (name === "kept_files") return Object.fromEntries(KEPT_FILES.map((file) => [file, contentOf(FS, file)]));
    const view = JSON.parse(askBoard(name, fields, bytes));
    if (keepsChanges) await store(FS);
    return view;
  };
  return keepsChanges ? navigator.locks.request(STORE, run) : run();
}

self.onmessage = async (/** @type {MessageEvent<WebAssembly.Module | typeof unpacked | BoardRequest>} */ { data }) => {
  if (data instanceof WebAssembly.Module) {
    /** @type {(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => void} */
    const instantiateWasm = (imports, done) => done(new WebAssembly.Instance(data, imports));
    /** @type {any} Emscripten adds the library's functions to it. */
    const module = { instantiateWasm, takeUnpacked: (/** @type {string} */ name) => takeUnpacked(name, module.unpack) };
    engine = createEngine(module);
  } else if (data instanceof Map) {
    for (const [name, bytes] of data) unpacked.set(name, bytes);
  } else {
    postMessage(
      await answer(/** @type {BoardRequest} */ (data)).catch((error) => ({
        error: `the browser could not do or store that (${error})`,
      })),
    );
  }
};
