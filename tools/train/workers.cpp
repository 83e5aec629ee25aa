#include "train/workers.hpp"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace outflank::train {

using namespace tuned;

void Workers::for_each(std::size_t count, std::uint64_t seed, const Job& job) const {
  const std::size_t block = std::clamp<std::size_t>(count / 64, 1, 1024);
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t first = next.fetch_add(block); first < count; first = next.fetch_add(block)) {
      SharedTable table(0);
      const auto engine = make_engine(fastest_cpu(), {weights, &table, nullptr});
      engine->set_goal(goal);
      for (std::size_t index = first; index < std::min(first + block, count); ++index) {
        Random random(seed, index);
        job(index, *engine, random);
      }
    }
  };
  std::vector<std::jthread> running(threads);
  for (std::jthread& thread : running) thread = std::jthread(work);
}

Value search_value(Engine& engine, Board board, int depth) {
  tuned::Variation line;
  engine.midgame().begin({});
  return engine.midgame().search(board, depth, -infinity, infinity, line);
}

}  // namespace outflank::train
