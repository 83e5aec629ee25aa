#include "cli/each_record.hpp"

#include <fmt/core.h>

#include <utility>

namespace outflank::cli {

void for_each_record(Console& console, const WorkOptions& options, const RecordWork& work) {
  struct Item {
    Record record;
    std::optional<double> fraction_read;
  };
  const auto next = [&]() -> std::optional<Item> {
    std::optional<Record> record = console.inputs().next();
    if (!record) return std::nullopt;
    return Item{std::move(*record), console.inputs().fraction_read()};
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

void for_each_attempt(Console& console, const WorkOptions& options, const Wish& wish, Sieve& sieve,
                      int count,
                      const std::function<Delivery(GeneratedPosition&&, Solver&)>& process) {
  check_wish(wish);
  if (count == 0) return;
  const bool is_quick = wish.play == Play::random && !wish.score;
  OrderedWork<std::uint64_t> ordered([number = std::uint64_t{0}]() mutable { return number++; },
                                     is_quick ? 64 : 1);
  run_solvers(options.threads, options.solver(), [&](Solver& solver) {
    ordered.take_part([&](std::uint64_t number) -> Delivery {
      Attempt tried = attempt(wish, number, solver);
      return [&, effort = tried.effort,
              delivery = tried.made ? process(std::move(*tried.made), solver) : nullptr] {
        sieve.spend(effort);
        if (delivery) delivery();
        console.progress().set_fraction(static_cast<double>(sieve.size()) / count);
        return sieve.size() < count && !sieve.is_exhausted();
      };
    });
  });
  if (sieve.size() < count) {
    console.report_fault(
        fmt::format("found only {} of {}; a long search turned up no more, so ask for less",
                    render::grouped(sieve.size()), render::grouped(count)));
  }
}

Delivery printing(Console& console, std::string text, std::string fault) {
  return [&console, text = std::move(text), fault = std::move(fault)] {
    console.print(text);
    console.report_fault(fault);
    return true;
  };
}

}  // namespace outflank::cli
