// In GeV, radians, seconds and plain fractions, with `null` for what an entry lacks. The manual's
// page on commands lists the keys.
#include "lib/base/document/json_output.h"
#include "lib/base/io/version.h"
#include "lib/base/particles/particle.h"
#include "lib/verdicts/commands/citation.h"
#include "lib/verdicts/commands/listing.h"
#include "lib/verdicts/commands/review.h"
#include "lib/verdicts/commands/scan.h"
#include "lib/verdicts/commands/source_words.h"
#include "lib/verdicts/commands/written_files.h"
#include "lib/verdicts/reports/summary.h"

namespace recharm {
namespace {

Json ends_of(const Interval& interval) { return Json::array({interval.low, interval.high}); }

Json allowance_json(const AllowedSpan& allowed) {
  Json alternatives = Json::object();
  for (const AlternativeValue& other : allowed.alternatives) alternatives[other.name] = other.value;
  return {{"reason", allowed.allowance->reason},
          {"set_after_result", allowed.allowance->set_after_result},
          {"span", ends_of(allowed.span)},
          {"alternatives", alternatives}};
}

Json tolerance_json(const Tolerance& tolerance) {
  Json effects = Json::object();
  for (const RoundingEffect& effect : tolerance.reach.effects) {
    effects[to_string(effect.input)] = tolerance.upwards ? effect.up : effect.down;
  }
  return {{"last_digit", tolerance.last_digit},
          {"inputs", tolerance.inputs},
          {"integration", tolerance.integration},
          {"by_input", effects}};
}

Json hint_json(const Hint& hint) {
  return {{"factor", or_null(hint.factor)},
          {"suspects", array_of(hint.suspects, [](const Suspect& suspect) {
             return Json{{"kind", to_string(suspect.kind)}, {"change", suspect.change}};
           })}};
}

Json field_json(const FieldAssessment& field, const Review& review) {
  const auto hint = review.hints.find(field.field);
  Json json{{"printed_value", or_null(field.printed)},
            {"value", or_null(field.value)},
            {"tolerance", field.tolerance ? Json(field.tolerance->total()) : Json()},
            {"basis", to_string(field.basis)},
            {"verdict", to_string(field.verdict)},
            {"misses", field.misses},
            {"reason", or_null(field.reason)},
            {"allowance", field.allowed ? allowance_json(*field.allowed) : Json()}};
  if (review.explain) {
    const bool has_formula = field.calculation != nullptr && !field.propagated;
    json["formula"] = has_formula ? Json(field.calculation->formula) : Json();
    json["tolerance_parts"] = field.tolerance ? tolerance_json(*field.tolerance) : Json();
  }
  json["hint"] = hint == review.hints.end() ? Json() : hint_json(hint->second);
  return json;
}

Json convention_json(const Convention* convention) {
  return {{"id", convention->id},
          {"choice", convention->choice},
          {"chosen_by_result", convention->chosen_by_result}};
}

Json description_json(const Entry& entry) {
  return {{"id", entry.id},
          {"kind", to_string(entry.kind)},
          {"what", or_null(entry.what)},
          {"where", or_null(entry.where)},
          {"sample", or_null(entry.sample)},
          {"confirmed", entry.confirmed},
          {"printed", or_null(entry.printed)},
          {"reading", entry.reading ? ends_of(*entry.reading) : Json()}};
}

Json entry_json(const Assessment& assessment, const Review& review) {
  Json json = description_json(*assessment.entry);
  json.update(field_json(assessment.central(), review));
  json["errors"] = Json::object();
  for (const FieldAssessment& field : assessment.fields) {
    if (!field.field.label.empty()) json["errors"][field.field.label] = field_json(field, review);
  }
  json["findings"] = transformed(assessment.findings, &Finding::id);
  json["conventions"] = array_of(assessment.conventions, convention_json);
  json["inputs"] = assessment.central().inputs;
  json["unconfirmed_inputs"] = transformed(assessment.unconfirmed, &Entry::id);
  json["target"] = or_null(assessment.target());
  if (review.explain)
    json["error_budget"] = error_budget_json(assessment.quantity.value_or(Quantity()));
  return json;
}

Json summary_json(const Reproduction& reproduction) {
  Json summary = Json::object();
  for (const Tally& paper : tally(reproduction)) {
    for (const Verdict verdict : counted_verdicts) {
      summary[paper.paper][std::string(to_string(verdict))] = paper.verdicts.count(verdict);
    }
  }
  return summary;
}

Json exhibit_json(const Exhibit& exhibit) {
  const Evidence& evidence = *exhibit.evidence;
  const Json against = evidence.field ? Json(to_string(*evidence.field)) : Json();
  return {{"what", evidence.calculation.formula},
          {"value", exhibit.value},
          {"should_match", evidence.should_match ? against : Json()},
          {"should_miss", evidence.should_match ? Json() : against},
          {"should_lie_in", evidence.range ? ends_of(*evidence.range) : Json()},
          {"as_expected", exhibit.as_expected}};
}

Json finding_json(const Examination& examination) {
  const Finding& finding = *examination.finding;
  return {
      {"id", finding.id},
      {"kind", to_string(finding.kind)},
      {"title", finding.title},
      {"where", finding.where},
      {"printed", finding.printed},
      {"follows", finding.follows},
      {"changes", finding.changes},
      {"consequence", to_string(finding.consequence)},
      {"certainty", to_string(finding.certainty)},
      {"explains", array_of(finding.explains, [](const Field& field) { return to_string(field); })},
      {"evidence", array_of(examination.exhibits, exhibit_json)},
      {"holds", examination.holds()}};
}

Json fault_json(const Fault& fault) {
  return {{"id", to_string(fault.field)},
          {"file", fault.location.file},
          {"line", fault.location.line},
          {"cause", fault.cause}};
}

}  // namespace

std::string to_json(const Review& review) {
  const Ledger& ledger = *review.ledger;
  const Reproduction& reproduction = review.reproduction;
  Json set = Json::object();
  for (const Field& field : ledger.set_fields()) {
    set[to_string(field)] = ledger.entry(field.entry).digits(field.label).value;
  }
  const auto entry = [&](const Assessment& assessment) { return entry_json(assessment, review); };
  return json_text({{"what_if", !set.empty()},
                    {"set", set},
                    {"summary", summary_json(reproduction)},
                    {"entries", array_of(reproduction.entries, entry)},
                    {"findings", array_of(reproduction.findings, finding_json)},
                    {"faults", array_of(review.faults, fault_json)}});
}

std::string to_json(const SourceReview& review) {
  const latex::PaperSource& paper = *review.paper;
  const auto entry = [&](const CheckedNumber& number) {
    Json json = entry_json(*number.assessment, *review.review);
    json.update({{"file", number.file},
                 {"line", number.numeral->place.line},
                 {"relation", to_string(number.relation->kind)},
                 {"printed", number.numeral->digits},
                 {"how", number.relation->reading},
                 {"arithmetic", number.arithmetic}});
    return json;
  };
  const auto slip = [](const Slip& one) {
    const auto id = [](const CheckedNumber& number) { return number.assessment->entry->id; };
    return Json{{"message", sentence_on(one.numbers.front())},
                {"slight", one.is_slight},
                {"entries", transformed(one.numbers, id)}};
  };
  const auto unchecked = [&](const auto& left) {
    const latex::Numeral& numeral = paper.numerals[left.first];
    return Json{{"file", paper.files[numeral.place.file]},
                {"line", numeral.place.line},
                {"printed", numeral.digits},
                {"reason", left.second}};
  };
  const Coverage all(review);
  return json_text({{"what_if", false},
                    {"set", Json::object()},
                    {"summary", summary_json(review.review->reproduction)},
                    {"entries", array_of(review.checked, entry)},
                    {"findings", Json::array()},
                    {"faults", Json::array()},
                    {"slips", array_of(review.slips, slip)},
                    {"unchecked", array_of(review.found->left(), unchecked)},
                    {"coverage",
                     {{"files", paper.files},
                      {"missing", paper.missing},
                      {"tables", all.tables},
                      {"tables_checked", all.tables_checked},
                      {"numbers", all.numbers},
                      {"checked", all.checked},
                      {"totals", all.totals}}}});
}

std::string to_json(const Listing& listing) {
  const auto entry = [](const Entry* one) { return description_json(*one); };
  const auto known = [](double value) { return value > 0 ? Json(value) : Json(); };
  const auto row = [&](const Spans& cells) {
    Json json;
    for (std::size_t i = 0; i < cells.size(); ++i)
      json[listing.columns.at(i).text] = or_null(cells[i].text);
    if (listing.subject != "particles") return json;
    const Particle& one = particle(cells.front().text);
    json.update({{"mass", known(one.mass)}, {"width", known(one.width)}});
    return json;
  };
  return json_text(
      {{listing.subject, listing.subject == "entries" ? array_of(listing.selection.entries, entry)
                                                      : array_of(listing.rows, row)}});
}

std::string to_json(const Scan& scan) {
  Json results = Json::object();
  for (const ScannedResult& result : scan.results) {
    const auto each = [&](double (*part)(const Quantity&)) {
      return array_of(result.values, [&](const std::optional<Quantity>& value) {
        return value ? Json(part(*value)) : Json();
      });
    };
    results[result.entry->id] = {
        {"values", each([](const Quantity& x) { return x.value(); })},
        {"upper_errors", each([](const Quantity& x) { return x.error().plus; })},
        {"lower_errors", each([](const Quantity& x) { return x.error().minus; })}};
  }
  return json_text({{"input", to_string(scan.input)},
                    {"steps", scan.steps},
                    {"results", results},
                    {"conventions", array_of(scan.conventions, convention_json)},
                    {"failures", scan.failures}});
}

std::string to_json(const Citation& citation) {
  const auto work_json = [](const CitedWork& cited) {
    return Json{
        {"key", cited.work.key}, {"bibtex", to_bibtex(cited.work)}, {"entries", cited.entries}};
  };
  const auto input_json = [](const Entry* input) {
    return Json{{"id", input->id}, {"source", input->where}};
  };
  return json_text({{"sentence", citation.sentence},
                    {"version", version},
                    {"targets", citation.targets},
                    {"works", array_of(citation.works, work_json)},
                    {"uncited", array_of(citation.uncited, input_json)},
                    {"unconfirmed", array_of(citation.unconfirmed, input_json)}});
}

std::string to_json(const WrittenFiles& written) { return json_text({{"files", written.files}}); }

}  // namespace recharm
