#include "cli/each_record.hpp"

#include <utility>

namespace outflank::cli {

void for_each_record(Console& console, const WorkOptions& options, const RecordWork& work) {
  struct Item {
    Record record;
    std::optional<double> fraction_read;
  };
  const auto next = [&]() -> std::optional<Item> {
    std::optional<Record> record = work.source ? work.source() : console.inputs().next();
    if (!record) return std::nullopt;
    return Item{std::move(*record), work.source ? std::nullopt : console.inputs().fraction_read()};
  };
  OrderedWork<Item> ordered(next, work.batch_size);
  run_solvers(options.threads, options.solver(), [&](Solver& solver) {
    ordered.take_part([&](Item&& item) -> Delivery {
      return [&, fraction = item.fraction_read,
              delivery = work.process(std::move(item.record), solver)] {
        if (fraction) console.progress().set_fraction(fraction);
        return delivery();
      };
    });
  });
}

Delivery printing(Console& console, std::string text, std::string fault) {
  return [&console, text = std::move(text), fault = std::move(fault)] {
    console.print(text);
    console.report_fault(fault);
    return true;
  };
}

}  // namespace outflank::cli
