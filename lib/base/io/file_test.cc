// The expected values are the texts written into each file.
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

#include "lib/base/io/descriptor.h"
#include "lib/base/io/error.h"
#include "lib/base/io/text_pieces.h"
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
  // The micro sign is U+00B5.
  for (const std::string& bytes : {"\u00b5\nx"s, "\ufeff\u00b5\nx"s, "\u00b5\rx"s,
                                   "\xff\xfe\xb5\0\n\0x\0"s, "\xfe\xff\0\xb5\0\r\0x"s}) {
    BOOST_TEST(read_text_file(holding(bytes)) == "\u00b5\nx");
  }
  BOOST_TEST(read_text_file(holding("a\r\nb\r")) == "a\r\nb\n");
  BOOST_TEST(read_text_file(holding("# caf\xe9\nD \u2192 K\u03c0 \xe9")) ==
             "# caf\ufffd\nD \u2192 K\u03c0 \ufffd");
  BOOST_TEST(read_text_file(holding("\xff\xfex\0y"s)) == "x\ufffd");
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

}  // namespace
}  // namespace recharm::testing
