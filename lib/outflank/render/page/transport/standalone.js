// The live board with no server: the same library answers its requests, as WebAssembly in workers. tools/web has those.

import { startLive } from "outflank/live/live.js";
import { action, html, main, put } from "outflank/shared/dom.js";
import { say } from "outflank/shared/language.js";
import { SPACE } from "outflank/shared/words.js";
import { Lane } from "outflank/transport/lane.js";
import { ask, offerFile } from "outflank/transport/requests.js";

/** @param {string} file */
async function fetched(file) {
  const response = await fetch(file);
  if (!response.ok) throw new Error(say("its download ended with the status {status}", { status: response.status }));
  return response;
}

async function loadEngine() {
  const code = (await fetched("engine.bin")).body?.pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compileStreaming(new Response(code, { headers: { "Content-Type": "application/wasm" } }));
}

function whereKept() {
  /** @type {(label: string, file: string) => HTMLElement} */
  const saving = (label, file) =>
    action(label, `save-${file}`, async () => {
      const bytes = (await ask("kept_files", {}))?.[file];
      if (bytes) offerFile(bytes, file);
    });
  return [
    say(
      "Your games and your progress are kept in this browser alone, and go if you clear its data. Save a copy from time to time.",
    ),
    SPACE,
    say("To bring a copy back, or one from Outflank on your computer, drop it on this page."),
    html(
      "span",
      { class: "fields" },
      saving(say("Save the collection"), "collection.db"),
      saving(say("Save my progress"), "progress"),
    ),
  ];
}

put(main, html("p", { role: "status" }, say("Loading the engine. It is large, and is needed only once.")));
document.head.append(html("link", { rel: "manifest", href: "manifest.json" }), html("link", { rel: "icon", href: "icon.svg" }));
try {
  if (!isSecureContext) throw new Error(say("the page has to be served by HTTPS"));
  const [network, ...others] = ["network", "book", "human", "anti-header"].map((file) => ({
    file,
    packed: fetched(`${file}.bin`).then((response) => response.blob()),
  }));
  const engine = await loadEngine();
  // Values and grades have workers of their own, which store nothing, so that no move or save has to wait for them.
  const usual = new Lane(engine, { keepsChanges: true, mayBeEnded: false });
  /** @type {Record<string, Lane>} */
  const lanes = {
    values: new Lane(engine, { keepsChanges: false, mayBeEnded: true }),
    analysis: new Lane(engine, { keepsChanges: false, mayBeEnded: true }),
    coach: new Lane(engine, { keepsChanges: true, mayBeEnded: true }),
  };
  for (const lane of [lanes.values, usual]) lane.start();
  const hasNetwork = lanes.values.unpack(network.file, network.packed);
  await Promise.all([network.packed, ...others.map(({ file, packed }) => usual.unpack(file, packed))]);
  // The network takes longest to unpack. Meanwhile the page starts, with the two requests that do not need it.
  /** @type {import("outflank/transport/requests.js").Transport["send"]} */
  const send = (name, fields, options) => {
    const lane = lanes[name] ?? usual;
    if (name !== "start" && name !== "study") lane.waitFor(hasNetwork);
    return lane.send(name, fields, options);
  };
  await Promise.all([startLive({ send, whereKept }), hasNetwork]);
  navigator.serviceWorker?.register("offline.js");
  navigator.storage?.persist?.();
} catch (error) {
  put(
    main,
    html(
      "p",
      { role: "alert" },
      say("The engine could not be started: {cause}.", { cause: /** @type {Error} */ (error).message }),
    ),
  );
}
