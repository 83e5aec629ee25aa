#include "cli/progress.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <utility>

#include "cli/program.hpp"
#include "outflank/records/text/encoding.hpp"
#include "outflank/render/text.hpp"
#include "outflank/system/terminal.hpp"

namespace outflank::cli {
namespace {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

constexpr auto first_drawn_after = 600ms;
constexpr auto redrawn_every = 200ms;
constexpr int bar_width = 20;

}  // namespace

Progress::Progress() {
  if (is_capable_terminal(StandardStream::errors))
    painter_ = std::jthread([this] { draw_until_done(); });
}

void Progress::stop() {
  const std::lock_guard lock(mutex_);
  is_done_ = true;
  erase();
  finished_.notify_all();
}

void Progress::set_fraction(double fraction) {
  if (!painter_.joinable()) return;
  const std::lock_guard lock(mutex_);
  fraction_ = fraction;
  fraction_time_ = std::chrono::steady_clock::now();
}

void Progress::set_detail(std::string detail) {
  const std::lock_guard lock(mutex_);
  detail_ = std::move(detail);
}

void Progress::make_room(const std::function<void()>& print) {
  const std::lock_guard lock(mutex_);
  erase();
  print();
}

void Progress::draw_until_done() {
  std::unique_lock lock(mutex_);
  for (auto wait = first_drawn_after; !finished_.wait_for(lock, wait, [&] { return is_done_; });
       wait = redrawn_every) {
    if (!fraction_ && detail_.empty()) continue;
    // A line that wrapped could not be wiped.
    const std::string text = line();
    std::string shown;
    for (std::string_view rest = text; !rest.empty();) {
      const std::string_view next = take_character(rest).bytes;
      if (render::display_width(shown) + render::display_width(next) >= terminal_width()) break;
      shown += next;
    }
    std::fputs(("\r" + shown + "\x1b[K").c_str(), stderr);
    is_drawn_ = true;
  }
}

std::string Progress::line() const {
  const Seconds elapsed = std::chrono::steady_clock::now() - start_;
  std::string text = render::clock_text(elapsed.count());
  if (const double done = fraction_.value_or(0); done > 0 && done < 1) {
    const Seconds whole = (fraction_time_ - start_) / done;
    const std::string bar(static_cast<std::size_t>(done * bar_width), '#');
    text = fmt::format("[{:-<{}}] {:2.0f}%  {}", bar, bar_width, done * 100, text);
    if (whole > elapsed)
      text =
          say("{progress}, about {time} left",
              {{"progress", text}, {"time", render::clock_text((whole - elapsed + 1s).count())}});
  }
  return text + "  " + detail_;
}

void Progress::erase() {
  if (std::exchange(is_drawn_, false)) std::fputs("\r\x1b[K", stderr);
}

}  // namespace outflank::cli
