#include "outflank/puzzles/course/lesson_text.hpp"

#include <map>
#include <sstream>
#include <utility>

#include "outflank/embed.hpp"

OUTFLANK_EMBED(outflank_lessons, "data/lessons.txt");

namespace outflank {

LessonText lesson_text(std::string_view name) {
  std::map<std::string, LessonText> texts;
  LessonText* text = nullptr;
  std::istringstream lines{std::string(outflank_lessons())};
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("= ")) {
      const std::size_t colon = line.find(": ");
      text = &(texts[line.substr(2, colon - 2)] = {line.substr(colon + 2)});
    } else if (text == nullptr) {
      continue;  // What comes before the first lesson describes the file.
    } else if (line.empty()) {
      text->paragraphs.emplace_back();
    } else if (line.starts_with("| ")) {
      std::erase(line, ' ');
      text->paragraphs.back().diagram += line.substr(1);
    } else {
      std::string& words = text->paragraphs.back().words;
      words += (words.empty() ? "" : " ") + line;
    }
  }
  LessonText found = texts.at(std::string(name));
  for (auto& [words, diagram] : found.paragraphs) {
    if (words.starts_with("? ")) found.wrong_caption = std::exchange(words, "").substr(2);
    if (words.starts_with("! ")) found.right_caption = std::exchange(words, "").substr(2);
  }
  std::erase_if(found.paragraphs, [](const auto& each) { return each.words.empty(); });
  return found;
}

}  // namespace outflank
