#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace outflank {

/// What a lesson says, from data/lessons.txt.
struct LessonText {
  struct Paragraph {
    std::string words;
    /// If there is one, the words are its caption. It has a character for each square, in reading
    /// order: X or O for a disc, a dot for nothing, or a label.
    std::string diagram;
  };

  std::string title;
  std::vector<Paragraph> paragraphs;
  /// For the two diagrams of the worked example, as patterns for `words::caption_of`.
  std::string wrong_caption;
  std::string right_caption;
};

/// Throws std::out_of_range if no lesson has that name.
LessonText lesson_text(std::string_view name);

}  // namespace outflank
