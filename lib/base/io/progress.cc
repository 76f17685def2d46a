#include "lib/base/io/progress.h"

#include <ostream>
#include <string>

#include <fmt/core.h>

namespace recharm {
namespace {

constexpr std::string_view clear_line = "\r\x1b[K";

std::string in_words(double seconds) {
  if (seconds < 100) return fmt::format("{:.0f} s", seconds);
  return seconds < 6000 ? fmt::format("{:.0f} min", seconds / 60)
                        : fmt::format("{:.1f} h", seconds / 3600);
}

}  // namespace

ProgressLine::ProgressLine(std::ostream& terminal, Seconds silence)
    : terminal_(&terminal), silence_(silence) {}

void ProgressLine::show(std::string_view things, std::size_t done, std::size_t total) {
  const std::scoped_lock lock(mutex_);
  const Clock::time_point now = Clock::now();
  if (done == 0) counting_since_ = now;
  if (now - created_ < silence_ || now - last_shown_ < silence_ / 5) return;
  last_shown_ = now;
  is_visible_ = true;
  *terminal_ << clear_line << things << ": " << done;
  if (total > 0) *terminal_ << " of " << total;
  if (done > 0 && done < total) {
    const double each = Seconds(now - counting_since_).count() / static_cast<double>(done);
    *terminal_ << ", about " << in_words(each * static_cast<double>(total - done)) << " left";
  }
  terminal_->flush();
}

void ProgressLine::erase() {
  const std::scoped_lock lock(mutex_);
  if (is_visible_) *terminal_ << clear_line << std::flush;
  is_visible_ = false;
}

}  // namespace recharm
