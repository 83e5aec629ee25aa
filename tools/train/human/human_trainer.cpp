#include "train/human/human_trainer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <memory>

#include "outflank/board/random.hpp"
#include "outflank/human/network.hpp"
#include "outflank/store/envelope.hpp"
#include "outflank/system/atomic_file.hpp"
#include "train/dense_layer.hpp"
#include "train/human/human_games.hpp"
#include "train/human/strength_fit.hpp"

namespace outflank::train {
namespace {

using human::width;

constexpr KeptFormat fit_format = {"humanfit", 1};
/// The fit is saved after each of its stages.
constexpr int stages = 40;
/// The last of them see only the last years, as that is the play to be foretold.
constexpr int recent_stages = 4;
constexpr int recent_years = 15;
/// So many games, evenly spread over the last of those years, are kept out to judge the fit.
constexpr std::size_t most_test_games = 600;

/// One position in which a player had a choice.
struct Decision {
  Position position;
  const PlayedGame* game;
  const human::Glance* glances;
  std::size_t index;
};

/// The network in floating point, with all that it needs to go on learning. It is saved as it is.
class HumanFit {
public:
  void start(Random& random) {
    const auto fill = [&](auto& layer, double size) {
      auto parameters = layer.parameters();
      for (auto& row : std::span(parameters).first(parameters.size() - 1)) {
        for (float& weight : row) weight = static_cast<float>(size * (2 * random.fraction() - 1));
      }
      layer.assign(parameters);
    };
    fill(first_, 0.3);
    fill(second_, 0.25);
    fill(last_, 0.1);
  }

  /// Adds the moves of one position to the batch. With a `rate` above 0, the network learns from
  /// them.
  void add(std::span<const human::MoveFeatures> moves, std::size_t played, float strength,
           float rate) {
    if (moves.size() > batch_size) return;
    if (rows_ + moves.size() > batch_size) finish_batch(rate);
    choices_[choice_count_++] = {rows_, moves.size(), played, strength};
    for (const human::MoveFeatures& move : moves) moves_[rows_++] = move;
  }

  void finish_batch(float rate) {
    Batch<human::measure_count> measures{};
    Batch<width> lower;
    Batch<width> upper;
    Batch<outputs> appeal;
    for (std::size_t row = 0; row < rows_; ++row) measures[row] = moves_[row].measures;
    first_.forward(measures, lower);
    for (std::size_t row = 0; row < rows_; ++row) add_patterns(moves_[row], lower[row]);
    rectify(lower);
    second_.forward(lower, upper);
    rectify(upper);
    last_.forward(upper, appeal);
    const Batch<outputs> slopes = score(appeal);
    if (rate > 0) {
      Batch<width> upper_slopes{};
      Batch<width> lower_slopes{};
      Batch<human::measure_count> unused{};
      last_.backward(upper, slopes, upper_slopes);
      gate(upper, upper_slopes);
      second_.backward(lower, upper_slopes, lower_slopes);
      gate(lower, lower_slopes);
      first_.backward(measures, lower_slopes, unused);
      for (std::size_t row = 0; row < rows_; ++row)
        move_patterns(moves_[row], lower_slopes[row], rate);
      if (++batches_ % batches_in_step == 0) {
        first_.step(layer_rate * rate, largest_weight);
        second_.step(layer_rate * rate, largest_weight);
        last_.step(layer_rate * rate, largest_weight);
      }
    }
    rows_ = choice_count_ = 0;
  }

  /// How well the moves were foretold since the last call.
  std::string take_figures() {
    std::string text = fmt::format("first choice {:.1f}%, log loss {:.3f}", 100 * hits_ / seen_,
                                   surprise_ / seen_);
    hits_ = seen_ = surprise_ = 0;
    return text;
  }

  std::unique_ptr<human::Network> network() const {
    auto made = std::make_unique<human::Network>();
    std::ranges::copy(first_.parameters(), made->first.begin());
    std::ranges::copy(second_.parameters(), made->second.begin());
    for (std::size_t i = 0; i <= width; ++i)
      made->last[i] = {last_.parameters()[i][0], last_.parameters()[i][1]};
    for (std::size_t row = 0; row < human::pattern_count; ++row) {
      for (std::size_t i = 0; i < width; ++i)
        made->patterns[row][i] = static_cast<std::int8_t>(std::lround(
            std::clamp(patterns_[row][i], -1.0F, 1.0F) * human::Network::pattern_steps));
    }
    return made;
  }

  int stages_done = 0;
  std::uint64_t plan_hash = 0;

private:
  using Row = std::array<float, width>;
  static constexpr std::size_t outputs = 16;  ///< Two are used, but a layer has whole vectors.
  static constexpr std::size_t batches_in_step = 32;
  static constexpr float layer_rate = 0.002F;
  static constexpr float pattern_rate = 0.03F;
  static constexpr float largest_weight = 8;
  /// Keeps the first steps of a rare pattern small, so that it is not learned by heart.
  static constexpr float first_squares = 4;

  struct Choice {
    std::size_t first_row;
    std::size_t count;
    std::size_t played;
    float strength;
  };

  static void rectify(Batch<width>& sums) {
    for (Row& row : sums) {
      for (float& sum : row) sum = std::max(sum, 0.0F);
    }
  }

  static void gate(const Batch<width>& values, Batch<width>& slopes) {
    for (std::size_t row = 0; row < batch_size; ++row) {
      for (std::size_t i = 0; i < width; ++i)
        slopes[row][i] = values[row][i] > 0 ? slopes[row][i] : 0;
    }
  }

  void add_patterns(const human::MoveFeatures& move, Row& total) const {
    Row sums = total;
    for (const std::uint16_t pattern : move.patterns()) {
      for (std::size_t i = 0; i < width; ++i) sums[i] += patterns_[pattern][i];
    }
    total = sums;
  }

  /// One step of Adagrad, with one sum of squares for each pattern.
  void move_patterns(const human::MoveFeatures& move, const Row slopes, float rate) {
    float square = 0;
    for (const float slope : slopes) square += slope * slope;
    if (square < 1e-5F) return;  // Most moves are so unlikely that they teach nothing.
    for (const std::uint16_t pattern : move.patterns()) {
      const float step =
          rate * pattern_rate / std::sqrt(first_squares + (squares_[pattern] += square));
      for (std::size_t i = 0; i < width; ++i) patterns_[pattern][i] -= step * slopes[i];
    }
  }

  /// Notes how well each choice was foretold, and returns the slope of that log loss by the
  /// outputs.
  Batch<outputs> score(const Batch<outputs>& appeal) {
    Batch<outputs> slopes{};
    for (const auto& [first, count, played, strength] : std::span(choices_).first(choice_count_)) {
      std::array<float, batch_size> chances{};
      for (std::size_t i = 0; i < count; ++i)
        chances[i] = appeal[first + i][0] + strength * appeal[first + i][1];
      const float most = *std::max_element(chances.begin(), chances.begin() + count);
      hits_ += chances[played] == most ? 1 : 0;
      float total = 0;
      for (std::size_t i = 0; i < count; ++i)
        total += chances[i] = std::exp(std::max(chances[i] - most, -20.0F));
      surprise_ -= std::log(chances[played] / total);
      seen_ += 1;
      for (std::size_t i = 0; i < count; ++i) {
        slopes[first + i][0] = chances[i] / total - (i == played ? 1.0F : 0.0F);
        slopes[first + i][1] = slopes[first + i][0] * strength;
      }
    }
    return slopes;
  }

  Matrix<human::pattern_count, width> patterns_{};
  std::array<float, human::pattern_count> squares_{};
  DenseLayer<human::measure_count, width> first_;
  DenseLayer<width, width> second_;
  DenseLayer<width, outputs> last_;
  std::array<human::MoveFeatures, batch_size> moves_{};
  std::array<Choice, batch_size> choices_{};
  std::size_t rows_ = 0;
  std::size_t choice_count_ = 0;
  std::size_t batches_ = 0;
  double hits_ = 0;
  double seen_ = 0;
  double surprise_ = 0;
};

class HumanTrainer {
public:
  HumanTrainer(const HumanPlan& plan, const std::vector<PlayedGame>& games)
      : known_(known_positions_by_year(games)), last_year_(known_.rbegin()->first - 1) {
    const auto is_latest = [&](const PlayedGame& game) {
      return game.year == last_year_ && !game.has_own_ratings;
    };
    const std::size_t test_step = 4 + std::ranges::count_if(games, is_latest) / most_test_games;
    Random sifter(1);
    for (std::size_t number = 0; const PlayedGame& game : games) {
      const bool is_test = is_latest(game) && number++ % test_step == 0;
      if (!is_test && sifter.fraction() >= plan.share) continue;
      game.for_each_choice(
          [&](const Position& position, std::size_t index, std::span<const human::Glance> glances) {
            const Decision decision = {position, &game, glances.data(), index};
            (is_test ? tests_ : all_).push_back(decision);
            if (!is_test && game.year > last_year_ - recent_years) recent_.push_back(decision);
          });
    }
    if (recent_.empty()) throw std::invalid_argument("there are too few games to learn from");
    decisions_in_stage_ =
        static_cast<std::size_t>(plan.passes * static_cast<double>(all_.size()) / stages);
  }

  void run_stage(HumanFit& fit, Random random) const {
    const std::vector<Decision>& pool = fit.stages_done < stages - recent_stages ? all_ : recent_;
    // A stride that is prime and larger than any pool visits each decision once in a pass.
    constexpr std::size_t stride = 2'654'435'761;
    for (std::size_t i = 0; i < decisions_in_stage_; ++i) {
      const std::size_t number = fit.stages_done * decisions_in_stage_ + i;
      const float rate =
          1.01F - static_cast<float>(number) / static_cast<float>(stages * decisions_in_stage_);
      // A puzzle may come without its last move, so the model has to do without one at times.
      show(pool[number * stride % pool.size()], random.below(16) != 0, rate, fit);
    }
    fit.finish_batch(0);
    const std::string learned = fit.take_figures();
    for (const Decision& decision : tests_) show(decision, true, 0, fit);
    fit.finish_batch(0);
    fmt::print(stderr, "stage {} of {}: {}; on games that are kept out, {}\n", ++fit.stages_done,
               stages, learned, fit.take_figures());
  }

  human::KnownPositions latest_known() const { return known_.rbegin()->second.view(); }

private:
  void show(const Decision& decision, bool has_last_move, float rate, HumanFit& fit) const {
    const auto& [position, game, glances, index] = decision;
    const SquareSet legal = position.legal_moves();
    const human::Circumstances circumstances = {
        has_last_move ? std::optional(game->moves[index - 1]) : std::nullopt,
        last_year_ - game->year, game->is_program[position.side()]};
    fit.add(human::features_of(position, {glances, static_cast<std::size_t>(legal.size())},
                               known_.at(game->year).view(), circumstances),
            human::place_among(legal, game->moves[index]),
            static_cast<float>(human::standard_strength(game->ratings[position.side()])), rate);
  }

  std::map<int, KnownTable> known_;
  int last_year_;
  std::vector<Decision> all_;
  std::vector<Decision> recent_;
  std::vector<Decision> tests_;
  std::size_t decisions_in_stage_ = 0;
};

}  // namespace

void train_human_model(const HumanPlan& plan, int threads, std::uint64_t seed) {
  std::vector<PlayedGame> games = read_played_games(plan.games);
  if (games.empty()) throw std::invalid_argument("there are no standard games to learn from");
  add_glances(games, plan.folder, threads);
  fit_ratings(games);
  const HumanTrainer trainer(plan, games);

  static_assert(std::is_trivially_copyable_v<HumanFit>);
  const std::filesystem::path saved = plan.folder / "human-fit.bin";
  const std::uint64_t plan_hash = std::hash<std::string>()(
      fmt::format("{} {} {} {}", games.size(), plan.passes, plan.share, seed));
  const auto fit = std::make_unique<HumanFit>();
  if (exists(saved)) {
    const std::string file = read_kept_file(saved);
    open_envelope(fit_format, file, saved.string())
        .copy(reinterpret_cast<char*>(fit.get()), sizeof(HumanFit));
    if (fit->plan_hash != plan_hash)
      throw std::invalid_argument(saved.string() +
                                  " is from other games or options; delete it to start again");
  } else {
    Random random(seed);
    fit->start(random);
    fit->plan_hash = plan_hash;
  }
  while (fit->stages_done < stages) {
    trainer.run_stage(*fit, Random(seed, fit->stages_done + 1));
    const std::string_view bytes(reinterpret_cast<const char*>(fit.get()), sizeof(HumanFit));
    write_file(saved, envelope_for(fit_format, bytes).append(bytes));
  }
  const std::unique_ptr<human::Network> network = fit->network();
  const human::Model model = {network.get(), trainer.latest_known()};
  network->strength = fit_strength(games, model);
  write_file(plan.folder / "human.bin", model.pack());
}

}  // namespace outflank::train
