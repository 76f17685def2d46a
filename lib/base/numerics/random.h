/// \file
/// Random numbers that are the same on any number of threads.
#pragma once

#include <cstdint>
#include <span>

namespace recharm {

/// What random numbers are for. Streams with one seed and different purposes are independent, so
/// a toy sample never shares an event with the sample that normalises it.
enum class Purpose : std::uint8_t {
  integration = 1,
  flat_events = 2,
  signal_events = 3,
  starts = 4,  ///< Of a fit.
  toy_seeds = 5,
  toy_events = 6,  ///< Which events of a toy are background, or are picked from a sample.
  rounding_groups = 7,
  channel_shares = 8,
};

/// Counter-based random numbers (Philox4x64-10, from Random123). A draw depends on the seed, the
/// purpose and its index alone, so draws can be made in any order and on any thread.
class RandomStream {
 public:
  RandomStream(std::uint64_t seed, Purpose purpose) : seed_(seed), purpose_(purpose) {}

  /// Fills `numbers` with the first numbers of draw `index`. They are uniform, and never 0 or 1.
  void draw(std::uint64_t index, std::span<double> numbers) const;

 private:
  std::uint64_t seed_;
  Purpose purpose_;
};

/// The middle of cell number `cell` of the unit interval, cut into 2^52 cells.
inline double centre_of_cell(std::uint64_t cell) {
  return (static_cast<double>(static_cast<std::int64_t>(cell)) + 0.5) * 0x1p-52;
}

}  // namespace recharm
