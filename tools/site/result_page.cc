#include <algorithm>
#include <cmath>
#include <sstream>
#include <utility>

#include <fmt/core.h>

#include "lib/base/io/file.h"
#include "lib/verdicts/reports/explanation.h"
#include "lib/verdicts/reports/numbers.h"
#include "tools/site/html.h"
#include "tools/site/pages.h"
#include "tools/site/prose.h"

namespace recharm::site {
namespace {

struct Literate {
  std::string title;
  std::string markdown;
};

// What stands before the title is left out.
Literate read_test(Site& site, const ResultPage& result) {
  Location location{fmt::format("validation/{}/{}.cc", result.paper, result.name)};
  std::istringstream lines(read_text_file(location.file));
  Literate page;
  std::string code;
  const auto end_code = [&] {
    if (!code.empty()) page.markdown += "\n```{.cpp}\n" + std::exchange(code, "") + "```\n\n";
  };
  for (std::string line; std::getline(lines, line);) {
    ++location.line;
    if (page.title.empty()) {
      if (line.starts_with("/// # ")) page.title = line.substr(6);
    } else if (line.starts_with("///")) {
      end_code();
      const std::string prose = line.substr(std::min<std::size_t>(4, line.size()));
      page.markdown += at(location, [&] { return filled_in(site, result.paper, prose); }) + '\n';
    } else if (!line.empty()) {
      code += line + '\n';
    }
  }
  end_code();
  if (page.title.empty())
    throw InputError({location.file, 1}, "a validation test needs a title, as '/// # Title'");
  return page;
}

std::string origin_of_tolerance(const Entry& entry, const FieldAssessment& field) {
  if (field.allowed && field.verdict != Verdict::reproduced) {
    return field.basis == Basis::closure
               ? "the band of a closure"
               : "and an allowance, " + show(field.allowed->span, entry.number.scale);
  }
  if (!field.tolerance || entry.reading || (field.is_undecided() && !field.misses)) return "";
  const std::string whole = describe_tolerance(*field.tolerance, entry);
  return whole.substr(whole.find(':') == std::string::npos ? 0 : whole.find(": ") + 2);
}

// The table of one result, and the notes that its rows call for.
class Numbers {
 public:
  Numbers(Site& site, const ResultPage& result) : site_(&site) {
    for (const Assessment& assessment : site.reproduction.entries) {
      for (const FieldAssessment& field : assessment.fields) {
        if (field.calculation != nullptr && field.calculation->target == result.target)
          add(assessment, field);
      }
    }
    for (const auto& [id, evidence] : site.ledger.definitions().evidence) {
      if (evidence.calculation.target == result.target) add_finding(*site.ledger.find_finding(id));
    }
  }

  std::string markdown() const {
    std::string text;
    if (!rows_.empty()) {
      text += "## Printed against recomputed" +
              raw(table({"Quantity", "Printed", "Recomputed", "Verdict", "Tolerance"}, rows_,
                        "numbers"));
    }
    for (const auto& [heading, items] : {std::pair("Findings", &findings_),
                                         {"Conventions", &conventions_},
                                         {"Allowances", &allowances_},
                                         {"Inputs that could not be confirmed", &unconfirmed_}}) {
      if (!items->empty()) text += fmt::format("### {}{}", heading, raw(list(*items)));
    }
    return text;
  }

 private:
  static void note(std::vector<std::string>& notes, const std::string& html) {
    if (std::ranges::count(notes, html) == 0) notes.push_back(html);
  }
  void add_finding(const Finding& finding) {
    note(findings_, link(address_of(finding), typeset(finding.title)));
  }

  void add(const Assessment& assessment, const FieldAssessment& field) {
    const Entry& entry = *assessment.entry;
    const std::string id = to_string(field.field);
    const std::string& label = field.field.label;
    const std::string what =
        typeset(entry.what) + (label.empty() ? "" : ": its error (" + label + ")");
    const std::string place = element("code", escaped(name_of(id))) +
                              (entry.where.empty() ? "" : ", " + escaped(entry.where));
    const auto shown = [](const std::string& text) { return escaped(typeset(text)); };
    std::string verdict = badge(field.verdict) + element("small", to_string(field.basis));
    if (!field.reason.empty()) verdict += element("small", escaped(as_sentence(field.reason)));
    for (const Finding* finding : assessment.findings) {
      if (std::ranges::count(finding->explains, field.field) > 0)
        verdict += element("small", link(address_of(*finding), "finding"));
      if (field.misses || finding->explains.empty()) add_finding(*finding);
    }
    rows_.push_back(table_row(
        {escaped(what) + element("small", place),
         element("span", shown(show_printed(entry, field)), "printed"),
         element("span", shown(show_beside(entry, field, field.value.value_or(NAN))), "recomputed"),
         verdict,
         shown(show_tolerance(entry, field)) +
             element("small", shown(origin_of_tolerance(entry, field)))},
        anchor_of(id)));
    if (label.empty() || !field.propagated)
      site_->add_to_search({"number", id, what, site_->address_of(field)});

    for (const Convention* convention : assessment.conventions) {
      note(conventions_,
           shown(convention->choice) + (convention->chosen_by_result
                                            ? " <strong>Chosen by looking at the result.</strong>"
                                            : ""));
    }
    if (field.allowed && field.verdict != Verdict::reproduced)
      note(allowances_, shown(field.allowed->allowance->statement()));
    for (const Entry* input : assessment.unconfirmed)
      note(unconfirmed_, shown(input->what + ": " + input->printed + "; " + input->where));
  }

  Site* site_;
  std::vector<std::string> rows_;
  std::vector<std::string> findings_;
  std::vector<std::string> conventions_;
  std::vector<std::string> allowances_;
  std::vector<std::string> unconfirmed_;
};

}  // namespace

std::string badge(Verdict verdict) {
  return element("span", to_string(verdict), fmt::format("verdict {}", to_string(verdict)));
}

void write_result_page(Site& site, const ResultPage& result) {
  const auto [title, prose] = read_test(site, result);
  const std::string source = fmt::format("analyses/{}/{}.cc", result.paper, result.name);
  site.write("included/" + result.id() + ".cc", read_text_file(source));
  site.write_page(
      result.id(), title,
      raw(element("p",
                  "A result of " + link(result.paper + ".html", result.paper) +
                      ". The code between its paragraphs is its test.",
                  "lead")) +
          prose + Numbers(site, result).markdown() +
          fmt::format(
              "## The analysis\n\nThis is `{0}`.\n\n\\include {1}.cc\n\n## Run it, and cite it\n\n"
              "    bazel run {2}\n    bazel test //validation/{3}:{4}\n\n"
              "Cite the paper first. Then cite Recharm with its commit and the label `{2}`, which "
              "will not change.\n",
              source, result.id(), result.target, result.paper, result.name));
  site.add_to_search({"result", result.paper + ":" + result.name, title, result.id() + ".html"});
}

}  // namespace recharm::site
