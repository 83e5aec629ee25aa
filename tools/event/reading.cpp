#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "event/director.hpp"
#include "outflank/tournament/event_files.hpp"

namespace outflank::cli {
namespace {

EventDecoding decoding_for(const std::string& encoding, Console& console) {
  return {encoding, [&console](const ReadNotice& notice) { console.tell(notice); }};
}

/// Tells of each line of `file` that has a problem. One that was not used is a fault.
void report_problems(const std::string& file, const std::vector<LineProblem>& problems,
                     Console& console) {
  for (const auto& [line, text, is_fault] : problems) {
    console.remark(fmt::format("{}{}: {}", file, line > 0 ? fmt::format(":{}", line) : "", text),
                   is_fault ? Exit::faulty_record : Exit::all_well);
  }
}

}  // namespace

ResultsFile read_results(const ResultsSource& source, Console& console) {
  const EventDecoding decoding = decoding_for(source.encoding, console);
  std::string text = read_event_file(source.file, decoding);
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
  add_listed_names(results, source.file, source.lists, decoding);
  if (results.count_nameless() > 0)
    console.remark(fmt::format(
        "the results have no name for {}; add --names with the folder of joueurs.txt, or --aliases",
        counted(results.count_nameless(), "player")));
  add_papp_settings(results, source.file);
  if (results.has_moves) {
    GameReader games(Input::text(std::move(text), source.file));
    while (std::optional<Record> record = games.next()) read.sheets.push_back(std::move(*record));
  }
  return read;
}

void read_aliases(const std::string& file, const std::string& encoding, Roster& roster,
                  Console& console) {
  const std::string text = read_event_file(file, decoding_for(encoding, console));
  report_problems(file, roster.add_aliases(text), console);
}

void tell_of_decisions(const DecisionFiles& files, Console& console) {
  files.survey([&](const DecisionSource& source) {
    report_problems(source.file.string(), source.problems, console);
    console.remark(
        fmt::format("using the decisions in {}{}", source.file.string(),
                    source.is_beside_output
                        ? "; for every run to find them, move its lines to " + files.own().string()
                        : ""));
  });
}

}  // namespace outflank::cli
