#include "outflank/search/tuned/weights.hpp"

#include "outflank/embed.hpp"

OUTFLANK_EMBED(outflank_evaluation, "data/evaluation.bin");
OUTFLANK_EMBED(outflank_ordering, "data/ordering.bin");

namespace outflank::tuned {

Weights built_in_weights() {
  return {reinterpret_cast<const EvaluationWeights*>(outflank_evaluation().data()),
          reinterpret_cast<const OrderingWeights*>(outflank_ordering().data())};
}

}  // namespace outflank::tuned
