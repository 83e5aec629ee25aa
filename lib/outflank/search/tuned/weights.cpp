#include "outflank/search/tuned/weights.hpp"

// The assembler copies a file of megabytes at once; a compiler would take minutes over an array.
#define OUTFLANK_EMBED(symbol, file)                                                        \
  asm(".pushsection .rodata\n.balign 64\n.globl " #symbol "\n.hidden " #symbol "\n" #symbol \
      ":\n.incbin \"" OUTFLANK_DATA_DIR "/" file "\"\n.popsection")

OUTFLANK_EMBED(outflank_evaluation_weights, "evaluation.bin");
OUTFLANK_EMBED(outflank_ordering_weights, "ordering.bin");

namespace outflank::tuned {

extern "C" const EvaluationWeights outflank_evaluation_weights;
extern "C" const OrderingWeights outflank_ordering_weights;

Weights built_in_weights() {
  return {&outflank_evaluation_weights, &outflank_ordering_weights};
}

}  // namespace outflank::tuned
