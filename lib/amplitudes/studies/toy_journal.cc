#include "lib/amplitudes/studies/toy_journal.h"

#include <algorithm>
#include <ostream>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/byte_source.h"
#include "lib/base/io/file.h"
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

}  // namespace

ToyJournal::ToyJournal(const ToyOptions& options, ToyHeading heading)
    : options_(&options), heading_(std::move(heading)) {
  const std::string& path = options.output;
  if (is_stream(path)) {
    if (options.resume) throw InputError({path}, option("resume") + " needs an ordinary file");
    return;
  }
  const Journal& journal = journal_.emplace(path);
  if (!options.resume && !journal.is_empty()) {
    throw InputError({path}, "it exists, and is left as it is; add " + option("resume") +
                                 " to go on with its toys, or remove it to start anew");
  }
  if (!journal.is_locked())
    warn(path + ": its file system has no locks, so let no second process write it");
}

std::vector<Toy> ToyJournal::begin(const ToyTruth& truth) {
  heading_.truth = truth;
  if (!journal_) return {};
  Journal& journal = *journal_;
  std::vector<Toy> toys = finished_toys();
  if (!toys.empty())
    options_->inputs.note(
        fmt::format("{} has {} of its {} toys", options_->output, toys.size(), heading_.wanted()));
  if (heading_.instruction_sets.size() > 1) warn(last_digits_warning(heading_));
  // Writing it anew drops half a last line, and undoes what an editor did to the encoding.
  journal.replace(file_text(heading_, toys));
  return toys;
}

std::vector<Toy> ToyJournal::finished_toys() {
  std::string text = read_toy_text(options_->output);
  if (file_text(heading_, {}).starts_with(text)) return {};
  const ToyFile file(std::move(text), options_->output);
  file.require_study_of(heading_, "this command");
  const ToyHeading& old = file.heading();
  if (old.slice != heading_.slice) {
    throw InputError(file.place_of("slice"),
                     fmt::format("these are other toys: {} is {} here, and {} in this command",
                                 option("slice"), to_string(old.slice), to_string(heading_.slice)));
  }
  std::vector<Toy> toys = file.toys();
  if (toys.size() == old.wanted()) {
    heading_.instruction_sets = old.instruction_sets;
  } else if (!toys.empty()) {
    heading_.instruction_sets.insert(old.instruction_sets.begin(), old.instruction_sets.end());
  }
  return toys;
}

void ToyJournal::keep(const Toy& toy) {
  if (journal_) with_advice([&] { journal_->append(row_text(heading_, toy)); });
}

void ToyJournal::end(const std::vector<Toy>& toys) {
  const std::string text = file_text(heading_, toys);
  if (journal_) return with_advice([&] { journal_->replace(text); });
  write_file(options_->output, [&](std::ostream& out) { out << text; });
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
