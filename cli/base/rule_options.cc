#include "cli/base/rule_options.h"

namespace recharm::cli {

void declare_rule(Options& options, ParameterRule::Kind kind, const std::string& help,
                  std::vector<ParameterRule>& rules, bool takes_several) {
  const RuleForm form = form_of(kind);
  options.read_each(
      {"--" + std::string(form.option), help, std::string(form.text), false, takes_several},
      [&rules, kind](const std::string& text) { rules.push_back(parse_rule(kind, text)); });
}

}  // namespace recharm::cli
