#include <algorithm>
#include <array>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

#include "cli/program.hpp"
#include "outflank/records/input/limits.hpp"
#include "outflank/system/terminal.hpp"
#include "protocol/protocols.hpp"

namespace outflank::cli {
namespace {

/// An urgent line waits this long before it stops a search, so that a script which sends "go" and
/// "quit" together still gets a considered move.
constexpr std::chrono::milliseconds grace{250};
constexpr std::chrono::milliseconds closing_check{50};

class StandardChannel final : public Channel {
public:
  explicit StandardChannel(bool (*is_urgent)(std::string_view))
      : is_urgent_(is_urgent),
        reader_([this](const std::stop_token& closing) { read_lines(closing); }) {}

  std::optional<std::string> receive() override {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return has_ended_ || !lines_.empty(); });
    if (lines_.empty()) return std::nullopt;
    std::string line = std::move(lines_.front());
    lines_.pop_front();
    if (is_urgent_(line)) stop_ = std::ranges::any_of(lines_, is_urgent_) && stop_;
    changed_.notify_all();
    return line;
  }

  void send(std::string_view line) override { write_output(std::string(line) + '\n', true); }

private:
  void read_lines(const std::stop_token& closing) {
    std::string line;
    std::array<char, 4096> buffer{};
    while (!closing.stop_requested()) {
      const std::optional<std::size_t> size = read_standard_input(buffer, closing_check);
      if (!size) continue;
      if (*size == 0) break;
      for (const char c : std::string_view(buffer.data(), *size)) {
        if (c == '\n') {
          deliver(std::exchange(line, ""));
        } else if (line.size() < max_record_bytes) {
          line += c;
        } else {
          line.front() = '?';  // Too long for a command, so it is answered as an unknown one.
        }
      }
    }
    if (!line.empty()) deliver(line);
    const std::lock_guard lock(mutex_);
    has_ended_ = true;
    changed_.notify_all();
  }

  void deliver(std::string line) {
    const bool is_urgent = is_urgent_(line);
    std::unique_lock lock(mutex_);
    lines_.push_back(std::move(line));
    changed_.notify_all();
    if (is_urgent && !changed_.wait_for(lock, grace, [&] { return lines_.empty(); })) stop_ = true;
  }

  bool (*is_urgent_)(std::string_view);
  std::mutex mutex_;  ///< Guards the next three.
  std::condition_variable changed_;
  std::deque<std::string> lines_;
  bool has_ended_ = false;
  std::jthread reader_;
};

}  // namespace

std::unique_ptr<Channel> standard_channel(bool (*is_urgent)(std::string_view line)) {
  return std::make_unique<StandardChannel>(is_urgent);
}

}  // namespace outflank::cli
