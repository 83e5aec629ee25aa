// Setting up a position disc by disc. The address holds it, so it outlasts a reload, and Back returns to it.

import { fieldRow, rulesFields, selectField } from "outflank/live/forms.js";
import { addressOf, goTo, keepAddress } from "outflank/live/screen.js";
import { drawBoard, stage } from "outflank/shared/board.js";
import { action, buttonRow, html, keepingFocus, put } from "outflank/shared/dom.js";
import { say } from "outflank/shared/language.js";
import { Position } from "outflank/shared/position.js";
import { ask } from "outflank/transport/requests.js";

/** The position that was last set up in this window, to go on from. */
let lastSetUp = "";

/** @param {import("outflank/live/screen.js").Visit} visit */
export async function setUpScreen(visit) {
  const { address, element, signal } = visit;
  const rules = { size: Number(address.size) || 8, anti: Boolean(address.anti), free_opening: Boolean(address.free_opening) };
  const board = html("div", { tabindex: -1 });
  const turn = { side: "black" };
  /** @type {(string | null)[]} */
  let cells = [];
  const position = () => new Position(cells, turn.side, rules);

  function draw() {
    lastSetUp = position().obf;
    keepAddress(visit, addressOf("setup", { ...rules, position: lastSetUp }));
    const onPick = (/** @type {string} */ square) => {
      const index = position().index(square);
      cells[index] = cells[index] === null ? "black" : cells[index] === "black" ? "white" : null;
      draw();
    };
    keepingFocus(board, () => put(board, drawBoard(position(), { onPick, picksAny: true })));
  }

  async function reset() {
    const usual = await ask("usual_start", { rules }, { signal });
    if (!usual) return;
    cells = Position.asWritten(usual.start, rules).cells;
    draw();
  }

  async function study() {
    const view = await ask("set_up", { rules, start: position().obf });
    if (view) goTo(addressOf("study", { game: view.game }));
  }

  const fits = () => cells.length === rules.size ** 2;
  const given = address.position ?? lastSetUp;
  if (/^[XO-]+ [XO]$/.test(given)) ({ cells, side: turn.side } = Position.asWritten(given, rules));
  put(
    element,
    stage({
      head: html("p", {}, say("Each click on a square makes it black, white or empty.")),
      board,
      actions: buttonRow(action(say("Study this position"), "use-setup", study), action(say("Usual start"), "reset", reset)),
      side: fieldRow(
        selectField(
          say("To move"),
          turn,
          "side",
          [
            ["black", say("Black")],
            ["white", say("White")],
          ],
          draw,
        ),
        rulesFields(rules, () => (fits() ? draw() : reset())),
      ),
    }),
  );
  if (fits()) draw();
  else await reset();
}
