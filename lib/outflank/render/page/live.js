// The live board's three parts, and the keys, drops and pastes that reach them.

/** @param {Event} event */
const isInField = ({ target }) => target instanceof Element && target.matches("textarea, select, input:not([type=checkbox])");

/**
 * Calls `onSquare` when a letter and a row are typed. On 10x10, a 0 stands for the last row.
 * @param {(square: string) => void} onSquare
 */
function listenForSquares(onSquare) {
  let column = "";
  addEventListener("keydown", (event) => {
    if (isInField(event) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (column && /^\d$/.test(event.key)) onSquare(column + (event.key === "0" ? "10" : event.key));
    column = /^[a-j]$/i.test(event.key) ? event.key.toLowerCase() : "";
  });
}

async function startLive() {
  const content = html("div");
  const tabs = html("nav", { class: "tabs" });
  put(main, tabs, alertBox, content);
  const start = await ask("start", {});
  if (!start) return;

  const shelf = new Shelf(start);
  const parts = {
    study: shelf,
    play: new PlayView(start.levels, (game) => {
      shelf.open([game], { keepsAll: true });
      location.hash = "study";
    }),
    drill: new DrillView(start.collections),
  };
  const current = () => Object.entries(parts).find(([name]) => location.hash === `#${name}`)?.[1] ?? shelf;
  const route = () => {
    keepingFocus(tabs, () => put(tabs, html("b", {}, "Outflank"), Object.entries(parts).map(([name, part]) =>
      html("a", { href: `#${name}`, "data-key": name, "aria-current": part === current() && "page" }, capital(name)))));
    if (content.firstChild !== current().element) put(content, current().element);
    for (const part of Object.values(parts)) part.show(part === current() && !document.hidden);
  };

  // The games of the command line are opened once for each run of the server, not at each reload.
  if (recall("outflank run") !== TOKEN && start.opened) {
    showAlert(start.opened.messages);
    if (start.opened.games.length) shelf.open(start.opened.games);
  }
  remember("outflank run", TOKEN);
  if (!shelf.study) await shelf.opener.openStart("");

  addEventListener("hashchange", route);
  document.addEventListener("visibilitychange", route);
  addEventListener("keydown", (event) => {
    if (!isInField(event) && !event.altKey && !event.ctrlKey && !event.metaKey && current().press(event.key)) event.preventDefault();
  });
  listenForSquares((square) => current().type(square));
  addEventListener("dragover", (event) => event.preventDefault());
  for (const kind of ["drop", "paste"]) {
    addEventListener(kind, (/** @type {any} */ event) => {
      /** @type {DataTransfer} */
      const data = event.dataTransfer ?? event.clipboardData;
      if (isInField(event) && !data.files.length) return;
      event.preventDefault();
      location.hash = "study";
      if (data.files.length) shelf.opener.openFiles([...data.files]);
      else shelf.opener.openText(data.getData("text"));
    });
  }
  route();
}

startLive();
