#include "outflank/batch/each_record.hpp"

#include <utility>

#include "outflank/batch/checkpoint.hpp"

namespace outflank {
namespace {

/// An item with its place in the job.
template <typename Item>
struct Numbered {
  Item item;
  std::uint64_t number = 0;
  bool is_own = true;  ///< It belongs to this shard.
  CheckpointEntry entry;
};

/// `process` may return an empty delivery.
template <typename Item>
void work_through(const BatchOptions& options, std::size_t batch_size, Checkpoint& checkpoint,
                  const std::function<std::optional<Item>()>& next,
                  const std::function<Delivery(Numbered<Item>&, Solver&)>& process) {
  std::uint64_t count = 0;
  OrderedWork<Numbered<Item>> ordered(
      [&]() -> std::optional<Numbered<Item>> {
        if (Limits{.stop = options.solver.stop}.reached()) throw Interrupted();
        std::optional<Item> item = next();
        if (!item) return std::nullopt;
        const std::uint64_t number = count++;
        const bool is_own = checkpoint.owns(number);
        return Numbered<Item>{std::move(*item), number, is_own,
                              is_own ? checkpoint.recall(number) : CheckpointEntry()};
      },
      batch_size);
  run_solvers(options.threads, options.solver, [&](Solver& solver) {
    ordered.take_part([&](Numbered<Item>&& each) -> Delivery {
      Delivery delivery = process(each, solver);
      if (!delivery) return [] { return true; };
      if (!each.entry.fresh && !each.entry.is_revised) return delivery;
      return [&checkpoint, number = each.number, entry = std::move(each.entry),
              delivery = std::move(delivery)] {
        checkpoint.keep(number, entry);
        return delivery();
      };
    });
  });
}

}  // namespace

void for_each_record(GameReader& games, const BatchOptions& options, const RecordWork& work) {
  struct Read {
    Record record;
    std::optional<double> fraction;
  };
  const Limits wind_down = {.stop = work.wind_down};
  const auto next = [&]() -> std::optional<Read> {
    std::optional<Record> record = wind_down.reached() ? std::nullopt : games.next();
    if (!record) return std::nullopt;
    return Read{std::move(*record), games.fraction_read()};
  };
  const auto process = [&](Numbered<Read>& each, Solver& solver) -> Delivery {
    Record& record = each.item.record;
    // `wants` sees the games of other shards too, as its caller may be looking for a name.
    const bool is_wanted = !options.wants || options.wants(record.game) || record.fault;
    if (!each.is_own) return work.on_other_shard ? work.on_other_shard(std::move(record)) : nullptr;
    Delivery delivery;
    if (is_wanted) {
      each.entry.tie_to(record);
      delivery = work.process(std::move(record), solver, each.entry);
    }
    if (wind_down.reached()) each.entry.fresh.reset();
    return [&options, fraction = each.item.fraction, delivery = std::move(delivery)] {
      if (fraction && options.on_progress) options.on_progress(*fraction);
      return !delivery || delivery();
    };
  };
  Checkpoint checkpoint(options, &games);
  work_through<Read>(options, work.batch_size, checkpoint, next, process);
  if (!wind_down.reached()) checkpoint.finish();
}

void for_each_number(
    const BatchOptions& options, std::size_t batch_size,
    const std::function<Delivery(std::uint64_t, Solver&, CheckpointEntry&)>& process) {
  Checkpoint checkpoint(options, nullptr);
  work_through<bool>(
      options, batch_size, checkpoint, [] { return std::optional(true); },
      [&](Numbered<bool>& each, Solver& solver) {
        return each.is_own ? process(each.number, solver, each.entry) : nullptr;
      });
  checkpoint.finish();
}

}  // namespace outflank
