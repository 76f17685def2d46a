// Cuts and chains. The expected rows are those that the text of each table and cut gives.
#include "lib/base/columns/table_files.h"
#include "lib/base/columns/table_reader.h"
#include "lib/testing/checks.h"
#include "lib/testing/scratch.h"

namespace recharm::testing {
namespace {

using Numbers = std::vector<double>;

Numbers passing(const std::vector<std::string>& cuts, const Renames& renames = {}) {
  const auto table = TableInput::of_text(
      "n,D_M,BDT,K.p[0],a-b\n1,1830,0.5,-3,0\n2,1850,0.1,-1,1\n3,1870,0.3,2,0\n4,1890,nan,4,1\n",
      "f.csv");
  return TableReader(table, any_of_names({"n"}), renames, cuts).read({"n"}).numbers[0];
}

BOOST_AUTO_TEST_CASE(a_cut_means_what_it_means_in_c) {
  for (const auto& [cut, rows] : std::vector<std::pair<std::string, Numbers>>{
           {"D_M > 1840 && BDT > 0.2", {3}},
           {"d_m<1.84e3||bdt<.2", {1, 2}},
           {"n == 1 || n == 2 && n == 3", {1}},
           {"!(BDT > 0.2)", {2, 4}},
           {"!`a-b` && n != 1", {3}},
           {"abs(K.p[0]) >= 3", {1, 4}},
           {"abs(D_M - 1865) < 2 * 10 - 1", {2, 3}},
           {"-n^2 < -5 && n % 2 == 0", {4}},
           {"n / 4 && 0.5", {1, 2, 3, 4}},
           {"BDT", {1, 2, 3}},
           {"TMath::Abs(K.p[0])**2 > 8.5f && kTRUE", {1, 4}},
           {"(n < 3) == (`a-b` == true)", {2, 3}},
           {"max(n, 2) > 2 && sqrt(pow(n, 2)) < 4", {3}}}) {
    BOOST_TEST_INFO(cut);
    BOOST_TEST(passing({cut}) == rows);
  }
  BOOST_TEST(passing({"n > 1", "mass < 1880"}, {{"D_M", "mass"}}) == (Numbers{2, 3}));
}

BOOST_AUTO_TEST_CASE(a_cut_that_could_mislead_is_refused) {
  for (const auto& [cut, message] : std::vector<std::pair<std::string, std::string>>{
           {"1840 < D_M < 1880", "option `cut`: at '< 1880': write a < b < c as a < b && b < c"},
           {"n = 2", "write == to compare"},
           {"n > 1 & n < 3", "write &&"},
           {"n > 1 and n < 3", "write &&, || and !"},
           {"n > 1, n < 3", "join conditions by &&"},
           {"n > ", "'n >' is not complete"},
           {"(n > 1", "is not complete"},
           {"n > * 2", "near '"},
           {"rnd(n)", "unknown function 'rnd'"},
           {"1 > 0", "names no column"},
           {"BTD > 0", "f.csv:1: there is no column 'BTD' for option `cut`; the nearest is 'BDT'"},
           {"n > 4", "f.csv: none of its 4 rows passes"}}) {
    BOOST_TEST(throws<InputError>([&, text = cut] { passing({text}); }, message));
  }
}

Numbers chained(const std::string& name) {
  return TableReader(name, any_of_names({"m"})).read({"m"}).numbers[0];
}

BOOST_AUTO_TEST_CASE(files_follow_one_another) {
  const std::string second = scratch_file("run2.csv", "x,m\n7,3\n");
  const std::string first = scratch_file("run1.csv", "m\n1\n2\n");
  BOOST_TEST(chained(scratch_path("run?.csv")) == (Numbers{1, 2, 3}));
  BOOST_TEST(chained(second + "," + first) == (Numbers{3, 1, 2}));
  BOOST_TEST(chained(scratch_file("odd[1],*.csv", "m\n5\n")) == Numbers{5});

  const auto refuses = [&](const std::string& text, std::string_view message) {
    return throws<InputError>([&] { chained(first + "," + scratch_file("b.csv", text)); }, message);
  };
  BOOST_TEST(refuses("m\n1\ninf\n", "b.csv:3: column 'm'"));
  BOOST_TEST(refuses("m,weight\n1,2\n", "b.csv:1: it has the column 'weight', which"));
  BOOST_TEST(throws<InputError>([&] { chained(first + "," + scratch_path("run*.csv")); }, "twice"));
}

BOOST_AUTO_TEST_CASE(a_root_file_is_known_by_its_name_and_needs_the_package) {
  const TableFile file("root://host:1094//a.root.1:Dir/Tree");
  BOOST_TEST(file.path == "root://host:1094//a.root.1");
  BOOST_TEST(file.tree == "Dir/Tree");
  BOOST_TEST((TableFile("a:b.csv").format == TableFile::Format::text));
  BOOST_TEST(throws<InputError>([] { chained("a.root:T"); },
                                "a.root:T: ROOT files need the 'recharm' of"));
  BOOST_TEST(throws<InputError>([] { chained("a.parquet"); }, "pip install '.[parquet]'"));
}

}  // namespace
}  // namespace recharm::testing
