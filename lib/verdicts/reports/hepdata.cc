#include "lib/verdicts/reports/hepdata.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "lib/base/io/text.h"
#include "lib/base/io/version.h"
#include "lib/base/numbers/rounding.h"
#include "lib/verdicts/reports/numbers.h"

namespace recharm {
namespace {

// So that a file stays far below HEPData's 10 MiB.
constexpr std::size_t most_rows = 2000;
// HEPData allows no more, while a description may have any length.
constexpr std::size_t longest_location = 256;

// JSON's strings are YAML's too.
std::string yaml_text(const std::string& text) {
  std::string result =
      nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  // YAML would take these for line ends or control characters.
  for (int code = 0x80; code < 0xA0; ++code)
    result = replaced(result, std::string{'\xC2', static_cast<char>(code)}, " ");
  for (const std::string_view sign : {"\u2028", "\u2029", "\uFFFE", "\uFFFF"})
    result = replaced(result, sign, " ");
  return result;
}

// PyYAML reads 1e-4 and 1.0e4 as text, and 010 as 8. The printed digits stay.
std::string yaml_number(const Digits& digits, const Scale& scale) {
  std::string text = digits.text;
  if (text.find_first_not_of("0123456789.e+-") != std::string::npos)
    text = fmt::format("{:.12g}", digits.value / scale.size());
  const std::size_t mark = text.find('e');
  const int exponent =
      scale.exponent + (mark == std::string::npos ? 0 : std::stoi(text.substr(mark + 1)));
  const bool is_negative = text.starts_with('-');
  std::string mantissa = text.substr(0, mark).substr(is_negative ? 1 : 0);
  mantissa.erase(0, mantissa.find_first_not_of('0'));
  if (mantissa.empty() || mantissa.starts_with('.')) mantissa.insert(0, "0");
  if (exponent != 0)
    mantissa +=
        fmt::format("{}e{:+d}", mantissa.find('.') == std::string::npos ? "." : "", exponent);
  return is_negative ? "-" + mantissa : mantissa;
}

// HEPData's errors are signed shifts, and '' is a side that is absent.
std::string yaml_error(const PrintedError& error, const Scale& scale) {
  const auto shift = [&](const Digits& side, std::string_view sign) {
    return side.text == "0" ? "''"
                            : std::string(side.value == 0 ? "" : sign) + yaml_number(side, scale);
  };
  std::string size;
  if (error.two_sided) {
    const std::string up = shift(error.plus, "");
    const std::string down = shift(error.minus, "-");
    size = fmt::format("asymerror: {{plus: {}, minus: {}}}", error.reversed ? down : up,
                       error.reversed ? up : down);
  } else {
    const std::string sign = error.reversed ? "-" : "";
    size = "symerror: " + (error.per_cent.empty() ? sign + yaml_number(error.plus, scale)
                                                  : yaml_text(sign + error.per_cent + "%"));
  }
  if (error.label == total_label) return "{" + size + "}";
  const bool is_usual = error.label == "stat" || error.label == "syst";
  const std::string label = error.label == "syst"                     ? "sys"
                            : is_usual || error.label == "unlabelled" ? error.label
                                                                      : "sys," + error.label;
  return fmt::format("{{{}, label: {}}}", size, yaml_text(label));
}

std::string text_cell(const std::string& text) {
  return fmt::format("{{value: {}}}", yaml_text(text));
}

// A point whose errors are all zero is not valid, so those are left out.
std::string number_cell(const PrintedNumber& number) {
  std::vector<std::string> errors;
  for (const PrintedError& error : number.errors) {
    const auto is_zero = [](const Digits& side) {
      return side.text.find_first_of("123456789") >= side.text.find('e');
    };
    if (!is_zero(error.plus) || !is_zero(error.minus))
      errors.push_back(yaml_error(error, number.scale));
  }
  return fmt::format("{{value: {}{}}}", yaml_number(number.central, number.scale),
                     errors.empty() ? "" : ", errors: [" + join(errors, ", ") + "]");
}

// A column: its place in the table, its name, whether it has the table's unit, and its qualifiers.
struct Head {
  int rank = 0;
  std::string name;
  bool has_unit = false;
  std::string origin;
  std::string confidence_level;  // Empty unless it holds limits.

  auto operator<=>(const Head&) const = default;
};

std::string qualifier(const std::string& name, const std::string& value) {
  return fmt::format("{{name: {}, value: {}}}", yaml_text(name), yaml_text(value));
}

std::string from_recharm(std::string_view what) {
  return fmt::format("Recharm {}; {}", version, what);
}

struct DataTable {
  const ReferenceFile* file = nullptr;
  std::string stem;
  std::string unit;
  std::vector<std::string> ids;
  std::set<std::string> places;
  std::map<Head, std::map<std::size_t, std::string>> columns;

  void set(const Head& head, std::string cell) { columns[head][ids.size() - 1] = std::move(cell); }
};

void add_printed(DataTable& table, const Entry& entry, const std::string& of_paper) {
  const PrintedNumber& number = entry.number;
  const std::string name = entry.outside ? "outside input" : "printed";
  const std::string origin = entry.outside ? "not printed in the paper" : of_paper;
  if (entry.kind == EntryKind::value) table.set({1, name, true, origin}, number_cell(number));
  if (entry.kind == EntryKind::claim)
    table.set({3, name + " claim", false, origin}, text_cell(entry.printed));
  if (entry.kind != EntryKind::limit) return;
  const std::string level =
      number.confidence_level ? fmt::format("{:g}%", 100 * *number.confidence_level) : "not stated";
  table.set({2, name + (number.relation == Relation::below ? " upper limit" : " lower limit"), true,
             origin, level},
            number_cell(number));
}

// With its own errors where they are all recomputed, and rounded as a new number. With some
// missing it would look more precise than it is, so it then has none.
void add_recomputed(DataTable& table, const Assessment& assessment) {
  const Entry& entry = *assessment.entry;
  if (!assessment.quantity || !std::isfinite(assessment.quantity->value())) return;
  const auto is_missing = [](const FieldAssessment& field) {
    return !field.value || field.basis == Basis::closure;
  };
  const bool has_errors = entry.kind != EntryKind::limit && entry.kind != EntryKind::claim &&
                          std::ranges::none_of(assessment.fields, is_missing);
  PrintedNumber number = pdg_rounded(*assessment.quantity, entry.number.scale);
  if (!has_errors || number.errors.empty()) {
    number = parse_printed_number(
        show_beside(entry, assessment.central(), assessment.quantity->value()));
  }
  table.set({4, "recomputed", true, from_recharm("not a measurement")}, number_cell(number));
}

std::string verdicts_of(const Assessment& assessment) {
  std::vector<std::string> parts{std::string(to_string(assessment.central().verdict))};
  for (const FieldAssessment& field : assessment.fields) {
    if (field.field.label.empty() || !field.printed ||
        field.verdict == assessment.central().verdict)
      continue;
    parts.push_back(fmt::format("error {}: {}", field.field.label, to_string(field.verdict)));
  }
  for (const Finding* finding : assessment.findings) parts.push_back("finding " + finding->id);
  if (!assessment.entry->confirmed) parts.emplace_back("not confirmed");
  if (!assessment.unconfirmed.empty())
    parts.emplace_back("rests on an input that is not confirmed");
  return join(parts, "; ");
}

std::vector<DataTable> tables_of(const Ledger& ledger, const Reproduction& reproduction) {
  std::vector<DataTable> tables;
  std::map<std::tuple<const ReferenceFile*, std::string, std::string>, std::size_t> places;
  for (const Assessment& assessment : reproduction.entries) {
    const Entry& entry = *assessment.entry;
    const ReferenceFile* file = &ledger.file_of(entry);
    const std::string stem = !entry.cell.table.empty() ? entry.cell.table
                             : entry.outside           ? "outside"
                                                       : "values";
    const std::string& unit = entry.number.scale.unit.symbol;
    std::size_t& place = places.try_emplace({file, stem, unit}, tables.size()).first->second;
    if (place < tables.size() && tables[place].ids.size() == most_rows) place = tables.size();
    if (place == tables.size()) tables.push_back({file, stem, unit});
    DataTable& table = tables[place];
    table.ids.push_back(entry.id);
    if (!entry.where.empty()) table.places.insert(entry.where);
    if (!entry.what.empty())
      table.set({0, "quantity", false, "a description"}, text_cell(entry.what));
    add_printed(table, entry,
                ledger.set_fields().empty() ? "as printed in the paper" : "a what-if");
    add_recomputed(table, assessment);
    table.set({5, "verdict", false, from_recharm("a comparison")},
              text_cell(verdicts_of(assessment)));
  }
  return tables;
}

std::string data_file(const DataTable& table) {
  std::string text = "independent_variables:\n- header: {name: ID}\n  values:\n";
  for (const std::string& id : table.ids) text += fmt::format("  - {}\n", text_cell(id));
  text += "dependent_variables:\n";
  const bool has_limits = std::ranges::any_of(
      table.columns, [](const auto& column) { return !column.first.confidence_level.empty(); });
  for (const auto& [head, cells] : table.columns) {
    text += fmt::format(
        "- header: {{name: {}{}}}\n", yaml_text(head.name),
        head.has_unit && !table.unit.empty() ? ", units: " + yaml_text(table.unit) : "");
    // HEPData's page fills the row of a qualifier from the left, so no column may lack one.
    text += "  qualifiers: [" + qualifier("origin", head.origin);
    if (has_limits)
      text += ", " + qualifier("CL", head.confidence_level.empty() ? "-" : head.confidence_level);
    text += "]\n";
    text += "  values:\n";
    for (std::size_t row = 0; row < table.ids.size(); ++row) {
      text += fmt::format("  - {}\n", cells.contains(row) ? cells.at(row) : text_cell("-"));
    }
  }
  return text;
}

}  // namespace

std::map<std::string, std::string> hepdata_files(const Ledger& ledger,
                                                 const Reproduction& reproduction) {
  std::map<std::string, std::string> files;
  std::string submission = fmt::format(
      "---\ncomment: {}\n",
      yaml_text(fmt::format(
          "Numbers as papers print them, beside those that Recharm {} recomputes from the "
          "papers' own inputs. What is taken has not been checked.",
          version)));
  for (const DataTable& table : tables_of(ledger, reproduction)) {
    const std::size_t number = files.size() + 1;
    const std::string file = fmt::format("table{}.yaml", number);
    files[file] = data_file(table);
    // The number keeps names apart, within their 64 characters.
    const std::string name =
        fmt::format("{} {} {}", number, table.file->paper, table.stem).substr(0, 64);
    std::string description = fmt::format(
        "The entries '{}'{} of: {}{}", table.stem, table.unit.empty() ? "" : " in " + table.unit,
        table.file->title.empty() ? table.file->paper : table.file->title,
        table.file->version.empty() ? "" : " (" + table.file->version + ")");
    std::string location = join({table.places.begin(), table.places.end()}, "; ");
    if (location.size() > longest_location) {
      description += ". They stand in: " + location;
      location = "See the description";
    }
    submission +=
        fmt::format("---\nname: {}\ndescription: {}\n", yaml_text(name), yaml_text(description));
    if (!location.empty()) submission += fmt::format("location: {}\n", yaml_text(location));
    submission += fmt::format("keywords:\n- {{name: phrases, values: [{}]}}\ndata_file: {}\n",
                              yaml_text("Recomputed numbers"), file);
  }
  files["submission.yaml"] = submission;
  return files;
}

}  // namespace recharm
