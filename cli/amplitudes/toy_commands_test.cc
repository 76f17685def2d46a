// Slices and resumed runs are held against the bytes of one plain run.
#include <filesystem>

#include "cli/testing.h"
#include "lib/base/io/file.h"
#include "lib/base/io/journal.h"
#include "lib/base/io/text.h"
#include "lib/testing/fit_models.h"
#include "lib/testing/scratch.h"

namespace recharm::cli {
namespace {

using testing::contains;
using testing::dalitz_text;
using testing::scratch_file;
using testing::scratch_path;

// The last amplitude is so weak that most toys have a problem with its phase.
const std::string weak = R"(  '=π, "#1"': {chain: 'D0{K*(892)-{K-,pi0},pi+}', magnitude: 0.08})";

Arguments toys(const std::string& output, const Arguments& more = {},
               const std::string& model = scratch_file("model.yaml", dalitz_text(weak))) {
  Arguments all{"toys", model, "-o", scratch_path(output)};
  for (const auto& [option, value] :
       {std::pair("-n", "300"), {"--toys", "7"}, {"--points", "16384"}}) {
    if (std::ranges::count(more, option) == 0) all.insert(all.end(), {option, value});
  }
  return plus(all, more);
}

std::string text_in(const std::string& name) { return read_text_file(scratch_path(name)); }

const Run& whole() {
  static const Run done = run(toys("whole.csv"));
  return done;
}

// Makes it once, and gives its path.
std::string slice(const std::string& which) {
  const std::string name = replaced(which, "/", "of");
  if (!std::filesystem::exists(scratch_path(name)))
    BOOST_TEST(run(toys(name, {"--slice", which})).status == 0);
  return scratch_path(name);
}

BOOST_AUTO_TEST_CASE(merged_slices_are_the_whole) {
  BOOST_TEST(contains(whole().out, "  - toy "));
  const Run json = run(toys("json.csv", {"--format", "json"}));
  BOOST_TEST(Json::parse(json.out)["pulls"].contains(R"(=π, "#1".phase)"));
  // Of nine slices, two get no toy.
  for (const int count : {1, 3, 9}) {
    Arguments merge{"merge", "-o", scratch_path("merged.csv")};
    for (int i = count; i >= 1; --i)
      merge.push_back(slice(join({std::to_string(i), std::to_string(count)}, "/")));
    const Run merged = run(merge);
    BOOST_TEST(merged.status == whole().status);
    BOOST_TEST(merged.out == whole().out);
    BOOST_TEST(merged.err == whole().err);
    BOOST_TEST(text_in("merged.csv") == text_in("whole.csv"));
    merge.insert(merge.end(), {"--format", "json"});
    BOOST_TEST(run(merge).out == json.out);
    std::filesystem::remove(scratch_path("merged.csv"));
  }
}

BOOST_AUTO_TEST_CASE(a_study_is_known_by_the_events_as_they_are_read) {
  const std::string mc = scratch_path("weighted.csv");
  text_of({"generate", scratch_file("model.yaml", dalitz_text(weak)), "-n", "5000", "--flat",
           "--weighted", "-o", mc});
  const std::string renamed =
      scratch_file("renamed.csv", replaced(read_text_file(mc), "weight", "w"));
  const Run first = run(toys("read.csv", {"--toys", "1", "--mc", mc}));
  BOOST_TEST(is_refused(
      toys("read.csv", {"--toys", "1", "--resume", "--mc", mc, "--rename", "weight="}), "mc"));
  const Run again =
      run(toys("read.csv", {"--toys", "1", "--resume", "--mc", renamed, "--rename", "w=weight"}));
  BOOST_TEST(contains(again.out, "pull"));
  BOOST_TEST(again.out == first.out);
}

BOOST_AUTO_TEST_CASE(merge_repeats_the_warnings_of_its_slices) {
  const std::string model =
      scratch_file("warned.yaml", replaced(dalitz_text(), "phase: 1", "phase: 30"));
  const Run made = run(toys(
      "warned.csv", {"--toys", "2", "--fix", "kstar.phase", "--bound", "kstar.phase=0:40"}, model));
  BOOST_TEST(contains(made.err, "for degrees, write '30 deg'"));
  BOOST_TEST(contains(made.err, "its bounds have no effect"));
  BOOST_TEST(run({"merge", scratch_path("warned.csv")}).err == made.err);
}

BOOST_AUTO_TEST_CASE(a_partial_merge_can_be_resumed) {
  const Run part =
      run({"merge", slice("2/3"), slice("3/3"), "--partial", "-o", scratch_path("part.csv")});
  BOOST_TEST(contains(part.err, "these are 4 of the study's 7 toys"));
  BOOST_TEST(run(toys("part.csv", {"--resume"})).out == whole().out);
  BOOST_TEST(text_in("part.csv") == text_in("whole.csv"));
}

BOOST_AUTO_TEST_CASE(slices_count_from_1_and_need_a_file) {
  BOOST_TEST(is_refused(toys("no.csv", {"--slice", "0/3"}), "from 1/3 to 3/3, so add 1"));
  BOOST_TEST(is_refused(toys("no.csv", {"--slice", "4/3"}), "--slice: there is no slice 4/3"));
  for (const char* text : {"3", "/3", "1/0", "-1/3", "1/2/3"})
    BOOST_TEST(is_refused(toys("no.csv", {"--slice", text}), "expected I/N"));
  BOOST_TEST(is_refused({"toys", "dp_to_k3pi", "-n", "9", "--slice", "1/3"}, "needs --output"));
  BOOST_TEST(is_refused({"toys", "dp_to_k3pi", "-n", "9", "--resume"}, "needs --output"));
}

BOOST_AUTO_TEST_CASE(merge_needs_each_slice_once_and_finished) {
  BOOST_TEST(is_refused({"merge", slice("2/9"), slice("6/9"), slice("8/9")}, "missing: 1,3-5,7,9"));
  BOOST_TEST(is_refused({"merge", slice("1/3"), slice("2/3"), slice("1/3")},
                        "1of3:14: slice 1/3 is doubled"));
  BOOST_TEST(is_refused({"merge", slice("1/3"), slice("2/9")}, "all must have the same N"));
  const std::string text = read_text_file(slice("3/3"));
  BOOST_TEST(is_refused(
      {"merge", slice("1/3"), slice("2/3"), scratch_file("cut", text.substr(0, text.size() - 30))},
      "with 1 of its 2 toys; wait for its job, or run that again with --resume"));
  BOOST_TEST(is_refused({"merge", slice("1/1"), "-o", slice("1/3")}, "exists with other content"));
  BOOST_TEST(is_refused({"merge", slice("1/1"), "-o", slice("1/1")}, "is an input"));
}

BOOST_AUTO_TEST_CASE(a_refusal_names_what_differs) {
  const std::string before = read_text_file(slice("1/3"));
  const std::string mc = scratch_path("mc.csv");
  text_of({"generate", scratch_path("model.yaml"), "-n", "5000", "--flat", "-o", mc});
  const std::vector<std::pair<Arguments, std::string>> cases{
      {{"--toys", "8"}, ":4: these are other toys: --toys is"},
      {{"--seed", "2"}, ":5: these are other toys: --seed is"},
      {{"-n", "301"}, ":6: these are other toys: --events is"},
      {{"--starts", "2"}, ":7: these are other toys: --starts is"},
      {{"--points", "32768"}, ":8: these are other toys: --points is"},
      {{"--fix", "rho(770)+.width=0.14"}, ":9: these are other toys: the model is"},
      {{"--free", "kstar.magnitude=0.6"}, ":9: these are other toys: the model is"},
      {{"--bound", "kstar.phase=0:2"}, ":10: these are other toys: the free parameters"},
      {{"--fix", "kstar.phase"}, ":10: these are other toys: the free parameters"},
      {{"--mc", mc}, ":11: these are other toys: the events of --mc"},
      {{"--purity", "0.9"}, ":12: these are other toys: --purity is"},
      {{"--veto", "m12=1:1.1"}, ":13: these are other toys: --veto is"}};
  for (auto [options, cause] : cases) {
    options.insert(options.end(), {"--resume", "--slice", "1/3"});
    BOOST_TEST(is_refused(toys("1of3", options), cause));
    options.back() = "2/3";
    BOOST_TEST(run(toys("other", options)).status == 0);
    BOOST_TEST(is_refused({"merge", slice("1/3"), scratch_path("other")}, cause));
    std::filesystem::remove(scratch_path("other"));
  }
  BOOST_TEST(
      is_refused(toys("1of3", {"--resume"}), "--slice is 1/3 here, and 1/1 in this command"));
  BOOST_TEST(text_in("1of3") == before);
}

BOOST_AUTO_TEST_CASE(a_model_counts_by_its_meaning) {
  const std::string respelt =
      scratch_file("respelt.yaml", "# A comment\n" + replaced(dalitz_text(weak), "0.5", "5.0e-1"));
  BOOST_TEST(run(toys("respelt.csv", {"--free", "kstar.*"}, respelt)).out == whole().out);
  BOOST_TEST(text_in("respelt.csv") == text_in("whole.csv"));
}

BOOST_AUTO_TEST_CASE(resuming_from_any_state_ends_with_the_same_bytes) {
  const std::string& out = whole().out;
  const std::string text = text_in("whole.csv");
  const std::size_t second = text.find("\n2,") + 1;
  const std::size_t fourth = text.find("\n4,") + 1;
  const std::string zeros(4096, '\0');  // What a power cut leaves.
  BOOST_TEST(run(toys("new.csv", {"--resume"})).out == out);
  BOOST_TEST(text_in("new.csv") == text);
  for (const std::string& state :
       {std::string(), text.substr(0, 100), text.substr(0, fourth + 20), text,
        text.substr(0, second) + text.substr(fourth), zeros, text + zeros,
        text.substr(0, fourth + 20) + zeros,
        text.substr(0, second + 20) + zeros + text.substr(fourth + 20),
        "\xef\xbb\xbf" + replaced(text.substr(0, fourth), "\n", "\r\n")}) {
    scratch_file("state.csv", state);
    BOOST_TEST(run(toys("state.csv", {"--resume"})).out == out);
    BOOST_TEST(std::filesystem::file_size(scratch_path("state.csv")) == text.size());
    BOOST_TEST(text_in("state.csv") == text);
  }
}

BOOST_AUTO_TEST_CASE(no_file_is_lost) {
  const std::string before = read_text_file(slice("1/1"));
  BOOST_TEST(is_refused(toys("1of1"), "it exists, and is left as it is; add --resume"));
  {
    const Journal held(slice("1/1"));
    BOOST_TEST(is_refused(toys("1of1", {"--resume"}), "another process is writing it"));
  }
  BOOST_TEST(text_in("1of1") == before);
  scratch_file("notes.txt", "my notes");
  BOOST_TEST(is_refused(toys("notes.txt", {"--resume"}), "notes.txt:1: this is no file as"));
  BOOST_TEST(text_in("notes.txt") == "my notes");
}

}  // namespace
}  // namespace recharm::cli
