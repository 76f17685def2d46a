#include "tools/benchmark/peer.h"

#include <cmath>

#include "lib/base/io/file.h"
#include "lib/base/io/text.h"
#include "lib/base/io/yaml.h"

namespace recharm::benchmark {
namespace {

double positive(const YamlNode& node) {
  const double number = exactly<double>(node.text()).value_or(NAN);
  if (!(number > 0 && std::isfinite(number))) node.fail("expected a number above 0");
  return number;
}

}  // namespace

Occasion Occasion::here_and_now() {
  return {std::string(trim(read_text_file("/proc/sys/kernel/random/boot_id"))),
          std::chrono::system_clock::now()};
}

Peer parse_peer(const std::string& text, const std::string& file, const Occasion& now) {
  const YamlNode root = YamlNode::parse(text, file);
  root.allow_only({"peer", "settings", "machine", "measured", "seconds", "megabytes"});
  if (const YamlNode& machine = root.required("machine"); machine.text() != now.machine)
    machine.fail("these timings are of another machine, or from before its last start");
  const std::chrono::duration<double> measured(positive(root.required("measured")));
  if (std::chrono::abs(now.time.time_since_epoch() - measured) > std::chrono::hours(3))
    root.required("measured")
        .fail("these timings are not of the last three hours; run the peer again");

  Peer peer{root.required("peer").prose(), root.required("settings").prose()};
  for (const YamlNode& stage : root.required("seconds").members()) {
    stage.allow_only({"one_thread", "two_threads", "unfinished"});
    Peer::Cost& cost = peer.costs[stage.key()];
    if (const YamlNode* one = stage.find("one_thread")) cost.seconds[0] = positive(*one);
    if (const YamlNode* two = stage.find("two_threads")) cost.seconds[1] = positive(*two);
    if (const YamlNode* unfinished = stage.find("unfinished"))
      cost.is_unfinished = unfinished->flag();
    if (!cost.seconds[0] && !cost.seconds[1]) stage.fail("expected 'one_thread' or 'two_threads'");
  }
  for (const YamlNode& stage : root.section("megabytes")) {
    if (!peer.costs.contains(stage.key())) stage.fail("this stage has no seconds");
    peer.costs[stage.key()].megabytes = positive(stage);
  }
  return peer;
}

}  // namespace recharm::benchmark
