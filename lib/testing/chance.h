#pragma once

#include <cstddef>
#include <initializer_list>
#include <random>
#include <string>

namespace recharm::testing {

/// Seeded choices for property tests, which are the same with any standard library.
class Chance {
 public:
  explicit Chance(unsigned seed) : engine_(seed) {}

  std::size_t below(std::size_t count) { return engine_() % count; }
  bool coin() { return below(2) == 0; }
  std::string one_of(std::initializer_list<const char*> texts) {
    return texts.begin()[below(texts.size())];
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace recharm::testing
