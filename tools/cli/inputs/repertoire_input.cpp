#include "cli/inputs/repertoire_input.hpp"

#include <fmt/format.h>

#include "cli/inputs/player_search.hpp"
#include "outflank/render/views.hpp"

namespace outflank::cli {

void for_each_opening(Console& console, const std::function<void(const Record&)>& use) {
  while (const std::optional<Record> record = console.games().next()) {
    const std::string place = render::place_of(record->origin, record->game);
    const std::vector<RecordedLine> lines = lines_of(record->game);
    console.check(*record, lines.front().played);
    if (record->fault) continue;
    for (const auto& [line, bad_moves] : std::span(lines).subspan(1)) {
      if (line.illegal)
        console.remark(fmt::format("{}: illegal: in the variation after {}: {}", place,
                                   transcript({line.moves.begin(), line.moves.end()}),
                                   line.illegal->describe()),
                       Exit::faulty_record);
    }
    if (Book::exists_for(record->game.start.rules())) {
      use(*record);
    } else {
      console.remark(fmt::format("{}: left out. {}", place, render::no_book_for_rules),
                     Exit::faulty_record);
    }
  }
}

Repertoire read_repertoire(Console& console, const PlayerChoice& owner) {
  Repertoire repertoire;
  const PlayerChoice chosen = find_player(console, owner);
  for_each_opening(console, [&](const Record& record) { repertoire.add(record, chosen); });
  const std::vector<Side> sides = repertoire.sides();
  if (sides.empty()) console.remark("the input has no opening moves", Exit::faulty_record);
  if (owner.name.empty() && !owner.side && !sides.empty())
    console.remark(fmt::format("taken as a repertoire for {}; --side or --player says whose it is",
                               sides.size() == 1 ? name(sides[0]) : "both sides"));
  return repertoire;
}

}  // namespace outflank::cli
