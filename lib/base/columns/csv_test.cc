// The expected values are the texts written into each table.
#include "lib/base/columns/csv.h"

#include <fmt/core.h>

#include "lib/base/columns/csv_header.h"
#include "lib/base/columns/table_reader.h"
#include "lib/testing/checks.h"

namespace recharm::testing {
namespace {

TableRows masses(std::string_view text, const Renames& renames = {},
                 const TableLimits& limits = {}) {
  const auto open = [&](const HeaderClue& clue) { return open_csv({text, "f.csv"}, clue, limits); };
  return TableReader({open, "f.csv"}, any_of_names({"mass"}), renames).read({"mass"});
}

Outcome refuses(std::string_view text, std::string_view message, const Renames& renames = {},
                const TableLimits& limits = {}) {
  return throws<InputError>([&] { masses(text, renames, limits); }, message);
}

std::string repeated(std::string_view part, std::size_t count) {
  std::string text;
  for (; count > 0; --count) text += part;
  return text;
}

// The first row of a table never takes the quick way, and so gives what a later one must.
BOOST_AUTO_TEST_CASE(a_row_means_the_same_after_a_plain_one) {
  const auto outcome_of = [](const std::string& text) {
    try {
      return fmt::format("{}", masses(text).numbers[0].back());
    } catch (const InputError& error) {
      const std::string message = error.what();
      return message.substr(message.find(' '));
    }
  };
  for (const std::string row :
       {"a,2.5,b",  ",2.5,",       "a,2.5,b\r",      "a, 2.5,b",      "a,+2.5,b",
        "a,2.5 ,b", "a,2.5e999,b", "a,nan,b",        "a,,b",          "a,2.5x,b",
        "a,2.5",    "a,2.5,b,c",   R"("a,1",2.5,b)", R"(a",2.5,b)",   "a,2.5,b # c, d",
        "a,0x10,b", "a,2.5d1,b",   "Total,2.5,b",    " total ,2.5,b", "#N/A,2.5,b"}) {
    BOOST_TEST(
        outcome_of("x,mass,y\nq,1.5,q\n" + row + "\n") == outcome_of("x,mass,y\n" + row + "\n"),
        "the row " << row);
  }
}

BOOST_AUTO_TEST_CASE(every_layout_gives_the_same_column) {
  for (const char* text : {
           "mass\n1.5\n-0.25",
           "x,mass\r\n7,1.5\r\n7,-0.25\r\n",
           "x y\tmass\n\t1.5\n7 7\t-0.25\n",
           "x;mass\n7,7;1.5\n7;-0.25\n",
           "  x   mass\n  7 \t 1.5\n7 -0.25  \n",
           "x , MASS\u00a0\n7 , 1.5 \n7,\u00a0-0.25\n",
           "\"x\", \"Mass\"\n\"a, \"\"b\"\"\",\"1.5\"\n5\" disk, \"-0.25\" \n",
           "x,mass,y\n\"two\nlines\",1.5,7\n7,-0.25,7\n",
           "# the mass in GeV\nx,mass # GeV\n7,1.5 # good, too\n# 7,9\n7,-0.25\n",
           "x mass\n7 1.5 # good\n7 -0.25\n",
           "mass,x\n1.5,7\n#9,7\n-0.25,7\n",
           "# mass,x\nx,mass\n7,1.5\n7,-0.25\n",
           "# x mass\n# mass in GeV\n7 1.5e+00\n7 -2.5e-01\n",
           "# x,mass\n7 1.5\n7 -0.25\n",
           "# x,mass\n7,1.5\n# x,mass\n7,-0.25\n",
           "x,mass,note\n# mass in GeV\n7,1.5,\n7,-0.25,\n",
           "x,mass # GeV, calibrated\n7,1.5\n7,-0.25\n",
           "# mass [MeV]\n1,5\n-0,25\n",
           "Mass\nmass\n1.5\n-0.25\n",
           "Caf\xe9\n\xb5,mass\n\xe9,1.5\n# \xe9\n7,-0.25\n",
           "#,mass\n1,1.5\n2,-0.25\n",
           "The D0 mass\nRun 2024\n\nsep=;\nx;mass\n7;1.5\n7;-0.25\n",
           "x,mass\n\n7,1.5\n,\n  \n7,-0.25\n,,\n",
           "x,mass,\n7,1.5,\n7,-0.25\n",
           "mass,x\n1.5,7,\n-0.25,7,\n",
           ",mass\n0,1.5\n1,-0.25\n",
           "x,mass,x\n#N/A,1.5,nan\n,-0.25,run #5\n",
           "mass\n+1.5\n\u22120.25\n",
           "mass\n0.15D+01\n-2.5d\u22121\n",
           "x;mass\n7;1,500\n7;-0,250\n",
           "x,mass\n7,\"1,5\"\n7,\"-2,5E-1\"\n",
       }) {
    BOOST_TEST_INFO(text);
    BOOST_TEST((masses(text).numbers[0] == std::vector{1.5, -0.25}));
  }
}

BOOST_AUTO_TEST_CASE(columns_come_in_the_order_asked_for_and_rows_know_their_line) {
  TableReader table(TableInput::of_text("Title\nb,note,a\n1,\"x\ny\",2\n\n3,,4\n", "f.csv"),
                    any_of_names({"A"}));
  const TableRows columns = table.read({"A", "b"});
  BOOST_TEST((columns.numbers == std::vector<std::vector<double>>{{2, 4}, {1, 3}}));
  BOOST_TEST((columns.lines == std::vector{3, 6}));
  BOOST_TEST(table.has("Note"));
  BOOST_TEST(throws<InputError>([&] { table.read({"c"}); }, "f.csv:2: the column 'c' is missing"));
}

BOOST_AUTO_TEST_CASE(a_doubled_quote_in_a_quoted_name_is_one_quote) {
  BOOST_TEST(masses("\"m \"\"D\"\"\",x\n1,2\n", {{"m \"D\"", "mass"}}).numbers[0][0] == 1);
}

BOOST_AUTO_TEST_CASE(a_number_that_a_spreadsheet_could_not_show_is_no_comment) {
  for (const char* text : {"mass\n1\n########\n", "mass,pt\n1,2\n########,2\n",
                           "mass;pt\n1;2\n ###;###\r\n", "mass pt\n1 2\n######## 2\n",
                           "day\tmass\n1\t2\n########\t2\n", "pt,mass\n1,2\n2,########\n"}) {
    BOOST_TEST(refuses(text, "f.csv:3: "));
    BOOST_TEST(refuses(text, "###' is what a spreadsheet shows"));
  }
  BOOST_TEST(masses("########\nmass\n1\n### run 2\n#\n2\n").lines.size() == 2U);
  BOOST_TEST(masses("mass,pt\n1,2\n########\n3,4\n").lines.size() == 2U);
}

BOOST_AUTO_TEST_CASE(a_renamed_column_hides_its_namesake) {
  BOOST_TEST((masses("mass,M_D\n1,2\n", {{"m_d", "Mass"}}).numbers[0] == std::vector{2.0}));
  BOOST_TEST(refuses("mass\n1\n", "the column 'mass' is missing", {{"mass", ""}}));
  BOOST_TEST(refuses("mass,sw\n1,2\n", "no column 'sv' for option `rename`; the nearest is 'sw'",
                     {{"sv", "weight"}}));
  BOOST_TEST(refuses("mass,sw\n1,2\n", "put it after the =", {{"weight", "sw"}}));
  BOOST_TEST(refuses("mass,sw\n1,2\n", "'sw' is renamed to 'wieght', but no", {{"sw", "wieght"}}));
  BOOST_TEST(refuses("a,b\n1,2\n", "'mass' is given twice", {{"a", "mass"}, {"b", "mass"}}));
}

BOOST_AUTO_TEST_CASE(a_table_is_read_up_to_each_limit_and_refused_past_it) {
  const std::string text = "mass,x\n1,7\n\n2,7\n";
  BOOST_TEST(masses(text, {}, {2, 2, 4, text.size()}).lines.size() == 2);
  BOOST_TEST(
      refuses(text, "f.csv:1: the header has 2 columns, and the limit is 1", {}, {.columns = 1}));
  BOOST_TEST(refuses(text, "f.csv: the table has more than the limit of 1 rows", {}, {.rows = 1}));
  BOOST_TEST(refuses(text, "the limit of 3 lines", {}, {.lines = 3}));
  BOOST_TEST(refuses(text, "the limit of 15 bytes", {}, {.bytes = 15}));
  const std::string gap = repeated("# a comment\n\n", 100'000);
  BOOST_TEST(masses(text + gap + "3,7\n" + gap, {}, {.gap = gap.size()}).lines.size() == 3);
  BOOST_TEST(refuses(text + gap, "f.csv:4: more than the limit of 1000 bytes of comments", {},
                     {.gap = 1000}));

  BOOST_TEST(masses("mass,x\n1," + std::string(longest_line - 2, 'x') + "\r\n2,7").lines.size() ==
             2);
  BOOST_TEST(refuses(text + std::string(longest_line + 9, '1'), "f.csv: a line is longer than"));
  BOOST_TEST(masses(repeated("#\n", most_head_lines - 1) + text).lines.size() == 2);
  BOOST_TEST(refuses(repeated("#\n", most_head_lines) + text, "found no header"));
}

BOOST_AUTO_TEST_CASE(a_bad_cell_is_refused_with_its_line_and_column) {
  for (const std::string cell : {"n/a", "1.5 GeV", "+-1", "0x10", "1.5-", "(1.5)", "1,234.5",
                                 "1.234,5", "1 234", "1.0-100", "#DIV/0!"}) {
    BOOST_TEST(refuses("mass;x\n1;7\n" + cell + ";7\n",
                       "f.csv:3: column 'mass': '" + cell + "' is not a number"));
  }
  BOOST_TEST(refuses("x,mass\n7,\n", "f.csv:2: column 'mass': the cell is empty"));
  BOOST_TEST(refuses("mass\n1\n\"\"\n", "f.csv:3: column 'mass': the cell is empty"));
  BOOST_TEST(refuses("mass\nNaN\n", "'nan' is not a finite number"));
  BOOST_TEST(refuses("mass\n+inf\n", "'inf' is not a finite number"));
  BOOST_TEST(refuses("mass\n1e999\n", "'1e999' is beyond the range"));
  BOOST_TEST(refuses("mass\n\x1b" + std::string(999, 'x'), "'" + std::string(59, 'x') + "...'"));
}

BOOST_AUTO_TEST_CASE(a_stray_byte_in_a_name_or_a_number_is_refused_with_its_line) {
  for (const char* text : {"# x\nmass\xa0,x\n1,2\n", "mass\n1\xa0\n"}) {
    BOOST_TEST(refuses(text, "f.csv:2: "));
    BOOST_TEST(refuses(text, "save the file as UTF-8"));
  }
  BOOST_TEST(refuses("mass,\xb5\n1,2\n", "save the file as UTF-8", {{"\u00b5", "x"}}));
}

BOOST_AUTO_TEST_CASE(a_bad_shape_is_refused) {
  BOOST_TEST(refuses(" \n", "f.csv: the file is empty"));
  BOOST_TEST(refuses("1,2\n", "found no header that names mass; the file begins with '1,2'"));
  BOOST_TEST(refuses("mass,x,Mass\n", "f.csv:1: the column 'mass' is given twice"));
  BOOST_TEST(refuses("mass,x\n1\n", "f.csv:2: the row has 1 cell, but the header on line 1 has 2"));
  BOOST_TEST(refuses("mass,x\n1,2,3\n", "f.csv:2: the row has 3 cells"));
  BOOST_TEST(refuses("x,mass\n\"7,1\n", "f.csv:2: a quote is not closed"));
  BOOST_TEST(refuses("mass\n\"1\"5\n", "f.csv:2: a quote is not closed"));
}

BOOST_AUTO_TEST_CASE(what_could_be_read_in_two_ways_is_refused) {
  BOOST_TEST(refuses("x;mass\n7;1,234\n", "f.csv:2: column 'mass': '1,234' may be a fraction or"));
  BOOST_TEST(
      refuses("x;mass\n7;1.234\n7;0,5\n", "'0,5' has a decimal comma, but '1.234' on line 2"));
  BOOST_TEST(refuses("mass,\n1,5\n", "f.csv:2: the row has 2 cells"));
  BOOST_TEST(refuses("mass,note\n2,\n1,5,\n", "f.csv:3: the row has 3 cells"));
  BOOST_TEST(refuses("7,1\nx,mass\n7,2\n", "f.csv:1: numbers stand above the header on line 2"));
  BOOST_TEST(refuses("# x mass\n# mass x\n1 2\n", "either this line or line 2"));
  BOOST_TEST(refuses("# x mass\n1 2\n# mass x\n2 1\n", "f.csv:3: a second header"));
  BOOST_TEST(refuses("x,mass\n1,2\nx,mass\n1,2\n", "remove this second header"));
  BOOST_TEST(refuses("x,mass\n#1,2\n", "f.csv:2: this may be a comment or a row"));
  BOOST_TEST(refuses("x mass\n#1 2\n", "f.csv:2: this may be a comment or a row"));
  BOOST_TEST(refuses("x mass\nmass spectrum\n1 2\n", "f.csv:2: either this line or line 1"));
  BOOST_TEST(refuses("x,mass\nmass,GeV\n1,2\n", "f.csv:2: column 'mass': 'GeV' is not a number"));
  BOOST_TEST(refuses("mass, MeV\n1892,71\n", "a comma, even a decimal one"));
  BOOST_TEST(refuses("# D0 mass\n1892,71\n", "f.csv"));
  BOOST_TEST(refuses(" x mass\n0 7 1.5\n", "name every column, also an index"));
  BOOST_TEST(refuses("x,mass\na,1\nMean:,1\n", "f.csv:3: this seems to be a row of totals"));
  BOOST_TEST(refuses("mass,x\n1,\"\n2,\"\n", "f.csv:2: a quote is not closed on this line"));
  BOOST_TEST(refuses("x,mass\na,1\nb,2\nTotal,3\n", "f.csv:4: this seems to be a row of totals"));
}

}  // namespace
}  // namespace recharm::testing
