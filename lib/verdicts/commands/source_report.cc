// The text and the Document of a paper that is checked from its source.
#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/verdicts/commands/source_words.h"

namespace recharm {
namespace {

std::string counted(std::size_t count, const char* thing) {
  return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

// Each reason once for each line of the source, with its numbers.
std::map<std::pair<latex::Place, std::string>, std::vector<std::string>> left_by_line(
    const SourceReview& review) {
  std::map<std::pair<latex::Place, std::string>, std::vector<std::string>> lines;
  for (const auto& [id, reason] : review.found->left())
    lines[{review.paper->numerals[id].place, reason}].push_back(review.paper->numerals[id].digits);
  return lines;
}

}  // namespace

Coverage::Coverage(const SourceReview& review)
    : tables(review.paper->tables.size()), numbers(review.paper->numerals.size()) {
  std::set<int> with_checks;
  for (const CheckedNumber& number : review.checked) {
    if (number.verdict() == Verdict::taken) continue;
    ++checked;
    totals += static_cast<std::size_t>(number.relation->kind <= relations::Kind::sum);
    differ += static_cast<std::size_t>(number.verdict() == Verdict::differs);
    if (number.numeral->table >= 0) with_checks.insert(number.numeral->table);
  }
  tables_checked = with_checks.size();
}

std::string recomputed_digits(const CheckedNumber& number) {
  const double value = number.assessment->central().value.value_or(NAN);
  const int decimals = number.numeral->decimals();
  const std::string longer = Span::fixed(value, decimals + 2).text;
  return longer.ends_with("00") ? Span::fixed(value, decimals).text : longer;
}

std::string sentence_on(const CheckedNumber& number) {
  const latex::Numeral& numeral = *number.numeral;
  const FieldAssessment& field = number.assessment->central();
  const std::string what = numeral.what.empty() ? "" : " (" + numeral.what + ")";
  const std::string rounding = number.relation->kind == relations::Kind::repeat
                                   ? ""
                                   : fmt::format("; rounding allows a difference of {:.2g}",
                                                 field.tolerance.value_or(Tolerance()).total());
  return one_line(fmt::format("{} is printed{}, {} {} is {}{}", numeral.digits, what,
                              field.verdict == Verdict::differs ? "but" : "and",
                              number.relation->reading, recomputed_digits(number), rounding));
}

std::vector<std::string> summary_of(const SourceReview& review) {
  const Coverage all(review);
  const std::size_t left = review.found->left().size();
  return {fmt::format("Read {} and {}, with {}.", counted(review.paper->files.size(), "file"),
                      counted(all.tables, "table"), counted(all.numbers, "number")),
          fmt::format(
              "Checked {}, among them {}, in the text and in {}: {} follow{}, and {} differ{}{}.",
              counted(all.checked, "number"), counted(all.totals, "total"),
              counted(all.tables_checked, "table"), all.checked - all.differ,
              all.checked - all.differ == 1 ? "s" : "", all.differ, all.differ == 1 ? "s" : "",
              all.differ > 1 ? ", in " + counted(review.slips.size(), "finding") : ""),
          fmt::format("Not checked: {}{}.", counted(all.numbers - all.checked, "number"),
                      left == 0 ? ""
                                : fmt::format(", of which {} look{} like a result", left,
                                              left == 1 ? "s" : ""))};
}

std::string to_text(const SourceReview& review) {
  std::string text;
  const auto line = [&](const latex::Place& place, std::string_view kind,
                        const std::string& words) {
    const std::filesystem::path file =
        std::filesystem::path(review.paper->folder) / review.paper->files[place.file];
    text += one_line(fmt::format("{}:{}: {}: {}", file.lexically_normal().string(), place.line,
                                 kind, words)) +
            '\n';
  };
  for (const Slip& slip : review.slips) {
    for (const CheckedNumber& number : slip.numbers) {
      const bool is_first = &number == slip.numbers.data();
      line(number.numeral->place,
           !is_first        ? "likewise"
           : slip.is_slight ? "differs in the last digit"
                            : "differs",
           is_first ? sentence_on(number)
                    : fmt::format("{} is printed, but {} follows", number.numeral->digits,
                                  recomputed_digits(number)));
    }
  }
  if (!text.empty()) text += '\n';
  text += join(summary_of(review), "\n") + '\n';
  // These are no slips, so they do not start as a compiler's lines do.
  for (const auto& [key, digits] : left_by_line(review)) {
    text += "  " +
            one_line(fmt::format("{} on line {} of {}: {}", excerpt(join(digits, ", ")),
                                 key.first.line, review.paper->files[key.first.file], key.second)) +
            '\n';
  }
  return text;
}

Document report(const SourceReview& review) {
  Document document;
  const auto place_of = [&](const latex::Place& place) {
    return Span::code(fmt::format("{}:{}", review.paper->files[place.file], place.line));
  };
  document.heading(review.paper->title.empty() ? "The arithmetic of the paper"
                                               : review.paper->title);
  document.paragraph({join(summary_of(review), " ")});
  for (const Slip& slip : review.slips) {
    const CheckedNumber& first = slip.numbers.front();
    document.heading(fmt::format("Finding {}{}", &slip - review.slips.data() + 1,
                                 slip.is_slight ? ", of a last digit" : ""));
    document.paragraph({"At ", place_of(first.numeral->place), ", " + sentence_on(first) + "."});
    document.table({"place", "number", "printed", "recomputed"},
                   transformed(slip.numbers, [&](const CheckedNumber& one) {
                     return Spans{place_of(one.numeral->place), one.numeral->what,
                                  Span::number(one.numeral->digits),
                                  Span::recomputed(recomputed_digits(one))};
                   }));
  }
  if (!review.found->left().empty()) document.heading("Results that are not checked");
  document.list(transformed(left_by_line(review), [&](const auto& one) {
    return Spans{place_of(one.first.first),
                 fmt::format(" ({}): {}.", excerpt(join(one.second, ", ")), one.first.second)};
  }));
  document.record(
      {"file", "line", "what", "relation", "reading", "printed", "value", "tolerance", "verdict"});
  for (const CheckedNumber& number : review.checked) {
    const FieldAssessment& field = number.assessment->central();
    document.record({number.file, static_cast<double>(number.numeral->place.line),
                     number.numeral->what, std::string(to_string(number.relation->kind)),
                     number.relation->reading, number.numeral->meaning, field.value,
                     field.tolerance.value_or(Tolerance()).total(),
                     std::string(to_string(field.verdict))});
  }
  return document;
}

}  // namespace recharm
