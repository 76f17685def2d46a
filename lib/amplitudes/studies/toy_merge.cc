// Cuts a toy study into slices, and joins them.
#include <algorithm>
#include <map>
#include <ostream>

#include <fmt/core.h>

#include "lib/amplitudes/studies/toy_file.h"
#include "lib/base/io/file.h"
#include "lib/base/io/journal.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

// The name of the file of each slice, by its number.
using Seen = std::map<std::size_t, std::string>;

void require_new_slice(const ToyFile& file, const Slice& first, const Seen& seen) {
  const Slice& slice = file.heading().slice;
  if (slice.count != first.count) {
    throw InputError(file.place_of("slice"),
                     fmt::format("this is slice {}, and {} is slice {}; all must have the same N",
                                 to_string(slice), seen.at(first.number), to_string(first)));
  }
  if (const auto found = seen.find(slice.number); found != seen.end()) {
    throw InputError(file.place_of("slice"), fmt::format("slice {} is doubled: it is also in {}",
                                                         to_string(slice), found->second));
  }
}

std::vector<Toy> all_toys_of(const ToyFile& file) {
  std::vector<Toy> toys = file.toys();
  const ToyHeading& heading = file.heading();
  if (toys.size() == heading.wanted()) return toys;
  throw InputError(
      file.place_of("slice"),
      fmt::format("slice {} is unfinished, with {} of its {} toys; wait for its job, "
                  "or run that again with {}",
                  to_string(heading.slice), toys.size(), heading.wanted(), option("resume")));
}

// As `2,5-7`, which Slurm's --array takes.
void require_all(const Seen& seen, std::size_t count) {
  std::vector<std::string> gaps;
  std::size_t next = 1;
  const auto add_gap_before = [&](std::size_t number) {
    if (number == next + 1) gaps.push_back(std::to_string(next));
    if (number > next + 1) gaps.push_back(fmt::format("{}-{}", next, number - 1));
    next = number + 1;
  };
  for (const auto& [number, name] : seen) add_gap_before(number);
  add_gap_before(count + 1);
  if (gaps.empty()) return;
  throw InputError(
      fmt::format("of the slices 1 to {}, these are missing: {}", count, join(gaps, ",")));
}

void write_merged(const std::string& path, const std::string& text) {
  if (is_stream(path)) return write_file(path, [&](std::ostream& out) { out << text; });
  Journal journal(path);
  if (!journal.is_empty() && read_toy_text(path) != text) {
    throw InputError({path},
                     "it exists with other content, and is left as it is; remove it, or give "
                     "another name");
  }
  journal.replace(text);
}

}  // namespace

std::vector<std::size_t> Slice::indices(std::size_t total) const {
  std::vector<std::size_t> all;
  all.reserve(total / count + 1);
  for (std::size_t index = number - 1; index < total; index += count) all.push_back(index);
  return all;
}

std::string to_string(const Slice& slice) {
  return fmt::format("{}/{}", slice.number, slice.count);
}

Slice parse_slice(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, '/');
  const auto number = exactly<std::size_t>(parts.front());
  const auto count = exactly<std::size_t>(parts.back());
  if (parts.size() != 2 || !number || !count || *count < 1 || *count > 1'000'000) {
    throw InputError(fmt::format("expected I/N, as 3/10, with N up to a million, not '{}'", text));
  }
  if (*number < 1 || *number > *count) {
    throw InputError(fmt::format("there is no slice {}: they count from 1/{} to {}/{}{}", text,
                                 *count, *count, *count,
                                 *number == 0 ? ", so add 1 to an index that counts from 0" : ""));
  }
  return {*number, *count};
}

ToyStudy merge(const MergeOptions& options) {
  const auto& [paths, output, is_partial] = options;
  if (paths.empty()) throw InputError("there is no file to merge");
  ToyHeading heading;
  std::vector<Toy> merged;
  Seen seen;
  for (const std::string& path : paths) {
    const ToyFile file(read_toy_text(path), input_name(path));
    const ToyHeading& own = file.heading();
    if (seen.empty()) {
      heading = own;
    } else {
      file.require_study_of(heading, input_name(paths.front()));
      require_new_slice(file, heading.slice, seen);
    }
    seen[own.slice.number] = input_name(path);
    std::ranges::move(is_partial ? file.toys() : all_toys_of(file), std::back_inserter(merged));
    heading.instruction_sets.insert(own.instruction_sets.begin(), own.instruction_sets.end());
    // Its last digits must not depend on the order of the files.
    if (own.slice.number == seen.begin()->first) heading.truth = own.truth;
  }
  if (!is_partial) require_all(seen, heading.slice.count);
  heading.slice = {};
  std::ranges::sort(merged, {}, &Toy::index);
  if (!output.empty()) write_merged(output, file_text(heading, merged));

  std::vector<std::string> warnings;
  if (merged.size() < heading.total())
    warnings.push_back(
        fmt::format("these are {} of the study's {} toys", merged.size(), heading.total()));
  if (heading.instruction_sets.size() > 1) warnings.push_back(last_digits_warning(heading));
  ToyStudy study = summarised(heading.truth, std::move(merged), std::move(warnings));
  study.is_what_if = value_of(heading.fingerprint, "what_if") == "true";
  return study;
}

}  // namespace recharm
