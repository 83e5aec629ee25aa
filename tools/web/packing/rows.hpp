#pragma once

// The model for a table of trained weights, of one signed byte each.
//
// A row that training has seldom met has small weights, so the context of a weight is the usual
// size of those in its row and its column. Columns also move together, so each weight is predicted
// from a few before it in the row, and only the difference is coded.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include "web/packing/coder.hpp"

namespace outflank::web {

template <std::size_t width>
class RowModel {
public:
  using Row = std::array<std::int8_t, width>;

  /// An encoder reads the `rows`. A decoder writes them, and they must start as zeros.
  void code(auto& coder, std::span<Row> rows) {
    if (coder.is_encoder) {
      fit(rows);
      measure_columns(rows);
    }
    const int of_terms = coder.new_contexts(3);
    for (Terms& terms : terms_) {
      for (Term& term : terms) {
        term.column = coder.code(of_terms, term.column) % width;
        term.factor = static_cast<std::int8_t>(coder.code(of_terms + 1, term.factor));
      }
    }
    for (std::uint8_t& step : column_steps_) step = coder.code(of_terms + 2, step) % step_count;
    const int of_spreads = coder.new_contexts(spread_count / 8);
    const int of_weights = coder.new_contexts(spread_count + step_count);
    int spread = 0;
    for (Row& row : rows) {
      spread = coder.code(of_spreads + spread / 8, coder.is_encoder ? spread_of(row) : 0);
      if (spread > 0) code_row(coder, of_weights + spread, row);
    }
  }

private:
  /// One earlier column's part in a prediction.
  struct Term {
    std::uint8_t column = 0;
    std::int8_t factor = 0;
  };
  /// Eight terms would save another 40 kB of the network, and take longer to unpack.
  using Terms = std::array<Term, 4>;
  static constexpr int factor_bits = 7;
  static constexpr int spread_count = 48;
  static constexpr int step_count = 7;

  int predict(const Row& row, std::size_t column) const {
    int sum = 1 << (factor_bits - 1);
    for (const Term term : terms_[column]) sum += term.factor * row[term.column];
    return sum >> factor_bits;
  }

  /// A browser optimises a function only between its calls, so the inner loop is one by itself.
  [[gnu::noinline]] void code_row(auto& coder, int context, Row& row) const {
    for (std::size_t column = 0; column < width; ++column) {
      const int predicted = predict(row, column);
      row[column] = static_cast<std::int8_t>(
          predicted + coder.code(context + column_steps_[column], row[column] - predicted));
    }
  }

  /// The mean error of the predictions, in steps of a quarter of a doubling; 0 for a row of zeros.
  int spread_of(const Row& row) const {
    if (row == Row{}) return 0;
    double errors = 0;
    for (std::size_t column = 0; column < width; ++column)
      errors += std::abs(row[column] - predict(row, column));
    return std::clamp(22 + static_cast<int>(std::lround(4 * std::log2(errors / width + 0.03))), 1,
                      spread_count - 1);
  }

  void measure_columns(std::span<const Row> rows) {
    std::array<double, width> errors{};
    for (const Row& row : rows) {
      for (std::size_t column = 0; column < width; ++column)
        errors[column] += std::abs(row[column] - predict(row, column));
    }
    const double mean = std::accumulate(errors.begin(), errors.end(), 1.0) / width;
    std::ranges::transform(errors, column_steps_.begin(), [&](double error) {
      const auto steps = std::lround(4 * std::log2((error + 1) / mean));
      return static_cast<std::uint8_t>(std::clamp<long>(step_count / 2 + steps, 0, step_count - 1));
    });
  }

  /// Chooses each column's terms one by one: next comes the column that explains most of what the
  /// others have left.
  void fit(std::span<const Row> rows) {
    std::vector<std::array<double, width>> products(width);
    for (const Row& row : rows) {
      double squares = 4.0 * width;  // Every row counts alike, unless it is nearly all zeros.
      for (const std::int8_t weight : row) squares += weight * weight;
      for (std::size_t i = 0; i < width; ++i) {
        const double scaled = row[i] / squares;
        for (std::size_t j = 0; j < width && scaled != 0; ++j) products[i][j] += scaled * row[j];
      }
    }
    for (std::size_t column = 1; column < width; ++column) {
      std::array<double, width> left = products[column];
      const auto factor_of = [&](std::size_t other) {
        return left[other] / (products[other][other] + 1e-9);
      };
      for (Term& term : terms_[column]) {
        std::size_t best = 0;
        for (std::size_t other = 1; other < column; ++other) {
          if (left[other] * factor_of(other) > left[best] * factor_of(best)) best = other;
        }
        const double factor = std::clamp(factor_of(best), -0.99, 0.99);
        term = {static_cast<std::uint8_t>(best),
                static_cast<std::int8_t>(factor * (1 << factor_bits))};
        for (std::size_t other = 0; other < column; ++other)
          left[other] -= factor * products[best][other];
      }
    }
  }

  std::array<Terms, width> terms_{};
  /// How much wider than the others each column spreads, in the steps of `spread_of`, from 0.
  std::array<std::uint8_t, width> column_steps_{};
};

}  // namespace outflank::web
