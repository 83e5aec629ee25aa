// The live board: its tabs, and the keys, drops and pastes that reach its screens.

import { alertBox, dropFailure, showAlert } from "outflank/live/alert.js";
import { coachScreen } from "outflank/live/coach.js";
import { drillScreen } from "outflank/live/drill.js";
import { selectField } from "outflank/live/forms.js";
import { gamesScreen } from "outflank/live/games.js";
import { takeInOldStorage } from "outflank/live/old_storage.js";
import { addressOfOpened, openFiles, openText } from "outflank/live/opener.js";
import { playScreen } from "outflank/live/play.js";
import { lastAddresses } from "outflank/live/screen.js";
import { setUpScreen } from "outflank/live/set_up.js";
import { studyScreen } from "outflank/live/study.js";
import { html, isInField, isShortcut, keepingFocus, main, put } from "outflank/shared/dom.js";
import { language, languages, say, switchLanguage, term } from "outflank/shared/language.js";
import { capital } from "outflank/shared/words.js";
import { ask, connect } from "outflank/transport/requests.js";

/** @typedef {import("outflank/live/screen.js").Visit} Visit */

/** @type {Record<string, (visit: Visit) => any>} */
const SCREENS = {
  games: gamesScreen,
  study: studyScreen,
  play: playScreen,
  drill: drillScreen,
  coach: coachScreen,
  setup: setUpScreen,
};
const TABS = ["games", "study", "play", "drill", "coach"];

const tabs = html("nav", { class: "tabs" });
const choice = { language };
const languageSwitch = selectField("", choice, "language", languages, () => switchLanguage(choice.language));
languageSwitch.querySelector("select")?.setAttribute("aria-label", say("Language"));
const content = html("div");
/** @type {Visit["keys"]} */
let keys = {};
let leaving = new AbortController();
/** @param {import("outflank/live/screen.js").Start} start */
function route(start) {
  leaving.abort();
  dropFailure();
  leaving = new AbortController();
  const [named, query] = location.hash.slice(1).split("?");
  const screen = Object.hasOwn(SCREENS, named) ? named : "study";
  keepingFocus(tabs, () =>
    put(
      tabs,
      html("b", {}, "Outflank"),
      TABS.map((name) =>
        html(
          "a",
          {
            href: (name !== screen && lastAddresses[name]) || `#${name}`,
            "data-key": name,
            "aria-current": name === screen && "page",
          },
          capital(term("screen", name)),
        ),
      ),
      languageSwitch,
    ),
  );
  document.title = `${capital(term("screen", screen))} · Outflank`;
  const element = html("div", { class: `${screen}-screen` });
  put(content, element);
  scrollTo(0, 0);
  keys = {};
  SCREENS[screen]({ address: Object.fromEntries(new URLSearchParams(query)), element, signal: leaving.signal, start, keys });
}

/** A square is typed as a letter and a row. On 10x10, a 0 stands for the last row. */
function listenToKeys() {
  let column = "";
  addEventListener("keydown", (event) => {
    if (!isShortcut(event)) return;
    if (column && /^\d$/.test(event.key)) keys.type?.(column + (event.key === "0" ? "10" : event.key));
    else if (keys.press?.(event.key)) event.preventDefault();
    column = /^[a-j]$/i.test(event.key) ? event.key.toLowerCase() : "";
  });
}

/** @param {import("outflank/live/screen.js").Start} start */
function listenToDrops(start) {
  addEventListener("dragover", (event) => event.preventDefault());
  for (const kind of ["drop", "paste"]) {
    addEventListener(kind, (/** @type {any} */ event) => {
      /** @type {DataTransfer} */
      const data = event.dataTransfer ?? event.clipboardData;
      if (isInField(event) && !data.files.length) return;
      event.preventDefault();
      if (data.files.length) openFiles([...data.files], start);
      else openText(data.getData("text"), start);
    });
  }
}

/** @param {import("outflank/transport/requests.js").Transport} transport */
export async function startLive(transport) {
  connect(transport);
  put(main, tabs, alertBox, content);
  const start = await ask("start", {});
  if (!start) return;
  await takeInOldStorage();
  if (start.opened && !location.hash) {
    if (start.opened.messages.length) showAlert(start.opened.messages);
    history.replaceState(null, "", addressOfOpened(start.opened));
  }
  addEventListener("hashchange", ({ oldURL }) => {
    const left = oldURL.slice(oldURL.indexOf("#"));
    if (/^#(games|study|drill|coach)\b/.test(left)) lastAddresses[left.slice(1).split("?")[0]] = left;
    route(start);
  });
  listenToKeys();
  listenToDrops(start);
  route(start);
}
