#include "tools/site/prose.h"

#include <algorithm>
#include <cmath>
#include <regex>
#include <sstream>

#include <fmt/core.h>

#include "lib/base/io/file.h"
#include "lib/verdicts/reports/numbers.h"
#include "tools/site/html.h"

namespace recharm::site {
namespace {

std::string inline_link(const std::string& address, const std::string& text) {
  return "\\htmlonly" + link(address, text) + "\\endhtmlonly";
}

std::string number(const Site& site, const std::string& kind, const Field& wanted) {
  const Entry& entry = site.ledger.entry(wanted.entry);
  const Assessment& assessment = site.reproduction.of(entry);
  const FieldAssessment& field = assessment.field(wanted.label);
  const Scale& scale = entry.number.scale;
  if (kind == "printed") return wanted.label.empty() ? entry.printed : show_printed(entry, field);
  if (kind == "value" && field.value) return show(*field.value, scale, 3);
  if (kind == "measured" && assessment.quantity) {
    const Quantity& quantity = *assessment.quantity;
    const double error = quantity.error().larger();
    const double more =
        std::floor(std::log10(std::abs(quantity.value()))) - std::floor(std::log10(error));
    return show(quantity.value(), scale, 2 + static_cast<int>(std::clamp(more, 0.0, 9.0))) +
           " +- " + show(error, scale, 2);
  }
  if (kind == "span" && field.value && field.allowed) {
    std::vector<double> values{*field.value};
    for (const AlternativeValue& other : field.allowed->alternatives) values.push_back(other.value);
    const auto [least, most] = std::ranges::minmax(values);
    return show(least, scale, 3) + " to " + show(most, scale, 3);
  }
  throw InputError(fmt::format("{} has no '{}'", to_string(wanted), kind));
}

const Finding& finding_named(const Site& site, const std::string& id) {
  const Finding* finding = site.ledger.find_finding(id);
  if (finding == nullptr) throw InputError("there is no finding " + id);
  return *finding;
}

std::string replacement(Site& site, const std::string& paper, const std::string& kind,
                        const std::string& name) {
  if (kind == "cite") return inline_link("bibliography.html#" + name, site.cite(name).label);
  if (kind == "figure") {
    if (!site.figures.contains(name)) throw InputError("there is no figure " + name);
    return raw(site.figures.at(name));
  }
  const Field field = parse_field(qualify(paper, name));
  if (kind == "finding")
    return inline_link(address_of(finding_named(site, field.entry)), "a finding");
  if (kind != "evidence") return as_prose(typeset(number(site, kind, field)));
  const Exhibit& exhibit = site.reproduction.of(finding_named(site, field.entry))
                               .exhibits.at(std::stoul(field.label) - 1);
  const Scale& scale = exhibit.comparison
                           ? site.ledger.entry(exhibit.comparison->field.entry).number.scale
                           : exhibit.evidence->scale;
  return as_prose(typeset(show(exhibit.value, scale, 3)));
}

}  // namespace

std::string filled_in(Site& site, const std::string& paper, const std::string& line) {
  static const std::regex place(R"(\{\{(\w+) ([^{} ]+)\}\})");
  static const std::regex decimal(R"(\d\.\d)");
  const std::string typed = std::regex_replace(line, place, "");
  if (std::regex_search(typed, decimal)) {
    throw InputError(
        "a number is typed here; name its entry instead, as {{value NAME}} or {{printed NAME}}");
  }
  std::string done;
  auto rest = line.cbegin();
  for (std::smatch found; std::regex_search(rest, line.cend(), found, place);
       rest = found[0].second) {
    done += found.prefix().str() + replacement(site, paper, found[1], found[2]);
  }
  return done.append(rest, line.cend());
}

std::string filled_in_file(Site& site, const std::string& paper, const std::string& path) {
  std::istringstream lines(read_text_file(path));
  std::string done;
  Location location{path};
  for (std::string line; std::getline(lines, line);) {
    ++location.line;
    done += at(location, [&] { return filled_in(site, paper, line); }) + '\n';
  }
  return done;
}

}  // namespace recharm::site
