#include "outflank/records/formats/caption_sorter.hpp"

#include <utility>

#include "outflank/records/text/words.hpp"

namespace outflank {

bool CaptionSorter::add_prose(std::string_view line) {
  if (trim(line).empty()) {
    end_paragraph(false);
    touches_last_ = false;
    if (!has_game_) has_title_ = next_.has_players();
    return false;
  }
  if (!has_game_) has_title_ = true;

  Caption caption(line);
  const bool is_caption = caption.is_heading() || caption.has_result();
  has_break_ |= caption.has_players() || caption.has_result();
  if (touches_last_ && !caption.is_heading() && !paragraph_.is_heading() && !last_.has_result()) {
    last_.fill_from(std::move(caption));  // A result straight after the moves is theirs.
  } else {
    caption.fill_from(std::move(paragraph_));
    paragraph_ = std::move(caption);
  }
  return is_caption || next_.is_heading() || (!touches_last_ && paragraph_.is_heading());
}

void CaptionSorter::end_paragraph(bool touches_next) {
  Caption paragraph = std::exchange(paragraph_, {});
  const bool is_lone_result = !paragraph.is_heading() && !next_.is_heading();
  if (has_game_ && (is_lone_result || (touches_last_ && !(touches_next && has_title_)))) {
    last_.fill_from(std::move(paragraph));
  } else if (touches_next || has_title_ || !has_game_) {
    paragraph.fill_from(std::move(next_));
    next_ = std::move(paragraph);
  }
}

void CaptionSorter::continue_game() {
  last_.fill_from(std::exchange(paragraph_, {}));
  last_.fill_from(std::exchange(next_, {}));
  touches_last_ = true;
}

Caption CaptionSorter::start_game() {
  end_paragraph(true);
  has_game_ = true;
  touches_last_ = true;
  has_break_ = false;
  return std::exchange(last_, std::exchange(next_, {}));
}

Caption CaptionSorter::finish() {
  // No game follows, so where captions do not stand above, this one stands below.
  touches_last_ |= !has_title_;
  end_paragraph(false);
  return last_;
}

}  // namespace outflank
