#include "lib/amplitudes/events/particle_names.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <string_view>

#include "lib/base/io/text.h"

namespace recharm {

int charge_in(const std::string& name) {
  std::string text = lower_case(name);
  const auto after = [&](std::string_view word) { return text.rfind(word) + 1; };  // 0 for none.
  if (after("plus") != after("minus")) return after("plus") > after("minus") ? 1 : -1;
  text.erase(text.find_last_not_of("0123456789_") + 1);
  if (text.empty()) return 0;
  const char last = text.back();
  if (last == '+' || last == '#' || last == '-' || last == '~')
    return last == '+' || last == '#' ? 1 : -1;
  text.pop_back();
  if (text.ends_with('_')) text.pop_back();
  const std::string stem = text.substr(text.find_last_not_of("abcdefghijklmnopqrstuvwxyz") + 1);
  constexpr std::array stems{"pi", "pion", "k", "kaon", "mu", "e", "h"};
  if (std::ranges::count(stems, stem) == 0) return 0;
  return last == 'p' ? 1 : last == 'm' ? -1 : 0;
}

bool is_generator_truth(const std::string& name) {
  // Its words in lower case, each between spaces. A capital after a small letter starts one.
  std::string words = " ";
  unsigned char last = ' ';
  for (const unsigned char letter : name) {
    if (std::isupper(letter) != 0 && std::islower(last) != 0) words += ' ';
    words += std::isalpha(letter) != 0 ? static_cast<char>(std::tolower(letter)) : ' ';
    last = letter;
  }
  words += ' ';
  return std::ranges::any_of(std::array{"true", "truth", " gen ", " mc "}, [&](const char* word) {
    return words.find(word) != std::string::npos;
  });
}

std::vector<Assignment> distinct_readings(std::vector<Assignment> all,
                                          const std::vector<std::string>& particles,
                                          const Decay& decay) {
  std::erase_if(all, [&](const Assignment& one) {
    for (std::size_t i = 0; i < one.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        if (one[j] > one[i] && decay.daughters[j].name == decay.daughters[i].name) return true;
      }
    }
    return false;
  });
  for (const int sign : {1, -1}) {
    std::vector<Assignment> named = all;
    std::erase_if(named, [&](const Assignment& one) {
      for (std::size_t i = 0; i < one.size(); ++i) {
        if (sign * charge_in(particles[one[i]]) * charge_in(decay.daughters[i].name) < 0)
          return true;
      }
      return false;
    });
    if (!named.empty()) return named;
  }
  return all;
}

std::vector<Assignment> with_named_pi0(const std::vector<Assignment>& all,
                                       const std::vector<std::string>& particles,
                                       const Decay& decay) {
  // It may also be the first of pi0, pi1 and pi2.
  if (std::ranges::count(particles, "pi1", lower_case) > 0) return all;
  std::vector<Assignment> named = all;
  std::erase_if(named, [&](const Assignment& one) {
    for (std::size_t i = 0; i < one.size(); ++i) {
      const std::string name = lower_case(particles[one[i]]);
      if (decay.daughters[i].name == "pi0" && !name.starts_with("pi0") && !name.starts_with("piz"))
        return true;
    }
    return false;
  });
  return named.empty() ? all : named;
}

}  // namespace recharm
