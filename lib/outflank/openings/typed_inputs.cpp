#include "outflank/openings/typed_inputs.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "outflank/records/notation/notation.hpp"
#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

/// Stands among the arguments where no move can be joined to the one before.
constexpr const char* end_of_game = "\n";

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

/// An opening's name, which may come as several arguments, becomes its moves.
std::vector<std::string> with_openings_spelled_out(const std::vector<std::string>& arguments,
                                                   OpeningFinder opening_called) {
  constexpr std::size_t most_words = 4;
  std::vector<std::string> spelled;
  for (std::size_t first = 0; first < arguments.size();) {
    const NamedOpening* longest = nullptr;
    std::size_t next = first + 1;
    std::string words;
    for (std::size_t last = first;
         last < std::min(first + most_words, arguments.size()) && !names_a_file(arguments[last]) &&
         !contains(arguments[last], '/');
         ++last) {
      if (const NamedOpening* opening =
              arguments[last] != "-" ? opening_called(words += arguments[last]) : nullptr)
        std::tie(longest, next) = std::pair(opening, last + 1);
    }
    spelled.push_back(longest == nullptr ? arguments[first] : end_of_game);
    for (const Move move : longest != nullptr ? longest->moves : Line())
      spelled.push_back(move.name());
    first = next;
  }
  return spelled;
}

/// Moves that were typed with spaces and without quotes come as one argument each.
std::vector<std::string> with_moves_joined(const std::vector<std::string>& arguments) {
  std::vector<std::string> joined;
  bool follows_move = false;
  for (const std::string& argument : arguments) {
    if (argument == end_of_game) {
      follows_move = false;
      continue;
    }
    const std::string word = argument.substr(0, argument.find_last_not_of(",;") + 1);
    const bool is_numbering = word.ends_with('.') && parse_int(word.substr(0, word.size() - 1));
    const bool is_slip = follows_move && word.size() <= 3 && std::ranges::any_of(word, is_digit);
    const bool is_move = (parse_move(word) || is_numbering || is_slip) && !names_a_file(argument);
    if (std::exchange(follows_move, is_move) && is_move) {
      joined.back() += ' ' + argument;
    } else {
      joined.push_back(argument);
    }
  }
  return joined;
}

}  // namespace

std::vector<Input> inputs_from(const std::vector<std::string>& arguments,
                               std::istream& standard_input, OpeningFinder opening_called) {
  std::vector<Input> all;
  for (const std::string& argument :
       with_moves_joined(with_openings_spelled_out(arguments, opening_called))) {
    all.push_back(argument == "-"           ? Input::stream(standard_input, "<stdin>")
                  : is_typed_game(argument) ? Input::text(argument, "<argument>")
                                            : Input::file(argument));
  }
  return all;
}

}  // namespace outflank
