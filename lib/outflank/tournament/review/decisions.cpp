#include "outflank/tournament/review/decisions.hpp"

#include <fmt/format.h>

#include <filesystem>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "outflank/records/notation/notation.hpp"
#include "outflank/records/replay.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/records/writer.hpp"

namespace outflank {
namespace {

std::string key_of(std::string_view text) {
  return fmt::format("{:016x}", XXH3_64bits(text.data(), text.size()));
}

}  // namespace

std::string sheet_key(const Record& sheet) {
  const Game& game = sheet.game;
  std::string text =
      fmt::format("{}\n{}\n{}\n{}", game.black, game.white, game.round, transcript(game.moves));
  for (const Slip& slip : sheet.slips) text += '\n' + slip.text;
  // Unreadable sheets may have nothing else to tell them apart.
  if (game.moves.empty() && sheet.fault)
    text += fmt::format("\n{} {}", std::filesystem::path(sheet.origin.file).filename().string(),
                        sheet.origin.game);
  return key_of(text);
}

std::string result_key(const Result& official) {
  if (official.black_discs && official.white_discs)
    return DiscCount{*official.black_discs, *official.white_discs}.text();
  return std::string(official.outcome ? name(*official.outcome) : "open");
}

std::vector<std::string> pairing_keys(const EventResults& results) {
  std::map<std::string, int> meetings;
  std::vector<std::string> keys;
  for (const Pairing& pairing : results.pairings) {
    std::string text = pairing.when();
    for (const Side side : both_sides) {
      const Entrant& player = results.entrants[pairing.players[side]];
      text += '\n' + (player.id ? std::to_string(*player.id) : player.name);
    }
    keys.push_back(key_of(fmt::format("{}\n{}", text, ++meetings[text])));
  }
  return keys;
}

Decisions parse_decisions(std::string_view text, std::vector<LineProblem>& problems) {
  Decisions decisions;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = take_line(text);
    std::vector<std::string_view> words = split(line.substr(0, line.find('#')));
    const std::size_t count = words.size();
    if (count == 0) continue;
    words.resize(3);
    const std::string key(words[0]);
    if (const auto moves = parse_glued_moves(words[2]);
        words[1] == "moves" && count == 3 && moves) {
      decisions[key].moves = moves;
    } else if (words[1] == "pairing" && count == 3) {
      decisions[key].pairing = words[2];
    } else if (words[1] == "accept" && count == 3) {
      decisions[key].accepted = words[2];
    } else if (words[1] == "ignore" && count == 2) {
      decisions[key].is_ignored = true;
    } else {
      problems.push_back(
          {number, in_quotes(line) + " is not a decision; mend it, or delete the line"});
    }
  }
  return decisions;
}

std::string decision_lines(const std::string& key, const SheetDecision& decision,
                           std::string_view note) {
  Omissions unneeded;
  std::string lines;
  const auto add = [&](bool is_set, const std::string& words) {
    if (is_set) lines += fmt::format("{} {}  # {}\n", key, words, on_one_line(note, unneeded));
  };
  add(decision.moves.has_value(), "moves " + transcript(decision.moves.value_or(Line())));
  add(!decision.pairing.empty(), "pairing " + decision.pairing);
  add(!decision.accepted.empty(), "accept " + decision.accepted);
  add(decision.is_ignored, "ignore");
  return lines;
}

}  // namespace outflank
