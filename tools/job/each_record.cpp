#include "job/each_record.hpp"

#include <fmt/core.h>

#include <utility>

namespace outflank::cli {
namespace {

/// A piece of work, and its part in the job if there is one.
template <typename Input>
struct Ticket {
  Input input;
  std::uint64_t number;
  bool is_own;
  Memo memo;
};

/// `process(ticket, solver)` returns a delivery, which may be empty.
template <typename Input>
void work_through(const WorkOptions& options, std::size_t batch_size, Job* job,
                  const std::function<std::optional<Input>()>& next,
                  const std::function<Delivery(Ticket<Input>&, Solver&)>& process) {
  std::uint64_t count = 0;
  OrderedWork<Ticket<Input>> ordered(
      [&]() -> std::optional<Ticket<Input>> {
        std::optional<Input> input = next();
        if (!input) return std::nullopt;
        const std::uint64_t number = count++;
        const bool is_own = job == nullptr || job->owns(number);
        return Ticket<Input>{std::move(*input), number, is_own,
                             job != nullptr && is_own ? job->recall(number) : Memo()};
      },
      batch_size);
  run_solvers(options.threads, options.solver(), [&](Solver& solver) {
    ordered.take_part([&](Ticket<Input>&& ticket) -> Delivery {
      Delivery delivery = process(ticket, solver);
      if (!delivery) return [] { return true; };
      if (!ticket.memo.fresh && !ticket.memo.is_revised) return delivery;
      return [job, number = ticket.number, memo = std::move(ticket.memo),
              delivery = std::move(delivery)] {
        job->keep(number, memo);
        return delivery();
      };
    });
  });
}

}  // namespace

void for_each_record(Console& console, const WorkOptions& options, const RecordWork& work) {
  struct Read {
    Record record;
    std::optional<double> fraction;
  };
  const auto next = [&]() -> std::optional<Read> {
    std::optional<Record> record = console.next_record();
    if (!record) return std::nullopt;
    return Read{std::move(*record), console.inputs().fraction_read()};
  };
  const auto process = [&](Ticket<Read>& ticket, Solver& solver) -> Delivery {
    Record& record = ticket.input.record;
    // The filter sees the records of other shards too, which may be the only ones with the player.
    const bool is_wanted =
        work.players == nullptr || work.players->admits(record.game) || record.fault;
    if (!ticket.is_own) return work.pass_by ? work.pass_by(std::move(record)) : nullptr;
    if (is_wanted) ticket.memo.tie_to(record);
    return [&console, fraction = ticket.input.fraction,
            delivery = is_wanted ? work.process(std::move(record), solver, ticket.memo) : nullptr] {
      if (fraction) console.progress().set_fraction(fraction);
      return !delivery || delivery();
    };
  };
  work_through<Read>(options, work.batch_size, work.job, next, process);
}

void for_each_attempt(Console& console, const WorkOptions& options, Sieve& sieve,
                      const AttemptWork& work) {
  check_wish(work.wish);
  if (work.count == 0) return;
  const bool is_quick = work.wish.play == Play::random && !work.wish.score;
  const auto endless = [] { return std::optional(true); };
  work_through<bool>(
      options, is_quick ? 64 : 1, work.job, endless,
      [&](Ticket<bool>& ticket, Solver& solver) -> Delivery {
        if (!ticket.is_own) return nullptr;
        Attempt tried = attempt(work.wish, ticket.number, solver);
        return [&, effort = tried.effort,
                delivery = tried.made ? work.process(std::move(*tried.made), solver, ticket.memo)
                                      : nullptr] {
          sieve.spend(effort);
          if (delivery) delivery();
          console.progress().set_fraction(static_cast<double>(sieve.size()) / work.count);
          return sieve.size() < work.count && !sieve.is_exhausted();
        };
      });
  if (sieve.size() < work.count) {
    console.report_fault(
        fmt::format("found only {} of {}; a long search turned up no more, so ask for less",
                    render::grouped(sieve.size()), render::grouped(work.count)));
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
