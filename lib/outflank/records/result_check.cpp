#include "outflank/records/result_check.hpp"

namespace outflank {

ResultFit check_result(const Result& result, const Position& end) {
  const DiscCount awarded = DiscCount::awarded(end);
  const DiscCount plain = DiscCount::plain(end);
  if (result.allows(awarded, end.rules())) return ResultFit::agrees;
  if (result.allows(plain, end.rules())) return ResultFit::without_empties;
  if (result.ending == Ending::time || result.ending == Ending::resignation)
    return ResultFit::overruled;
  for (const DiscCount discs : {awarded, plain}) {
    if (result.allows({discs.white, discs.black}, end.rules())) return ResultFit::colours_swapped;
  }
  return ResultFit::differs;
}

}  // namespace outflank
