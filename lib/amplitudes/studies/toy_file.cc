#include "lib/amplitudes/studies/toy_file.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "lib/base/columns/csv_row.h"
#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"

namespace recharm {
namespace {

constexpr std::size_t npos = std::string_view::npos;

[[noreturn]] void fail(std::string_view expected, std::string_view text) {
  throw InputError(fmt::format("expected {}, not '{}'", expected, excerpt(text)));
}

// ASCII that is safe between quotes, with `\xHH` for any other byte and for those of `also`. So a
// line that is cut anywhere is still valid text.
std::string escaped(std::string_view text, std::string_view also) {
  std::string result;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    const bool is_plain = byte >= ' ' && byte <= '~' && c != '\\' && c != '"' && c != '|';
    result += is_plain && also.find(c) == npos ? std::string(1, c) : fmt::format("\\x{:02x}", byte);
  }
  return result;
}

std::string unescaped(std::string_view text) {
  std::string result;
  for (auto at = text.find('\\'); at != npos; at = text.find('\\')) {
    const std::string_view code = text.substr(at, 4);
    unsigned char byte = 0;
    if (code.size() < 4 || code[1] != 'x' ||
        std::from_chars(code.begin() + 2, code.end(), byte, 16).ptr != code.end()) {
      fail("\\x and two hexadecimal digits", code);
    }
    result.append(text.substr(0, at)).push_back(static_cast<char>(byte));
    text.remove_prefix(at + 4);
  }
  return result.append(text);
}

// No spreadsheet takes it for a formula, and pandas for no comment.
std::string column_name(std::string_view name) {
  std::string text = one_line(name);
  if (text.find_first_of("=+-@") == 0) text.insert(text.begin(), '\'');
  if (text.find_first_of(",;\"# ") == npos) return text;
  return fmt::format("\"{}\"", replaced(text, "\"", "\"\""));
}

std::string number_text(const std::optional<double>& number) {
  return number ? fmt::format("{}", *number) : "";
}

double read_number(std::string_view text) {
  const std::optional<double> number = exactly<double>(text);
  if (!number) fail("a number", text);
  return *number;
}

std::optional<double> read_optional_number(std::string_view text) {
  return text.empty() ? std::nullopt : std::optional(read_number(text));
}

// `KIND UNKNOWN...: MESSAGE` for each, with `|` between them. The unknowns count from 1.
std::string problems_text(const std::vector<Problem>& problems, std::string_view also = "") {
  std::vector<std::string> parts;
  for (const Problem& problem : problems) {
    std::string& part = parts.emplace_back(to_string(problem.trouble));
    for (const std::size_t unknown : problem.unknowns) part += fmt::format(" {}", unknown + 1);
    part.append(": ").append(escaped(problem.message, also));
  }
  return join(parts, "|");
}

Trouble read_trouble(std::string_view word) {
  for (const Trouble trouble : {Trouble::not_converged, Trouble::on_bound, Trouble::flat,
                                Trouble::no_phase, Trouble::misfit}) {
    if (word == to_string(trouble)) return trouble;
  }
  fail("a kind of problem", word);
}

Problem read_problem(std::string_view text) {
  const std::size_t colon = text.find(": ");
  if (colon == npos) fail("a problem as 'KIND: MESSAGE'", text);
  const std::vector<std::string_view> words = split(text.substr(0, colon), ' ');
  Problem problem{read_trouble(words.front()), {}, unescaped(text.substr(colon + 2))};
  for (std::size_t i = 1; i < words.size(); ++i) {
    const std::size_t number = exactly<std::size_t>(words[i]).value_or(0);
    if (number == 0) fail("the number of a parameter", words[i]);
    problem.unknowns.push_back(number - 1);
  }
  return problem;
}

std::vector<Problem> read_problems(std::string_view text) {
  if (text.empty()) return {};
  return transformed(split(text, '|'), read_problem);
}

// A comment has no quotes, so a spreadsheet would cut a user's words into cells at these.
constexpr std::string_view separators = ",;";
constexpr std::string_view changed = "the file must stay as it was written";

Digest digest_of(const Fingerprint& fingerprint) {
  Digest digest;
  for (const auto& [name, value] : fingerprint) digest.text(name).text(value);
  return digest;
}

// Short enough for any program to read it as a whole number.
std::string check_of(Digest digest, const std::vector<Fitted>& numbers,
                     const std::vector<Problem>& problems) {
  for (const Fitted& one : numbers) {
    digest.number(one.value);
    if (one.error) digest.number(*one.error);
    digest.text(one.name);
  }
  return std::to_string(digest.text(problems_text(problems)).value() % 1'000'000'000);
}

std::string check_of(const ToyHeading& heading) {
  Digest digest = digest_of(heading.fingerprint).text(to_string(heading.slice));
  for (const std::string& name : heading.instruction_sets) digest.text(name);
  for (const std::string& unit : heading.truth.units) digest.text(unit);
  for (const std::string& warning : heading.truth.warnings) digest.text(trim(warning));
  return check_of(digest, heading.truth.values, heading.truth.problems);
}

std::string check_of(const ToyHeading& heading, const Toy& toy) {
  return check_of(digest_of(heading.fingerprint).whole(toy.index).number(toy.nll), toy.quantities,
                  toy.problems);
}

std::string_view status_of(const Toy& toy) {
  return toy.problems.empty() ? "converged" : to_string(toy.problems.front().trouble);
}

std::string columns_text(const ToyTruth& truth) {
  std::string text = "toy,status,nll";
  for (const Fitted& one : truth.values)
    text += fmt::format(",{},{}", column_name(one.name), column_name(one.name + ".error"));
  return text + ",problems,check\n";
}

std::string comments_text(const ToyHeading& heading) {
  std::string text = "# Toys of Recharm. In pandas: read_csv(FILE, comment='#')\n";
  const auto add = [&](std::string_view key, std::string_view value) {
    text += fmt::format("# {}: {}\n", key, trim(value));
  };
  add("format", "1");
  for (const auto& [name, value] : heading.fingerprint) add(name, value);
  add("slice", to_string(heading.slice));
  add("instructions", fmt::to_string(fmt::join(heading.instruction_sets, " ")));
  const auto& [values, units, problems, warnings] = heading.truth;
  for (std::size_t i = 0; i < values.size(); ++i) {
    add(i < units.size() ? "parameter" : "fraction",
        fmt::format("{} {} {} {}", escaped(values[i].name, ",; "), values[i].value,
                    values[i].error ? number_text(values[i].error) : "none",
                    i < units.size() ? escaped(units[i], " ") : ""));
  }
  if (!problems.empty()) add("problems", problems_text(problems, separators));
  for (const std::string& warning : warnings) add("warning", escaped(warning, separators));
  add("check", check_of(heading));
  return text;
}

// NAME TRUTH ERROR [UNIT]
void read_quantity(std::string_view text, bool is_parameter, ToyTruth& truth) {
  const std::vector<std::string_view> words = split(text, ' ');
  if (words.size() < 3 || words.size() > 4)
    throw InputError("expected a name, its true value and its expected error");
  truth.values.push_back({unescaped(words[0]), read_number(words[1]),
                          read_optional_number(words[2] == "none" ? "" : words[2])});
  if (is_parameter) truth.units.push_back(words.size() == 4 ? unescaped(words[3]) : "");
}

void require_known(const std::vector<Problem>& problems, const ToyTruth& truth) {
  for (const Problem& problem : problems) {
    if (std::ranges::any_of(problem.unknowns, [&](auto i) { return i >= truth.units.size(); }))
      throw InputError("a problem names a parameter that the study does not have");
  }
}

Toy read_row(std::string_view line, const ToyHeading& heading) {
  const std::vector<Fitted>& truths = heading.truth.values;
  const std::vector<std::string_view> cells = cells_of(line, ',');
  if (cells.size() != 2 * truths.size() + 5) {
    throw InputError(fmt::format("this row has {} cells, not {}; {}", cells.size(),
                                 2 * truths.size() + 5, changed));
  }
  const std::size_t number = exactly<std::size_t>(cells[0]).value_or(0);
  if (number < 1 || number > heading.total() || !heading.slice.has(number - 1)) {
    throw InputError(fmt::format("'{}' is not the number of a toy of slice {} of {} toys",
                                 excerpt(cells[0]), to_string(heading.slice), heading.total()));
  }
  Toy toy{.index = number - 1, .problems = read_problems(cells[cells.size() - 2])};
  require_known(toy.problems, heading.truth);
  if (!cells[2].empty()) {
    toy.nll = read_number(cells[2]);
    for (std::size_t i = 0; i < truths.size(); ++i) {
      toy.quantities.push_back(
          {truths[i].name, read_number(cells[3 + 2 * i]), read_optional_number(cells[4 + 2 * i])});
    }
  }
  if (cells[1] != status_of(toy) || cells.back() != check_of(heading, toy)) {
    throw InputError(fmt::format(
        "toy {} has been changed, or is of another study; remove this line, and {} makes it again",
        number, option("resume")));
  }
  return toy;
}

// A digest would tell a reader nothing.
std::string difference_text(const std::string& name, const Fingerprint& here,
                            const Fingerprint& there, const std::string& whose) {
  if (name == "model") return "the model is not that of " + whose;
  if (name == "rules") return "the free parameters or their rules are not those of " + whose;
  if (name == "mc" || name == "background")
    return fmt::format("the events of {} are not those of {}", option(name), whose);
  if (name == "what_if")
    return fmt::format("{} is given either here or in {}, and not in both", option("set"), whose);
  return fmt::format("{} is '{}' here, and '{}' in {}", option(name == "vetoes" ? "veto" : name),
                     value_of(here, name), value_of(there, name), whose);
}

// Far beyond what another instruction set does to them.
bool are_alike(const Fitted& one, const Fitted& other) {
  return one.name == other.name &&
         !(std::abs(one.value - other.value) > 1e-9 * std::abs(one.value) + 1e-12);
}

}  // namespace

std::size_t ToyHeading::total() const {
  return exactly<std::size_t>(value_of(fingerprint, "toys")).value_or(0);
}

std::string row_text(const ToyHeading& heading, const Toy& toy) {
  std::string text = fmt::format("{},{},", toy.index + 1, status_of(toy));
  text += toy.quantities.empty() ? std::string(2 * heading.truth.values.size(), ',')
                                 : number_text(toy.nll);
  for (const Fitted& one : toy.quantities)
    text += fmt::format(",{},{}", one.value, number_text(one.error));
  const std::string_view quote = toy.problems.empty() ? "" : "\"";
  return text + fmt::format(",{0}{1}{0},{2}\n", quote, problems_text(toy.problems),
                            check_of(heading, toy));
}

std::string file_text(const ToyHeading& heading, const std::vector<Toy>& toys) {
  std::string text = comments_text(heading) + columns_text(heading.truth);
  for (const Toy& toy : toys) text += row_text(heading, toy);
  return text;
}

ToyFile::ToyFile(std::string text, std::string name)
    : text_(std::move(text)), name_(std::move(name)) {
  for (; table_start_ < text_.size(); ++table_line_) {
    const std::string_view line = first_line(std::string_view(text_).substr(table_start_));
    const std::optional<std::string_view> comment = comment_in(line);
    if (!comment && !trim(line).empty()) break;
    if (comment) at({name_, table_line_}, [&] { read_comment(trim(*comment), table_line_); });
    table_start_ += line.size();
  }
  if (!lines_.contains("format")) {
    throw InputError({name_, 1}, text_.empty() ? "it is empty; was its job ended before any toy?"
                                               : "this is no file as 'toys' writes it, which "
                                                 "begins with comments such as '# format: 1'");
  }
  if (!lines_.contains("check") || table_start_ == text_.size()) {
    throw InputError({name_, table_line_},
                     "the comments above the table, which end with '# check:', are cut short");
  }
}

void ToyFile::read_comment(std::string_view comment, int line) {
  const std::size_t colon = comment.find(": ");
  // What stands before and after the heading is free text.
  if (colon == std::string_view::npos || lines_.contains("check")) return;
  const std::string key(comment.substr(0, colon));
  const std::string value(trim(comment.substr(colon + 2)));
  if (key != "format" && lines_.empty()) return;
  lines_.emplace(key, line);
  if (key == "format") {
    if (value == "1") return;
    throw InputError(fmt::format("this version reads format 1, not '{}'", excerpt(value)));
  }
  if (key == "slice") {
    heading_.slice = parse_slice(value);
  } else if (key == "instructions") {
    for (const std::string_view name : split(value, ' ')) heading_.instruction_sets.emplace(name);
  } else if (key == "parameter" || key == "fraction") {
    read_quantity(value, key == "parameter", heading_.truth);
  } else if (key == "problems") {
    heading_.truth.problems = read_problems(value);
    require_known(heading_.truth.problems, heading_.truth);
  } else if (key == "warning") {
    heading_.truth.warnings.push_back(unescaped(value));
  } else if (key == "check") {
    check_ = value;
  } else {
    heading_.fingerprint.push_back({key, value});
  }
}

Location ToyFile::place_of(const std::string& key) const {
  const auto found = lines_.find(key);
  return {name_, found == lines_.end() ? 1 : found->second};
}

void ToyFile::require_study_of(const ToyHeading& other, const std::string& whose) const {
  const std::vector<std::string> names = differences(heading_.fingerprint, other.fingerprint);
  // Whatever else differs may follow from the version.
  if (std::ranges::count(names, "version") > 0) {
    throw InputError(
        place_of("version"),
        fmt::format("these are other toys: the version is '{}' here, and '{}' in {}. Versions "
                    "cannot be mixed; 'merge {}' summarises the toys of any one",
                    value_of(heading_.fingerprint, "version"),
                    value_of(other.fingerprint, "version"), whose, option("partial")));
  }
  if (!names.empty()) {
    const auto causes = transformed(names, [&](const std::string& name) {
      return difference_text(name, heading_.fingerprint, other.fingerprint, whose);
    });
    throw InputError(place_of(names.front()), "these are other toys: " + join(causes, "; "));
  }
  if (!std::ranges::equal(heading_.truth.values, other.truth.values, are_alike)) {
    throw InputError(place_of("parameter"),
                     fmt::format("these are other toys: the true values are not those of {}, so "
                                 "the model or the build of the program differs",
                                 whose));
  }
}

std::vector<Toy> ToyFile::toys() const {
  if (check_ != check_of(heading_)) {
    throw InputError(place_of("check"),
                     fmt::format("a comment up to this one has been changed; {}", changed));
  }
  const std::vector<std::string_view> lines =
      split(std::string_view(text_).substr(table_start_), '\n');
  const std::string columns = columns_text(heading_.truth);
  if (cells_of(lines.front(), ',') != cells_of(columns, ',')) {
    throw InputError({name_, table_line_},
                     fmt::format("expected the columns '{}'; {}", excerpt(columns), changed));
  }
  std::vector<Toy> toys;
  std::map<std::size_t, int> seen;
  for (std::size_t i = 1; i < lines.size(); ++i) {
    if (trim(lines[i]).empty() || comment_in(lines[i])) continue;
    const Location place{name_, table_line_ + static_cast<int>(i)};
    try {
      toys.push_back(at(place, [&] { return read_row(lines[i], heading_); }));
    } catch (const InputError&) {
      if (i + 1 == lines.size()) break;  // It has no line end.
      throw;
    }
    if (const auto [first, is_new] = seen.emplace(toys.back().index, place.line); !is_new) {
      throw InputError(place, fmt::format("toy {} stands in line {} too; remove one of the two",
                                          first->first + 1, first->second));
    }
  }
  std::ranges::sort(toys, {}, &Toy::index);
  return toys;
}

std::string last_digits_warning(const ToyHeading& heading) {
  return fmt::format(
      "the toys were made with the instruction sets {}; they are valid, but their last digits are "
      "not those of a run on one machine",
      fmt::join(heading.instruction_sets, " and "));
}

}  // namespace recharm
