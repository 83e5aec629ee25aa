#include "outflank/records/formats/property_list.hpp"

#include <utility>

#include "outflank/records/text/words.hpp"

namespace outflank {
namespace {

/// Follows one game, character by character.
class GameScanner {
public:
  explicit GameScanner(Escapes escapes) : escapes_(escapes) {}

  /// Returns false once the game's last bracket is closed. Throws `ReadError` past a limit.
  bool add(char c) {
    if (++bytes_ > max_record_bytes) throw too_long("the game");
    if (in_value_) {
      add_to_value(c);
    } else if (c == '[') {
      in_value_ = true;
      value_.clear();
    } else if (c >= 'A' && c <= 'Z') {
      if (std::exchange(name_is_used_, false)) name_.clear();
      name_ += c;
    } else if (c == '(' && ++depth_ > max_nesting) {
      throw too_deep("variations");
    } else if (c == ')') {
      has_variations_ |= !on_main_line_ && depth_ > 1;
      on_main_line_ = false;  // The main line takes the first branch each time.
      return --depth_ > 0;
    }
    return true;
  }

  const std::vector<Tag>& properties() const { return properties_; }
  bool has_variations() const { return has_variations_; }

private:
  void add_to_value(char c) {
    if (std::exchange(is_escaped_, false)) {
      if (c != '\n') value_ += c;
    } else if (c == '\\' && escapes_ == Escapes::backslash) {
      is_escaped_ = true;
    } else if (c == ']') {
      in_value_ = false;
      name_is_used_ = true;
      if (on_main_line_) properties_.push_back({name_.substr(0, 8), value_});
    } else {
      value_ += c;
    }
  }

  Escapes escapes_;
  std::vector<Tag> properties_;
  std::string name_;
  std::string value_;
  std::size_t bytes_ = 0;
  int depth_ = 1;
  bool in_value_ = false;
  bool is_escaped_ = false;
  bool name_is_used_ = false;
  bool on_main_line_ = true;
  bool has_variations_ = false;
};

/// Moves to the next "(;", and says whether there is one. After damage, when the brackets can no
/// longer be trusted, it has to be followed by a property that only starts a game.
bool find_game(TextStream& text, bool after_damage) {
  for (; text.peek() != TextStream::end; text.get()) {
    if (text.peek() != '(') continue;
    const std::string_view ahead = text.rest_of_piece();
    const std::string_view inside = trim(ahead.substr(1, 16));
    if (after_damage ? ahead.starts_with("(;GM[") || ahead.starts_with("(;FF[")
                     : inside.empty() || inside.starts_with(';'))
      return true;
  }
  return false;
}

}  // namespace

Records read_property_lists(TextStream& text, Rules rules, Escapes escapes,
                            void (*read)(const std::vector<Tag>&, Record&)) {
  text.skip_spaces();
  // Moves that were copied out of a game have no brackets round them.
  bool is_fragment = text.peek() == ';';
  for (bool is_damaged = false; is_fragment || find_game(text, is_damaged); is_fragment = false) {
    Record record = begin_record(text.line(), rules);
    GameScanner scanner(escapes);
    text.get();
    read_into(record, [&](Game& /*game*/) {
      do {
        const std::string_view ahead = text.rest_of_piece();
        if (ahead.empty() && is_fragment) return;
        if (ahead.empty() || ahead.starts_with("(;GM[") || ahead.starts_with("(;FF[")) {
          throw ReadError("the game is cut off before its closing bracket");
        }
      } while (scanner.add(static_cast<char>(text.get())));
    });
    is_damaged = record.fault.has_value();
    record.game.had_annotations = scanner.has_variations();
    read_into(record, [&](Game& /*game*/) { read(scanner.properties(), record); });
    co_yield std::move(record);
  }
}

}  // namespace outflank
