#include "event/results_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "event/decision_files.hpp"
#include "outflank/records/text/encoding.hpp"

namespace outflank::cli {
namespace {

namespace fs = std::filesystem;

ReadNotice undecoded_notice(const std::string& file, int line, const std::string& encoding) {
  return {.line = line,
          .text = fmt::format("the text here is not {}, so not all its letters can be read",
                              encoding.empty() ? "UTF-8" : encoding),
          .remedy = ReadNotice::Remedy::encoding,
          .file = file};
}

bool has_lost_letters(const Entrant& player) {
  return contains(player.name, undecoded_mark);
}

/// The federation's list is long, and letters that are lost in other people's names do no harm.
void add_names_from(const fs::path& list, EventResults& results, const std::string& encoding,
                    Console& console) {
  const auto damaged = [&] { return std::ranges::count_if(results.entrants, has_lost_letters); };
  const auto before = damaged();
  int first_line = 0;
  name_entrants(results, read_event_file(list, encoding, [&](int line) { first_line = line; }));
  if (first_line > 0 && damaged() > before)
    console.tell(undecoded_notice(list.string(), first_line, encoding));
}

void add_names(EventResults& results, const ResultsSource& source, Console& console) {
  const auto nameless = [&] { return std::ranges::count(results.entrants, "", &Entrant::name); };
  if (nameless() == 0 && !results.is_papp_work_file()) return;
  for (const fs::path& folder : {fs::path(source.lists), fs::absolute(source.file).parent_path()}) {
    for (const char* name : {"joueurs.txt", "joueurs", "nouveaux.txt", "nouveaux"}) {
      if (!folder.empty() && is_regular_file(folder / name))
        add_names_from(folder / name, results, source.encoding, console);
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
  if (const auto score = papp_bye_score(read_event_file(settings))) results.bye_score = score;
}

}  // namespace

std::string read_text(const std::string& file, const std::string& encoding, Console& console) {
  return read_event_file(file, encoding,
                         [&](int line) { console.tell(undecoded_notice(file, line, encoding)); });
}

ResultsFile read_results(const ResultsSource& source, Console& console) {
  std::string text = read_text(source.file, source.encoding, console);
  ResultsFile read = {parse_results(text)};
  EventResults& results = read.results;
  if (std::ranges::any_of(results.entrants, [&](const Entrant& player) {
        return !player.id && console.has_lost_letters(player.name);
      })) {
    throw std::invalid_argument(
        source.file +
        " knows its players only by their names, and those could not be read; add --encoding");
  }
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
