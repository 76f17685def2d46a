#include "tools/nist/dataset.h"

#include <charconv>
#include <cmath>
#include <fstream>
#include <iterator>
#include <sstream>

#include <fmt/core.h>

#include "lib/base/io/error.h"

namespace recharm::nist {
namespace {

using Words = std::vector<std::string>;

Words words_of(const std::string& line) {
  std::istringstream stream(line);
  return {std::istream_iterator<std::string>(stream), {}};
}

template <typename Number>
Number number(const std::string& word) {
  Number value = 0;
  const char* const end = word.data() + word.size();
  const auto [stop, status] = std::from_chars(word.data(), end, value);
  if (status != std::errc() || stop != end || !std::isfinite(static_cast<double>(value))) {
    throw InputError(fmt::format("'{}' is not a valid number", word));
  }
  return value;
}

// b1 = START1 START2 VALUE ERROR
CertifiedParameter parameter_from(const Words& words, std::size_t count_before) {
  if (words.size() != 6 || words[0] != fmt::format("b{}", count_before + 1)) {
    throw InputError(
        fmt::format("expected 'b{} =', two starts, a value and an error", count_before + 1));
  }
  return {{number<double>(words[2]), number<double>(words[3])},
          number<double>(words[4]),
          number<double>(words[5])};
}

Observation observation_from(const Words& words, std::size_t predictors) {
  if (words.size() != predictors + 1) {
    throw InputError(fmt::format("expected {} numbers, not {}", predictors + 1, words.size()));
  }
  Observation observation{.response = number<Real>(words[0])};
  for (std::size_t i = 1; i < words.size(); ++i) {
    observation.predictors.push_back(number<Real>(words[i]));
  }
  return observation;
}

}  // namespace

Dataset parse_dataset(std::istream& text, const std::string& file, Shape shape) {
  Dataset dataset;
  std::size_t announced_observations = 0;
  bool is_in_data = false;
  const auto read = [&](const std::string& line) {
    const Words words = words_of(line);
    if (words.empty()) return;
    if (is_in_data) {
      dataset.observations.push_back(observation_from(words, shape.predictors));
    } else if (words.size() > 1 && words[0].starts_with('b') && words[1] == "=") {
      dataset.parameters.push_back(parameter_from(words, dataset.parameters.size()));
    } else if (line.starts_with("Number of Observations:")) {
      announced_observations = number<std::size_t>(words.back());
    } else {
      // An earlier line that begins with "Data:" only describes the columns.
      is_in_data = words.size() > 1 && words[0] == "Data:" && words[1] == "y";
    }
  };

  Location place{file, 0};
  for (std::string line; std::getline(text, line);) {
    ++place.line;
    at(place, [&] { read(line); });
  }

  if (!is_in_data) throw InputError(place, "the file ends before the heading 'Data: y x'");
  if (dataset.parameters.size() != shape.parameters) {
    throw InputError(place, fmt::format("the file gives {} parameters, but its formula has {}",
                                        dataset.parameters.size(), shape.parameters));
  }
  if (dataset.observations.size() != announced_observations) {
    throw InputError(place, fmt::format("the file has {} observations, but announces {}",
                                        dataset.observations.size(), announced_observations));
  }
  if (dataset.observations.size() <= shape.parameters) {
    throw InputError(place, "there must be more observations than parameters");
  }
  return dataset;
}

Dataset read_dataset(const std::filesystem::path& path, Shape shape) {
  std::ifstream text(path);
  if (!text || std::filesystem::is_directory(path)) {
    throw InputError({path.string()}, "the file cannot be read");
  }
  return parse_dataset(text, path.string(), shape);
}

}  // namespace recharm::nist
