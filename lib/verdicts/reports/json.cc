#include "lib/verdicts/reports/json.h"

#include "lib/base/document/json_output.h"
#include "lib/base/io/version.h"
#include "lib/base/particles/particle.h"
#include "lib/verdicts/reports/tally.h"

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

Json field_json(const FieldAssessment& field) {
  return {{"printed_value", or_null(field.printed)},
          {"value", or_null(field.value)},
          {"tolerance", field.tolerance ? Json(field.tolerance->total()) : Json()},
          {"basis", to_string(field.basis)},
          {"verdict", to_string(field.verdict)},
          {"misses", field.misses},
          {"reason", or_null(field.reason)},
          {"allowance", field.allowed ? allowance_json(*field.allowed) : Json()}};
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

Json explained_field_json(const FieldAssessment& field) {
  Json json = field_json(field);
  const bool has_formula = field.calculation != nullptr && !field.propagated;
  json["formula"] = has_formula ? Json(field.calculation->formula) : Json();
  json["tolerance_parts"] = field.tolerance ? tolerance_json(*field.tolerance) : Json();
  return json;
}

Json convention_json(const Convention* convention) {
  return {{"id", convention->id},
          {"choice", convention->choice},
          {"chosen_by_result", convention->chosen_by_result}};
}

Json hint_json(const Hint& hint) {
  return {{"factor", or_null(hint.factor)},
          {"suspects", array_of(hint.suspects, [](const Suspect& suspect) {
             return Json{{"kind", to_string(suspect.kind)}, {"change", suspect.change}};
           })}};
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

Json entry_json(const Assessment& assessment, const Review& review,
                Json (*without_hint)(const FieldAssessment&)) {
  const Entry& entry = *assessment.entry;
  const auto of_field = [&](const FieldAssessment& field) {
    Json json = without_hint(field);
    const auto hint = review.hints.find(field.field);
    json["hint"] = hint == review.hints.end() ? Json() : hint_json(hint->second);
    return json;
  };
  Json json = description_json(entry);
  json.update(of_field(assessment.central()));
  json["errors"] = Json::object();
  for (const FieldAssessment& field : assessment.fields) {
    if (!field.field.label.empty()) json["errors"][field.field.label] = of_field(field);
  }
  json["findings"] =
      array_of(assessment.findings, [](const Finding* finding) { return finding->id; });
  json["conventions"] = array_of(assessment.conventions, convention_json);
  json["inputs"] = assessment.central().inputs;
  json["unconfirmed_inputs"] =
      array_of(assessment.unconfirmed, [](const Entry* input) { return input->id; });
  json["target"] = or_null(assessment.target());
  return json;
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

Json document(const Ledger& ledger, const Review& review, Json entries) {
  const Reproduction& reproduction = review.reproduction;
  Json set = Json::object();
  for (const Field& field : ledger.set_fields()) {
    set[to_string(field)] = ledger.entry(field.entry).digits(field.label).value;
  }
  Json summary = Json::object();
  for (const Tally& paper : tally(reproduction)) {
    for (const Verdict verdict : counted_verdicts) {
      summary[paper.paper][std::string(to_string(verdict))] = paper.counts.at(verdict);
    }
  }
  return {{"what_if", !set.empty()},
          {"set", set},
          {"summary", summary},
          {"entries", std::move(entries)},
          {"findings", array_of(reproduction.findings, finding_json)},
          {"faults", array_of(review.faults, fault_json)}};
}

}  // namespace

void write_json(std::ostream& out, const Ledger& ledger, const Review& review) {
  const auto convert = [&](const Assessment& assessment) {
    return entry_json(assessment, review, field_json);
  };
  print_json(out, document(ledger, review, array_of(review.reproduction.entries, convert)));
}

void write_explanation_json(std::ostream& out, const Ledger& ledger, const Review& review) {
  const auto convert = [&](const Assessment& assessment) {
    Json json = entry_json(assessment, review, explained_field_json);
    json["error_budget"] = error_budget_json(assessment.quantity.value_or(Quantity()));
    return json;
  };
  print_json(out, document(ledger, review, array_of(review.reproduction.entries, convert)));
}

void write_json(std::ostream& out, const Listing& listing) {
  Json json;
  json[listing.subject] = array_of(listing.rows, [&](const Spans& row) {
    Json cells;
    for (std::size_t i = 0; i < row.size(); ++i)
      cells[listing.columns.at(i)] = or_null(row[i].text);
    return cells;
  });
  print_json(out, json);
}

void write_entries_json(std::ostream& out, const Selection& selection) {
  const auto listed = [](const Entry* entry) { return description_json(*entry); };
  print_json(out, {{"entries", array_of(selection.entries, listed)}});
}

void write_particles_json(std::ostream& out) {
  const auto known = [](double value) { return value > 0 ? Json(value) : Json(); };
  const auto listed = [&](const std::string& name) {
    const Particle& one = particle(name);
    return Json{{"name", name},
                {"antiparticle", or_null(one.antiparticle)},
                {"spin_parity", spin_parity_text(one)},
                {"mass", known(one.mass)},
                {"width", known(one.width)}};
  };
  print_json(out, {{"particles", array_of(particle_names(), listed)}});
}

void write_json(std::ostream& out, const Scan& scan) {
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
  print_json(out, {{"input", to_string(scan.input)},
                   {"steps", scan.steps},
                   {"results", results},
                   {"conventions", array_of(scan.conventions, convention_json)},
                   {"failures", scan.failures}});
}

void write_json(std::ostream& out, const Citation& citation) {
  const auto work_json = [](const CitedWork& cited) {
    return Json{
        {"key", cited.work.key}, {"bibtex", to_bibtex(cited.work)}, {"entries", cited.entries}};
  };
  const auto input_json = [](const Entry* input) {
    return Json{{"id", input->id}, {"source", input->where}};
  };
  Json works = array_of(citation.works, work_json);
  works.push_back(work_json({this_program()}));
  print_json(out, {{"sentence", citation.sentence},
                   {"version", version},
                   {"targets", citation.targets},
                   {"works", works},
                   {"uncited", array_of(citation.uncited, input_json)},
                   {"unconfirmed", array_of(citation.unconfirmed, input_json)}});
}

void write_files_json(std::ostream& out, const std::vector<std::string>& files) {
  print_json(out, {{"files", files}});
}

}  // namespace recharm
