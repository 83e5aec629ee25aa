#include "outflank/openings/typed_inputs.hpp"

#include <algorithm>
#include <span>

#include "outflank/records/notation/notation.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

using Arguments = std::span<const std::string>;

bool names_a_file(const std::string& argument) {
  std::error_code unknown;
  return std::filesystem::exists(argument, unknown);
}

/// A mistyped file name must be reported as that, so a typed game may not look like one.
bool is_typed_game(const std::string& argument) {
  const std::size_t dot = argument.rfind('.');
  const bool has_extension = dot != std::string::npos && argument.size() - dot <= 5 &&
                             argument.size() - dot > 1 && is_letter(argument.back());
  if (has_extension || names_a_file(argument)) return false;
  if (contains(argument, "://")) return true;  // The reader says what to do about a link.
  if (contains(argument, '/') && !contains(argument, "1/2")) return false;
  const auto first = GameReader(Input::text(argument)).next();
  return first && first->origin.line;
}

/// Where a move first stands in `text` as a word of its own, or else its end.
std::size_t start_of_moves(std::string_view text) {
  for (const std::string_view word : split(text)) {
    if (parse_move(word)) return static_cast<std::size_t>(word.data() - text.data());
  }
  return text.size();
}

/// Takes the longest name of an opening from the front of `rest`. Returns its moves, with any that
/// follow it in the same argument, or else nothing.
std::string take_opening(Arguments& rest, OpeningFinder opening_called) {
  constexpr std::size_t most_words = 4;
  const Arguments all = rest;
  std::string name;
  std::string moves;
  for (std::size_t count = 1; count <= std::min(most_words, all.size()); ++count) {
    const std::string& word = all[count - 1];
    const std::size_t end = start_of_moves(word);
    if (word == "-" || end == 0 || names_a_file(word) || contains(word, '/')) break;
    if (const NamedOpening* opening = opening_called(name += word.substr(0, end))) {
      moves = names(opening->moves) + ' ' + word.substr(end);
      rest = all.subspan(count);
    }
    if (end < word.size()) break;
  }
  return moves;
}

/// Moves that were typed with spaces and without quotes come as one argument each. This takes them
/// from the front of `rest`, and adds them to `moves`.
void take_moves(Arguments& rest, std::string& moves) {
  for (; !rest.empty() && !names_a_file(rest.front()); rest = rest.subspan(1)) {
    const std::string word = rest.front().substr(0, rest.front().find_last_not_of(",;") + 1);
    const bool is_numbering = word.ends_with('.') && parse_int(word.substr(0, word.size() - 1));
    const bool is_slip = !moves.empty() && word.size() <= 3 && std::ranges::any_of(word, is_digit);
    if (!parse_move(word) && !is_numbering && !is_slip) return;
    append_part(moves, " ", rest.front());
  }
}

}  // namespace

std::vector<Input> inputs_from(const std::vector<std::string>& arguments,
                               std::istream& standard_input, OpeningFinder opening_called) {
  std::vector<Input> all;
  for (Arguments rest = arguments; !rest.empty();) {
    std::string argument = take_opening(rest, opening_called);
    take_moves(rest, argument);
    if (argument.empty()) {
      argument = rest.front();
      rest = rest.subspan(1);
    }
    all.push_back(argument == "-"           ? Input::stream(standard_input, "<stdin>")
                  : is_typed_game(argument) ? Input::text(argument, "<argument>")
                                            : Input::file(argument));
  }
  return all;
}

}  // namespace outflank
