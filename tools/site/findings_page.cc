#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "lib/verdicts/reports/explanation.h"
#include "tools/site/html.h"
#include "tools/site/pages.h"
#include "tools/site/prose.h"

namespace recharm::site {
namespace {

// One for each Consequence, then one for typography.
constexpr std::array headings{"What bears on a result", "What moves an error",
                              "Intermediate numbers and last digits",
                              "Equations and wording that move no number", "Slips of typography"};

std::size_t section_of(const Finding& finding) {
  return finding.kind == FindingKind::typography ? headings.size() - 1
                                                 : static_cast<std::size_t>(finding.consequence);
}

std::string card(const Site& site, const Examination& examination) {
  const Finding& finding = *examination.finding;
  const auto shown = [](const std::string& text) { return escaped(typeset(text)); };
  std::vector<std::string> numbers;
  std::set<std::string> targets;
  for (const FieldAssessment& field : examination.explained) {
    numbers.push_back(shown(describe(site.ledger, field)));
    targets.insert(field.calculation->target);
  }
  std::vector<std::string> evidence;
  for (const Exhibit& exhibit : examination.exhibits) {
    evidence.push_back(
        shown(exhibit.evidence->calculation.formula + ": " + describe(site.ledger, exhibit)));
    targets.insert(exhibit.evidence->calculation.target);
  }
  std::string tests;
  for (const std::string& target : targets)
    tests += link(site.result_of(target).id() + ".html", target) + ' ';

  const std::string stem = paper_of(finding.id);
  const ReferenceFile& paper = *site.ledger.find_file(stem);
  return fmt::format(R"(<section class="finding" id="{}">)", anchor_of(finding.id)) +
         element("h3", link(address_of(finding), typeset(finding.title))) +
         terms({{"Where", link(stem + ".html", stem) + ", " + shown(finding.where)},
                {"Version read", shown(paper.version)},
                {"Printed", shown(finding.printed)},
                {"What follows", shown(finding.follows)},
                {"Recomputed", list(numbers)},
                {"Evidence", finding.kind == FindingKind::typography
                                 ? "None: no computation can show it."
                                 : list(evidence)},
                {"What it changes", shown(finding.changes)},
                {"How sure we are", escaped(in_words(finding.certainty))},
                {"Tested in", tests},
                {"ID", element("code", escaped(finding.id))}}) +
         "</section>\n";
}

}  // namespace

void write_findings_page(Site& site) {
  std::array<std::string, headings.size()> sections;
  std::array<int, headings.size()> counts{};
  for (const Examination& examination : site.reproduction.findings) {
    const Finding& finding = *examination.finding;
    if (finding.changes.empty())
      throw InputError(finding.location,
                       "for its page, a finding needs 'changes', 'consequence' and 'certainty'");
    if (!examination.holds())
      throw InputError(finding.location, finding.id + " has stopped being true");
    sections.at(section_of(finding)) += card(site, examination);
    ++counts.at(section_of(finding));
    site.add_to_search({"finding", finding.id, typeset(finding.title), address_of(finding)});
  }
  std::vector<std::string> contents;
  std::string body;
  for (std::size_t i = 0; i < sections.size(); ++i) {
    if (counts.at(i) == 0) continue;
    contents.push_back(
        fmt::format("{} ({})", link(fmt::format("#part{}", i + 1), headings.at(i)), counts.at(i)));
    body += fmt::format("<h2 id=\"part{}\">{}</h2>\n{}", i + 1, headings.at(i), sections.at(i));
  }
  site.write_page("findings", "Findings",
                  filled_in_file(site, "", "docs/papers/findings.md") + raw(list(contents) + body));
}

}  // namespace recharm::site
