// Keeps each finished toy in a toy file.
#include <algorithm>
#include <ostream>
#include <utility>

#include <fmt/core.h>

#include "lib/amplitudes/studies/toy_file.h"
#include "lib/base/io/byte_source.h"
#include "lib/base/io/file.h"
#include "lib/base/io/journal.h"
#include "lib/base/io/text_pieces.h"

namespace recharm {
namespace {

void with_advice(const std::function<void()>& write) {
  try {
    write();
  } catch (const InputError& error) {
    throw InputError(
        fmt::format("{}. Its toys are kept, and {} goes on", error.what(), option("resume")));
  }
}

// After a power cut, the blocks that never reached the disk read as zeros.
std::string without_unwritten_lines(std::string bytes) {
  if (bytes.find_first_not_of('\0') == std::string::npos) return "";
  if (!bytes.starts_with("# Toys of Recharm")) return bytes;
  for (std::size_t zero = 0; (zero = bytes.find('\0', zero)) != std::string::npos;) {
    const std::size_t end = std::min(bytes.find('\n', zero), bytes.size() - 1) + 1;
    zero = bytes.rfind('\n', zero) + 1;
    bytes.erase(zero, end - zero);
  }
  return bytes;
}

// Those that the file has. `heading` learns the instruction sets that they were made with.
std::vector<Toy> finished_toys(const std::string& path, ToyHeading& heading) {
  std::string text = read_toy_text(path);
  if (file_text(heading, {}).starts_with(text)) return {};
  const ToyFile file(std::move(text), path);
  file.require_study_of(heading, "this command");
  const ToyHeading& old = file.heading();
  if (old.slice != heading.slice) {
    throw InputError(file.place_of("slice"),
                     fmt::format("these are other toys: {} is {} here, and {} in this command",
                                 option("slice"), to_string(old.slice), to_string(heading.slice)));
  }
  std::vector<Toy> toys = file.toys();
  if (toys.size() == old.wanted()) heading.instruction_sets.clear();
  if (!toys.empty() || old.wanted() == 0)
    heading.instruction_sets.insert(old.instruction_sets.begin(), old.instruction_sets.end());
  return toys;
}

}  // namespace

ToyStudy study_in_file(const ToyOptions& options, ToyHeading heading, const AddToys& add) {
  const std::string& path = options.output;
  if (is_stream(path)) {
    if (options.resume) throw InputError({path}, option("resume") + " needs an ordinary file");
    const std::vector<Toy> toys = add({}, nullptr);
    write_file(path, [&](std::ostream& out) { out << file_text(heading, toys); });
    return summarised(heading.truth, toys, {});
  }
  Journal journal(path);
  if (!options.resume && !journal.is_empty()) {
    throw InputError({path}, "it exists, and is left as it is; add " + option("resume") +
                                 " to go on with its toys, or remove it to start anew");
  }
  std::vector<std::string> warnings;
  if (!journal.is_locked())
    warnings.push_back(path + ": its file system has no locks, so let no second process write it");
  std::vector<Toy> toys = finished_toys(path, heading);
  if (!toys.empty())
    options.inputs.note(
        fmt::format("{} has {} of its {} toys", path, toys.size(), heading.wanted()));
  if (heading.instruction_sets.size() > 1) warnings.push_back(last_digits_warning(heading));
  std::ranges::for_each(warnings, options.inputs.warn);
  // Writing it anew drops half a last line, and undoes what an editor did to the encoding.
  journal.replace(file_text(heading, toys));
  toys = add(std::move(toys),
             [&](const Toy& toy) { with_advice([&] { journal.append(row_text(heading, toy)); }); });
  with_advice([&] { journal.replace(file_text(heading, toys)); });
  return summarised(heading.truth, std::move(toys), std::move(warnings));
}

std::string read_toy_text(const std::string& path) {
  if (is_stream(path)) return read_text_file(path);
  std::string bytes;
  at({path}, [&] {
    for (ByteSource source = ByteSource::of_file(path); source.append_to(bytes, 1U << 20U);) {
    }
  });
  bytes = without_unwritten_lines(std::move(bytes));
  return TextPieces(bytes, path).next(bytes.size() + 1);
}

}  // namespace recharm
