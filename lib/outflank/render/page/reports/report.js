// The page of `outflank analyze --html`.

import { showReports } from "outflank/reports/report_view.js";
import { readItems } from "outflank/shared/dom.js";

showReports(readItems());
