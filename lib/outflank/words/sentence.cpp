#include "outflank/words/sentence.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "outflank/records/text/words.hpp"

namespace outflank {
namespace words {
namespace {

/// Writes the value of one slot in the form that follows its colon.
struct SlotWriter {
  Language say;
  std::string_view form;

  std::string operator()(std::int64_t number) const {
    if (const std::size_t bar = form.find('|'); bar != std::string_view::npos)
      return std::string(number == 1 ? form.substr(0, bar) : form.substr(bar + 1));
    if (form == ",") return grouped(number);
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
        return squares.front().row() == 0 ? say("top") : say("bottom");
      return squares.front().column() == 0 ? say("left") : say("right");
    }
    if (!form.empty() && form != "or") return (*this)(squares.size());
    std::vector<std::string> items;
    for (const Square square : squares) items.push_back(square.name());
    return listed(say, items, form == "or");
  }
  std::string operator()(Side side) const {
    return side == Side::black ? say("Black") : say("White");
  }
  std::string operator()(Square square) const { return square.name(); }
  std::string operator()(const Line& line) const {
    return replaced(names(line), "pass", say("pass"));
  }
  std::string operator()(const std::string& text) const { return text; }
};

}  // namespace

std::string in_tenths(double number) {
  return fmt::format("{:.1f}", number);
}

std::string listed(Language say, std::span<const std::string> items, bool are_alternatives) {
  if (items.size() <= 1) return items.empty() ? "" : items.front();
  std::string first = items.front();
  for (const std::string& item : items.subspan(1, items.size() - 2)) first += say(", ") + item;
  return say(are_alternatives ? phrase("{first} or {last}") : phrase("{first} and {last}"),
             {{"first", first}, {"last", items.back()}});
}

std::string paragraph(Language say, std::span<const std::string> sentences) {
  const std::string stop = say(".");
  std::string text;
  for (const std::string& sentence : sentences) {
    if (sentence.empty()) continue;
    text = text.empty() ? sentence
                        : say("{sentence} {next}", {{"sentence", text}, {"next", sentence}});
    if (!text.ends_with(stop) && !text.ends_with('?')) text += stop;
  }
  return text;
}

}  // namespace words

std::string Language::operator()(std::string_view pattern,
                                 std::initializer_list<words::Slot> slots) const {
  if (const auto found = catalogue().find(pattern); found != catalogue().end())
    pattern = found->second;
  std::string text;
  for (std::size_t open = pattern.find('{'); open != std::string_view::npos;
       open = pattern.find('{')) {
    const std::string_view field = pattern.substr(open + 1, pattern.find('}') - open - 1);
    const std::string_view wanted = field.substr(0, field.find(':'));
    const auto* const slot = std::ranges::find(slots, wanted, &words::Slot::name);
    if (slot == slots.end()) throw std::logic_error("a sentence lacks " + std::string(wanted));
    const std::string_view form = field.substr(std::min(field.size(), wanted.size() + 1));
    text.append(pattern.substr(0, open))
        .append(std::visit(words::SlotWriter{*this, form}, slot->value));
    pattern.remove_prefix(open + field.size() + 2);
  }
  return text.append(pattern);
}

std::string Language::operator()(std::string_view pattern) const {
  return (*this)(pattern, {});
}

}  // namespace outflank
