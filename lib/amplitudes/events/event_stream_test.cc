// Files that are many pieces long. The expected values are the events that were written.
#include "lib/amplitudes/events/event_stream.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numeric>
#include <sstream>

#include <fmt/core.h>

#include "lib/amplitudes/events/event_file.h"
#include "lib/amplitudes/events/event_rows.h"
#include "lib/amplitudes/events/flat_events.h"
#include "lib/base/io/error.h"
#include "lib/base/io/text_pieces.h"
#include "lib/base/numerics/parallel.h"
#include "lib/testing/checks.h"
#include "lib/testing/gzip.h"
#include "lib/testing/scratch.h"

namespace recharm::testing {
namespace {

// As numbers these are more than an EventSpool keeps in memory.
constexpr std::size_t count = 45'000;

Decay decay() { return {{"D", 1.87}, {{"K", 0.494}, {"pi", 0.14}, {"pi0", 0.135}}}; }

struct Table {
  Table() {
    events.weights.resize(count);
    std::iota(events.weights.begin(), events.weights.end(), 0.5);
    for (std::size_t i = 0; i < count; ++i) events.charges.push_back(i % 3 == 0 ? -1 : 1);
    std::ostringstream out;
    write_events(out, events);
    std::istringstream in(out.str());
    for (std::string line; std::getline(in, line);) lines.push_back(line);
  }

  std::string text(std::string_view end = "\n") const {
    std::string all;
    for (const std::string& line : lines) all.append(line).append(end);
    return all;
  }

  Outcome is(const Events& read) const {
    if (read.weights != events.weights || read.charges != events.charges)
      return outcome(false, "other weights or charges");
    double missed = 0;
    for (std::size_t column = 0; column < events.momenta.width(); ++column) {
      for (std::size_t i = 0; i < count; ++i)
        missed = std::max(missed, std::abs(read.momenta[column][i] - events.momenta[column][i]));
    }
    return outcome(missed < 1e-13, fmt::format("missed by {}", missed));
  }

  Events events = collected(FlatEvents(decay(), count, 1));
  std::vector<std::string> lines;
};

std::string as_utf16(std::string_view ascii, bool is_big_endian) {
  std::string bytes = is_big_endian ? "\xfe\xff" : "\xff\xfe";
  for (const char c : ascii) bytes.append({is_big_endian ? '\0' : c, is_big_endian ? c : '\0'});
  return bytes;
}

Events streamed(const std::string& text) {
  return collected(*stream_events(scratch_file("events.csv", text), decay()));
}

BOOST_AUTO_TEST_CASE(pieces_of_any_size_are_whole_lines_of_the_text) {
  const std::string text = "first line\r\nsecond\rthird\n\r\nthe longest line of them all\r\nlast";
  std::string expected = text;
  expected[text.find("\rthird")] = '\n';
  for (const std::string& bytes : {text, as_utf16(text, false), as_utf16(text, true)}) {
    const std::string path = scratch_file("text", bytes);
    for (std::size_t size = 16; size < 64; ++size) {
      TextPieces pieces(path);
      std::string all;
      for (std::string piece; !(piece = pieces.next(size)).empty(); all += piece)
        BOOST_TEST((piece.ends_with('\n') || piece.ends_with("last")));
      BOOST_TEST(all == expected);
    }
  }
}

BOOST_FIXTURE_TEST_CASE(a_long_file_is_read_whole_however_it_was_saved, Table) {
  for (const std::string& saved :
       {text(), text("\r"), as_utf16(text("\r\n"), false), gzipped(text())}) {
    BOOST_TEST(is(read_events(scratch_file("events.csv", saved), decay())));
    const Events read = streamed(saved);
    BOOST_TEST(is(read));
    BOOST_TEST(read.lines.back() == count + 1);
  }
}

BOOST_FIXTURE_TEST_CASE(a_quoted_cell_may_span_the_end_of_a_piece, Table) {
  lines.front() += ",note";
  for (std::size_t i = 1; i <= count; ++i) lines[i] += ",\"\n\n\n\n\n\n\n\n1,2\n\"";
  const Events read = streamed(text());
  BOOST_TEST(is(read));
  BOOST_TEST(read.lines.back() == 10 * count - 8);
}

BOOST_FIXTURE_TEST_CASE(the_first_fault_is_named_on_any_number_of_threads, Table) {
  lines[30'000].insert(0, "x");
  lines[31'500].insert(0, "y");
  for (const int threads : {1, 4}) {
    with_threads(threads, [&] {
      BOOST_TEST(throws<InputError>([&] { streamed(text()); }, "events.csv:30001"));
    });
  }
}

BOOST_FIXTURE_TEST_CASE(without_a_temporary_folder_the_events_stay_in_memory, Table) {
  const std::string path = scratch_file("events.csv", text());
  setenv("TMPDIR", scratch_path("absent").c_str(), 1);
  BOOST_TEST(is(collected(*stream_events(path, decay()))));
  unsetenv("TMPDIR");
}

// Closed form: the weights are 1/2, 3/2 and so on.
BOOST_FIXTURE_TEST_CASE(a_stream_is_summed_and_picked_from, Table) {
  const SharedStream stream = shared(events);
  const auto add = [](const Events& batch, std::span<double> sums) {
    sums[0] += std::reduce(batch.weights.begin(), batch.weights.end());
  };
  BOOST_TEST(sum_over(*stream, 1, add).front() == 0.5 * count * count);

  // The first k weights add up to k^2 / 2, so the lot u picks the row floor(count sqrt(u)).
  const Events picked = picked_by_weight(*stream, {0.0002, 0.3, 0.3, 0.999999});
  BOOST_TEST(std::ranges::equal(picked.momenta[1],
                                rows_of(events, {636, 24'647, 24'647, 44'999}).momenta[1]));
}

}  // namespace
}  // namespace recharm::testing
