// The toys are made up here, and each must come back as it was.
#include "lib/amplitudes/studies/toy_file.h"

#include <cmath>

#include "lib/base/io/file.h"
#include "lib/base/io/packing.h"
#include "lib/base/io/text.h"
#include "lib/testing/checks.h"
#include "lib/testing/fit_models.h"
#include "lib/testing/scratch.h"

namespace recharm {
namespace {

using testing::contains;
using testing::scratch_file;
using testing::throws;

constexpr const char* phase = "=φ, \"#1\".phase";

ToyHeading heading(const Slice& slice = {}, const std::string& instructions = "AVX2") {
  return {{{"version", "0.1.0"}, {"toys", "3"}, {"seed", "1"}},
          slice,
          {instructions},
          {{{phase, 0.1, 0.25}, {"a.fraction", 1.0 / 3}},
           {"rad"},
           {{Trouble::no_phase, {0}, "zero, or so"}}}};
}

std::vector<Toy> made_up() {
  const std::vector<Problem> two{{Trouble::on_bound, {0}, "φ: a | b, \"c\" \\"},
                                 {Trouble::flat, {}, "# d"}};
  return {{0, -0.1 - 0.2, {{phase, -0.0, 1e-300}, {"a.fraction", 2.0 / 3, 0.5}}},
          {1, 1e22, {{phase, HUGE_VAL}, {"a.fraction", NAN}}, two},
          {.index = 2, .problems = {{Trouble::not_converged, {}, "no events"}}}};
}

// A snapshot of what the first release wrote. It must never be changed, since users have such files.
constexpr std::string_view format_1 =
    R"csv(# Toys of Recharm. In pandas: read_csv(FILE, comment='#')
# format: 1
# version: 0.1.0
# toys: 3
# seed: 1
# slice: 1/1
# instructions: AVX2
# parameter: =\xcf\x86\x2c\x20\x22#1\x22.phase 0.1 0.25 rad
# fraction: a.fraction 0.3333333333333333 none
# problems: no_phase 1: zero\x2c or so
# check: 775022517
toy,status,nll,"'=φ, ""#1"".phase","'=φ, ""#1"".phase.error",a.fraction,a.fraction.error,problems,check
1,converged,-0.30000000000000004,-0,1e-300,0.6666666666666666,0.5,,494625565
2,on_bound,1e+22,inf,,nan,,"on_bound 1: \xcf\x86: a \x7c b, \x22c\x22 \x5c|flat: # d",649997689
3,not_converged,,,,,,"not_converged: no events",262736003
)csv";

std::vector<Toy> toys_in(std::string_view text) {
  return ToyFile(std::string(text), "toys.csv").toys();
}

BOOST_AUTO_TEST_CASE(format_1_is_written_and_read_back_exactly) {
  BOOST_TEST(file_text(heading(), made_up()) == format_1);
  BOOST_TEST(packed(toys_in(format_1)) == packed(made_up()));
  BOOST_TEST(packed(ToyFile(std::string(format_1), "").heading().truth) == packed(heading().truth));
  BOOST_TEST(packed(toys_in(replaced(format_1, "\n", "\r\n"))) == packed(made_up()));
}

BOOST_AUTO_TEST_CASE(a_file_that_is_cut_anywhere_gives_its_whole_rows) {
  const std::size_t rows = file_text(heading(), {}).size();
  for (std::size_t size = rows; size <= format_1.size(); ++size) {
    // A row that lacks only its line end is whole.
    const auto whole = std::ranges::count(format_1.substr(rows, size + 1 - rows), '\n');
    const std::vector<Toy> read =
        toys_in(read_text_file(scratch_file("cut.csv", format_1.substr(0, size))));
    BOOST_TEST(std::ssize(read) == whole);
  }
  for (std::size_t size = 0; size + 1 < rows; ++size)
    BOOST_TEST(throws<InputError>([&] { toys_in(format_1.substr(0, size)); }, "toys.csv:"));
}

BOOST_AUTO_TEST_CASE(no_changed_byte_is_misread) {
  // The last byte is left alone, as a row without it counts as cut short.
  for (std::size_t i = 0; i + 1 < format_1.size(); ++i) {
    std::string text(format_1);
    text[i] = text[i] == '7' ? '1' : '7';
    try {
      const ToyFile file(text, "toys.csv");
      const std::vector<Toy> read = file.toys();
      BOOST_TEST(file_text(file.heading(), read) == format_1);
    } catch (const InputError& error) {
      BOOST_TEST(contains(error.what(), "toys.csv:"));
    }
  }
}

BOOST_AUTO_TEST_CASE(a_fault_is_named_with_its_line) {
  const auto is_refused = [](const std::string& text, const char* cause) {
    return throws<InputError>([&] { toys_in(text); }, cause);
  };
  BOOST_TEST(is_refused("toy,status,nll\n1,converged,2\n", "toys.csv:1: this is no file as"));
  BOOST_TEST(is_refused(replaced(format_1, "format: 1", "format: 2"),
                        "toys.csv:2: this version reads format 1, not '2'"));
  BOOST_TEST(is_refused(replaced(format_1, "-0.30000000000000004", "-0.3"),
                        "toys.csv:13: toy 1 has been changed"));
  BOOST_TEST(is_refused(std::string(format_1) + row_text(heading(), made_up()[0]),
                        "toys.csv:16: toy 1 stands in line 13 too"));
  BOOST_TEST(
      is_refused(file_text(heading({2, 3}), made_up()), "'1' is not the number of a toy of"));
}

BOOST_AUTO_TEST_CASE(another_version_or_truth_is_refused_and_other_last_digits_are_not) {
  const std::string first =
      scratch_file("1.csv", file_text(heading({1, 2}), {made_up()[0], made_up()[2]}));
  const auto merged_with = [&](const ToyHeading& second) {
    return merge({{scratch_file("2.csv", file_text(second, {made_up()[1]})), first}});
  };
  ToyHeading other = heading({2, 2}, "AVX3");
  other.truth.values[1].value += 1e-15;
  const ToyStudy merged = merged_with(other);
  BOOST_TEST(packed(merged.toys) == packed(made_up()));
  BOOST_TEST(packed(merged.truth) == packed(heading().truth));
  BOOST_TEST(contains(merged.warnings.at(0), "AVX2 and AVX3"));

  other.truth.values[1].value += 1e-8;
  BOOST_TEST(throws<InputError>([&] { merged_with(other); }, "the true values are not those of"));
  other.fingerprint[0].value = "0.2.0";
  BOOST_TEST(throws<InputError>([&] { merged_with(other); },
                                "1.csv:3: these are other toys: the version is '0.1.0' here"));
}

BOOST_AUTO_TEST_CASE(a_stored_toy_is_not_made_again_and_another_instruction_set_is_warned_of) {
  const std::string path = testing::scratch_path("old.csv");
  const ToyOptions options{
      {.samples = {{testing::dalitz_file()}}, .points = 16384}, {300}, 7, path, true, {2, 2}};
  Toy kept = toys(options).toys.at(1);
  kept.nll = 7;
  ToyHeading old = ToyFile(read_text_file(path), path).heading();
  old.instruction_sets = {"OLD"};
  scratch_file("old.csv", file_text(old, {kept}));
  const ToyStudy study = toys(options);
  BOOST_TEST(study.toys.size() == 3U);
  BOOST_TEST(study.toys.at(1).nll == 7);
  BOOST_TEST(contains(study.warnings.at(0), "OLD"));
}

}  // namespace
}  // namespace recharm
