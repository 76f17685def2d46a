// The expected values are those of the text.
#include "tools/benchmark/peer.h"

#include "lib/base/io/error.h"
#include "lib/base/io/text.h"
#include "lib/testing/checks.h"

namespace recharm::benchmark {
namespace {

using testing::throws;

const std::string timings = R"({"peer": "Other 1.0", "settings": "Its best.",
 "machine": "abc", "measured": 100000,
 "seconds": {"read_csv": {"one_thread": 0.5, "two_threads": 0.25},
             "lhcb_fit": {"one_thread": 400, "unfinished": true}},
 "megabytes": {"lhcb_fit": 12000}})";

Peer read(const std::string& text, const std::string& machine = "abc", int seconds_later = 60) {
  return parse_peer(text, "peer.json",
                    {machine, std::chrono::system_clock::time_point(
                                  std::chrono::seconds(100'000 + seconds_later))});
}

BOOST_AUTO_TEST_CASE(a_peer_has_its_times_and_its_memory) {
  const Peer peer = read(timings);
  BOOST_TEST(peer.name == "Other 1.0");
  BOOST_TEST((peer.costs.at("read_csv").seconds[1] == 0.25));
  BOOST_TEST(!peer.costs.at("read_csv").is_unfinished);
  BOOST_TEST(peer.costs.at("lhcb_fit").is_unfinished);
  BOOST_TEST((peer.costs.at("lhcb_fit").megabytes == 12000));
}

BOOST_AUTO_TEST_CASE(timings_of_another_occasion_give_no_ratio) {
  BOOST_TEST(throws<InputError>([] { read(timings, "other"); }, "peer.json:2"));
  BOOST_TEST(throws<InputError>([] { read(timings, "abc", 4 * 3600); }, "run the peer again"));
}

BOOST_AUTO_TEST_CASE(a_time_is_a_positive_number) {
  for (const char* wrong : {"0", "-1", "quick", "nan"})
    BOOST_TEST(throws<InputError>([&] { read(replaced(timings, "0.5", wrong)); }, "peer.json:3"));
}

}  // namespace
}  // namespace recharm::benchmark
