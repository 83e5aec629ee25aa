#pragma once

// What the views for people have in common.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "outflank/records/replay.hpp"
#include "outflank/records/text/words.hpp"
#include "outflank/words/sentence.hpp"

namespace outflank::render {

enum class Ink : std::uint8_t { strong, faint, good, caution, bad };

/// How a view is written. Colour only ever repeats what the text says.
struct Style {
  bool colour = false;
  Language say;

  std::string operator()(Ink ink, std::string_view text) const;
  /// The same, with the end of its line.
  std::string line(Ink ink, std::string_view text) const { return (*this)(ink, text) + '\n'; }
  /// The title of a section, below an empty line.
  std::string heading(std::string_view title) const { return '\n' + line(Ink::strong, title); }
};

/// A user's text with control characters spelled out, so that it cannot steer a terminal.
std::string printable(std::string_view text);

/// `word` as a shell would have to be given it.
std::string for_shell(std::string_view word);

/// As "a, b or c".
std::string one_of(const std::vector<std::string>& choices);

/// As "h1 pass a2".
std::string line_text(Language say, const Line& line);
/// The names of at most `count` moves of `line`, starting with the one at the index `from`. By
/// default they are as many as a sentence can quote and still be read at a glance.
std::string excerpt(const Line& line, std::size_t from, std::size_t count = 8);
/// "Black" or "White".
std::string side_text(Language say, Side side);

/// As "+4", "0" or "-12"; an estimate has "~" in front.
std::string score_text(Score score, bool exact = true);
/// The same without a sign.
std::string loss_text(int discs, bool exact);
/// To a tenth, with its sign, as "+1.5". It is never "-0.0".
std::string tenths_text(double discs);

/// As "52%", for a share from 0 to 1; "-" for none.
std::string percent_text(std::optional<double> share);
/// As "4:05" or "1:04:05".
std::string clock_text(double seconds);

/// The columns that `text` takes in a terminal, where a Japanese character takes two.
std::size_t display_width(std::string_view text);
/// Breaks `text` to fit 80 columns: at spaces, and after wide characters, since the scripts that
/// have those do without spaces. It starts at `column`, and so does each later line.
std::string wrapped(std::string_view text, int column);
/// `text` as whole lines, wrapped, and indented to `column`. An empty text takes no line.
std::string paragraph_text(std::string_view text, int column = 0);
/// Ends the `row` of a table or a picture, and drops the spaces that pad its last cells.
std::string trimmed_line(std::string row);

/// As "Ann - Bo", with "?" for a name that is not known. It still has to be made `printable`.
std::string players_text(std::string_view black, std::string_view white);
/// As "club.pgn:17: game 2 (Ann - Bo)".
std::string place_of(const Origin& origin, const Game& game, Language say = {});
/// As "Opening: Tiger", on a line of its own; empty without a name.
std::string opening_line(Language say, std::optional<std::string_view> name);
/// Why a move cannot be played, and which can.
std::string illegal_text(Language say, const IllegalMove& illegal);
/// As `Result::describe`.
std::string recorded_text(Language say, const Result& result, const Rules& rules);
/// Why a record is unreadable or illegal, after its place.
std::string fault_text(const Record& record, const Replay& played, Language say = {});
/// Says that a search of generated games ended with fewer than `wanted`.
std::string shortfall_text(int found, int wanted);

}  // namespace outflank::render
