#include "cli/base/options.h"

#include <algorithm>

namespace recharm::cli {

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
