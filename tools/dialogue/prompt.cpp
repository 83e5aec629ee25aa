#include "dialogue/prompt.hpp"

#include <histedit.h>

#include <clocale>

#include "cli/console.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/system/signals.hpp"
#include "outflank/system/terminal.hpp"

namespace outflank::cli {
namespace {

/// Unlike a buffered read, it ends at a signal.
std::optional<std::string> read_line() {
  constexpr std::size_t longest = 4096;
  std::string line;
  for (char byte = 0; read_standard_input({&byte, 1}) == 1U;) {
    if (byte == '\n') return line;
    if (line.size() < longest) line += byte;
  }
  return line.empty() ? std::nullopt : std::optional(line);
}

}  // namespace

Prompt::Prompt() : style_(terminal_style()) {
  if (!has_terminal()) return;
  restore_terminal_when_killed();  // EL_SIGNAL would pass the signal on to the whole process group.
  std::setlocale(LC_CTYPE, "C.UTF-8");
  editor_.reset(el_init("outflank", stdin, stdout, stderr), el_end);
  el_set(editor_.get(), EL_CLIENTDATA, &question_);
  el_set(
      editor_.get(), EL_PROMPT, +[](EditLine* editor) {
        void* question = nullptr;
        el_get(editor, EL_CLIENTDATA, &question);
        return static_cast<std::string*>(question)->data();
      });
  el_set(editor_.get(), EL_EDITOR, "emacs");
  // Ctrl-C is a key that ends the dialogue, so that a game or a score can still be saved.
  el_set(editor_.get(), EL_SETTY, "-d", "-isig", nullptr);
  el_set(editor_.get(), EL_BIND, "^C", "ed-end-of-file", nullptr);
}

bool Prompt::has_terminal() {
  return is_terminal(StandardStream::input) && is_terminal(StandardStream::output);
}

void Prompt::bind(const char* key, const std::string& answer) {
  if (editor_) el_set(editor_.get(), EL_BIND, "-s", key, ("^U" + answer + "^J").c_str(), nullptr);
}

void Prompt::print(std::string_view text) {
  write_output(text, true);
}

void Prompt::tell(std::string_view words, std::optional<render::Ink> ink) const {
  const std::string text = render::wrapped(render::printable(words), 0);
  print((ink ? style_(*ink, text) : text) + '\n');
}

bool Prompt::allows(const Position& position, Square move) const {
  if (position.try_move(move)) return true;
  tell_all({render::illegal_text(say, {0, move, position})}, render::Ink::caution);
  return false;
}

std::optional<Reply> Prompt::ask(std::string question) {
  question_ = std::move(question);
  std::optional<std::string> answer;
  if (editor_) {
    el_set(editor_.get(), EL_PREP_TERM, 1);  // Before the prompt shows, so that no key is missed.
    int length = 0;
    if (const char* typed = el_gets(editor_.get(), &length)) answer = typed;
  } else {
    print(question_);
    answer = read_line();
    print(render::printable(trim(answer.value_or(""))));
  }
  if (!editor_ || !answer) print("\n");
  if (!answer) return std::nullopt;
  const std::string_view line = trim(*answer);
  // "a 7" is a square, and not the command that starts with a.
  std::string joined = lower_case(normalised(to_utf8(line)));
  std::erase_if(joined, [](char c) { return contains(" ,-", c); });
  if (Square::parse(joined)) return Reply{joined};
  if (joined == "exit") return Reply{"quit"};
  const std::string_view word = line.substr(0, line.find(' '));
  return Reply{lower_case(normalised(to_utf8(word))), std::string(trim(line.substr(word.size())))};
}

}  // namespace outflank::cli
