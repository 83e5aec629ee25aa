#include "outflank/render/json.hpp"
#include "outflank/render/json_parts.hpp"

namespace outflank::render {

std::string verdict_json(const Record& record, const Verdict& verdict) {
  Json object = about(record.origin, record.game);
  object["status"] = name(verdict.status);
  object["move"] = or_null(verdict.move);
  object["legal"] = verdict.move ? names_of(verdict.legal) : Json();
  object["message"] = or_null(verdict.message);
  object["remarks"] = verdict.remarks;
  const auto& original = verdict.duplicate_of;
  object["duplicate_of"] = original ? Json{{"file", original->file},
                                           {"game", original->game},
                                           {"line", or_null(original->line)}}
                                    : Json();
  Json& repairs = object["repairs"] = verdict.repairs ? Json::array() : Json();
  for (const Repair& repair : verdict.repairs.value_or(std::vector<Repair>())) {
    repairs.push_back({{"transcript", transcript(repair.moves)},
                       {"description", repair.description},
                       {"edits", repair.edits},
                       {"fits_result", repair.fits_result},
                       {"preferred", repair.is_preferred},
                       {"unambiguous", repair.is_unambiguous}});
  }
  return line_of(object);
}

}  // namespace outflank::render
