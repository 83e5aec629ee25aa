// Puts the static site together: node assemble.mjs BUILD_FOLDER SITE_FOLDER FILE_TO_COPY...

import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

const [build, site, ...copied] = process.argv.slice(2);
const engine = await (await import(pathToFileURL(`${build}/engine.mjs`).href)).default();

/**
 * Drops the indentation and the lines that are only comments. Emscripten would do that only together with running Binaryen.
 * @param {string} script
 */
const withoutComments = (script) => script.replace(/^\s*(\/\/.*\n|\/\*((?!\*\/)[^])*\*\/\n)?/gm, "");

/** @type {Record<string, Buffer>} */
const files = {
  ...Object.fromEntries(copied.map((name) => [basename(name), readFileSync(name)])),
  // Some hosts do not know .mjs for a script, and few would pack the module themselves.
  "engine.js": Buffer.from(withoutComments(readFileSync(`${build}/engine.mjs`, "utf8"))),
  "engine.bin": gzipSync(readFileSync(`${build}/engine.wasm`), { level: 9 }),
  "index.html": Buffer.from(engine.page()),
};
// A browser fetches the site anew when the service worker's text has changed.
const version = createHash("sha256")
  .update(Buffer.concat(Object.values(files)))
  .digest("hex")
  .slice(0, 16);
files["offline.js"] = Buffer.from(files["offline.js"].toString().replace("@VERSION@", version));

rmSync(site, { recursive: true, force: true });
mkdirSync(site);
for (const [name, bytes] of Object.entries(files)) writeFileSync(`${site}/${name}`, bytes);
