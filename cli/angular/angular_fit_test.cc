// What the command angular-fit adds to the library. The library's tests hold the numbers.
#include "cli/testing.h"
#include "lib/testing/scratch.h"

namespace recharm::cli {
namespace {

using testing::contains;
using testing::scratch_file;

Arguments flat_fit(const std::string& count, const Arguments& more) {
  std::string text = "cos_theta_l,cos_theta_k,N\n";
  for (const char* l : {"-0.67,", "0,", "0.67,"}) {
    for (const char* k : {"-0.67,", "0,", "0.67,"}) text.append(l).append(k).append(count) += '\n';
  }
  Arguments arguments{"angular-fit", "--rename", "N=data", scratch_file("flat.csv", text)};
  arguments.insert(arguments.end(), more.begin(), more.end());
  return arguments;
}

BOOST_AUTO_TEST_CASE(a_column_may_be_renamed_and_an_id_stands_for_its_printed_number) {
  const std::string id = "d_to_k1_enu/radiative_asymmetry";
  const Json fit = json_of(flat_fit("100", {"--radiative-asymmetry", id}));
  BOOST_TEST(fit.at("photon").at("radiative_asymmetry").at("value") ==
             json_of({"explain", id}).at("entries").at(0).at("printed_value"));
  BOOST_TEST(contains(text_of(flat_fit("100", {"--format", "csv"})),
                      "\nd_plus," + fit["d_plus"]["value"].dump()));
}

BOOST_AUTO_TEST_CASE(a_failed_fit_exits_with_1_and_a_doubled_file_with_2) {
  BOOST_TEST(run(flat_fit("5", {})).status == 1);
  const std::string one = scratch_file("one.csv", "cos_theta_l,cos_theta_k\n0.1,0.2\n");
  const Run done = run({"angular-fit", one});
  BOOST_TEST((done.status == 1 && done.out.empty()));
  BOOST_TEST(contains(done.err, "did not converge"));
  BOOST_TEST(is_refused({"angular-fit", one, one}, "given twice"));
  BOOST_TEST(is_refused({"angular-fit"}, "FILE"));
}

}  // namespace
}  // namespace recharm::cli
