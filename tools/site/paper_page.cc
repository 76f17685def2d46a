#include <algorithm>
#include <filesystem>

#include <fmt/core.h>

#include "tools/site/html.h"
#include "tools/site/pages.h"
#include "tools/site/prose.h"

namespace recharm::site {
namespace {

std::string verdicts_of(const Site& site, const ResultPage& result) {
  std::map<Verdict, int> counts;
  for (const Assessment& assessment : site.reproduction.entries) {
    for (const FieldAssessment& field : assessment.fields) {
      const bool counts_as_one = field.printed || field.field.label.empty();
      if (counts_as_one && field.calculation != nullptr &&
          field.calculation->target == result.target)
        ++counts[field.verdict];
    }
  }
  std::string html;
  for (const Verdict verdict : counted_verdicts) {
    if (counts.contains(verdict))
      html += element("span", fmt::format("{}&nbsp;{}", counts[verdict], badge(verdict)), "count") +
              ' ';
  }
  return html.empty() ? "the evidence of a finding" : html;
}

// Every entry whose value is not recomputed, under its reason.
std::string taken_entries(Site& site, const ReferenceFile& paper) {
  std::map<std::string, std::vector<std::string>> by_reason;
  for (const Entry& entry : paper.entries) {
    const FieldAssessment& field = site.reproduction.of(entry).central();
    if (field.value) continue;
    const std::string name = element("code", escaped(entry.id.substr(paper.paper.size() + 1)));
    by_reason[field.reason].push_back(table_row(
        {escaped(typeset(entry.what)) + element("small", name),
         element("span", escaped(typeset(entry.printed)), "printed"),
         escaped(entry.where) + (entry.confirmed ? "" : " <strong>Not confirmed.</strong>")},
        anchor_of(entry.id)));
    site.add_to_search({"taken", entry.id, typeset(entry.what), site.address_of(field)});
  }
  std::string html;
  for (const auto& [reason, rows] : by_reason) {
    html += element("details",
                    element("summary", fmt::format("{} ({})", escaped(reason), rows.size())) +
                        table({"Quantity", "Value", "Where"}, rows, "numbers"));
  }
  return html;
}

}  // namespace

void write_paper_page(Site& site, const Summary& summary) {
  const ReferenceFile& paper = *summary.file;
  const auto work = std::ranges::find(site.works, paper.paper, &Work::paper);
  std::string page = raw(
      at_a_glance(site, summary) +
      terms({{"Paper", work == site.works.end() ? "" : citation(site.cite(work->key))},
             {"Version read", work == site.works.end() ? "" : escaped(typeset(paper.version))}}));
  std::string title = paper.paper;
  if (const std::string path = "docs/papers/" + paper.paper + ".md";
      std::filesystem::exists(path)) {
    const std::string prose = filled_in_file(site, paper.paper, path);
    title = prose.substr(2, prose.find('\n') - 2);
    page += prose.substr(prose.find('\n'));
  }

  page += "\n## Results\n\n| Result | Its numbers |\n|---|---|\n";
  for (const ResultPage& result : site.results) {
    if (result.paper != paper.paper) continue;
    write_result_page(site, result);
    page += fmt::format("| \\subpage {} | \\htmlonly {} \\endhtmlonly |\n", result.id(),
                        verdicts_of(site, result));
  }
  std::vector<std::string> findings;
  findings.reserve(paper.findings.size());
  for (const Finding& finding : paper.findings)
    findings.push_back(link(address_of(finding), typeset(finding.title)));
  if (!findings.empty()) page += "\n## Findings" + raw(list(findings));
  page +=
      "\n## Taken as printed\n\nThese values are inputs. They have not been checked, for the "
      "reason that each list gives." +
      raw(taken_entries(site, paper));
  site.write_page(paper.paper, title, page);
  site.add_to_search({"paper", paper.paper, typeset(paper.title), paper.paper + ".html"});
}

}  // namespace recharm::site
