#include "outflank/words/sentence.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <stdexcept>
#include <vector>

namespace outflank::words {
namespace {

/// Writes the value of one slot in the form that follows its colon.
struct SlotWriter {
  std::string_view form;

  std::string operator()(int number) const {
    if (const std::size_t bar = form.find('|'); bar != std::string_view::npos)
      return std::string(number == 1 ? form.substr(0, bar) : form.substr(bar + 1));
    return form == "+" && number > 0 ? fmt::format("+{}", number) : std::to_string(number);
  }
  std::string operator()(SquareSet squares) const {
    if (form == "bare") return names(squares);
    if (form == "ends") {
      const bool falls = squares.front().column() == 0;
      return say("{left}-{right}", {{"left", falls ? squares.front() : squares.back()},
                                    {"right", falls ? squares.back() : squares.front()}});
    }
    if (form == "edge") {
      if (squares.front().row() == squares.back().row())
        return say(squares.front().row() == 0 ? "top" : "bottom");
      return say(squares.front().column() == 0 ? "left" : "right");
    }
    if (!form.empty() && form != "or") return (*this)(squares.size());
    std::vector<std::string> items;
    for (const Square square : squares) items.push_back(square.name());
    return listed(items, form == "or");
  }
  std::string operator()(Side side) const { return say(name(side)); }
  std::string operator()(Square square) const { return square.name(); }
  std::string operator()(const Line& line) const { return names(line); }
  std::string operator()(const std::string& text) const { return text; }
};

}  // namespace

std::string say(std::string_view pattern, std::initializer_list<Slot> slots) {
  std::string text;
  for (std::size_t open = pattern.find('{'); open != std::string_view::npos;
       open = pattern.find('{')) {
    const std::string_view field = pattern.substr(open + 1, pattern.find('}') - open - 1);
    const std::string_view wanted = field.substr(0, field.find(':'));
    const Slot* const slot = std::ranges::find(slots, wanted, &Slot::name);
    if (slot == slots.end()) throw std::logic_error("a sentence lacks " + std::string(wanted));
    const std::string_view form = field.substr(std::min(field.size(), wanted.size() + 1));
    text.append(pattern.substr(0, open)).append(std::visit(SlotWriter{form}, slot->value));
    pattern.remove_prefix(open + field.size() + 2);
  }
  return text.append(pattern);
}

std::string listed(std::span<const std::string> items, bool are_alternatives) {
  if (items.size() <= 1) return items.empty() ? "" : items.front();
  const std::string first = fmt::format("{}", fmt::join(items.first(items.size() - 1), ", "));
  return say(are_alternatives ? "{first} or {last}" : "{first} and {last}",
             {{"first", first}, {"last", items.back()}});
}

std::string paragraph(std::span<const std::string> sentences) {
  std::string text;
  for (const std::string& sentence : sentences) {
    if (sentence.empty()) continue;
    text.append(text.empty() ? "" : " ").append(sentence).append(sentence.back() == '.' ? "" : ".");
  }
  return text;
}

}  // namespace outflank::words
