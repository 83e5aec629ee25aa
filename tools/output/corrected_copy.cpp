#include "output/corrected_copy.hpp"

#include <fmt/core.h>

namespace outflank::cli {

void CorrectedCopy::add(const Record& record, const Verdict& verdict) {
  if (record.fault) {
    ++unreadable_;
  } else if (verdict.repairs && !verdict.repairs->empty() &&
             verdict.repairs->front().is_unambiguous) {
    ++repaired_;
    const Game game = repaired(record.game, verdict.repairs->front());
    file_.add_note(render::printable(game.comment));
    file_.add(record.origin, game);
  } else {
    in_doubt_ += verdict.repairs ? 1 : 0;
    file_.add(record.origin, record.game);
  }
}

std::string CorrectedCopy::finish() {
  file_.finish();
  return fmt::format(
      "The copy has {}: {} repaired, {} in doubt and left as written{}",
      render::counted(file_.count(), "game"), render::grouped(repaired_),
      render::grouped(in_doubt_),
      unreadable_ > 0 ? "; it lacks " + render::counted(unreadable_, "unreadable record") : "");
}

}  // namespace outflank::cli
