/// \file
/// Tells how far long work has come.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <iosfwd>
#include <mutex>
#include <string_view>

namespace recharm {

/// Told how many of `total` things are done; `total` is 0 if it is not known. It may be called
/// from any thread, and may be empty.
using Progress = std::function<void(std::string_view things, std::size_t done, std::size_t total)>;

/// One line on a terminal, with an estimate of the time left. Quick work shows nothing.
class ProgressLine {
 public:
  using Seconds = std::chrono::duration<double>;

  /// \param silence how long work may last before the line appears
  explicit ProgressLine(std::ostream& terminal, Seconds silence = Seconds(1));
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { erase(); }

  void show(std::string_view things, std::size_t done, std::size_t total);
  /// Makes room for other output.
  void erase();

 private:
  using Clock = std::chrono::steady_clock;

  std::ostream* terminal_;
  Seconds silence_;
  std::mutex mutex_;
  Clock::time_point created_ = Clock::now();
  Clock::time_point counting_since_ = created_;
  Clock::time_point last_shown_;
  bool is_visible_ = false;
};

}  // namespace recharm
