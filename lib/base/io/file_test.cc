// Files and the tables in them. The expected values are the texts written into each file.
#include "lib/base/io/file.h"

#include <array>
#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iterator>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "lib/base/columns/csv.h"
#include "lib/base/columns/table_reader.h"
#include "lib/base/io/descriptor.h"
#include "lib/testing/checks.h"
#include "lib/testing/gzip.h"

namespace recharm::testing {
namespace {

namespace fs = std::filesystem;
using namespace std::string_literals;

struct Folder {
  Folder() {
    const char* const base = std::getenv("TEST_TMPDIR");
    folder = (base != nullptr ? base : fs::temp_directory_path()) / "files-XXXXXX";
    BOOST_REQUIRE(mkdtemp(folder.data()) != nullptr);
    path = folder + "/f.csv";
  }
  ~Folder() {
    std::error_code ignored;
    fs::remove_all(folder, ignored);
  }

  const std::string& holding(const std::string& bytes) const {
    std::ofstream(path, std::ios::binary) << bytes;
    return path;
  }
  auto files() const { return std::distance(fs::directory_iterator(folder), {}); }

  std::string folder;
  std::string path;
};

void write_new(std::ostream& out) { out << "new"; }

Outcome cannot_read(const std::string& path, std::string_view message) {
  return throws<InputError>([&] { read_text_file(path); }, message);
}

Outcome refused_before_writing(const std::string& path, std::string_view message) {
  return throws<InputError>(
      [&] { write_file(path, [](std::ostream&) { throw InputError("too late"); }); }, message);
}

BOOST_FIXTURE_TEST_CASE(every_encoding_gives_utf8, Folder) {
  // The micro sign is U+00B5, and B5 in Windows-1252.
  for (const std::string& bytes : {"\u00b5\nx"s, "\ufeff\u00b5\nx"s, "\u00b5\rx"s, "\xb5\nx"s,
                                   "\xff\xfe\xb5\0\n\0x\0"s, "\xfe\xff\0\xb5\0\r\0x"s}) {
    BOOST_TEST(read_text_file(holding(bytes)) == "\u00b5\nx");
  }
  BOOST_TEST(read_text_file(holding("a\r\nb\r")) == "a\r\nb\n");
}

BOOST_FIXTURE_TEST_CASE(a_dash_is_standard_input, Folder) {
  BOOST_REQUIRE(std::freopen(holding("piped").c_str(), "r", stdin) != nullptr);
  BOOST_TEST(read_text_file("-") == "piped");
}

BOOST_FIXTURE_TEST_CASE(what_is_no_text_file_is_named, Folder) {
  BOOST_TEST(cannot_read(path, "f.csv: there is no such file"));
  BOOST_TEST(cannot_read(folder, "this is a folder"));
  BOOST_TEST(cannot_read(holding("\xfd\x37zXZ"), "f.csv: this is compressed with xz"));
  BOOST_TEST(cannot_read(holding("root\0\0\xf4"s), "f.csv: this is a ROOT file"));
  BOOST_TEST(cannot_read(holding("a\0b"s), "f.csv: this is a binary file"));
  BOOST_TEST(cannot_read(holding("\xff\xfex\0y"s), "UTF-16 text is damaged"));
  BOOST_TEST(read_text_file(holding("root,x")) == "root,x");
}

BOOST_FIXTURE_TEST_CASE(gzip_is_known_by_its_content, Folder) {
  // As `printf 'a,b\n' | gzip -n` writes it.
  BOOST_TEST(read_text_file(holding("\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\x03\x4b\xd4"
                                    "\x49\xe2\x02\x00\xc5\x10\x97\x24\x04\x00\x00\x00"s)) ==
             "a,b\n");
  BOOST_TEST(read_text_file(holding(gzipped("\xff\xfe\xb5\0"s))) == "\u00b5");
  const std::string members = gzipped("one ") + gzipped("") + gzipped("two");
  BOOST_REQUIRE(std::freopen(holding(members).c_str(), "r", stdin) != nullptr);
  BOOST_TEST(read_text_file("-") == "one two");
}

BOOST_AUTO_TEST_CASE(a_damaged_gzip_file_is_never_read_short) {
  const std::string first = gzipped("mass\n1.5\n");
  const std::string whole = first + gzipped("2.5\n3.5\n");
  const auto text_of = [](std::string_view bytes) { return TextPieces(bytes, "f.gz").next(100); };
  for (std::size_t size = 2; size < whole.size(); ++size) {
    if (size == first.size()) continue;
    BOOST_TEST(throws<InputError>([&] { text_of(whole.substr(0, size)); },
                                  "f.gz: this gzip file is cut short"));
  }
  for (std::size_t i = 2; i < whole.size(); ++i) {
    std::string damaged = whole;
    damaged[i] ^= 2;
    // No checksum covers the date of a member, or the system that made it.
    try {
      BOOST_TEST(text_of(damaged) == "mass\n1.5\n2.5\n3.5\n");
    } catch (const InputError& error) {
      BOOST_TEST(contains(error.what(), "this gzip file is"));
    }
  }
  BOOST_TEST(throws<InputError>([&] { text_of(whole + "4.5\n"); }, "this gzip file is damaged"));
  const std::string zeros(512, '\0');
  BOOST_TEST(throws<InputError>([&] { text_of(first + zeros + first); }, "is damaged"));
}

BOOST_FIXTURE_TEST_CASE(zeros_may_pad_a_gzip_file, Folder) {
  for (const std::size_t zeros : {1, 512, 200'000})
    BOOST_TEST(read_text_file(holding(gzipped("a,b\n") + std::string(zeros, '\0'))) == "a,b\n");
}

BOOST_AUTO_TEST_CASE(a_gzip_file_may_not_expand_without_end) {
  const std::string megabyte = gzipped(std::string(1'000'000, '\n'));
  std::string bytes;
  for (int i = 0; i < 201; ++i) bytes += megabyte;
  TextPieces text(bytes, "f.gz");
  for (int i = 0; i < 200; ++i) BOOST_REQUIRE(text.next(1'000'000).size() == 1'000'000);
  BOOST_TEST(throws<InputError>([&] { text.next(100); }, "more than 100 times its size"));
}

BOOST_FIXTURE_TEST_CASE(a_file_is_replaced_through_its_link_and_keeps_its_mode, Folder) {
  const std::string link = folder + "/link";
  fs::create_symlink("f.csv", link);
  write_file(link, [](std::ostream&) {});
  BOOST_TEST(fs::file_size(path) == 0);

  BOOST_REQUIRE(chmod(path.c_str(), 0662) == 0);
  const std::string text(1'000'000, 'x');
  write_file(link, [&](std::ostream& out) { out << text; });
  BOOST_TEST((read_text_file(path) == text));
  BOOST_TEST(static_cast<int>(fs::status(path).permissions()) == 0662);
  BOOST_TEST(fs::is_symlink(link));
  BOOST_TEST(files() == 2);
}

BOOST_FIXTURE_TEST_CASE(an_exception_leaves_the_old_file_alone, Folder) {
  const auto give_up = [](std::ostream& out) {
    out << "half" << std::flush;
    throw NumericalError("gave up");
  };
  BOOST_TEST(throws<NumericalError>([&] { write_file(holding("old"), give_up); }, "gave up"));
  BOOST_TEST(read_text_file(path) == "old");
  BOOST_TEST(files() == 1);
}

BOOST_FIXTURE_TEST_CASE(a_lack_of_space_leaves_the_old_file_alone, Folder) {
  holding("old");
  // A limit on the size of files stands in for a full disk.
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight{2, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  const Outcome refused =
      throws<InputError>([&] { write_file(path, write_new); }, "f.csv: cannot be written");
  setrlimit(RLIMIT_FSIZE, &usual);
  BOOST_TEST(refused);
  BOOST_TEST(read_text_file(path) == "old");
  BOOST_TEST(files() == 1);
}

BOOST_FIXTURE_TEST_CASE(a_bad_destination_is_refused_before_the_work, Folder) {
  BOOST_TEST(refused_before_writing(folder + "/no/f.csv", "/no' does not exist"));
  BOOST_TEST(refused_before_writing(folder, "this is a folder"));
  BOOST_TEST(refused_before_writing("", "is empty"));
  // Root may read and write anything.
  if (geteuid() == 0) return;
  BOOST_REQUIRE(chmod(holding("old").c_str(), 0) == 0);
  BOOST_TEST(refused_before_writing(path, "no permission"));
  BOOST_TEST(cannot_read(path, "no permission"));
}

BOOST_FIXTURE_TEST_CASE(a_fifo_is_written_and_not_replaced, Folder) {
  BOOST_REQUIRE(mkfifo(path.c_str(), 0600) == 0);
  const Descriptor reader(open(path.c_str(), O_RDONLY | O_NONBLOCK));
  write_file(path, write_new);
  std::array<char, 8> bytes{};
  BOOST_TEST(read(reader.number(), bytes.data(), bytes.size()) == 3);
  BOOST_TEST(bytes.data() == "new"s);
  BOOST_TEST(fs::is_fifo(path));
}

BOOST_FIXTURE_TEST_CASE(a_redirected_stream_is_appended_to, Folder) {
  const Descriptor log(open(holding("old ").c_str(), O_WRONLY | O_APPEND));
  write_file("/dev/fd/" + std::to_string(log.number()), write_new);
  BOOST_TEST(read_text_file(path) == "old new");
}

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
  BOOST_TEST(refuses("mass\nNaN\n", "'NaN' is not a finite number"));
  BOOST_TEST(refuses("mass\n+inf\n", "'+inf' is not a finite number"));
  BOOST_TEST(refuses("mass\n1e999\n", "'1e999' is beyond the range"));
  BOOST_TEST(refuses("mass\n\x1b" + std::string(999, 'x'), "'" + std::string(59, 'x') + "...'"));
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
