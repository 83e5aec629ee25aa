#include "event/results_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "event/decision_files.hpp"

namespace outflank::cli {
namespace {

namespace fs = std::filesystem;

void add_names(EventResults& results, const ResultsSource& source, Console& console) {
  const auto nameless = [&] { return std::ranges::count(results.entrants, "", &Entrant::name); };
  if (nameless() == 0 && !results.is_papp_work_file()) return;
  for (const fs::path& folder : {fs::path(source.lists), fs::absolute(source.file).parent_path()}) {
    for (const char* name : {"joueurs.txt", "joueurs", "nouveaux.txt", "nouveaux"}) {
      if (!folder.empty() && is_regular_file(folder / name))
        name_entrants(results, read_event_file(folder / name, source.encoding));
    }
  }
  if (nameless() == 0) return;
  console.remark(fmt::format(
      "the results have no name for {}; add --names with the folder of joueurs.txt, or --aliases",
      counted(nameless(), "player")));
}

/// PAPP keeps the score of a bye in its settings, and not in the work file.
void add_papp_settings(EventResults& results, const ResultsSource& source) {
  const fs::path settings = fs::path(source.file).replace_filename("papp.cfg");
  if (!is_regular_file(settings)) return;
  // Only a line in ASCII is wanted, and any bytes can be read as Latin-1.
  if (const auto score = papp_bye_score(read_event_file(settings, "latin1")))
    results.bye_score = score;
}

}  // namespace

ResultsFile read_results(const ResultsSource& source, Console& console) {
  std::string text = read_event_file(source.file, source.encoding);
  ResultsFile read = {parse_results(text)};
  EventResults& results = read.results;
  report_problems(source.file, results.problems, console);
  if (results.pairings.empty() && results.entrants.empty() && results.name.empty()) {
    throw std::invalid_argument(
        source.file +
        " holds no results. They come first, as an .ELO file, PAPP's work file, flipthedisc's "
        "JSON, or CSV with headings such as Round, Black, White and Result");
  }
  if (results.pairings.empty()) console.remark(source.file + " has no games");
  if (!source.title.empty()) results.name = source.title;
  add_names(results, source, console);
  if (results.is_papp_work_file()) add_papp_settings(results, source);
  if (results.has_moves) {
    GameReader games(Input::text(std::move(text), source.file));
    while (std::optional<Record> record = games.next()) read.sheets.push_back(std::move(*record));
  }
  return read;
}

}  // namespace outflank::cli
