// Expected values are read off the YAML of each case.
#include "lib/verdicts/ledger/reference_file.h"

#include "lib/testing/checks.h"
#include "lib/testing/test_paper.h"
#include "lib/verdicts/ledger/reproduction.h"

namespace recharm::testing {
namespace {

Outcome is_refused(std::string_view sections, std::string_view message) {
  return throws<InputError>([&] { ledger_of(sections); }, message);
}

constexpr std::string_view table =
    "values:\n  mass: 892.89 +- 0.56 MeV\n"
    "tables:\n  tags:\n    where: Table 1\n"
    "    columns: {what: , yield: {unit: e3, errors: stat}, efficiency: {unit: '%'}}\n"
    "    rows:\n      kpi: [K pi, 1449.50 +- 1.3, 64.95]\n      k3pi: [K 3pi, 10, ~]\n";

BOOST_AUTO_TEST_CASE(a_cell_inherits_from_its_table_and_column) {
  const Ledger ledger = ledger_of(table);
  const Entry& cell = ledger.entry("p/tags.kpi.yield");
  BOOST_TEST(cell.printed == "(1449.50 +- 1.3 stat)e3");
  BOOST_TEST(near(cell.digits("").half_unit, 5));
  BOOST_TEST(cell.where == "Table 1");
  BOOST_TEST(cell.what == "K pi");
  BOOST_TEST(to_string(cell.location) == "p.yaml:10");
  BOOST_TEST(ledger.find("p/tags.k3pi.efficiency") == nullptr);
}

BOOST_AUTO_TEST_CASE(a_file_as_people_type_it_gives_the_same_entries) {
  const ReferenceFile clean =
      parse_reference_file("format: 1\npaper: p\n" + std::string(table), "f");
  const ReferenceFile typed = parse_reference_file(
      "\xEF\xBB\xBFThe numbers of p\r\n\r\nFORMAT: '1'\r\nPaper: \"p\"\r\nValues:  # so far\r\n"
      "\tmass: {Printed: 892,89 +- 0,56 MeV}\r\n\r\nTables:\r\n\ttags:\r\n\t\tWhere:\tTable 1\r\n"
      "\t\tColumns: {What: , yield: {Unit: D3, Errors: Stat}, efficiency: {UNIT: '%'}}\r\n"
      "\t\tRows:\r\n\t\t\tkpi: [K pi, 1449,50 +- 1,3, 64,95]\r\n\t\t\tk3pi: [K 3pi, \"10\", ~]\r\n",
      "f");
  BOOST_TEST_REQUIRE(typed.entries.size() == 4U);
  for (std::size_t i = 0; i < typed.entries.size(); ++i) {
    const auto words = [i](const ReferenceFile& file) {
      const Entry& entry = file.entries.at(i);
      return entry.id + "|" + entry.printed + "|" + entry.what + "|" + entry.where;
    };
    BOOST_TEST(words(typed) == words(clean));
  }
  BOOST_TEST(
      is_refused("values:\n  a: {printed: 6,436}", "p.yaml:4: cannot read the number '6,436'"));
  BOOST_TEST(is_refused("tables:\n  t:\n    columns: {x: , y: , z: }\n    rows: {r: [1,5, 2]}",
                        "the row 'r' has 2 cells"));
}

BOOST_AUTO_TEST_CASE(a_file_past_a_limit_is_refused) {
  const auto lines = [](int count, const std::string& start, const std::string& end) {
    std::string text;
    for (int i = 0; i < count; ++i)
      text.append(start).append(std::to_string(i)).append(end) += '\n';
    return text;
  };
  BOOST_TEST(is_refused("values:\n" + lines(50'001, "  a", ": 1"),
                        "p.yaml:50004: the file passes the limit of 50000 entries"));
  BOOST_TEST(is_refused("tables:\n  t:\n    what: " + std::string(100'000, 'w') + "\n    rows:\n" +
                            lines(500, "      r", ": 1"),
                        "pass the limit of 50000000 bytes"));
  const std::string convention = ": {choice: c, chosen_by_result: true, concerns: '*'}";
  BOOST_TEST(
      is_refused("conventions:\n" + lines(1001, "  c", convention), "limit of 1000 conventions"));
  BOOST_TEST(is_refused(
      "values:\n" + lines(1000, "  a", ": 1") + "conventions:\n" + lines(501, "  c", convention),
      "or of 500000 entries that these match"));
}

BOOST_AUTO_TEST_CASE(each_mistake_names_file_line_and_cause) {
  BOOST_TEST(is_refused("values:\n  a: 1.2.3", "p.yaml:4: "));
  BOOST_TEST(is_refused("values:\n  a: 12 Mev", "p.yaml:4: "));
  BOOST_TEST(is_refused("values:\n  a: 12 Mev", "the nearest is 'MeV'"));
  BOOST_TEST(is_refused("values:\n  a: {prnted: 1}",
                        "p.yaml:4: unknown key 'prnted'; the nearest is 'printed'"));
  BOOST_TEST(
      is_refused("value:\n  a: 1", "p.yaml:3: unknown key 'value'; the nearest is 'values'"));
  BOOST_TEST(is_refused("values:\n  a b: 1", "p.yaml:4: the name 'a b'"));
  BOOST_TEST(is_refused("values:\n  t.x: 1\ntables:\n  t: {rows: {x: 2}}",
                        "p.yaml:6: the ID 'p/t.x' is given twice, first on line 4"));
  BOOST_TEST(is_refused("tables:\n  t:\n    columns: {x: , y: }\n    rows:\n      r: [1]",
                        "p.yaml:7: the row 'r' has 1 cells"));
  BOOST_TEST(is_refused("values:\n  a: {claim: c, reading: 3 to 2}",
                        "p.yaml:4: a reading goes from low to high"));
  BOOST_TEST(is_refused("outside:\n  a: {printed: 1, confirmed: true}", "source"));
  BOOST_TEST(is_refused(
      "values: {mass: 1}\nconventions:\n  c: {choice: c, chosen_by_result: true, concerns: mas}",
      "p.yaml:5: unknown ID 'p/mas'; the nearest is 'p/mass'"));
}

BOOST_AUTO_TEST_CASE(a_later_format_is_refused_by_its_number) {
  BOOST_TEST(throws<InputError>([] { parse_reference_file("format: 2\nnew_key: 1", "f.yaml"); },
                                "f.yaml:1: this version reads 'format: 1', not '2'"));
}

BOOST_AUTO_TEST_CASE(a_what_if_is_in_base_units_unless_it_has_a_unit) {
  const Ledger original = ledger_of(table);
  for (const char* assignment : {"p/mass=0.9", "p/mass = 900 MeV"}) {
    Ledger changed = original;
    changed.set(assignment);
    BOOST_TEST(near(changed.entry("p/mass").digits("").value, 0.9));
    BOOST_TEST(near(changed.entry("p/mass").digits("").half_unit, 5e-6));
  }
  BOOST_TEST(near(original.entry("p/mass").digits("").value, 0.89289));
  Ledger changed = original;
  BOOST_TEST(throws<InputError>([&] { changed.set("p/mass=5 %"); }, "does not suit p/mass"));
  BOOST_TEST(throws<InputError>([&] { changed.set("p/mass=1 +- 2"); }, "one plain number"));
  BOOST_TEST(throws<InputError>([&] { changed.set("p/mass"); }, "ID=VALUE"));
}

BOOST_AUTO_TEST_CASE(a_selection_is_a_paper_a_table_a_row_or_a_pattern) {
  const Ledger ledger = ledger_of(table);
  const auto count = [&](const std::string& name) { return select(ledger, {name}).entries.size(); };
  BOOST_TEST(count("p") == 4U);
  BOOST_TEST(count("p/tags") == 3U);
  BOOST_TEST(count("p/tags.kpi") == 2U);
  BOOST_TEST(count("p/*.yield") == 2U);
  BOOST_TEST(throws<InputError>([&] { count("p/tag"); }, "the nearest is 'p/tags'"));
}

}  // namespace
}  // namespace recharm::testing
