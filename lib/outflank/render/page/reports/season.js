// The page of `outflank coach --html`.

import { seasonView } from "outflank/reports/season_view.js";
import { html, main, put, readItems } from "outflank/shared/dom.js";

const [season] = readItems();
document.title = season.player;
put(main, html("h1", {}, season.player), seasonView(season));
