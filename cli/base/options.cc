#include "cli/base/options.h"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

namespace recharm::cli {

// CLI11 would read 010 as 8, and refuse 1e5.
std::uint64_t whole_number(const std::string& text, const Interval& range) {
  const double number = exactly<double>(text).value_or(NAN);
  if (range.contains(number)) {
    if (const auto whole = exactly<std::uint64_t>(text)) return *whole;
    if (number == std::floor(number) && number < 0x1p53) return static_cast<std::uint64_t>(number);
  }
  throw InputError(fmt::format("expected a whole number from {:g} to {:g}, not '{}'", range.low,
                               range.high, text));
}

std::size_t place_among(std::string_view kind, const std::string& text,
                        const std::vector<std::string>& choices) {
  const auto found = std::ranges::find(choices, text);
  if (found == choices.end()) throw InputError(not_among(kind, text, choices));
  return found - choices.begin();
}

void Options::texts(const Option& option, std::vector<std::string>& texts) {
  read_each(option, [&texts](const std::string& given) { texts.push_back(given); });
}

void Options::rule(ParameterRule::Kind kind, const std::string& help,
                   std::vector<ParameterRule>& rules, bool takes_several) {
  const RuleForm form = form_of(kind);
  read_each({"--" + std::string(form.option), help, std::string(form.text), false, takes_several},
            [&rules, kind](const std::string& text) { rules.push_back(parse_rule(kind, text)); });
}

void Options::format() {
  const std::vector<std::string> names = transformed(
      formats_, [](Format one) { return format_names().at(static_cast<std::size_t>(one)); });
  read({"--format", join(names, ", ") + ". The first is the default", "FORMAT"},
       [this, names](const std::string& text) {
         const auto found = std::ranges::find(names, text);
         if (found == names.end())
           throw InputError(unknown("format", text, names) + "; this command has " +
                            join(names, ", "));
         request_->format = formats_.at(found - names.begin());
       });
}

void Options::selection(std::vector<std::string>& words) {
  texts({"SELECTION",
         "A paper, an ID, a table, a pattern such as 'dp_to_k3pi/*.total', a result's Bazel label, "
         "or a reference file of your own"},
        words);
}

void Options::model() {
  text({.names = "MODEL", .help = "A model file, or a paper's model: dp_to_k3pi", .required = true},
       request_->model);
  set();
  threads();
}

void Options::set() {
  texts({"--set",
         "What if an entry had another value? Without a unit, VALUE is in GeV, radians or a plain "
         "fraction. ID:stat=VALUE sets an error",
         "ID=VALUE"},
        request_->assignments);
}

void Options::points() {
  whole({"-n,--points", "Integration points; a million by default"}, {1000, 1e10},
        request_->points);
  seed();
}

void Options::seed() {
  whole({"--seed", "The seed of the random numbers; 1 by default"}, {0, 0x1p64}, request_->seed);
}

void Options::threads() {
  whole({"--threads", "How many threads; one for each core by default. No result changes"},
        {1, 1024}, request_->threads);
}

}  // namespace recharm::cli
