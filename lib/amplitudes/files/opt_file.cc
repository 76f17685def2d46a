#include "lib/amplitudes/files/opt_file.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <numbers>

#include <fmt/core.h>

#include "lib/base/io/file.h"
#include "lib/base/io/text.h"

namespace recharm {
namespace {

constexpr int deepest_opt_nesting = 32;

std::optional<double> opt_value(std::string_view word) {
  if (word.starts_with('+')) word.remove_prefix(1);
  const std::optional<double> value = exactly<double>(word);
  return value && std::isfinite(*value) ? value : std::nullopt;
}

// Appends the words of one line, and returns how many more braces it opens than it closes.
int take_opt_words(std::string_view text, const Location& location,
                   std::vector<std::string>& words) {
  int braces = 0;
  bool is_quoted = false;
  std::string word;
  const auto end_word = [&] {
    if (!word.empty() && word != "{" && word != "}") words.push_back(word);
    word.clear();
  };
  for (const char c : replaced(text, "\u00a0", " ")) {
    if (c == '#' && !is_quoted) break;
    if (c == '"') is_quoted = !is_quoted;
    if (!is_quoted) braces += static_cast<int>(c == '{') - static_cast<int>(c == '}');
    if (c == '"' || (!is_quoted && (c == ' ' || c == '\t' || c == '\r'))) {
      end_word();
    } else {
      word += c;
    }
  }
  end_word();
  if (is_quoted) throw InputError(location, "a quote is not closed");
  return braces;
}

bool is_free_flag(const OptLine& line) {
  const std::string flag = lower_case(line.words.at(0));
  if (flag == "0" || flag == "free") return true;
  for (const char* fixed : {"1", "hide", "2", "fix", "3", "compiletimeconstant"}) {
    if (flag == fixed) return false;
  }
  if (flag == "4" || flag == "blind")
    line.fail(fmt::format("Recharm lacks the flag Blind, which {} has", line.key));
  line.fail(
      not_among("flag", line.words[0], {"0", "Free", "2", "Fix", "3", "CompileTimeConstant"}));
}

// Sums and products of numbers and parameters, with spaces between all its words.
class OptFormula {
 public:
  OptFormula(const OptLine& line, OptFile& file) : line_(&line), file_(&file) {}

  OptNumber whole() {
    OptNumber result = sum(0);
    if (next_ < line_->words.size()) refuse_word(line_->words[next_]);
    if (!std::isfinite(result.setting.value)) line_->fail(line_->key + " is not finite");
    result.setting.location = line_->location;
    return result;
  }

 private:
  static OptNumber times(OptNumber number, double factor) {
    number.setting.value *= factor;
    number.setting.error *= std::abs(factor);
    number.scale *= factor;
    number.offset *= factor;
    return number;
  }

  bool take(std::string_view word) {
    const bool is_next = next_ < line_->words.size() && line_->words[next_] == word;
    if (is_next) ++next_;
    return is_next;
  }

  void expect_fixed(const OptNumber& number) const {
    if (!number.is_free()) return;
    line_->fail(fmt::format("Recharm cannot make {} such a function of the free parameter {}",
                            line_->key, number.leader));
  }

  [[noreturn]] void refuse_word(const std::string& word) const {
    line_->fail(fmt::format(
        "'{}' is no parameter, number, bracket or one of + - * /, which need spaces between them",
        excerpt(word)));
  }

  OptNumber sum(int depth) {
    OptNumber left = product(depth);
    for (;;) {
      const bool is_plus = take("+");
      if (!is_plus && !take("-")) return left;
      OptNumber right = times(product(depth), is_plus ? 1 : -1);
      if (right.is_free()) std::swap(left, right);
      expect_fixed(right);
      left.setting.value += right.setting.value;
      left.offset += right.setting.value;
    }
  }

  OptNumber product(int depth) {
    OptNumber left = factor(depth);
    for (;;) {
      const bool is_times = take("*");
      if (!is_times && !take("/")) return left;
      OptNumber right = factor(depth);
      if (is_times && right.is_free()) std::swap(left, right);
      expect_fixed(right);
      left = times(left, is_times ? right.setting.value : 1 / right.setting.value);
    }
  }

  OptNumber factor(int depth) {
    if (depth > deepest_opt_nesting) line_->fail("this formula is nested too deep");
    if (take("-")) return times(factor(depth + 1), -1);
    if (take("(")) {
      OptNumber inner = sum(depth + 1);
      if (!take(")")) line_->fail("a bracket of this formula is not closed");
      return inner;
    }
    if (next_ == line_->words.size()) line_->fail("this formula ends too early");
    const std::string& word = line_->words[next_++];
    if (word == "PI" || word == "pi") return {{std::numbers::pi}};
    if (const std::optional<double> value = opt_value(word)) return {{*value}};
    if (const std::optional<OptNumber> other = file_->number(word)) return *other;
    refuse_word(word);
  }

  const OptLine* line_;
  OptFile* file_;
  std::size_t next_ = 1;  // The first word is the equals sign.
};

// Where an imported file may be, the likeliest place first. Without AmpGen's own folder, it is
// looked for beside the file that imports it, and as that folder holds its models.
std::vector<std::filesystem::path> places_of_import(const std::string& written,
                                                    const std::filesystem::path& folder) {
  if (!written.starts_with('$')) return {folder / written, written};
  const std::size_t slash = std::min(written.find('/'), written.size());
  const std::string variable = replaced(replaced(written.substr(1, slash - 1), "{", ""), "}", "");
  const std::string rest = "." + written.substr(slash);
  std::vector<std::filesystem::path> places;
  // NOLINTNEXTLINE(concurrency-mt-unsafe): the library never changes the environment.
  if (const char* root = std::getenv(variable.c_str()))
    places.push_back(std::filesystem::path(root) / rest);
  places.insert(places.end(), {folder / std::filesystem::path(written).filename(), folder / rest,
                               folder / ".." / rest, folder / "../.." / rest});
  return places;
}

}  // namespace

double OptLine::number(std::size_t index) const {
  if (index >= words.size()) fail(key + " lacks a number");
  if (const std::optional<double> value = opt_value(words[index])) return *value;
  fail(fmt::format("expected a number for {}, not '{}'", key, excerpt(words[index])));
}

OptFile::OptFile(const std::string& path) : name_(input_name(path)) { read(path, 0); }

void OptFile::read(const std::string& path, int depth) {
  const std::string text = read_text_file(path);
  Location here{input_name(path)};
  Location start;
  std::vector<std::string> words;
  int braces = 0;
  for (const std::string_view row : split(text, '\n')) {
    ++here.line;
    if (row.starts_with('*')) continue;
    if (braces == 0) start = here;
    braces += take_opt_words(row, here, words);
    if (braces < 0) throw InputError(here, "a brace is closed that was not opened");
    if (braces > 0 || words.empty()) continue;
    const OptLine line{words.front(), {words.begin() + 1, words.end()}, start};
    words.clear();
    if (line.key == "Import") {
      import(line, path, depth);
    } else if (line.key == "ParticlePropertiesList::Alias") {
      if (line.words.size() != 2) line.fail("an alias needs a particle and its new name");
      aliases_.push_back(line);
    } else {
      add(line);
    }
  }
  if (braces > 0) throw InputError(start, "a brace is not closed");
}

void OptFile::import(const OptLine& line, const std::string& importer, int depth) {
  constexpr std::size_t most_imports = 1000;
  if (line.words.size() != 1) line.fail("Import needs one file");
  if (depth > deepest_opt_nesting || ++imports_ > most_imports)
    line.fail("the files import each other in a circle");
  const std::string& written = line.words.front();
  for (const auto& place :
       places_of_import(written, std::filesystem::path(importer).parent_path())) {
    std::error_code ignored;
    if (std::filesystem::is_regular_file(place, ignored)) return read(place.string(), depth + 1);
  }
  if (!matches("$*AMPGENROOT*/options/kMatrix.opt", written)) {
    line.fail(fmt::format("cannot find {}; put it beside this file{}", written,
                          written.starts_with('$') ? ", or set that variable" : ""));
  }
  lacks_k_matrix_file_ = true;
  warnings.push_back(fmt::format("{}: {} is not found, so the K-matrix has its published values",
                                 to_string(line.location), written));
}

void OptFile::add(const OptLine& line) {
  const std::vector<std::string>& words = line.words;
  const bool is_complex =
      line.key.ends_with('}') && (words.size() == 6 || words.size() == 10) && words.front() != "=";
  if (is_complex) {
    const auto middle = words.begin() + std::ssize(words) / 2;
    add({line.key + "_Re", {words.begin(), middle}, line.location});
    add({line.key + "_Im", {middle, words.end()}, line.location});
    return;
  }
  const auto [place, is_new] = places_.emplace(line.key, lines_.size());
  if (is_new) return lines_.push_back(line);
  OptLine& earlier = lines_[place->second];
  if (earlier.words != words) {
    warnings.push_back(fmt::format("{}: this replaces {} of {}", to_string(line.location), line.key,
                                   to_string(earlier.location)));
  }
  earlier = line;
}

std::vector<const OptLine*> OptFile::unread() const {
  std::vector<const OptLine*> all;
  for (const OptLine& line : lines_) {
    if (!read_.contains(line.key)) all.push_back(&line);
  }
  return all;
}

const OptLine* OptFile::setting(const std::string& key) {
  const auto place = places_.find(key);
  if (place == places_.end()) return nullptr;
  read_.insert(key);
  return &lines_[place->second];
}

std::size_t OptFile::choice(const std::string& key, const std::vector<std::string>& choices) {
  const OptLine* line = setting(key);
  if (line == nullptr) return 0;
  const std::string word = join(line->words, " ");
  const auto found = std::ranges::find(choices, lower_case(word));
  if (found == choices.end()) line->fail(not_among(key, word, choices));
  return found - choices.begin();
}

std::optional<OptNumber> OptFile::number(const std::string& key) {
  const OptLine* line = setting(key);
  if (line == nullptr) return std::nullopt;
  const std::size_t count = line->words.size();
  if (count > 0 && line->words.front() == "=") {
    const auto [known, is_new] = formulas_.try_emplace(key);
    if (is_new && ++open_formulas_ <= deepest_opt_nesting) {
      known->second = OptFormula(*line, *this).whole();
      --open_formulas_;
    }
    if (!known->second) line->fail(key + " is defined in a circle, or through too many others");
    return known->second;
  }
  if (count != 3 && count != 5)
    line->fail(key + " needs a flag, a value and a step, and perhaps two limits");
  OptNumber made{{line->number(1), std::abs(line->number(2)), line->location}};
  if (is_free_flag(*line)) made.leader = key;
  if (count == 5 && (line->number(3) != 0 || line->number(4) != 0)) {
    made.bounds = {line->number(3), line->number(4)};
    if (made.bounds.low >= made.bounds.high) line->fail("the limits of " + key + " leave no room");
  }
  return made;
}

}  // namespace recharm
