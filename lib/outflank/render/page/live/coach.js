// The coach's page.

import { showAlert } from "outflank/live/alert.js";
import { searchForm } from "outflank/live/forms.js";
import { addressOf, goTo, keepAddress } from "outflank/live/screen.js";
import { seasonView } from "outflank/reports/season_view.js";
import { html, put } from "outflank/shared/dom.js";
import { say } from "outflank/shared/language.js";
import { ask } from "outflank/transport/requests.js";

/** @param {import("outflank/live/screen.js").Visit} visit */
export async function coachScreen(visit) {
  const { address, element, signal } = visit;
  const choice = { ...address };
  const form = html("div");
  const report = html("div", { class: "season" });
  /** @param {string[]} pupils */
  const drawForm = (pupils) =>
    put(
      form,
      searchForm(choice, ["player", "since", "until"], "submit", () => goTo(addressOf("coach", choice))),
      pupils.length > 1 &&
        html(
          "p",
          { class: "fields" },
          say("Pupils:"),
          pupils.map((player) => html("a", { href: addressOf("coach", { player }) }, player)),
        ),
    );
  drawForm([]);
  put(element, form, report);

  put(report, html("p", { role: "status" }, say("Analysing any new games…")));
  let view = await ask("coach", address, { signal });
  if (!view) return put(report);
  if (!view.player)
    return put(
      report,
      html("p", {}, say("Type your name as your games have it. To add games, drop their files here, or see Games.")),
    );
  choice.player = view.player;
  keepAddress(visit, addressOf("coach", choice));
  drawForm(view.pupils);
  const asked = { ...choice };
  while (view && !view.season) {
    put(
      report,
      html(
        "p",
        { role: "status" },
        view.waiting ? say("Analysing the new games: {n:,} {n:game|games} to go…", { n: view.waiting }) : say("Summing up…"),
      ),
    );
    view = await ask("coach", asked, { signal });
  }
  if (!view) return;
  if (view.messages.length) showAlert(view.messages);
  put(
    report,
    seasonView(view.season, {
      linkTo: (game, move) => addressOf("study", { game, move }),
      drill:
        view.season.due > 0
          ? html("a", { id: "drill-mistakes", href: addressOf("drill", { deck: `pupil:${view.player}` }) }, say("Drill them ▶"))
          : undefined,
    }),
  );
}
