#include "lib/verdicts/reports/summary.h"

#include "tools/site/html.h"
#include "tools/site/pages.h"

namespace recharm::site {

std::string at_a_glance(const Site& site, const Summary& summary) {
  const auto shown = [](const std::string& text) { return escaped(typeset(text)); };
  std::vector<std::string> rows;
  for (const Headline& headline : summary.headlines) {
    const Entry& entry = *headline.assessment->entry;
    const FieldAssessment& value = headline.assessment->central();
    rows.push_back(table_row(
        {link(site.address_of(value), typeset(entry.what.empty() ? name_of(entry.id) : entry.what)),
         element("span", shown(headline.printed), "printed"),
         element("span", shown(headline.recomputed), "recomputed"),
         badge(value.verdict) +
             (headline.errors.empty() ? "" : element("small", headline.errors))}));
  }
  std::vector<std::string> findings;
  for (const Examination* examination : summary.findings) {
    const Finding& finding = *examination->finding;
    findings.push_back(link(address_of(finding), typeset(finding.title)) +
                       element("small", " (" + std::string(to_string(finding.certainty)) + ")"));
  }
  std::string html =
      table({"Result", "Printed", "Recomputed", "Verdict"}, rows, "numbers headlines");
  if (!findings.empty())
    html += element("p", "Findings that change a result or a conclusion:") + list(findings);
  return html +
         element("p",
                 escaped(summary.counts) + ". " +
                     element("code", "recharm reproduce " + summary.file->paper) + " shows them.",
                 "lead");
}

}  // namespace recharm::site
