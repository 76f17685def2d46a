// The expected values are the texts written into each document.
#include "lib/io/yaml.h"

#include "lib/io/text.h"
#include "lib/testing/checks.h"

namespace recharm::testing {
namespace {

Outcome refuses(const std::string& text, std::string_view message) {
  return throws<InputError>([&] { YamlNode::parse(text, "f.yaml"); }, message);
}

BOOST_AUTO_TEST_CASE(scalars_keep_their_digits_and_their_line) {
  const YamlNode root = YamlNode::parse("a: 0.10\n\nb:\n  c: [010, no]\n", "f.yaml");
  BOOST_TEST(root.required("a").text() == "0.10");
  BOOST_TEST(join(root.required("b").required("c").texts(), " ") == "010 no");
  BOOST_TEST(to_string(root.required("b").location()) == "f.yaml:3");
}

BOOST_AUTO_TEST_CASE(an_optional_text_may_be_left_blank) {
  const YamlNode root = YamlNode::parse("title:\nversion: v2\n", "f.yaml");
  BOOST_TEST(root.optional_text("title").empty());
  BOOST_TEST(root.optional_text("version") == "v2");
}

BOOST_AUTO_TEST_CASE(windows_files_read_the_same) {
  using namespace std::string_literals;
  for (const std::string& text :
       {"\xEF\xBB\xBFx: 1.5\r\n"s, "\xFF\xFEx\0:\0 \0\x31\0.\0\x35\0\n\0"s,
        "\xFE\xFF\0x\0:\0 \0\x31\0.\0\x35\0\n"s}) {
    BOOST_TEST(YamlNode::parse(text, "f.yaml").required("x").text() == "1.5");
  }
}

BOOST_AUTO_TEST_CASE(a_repeated_key_is_refused_with_both_lines) {
  BOOST_TEST(refuses("mass: 1\nwidth: 2\nmass: 3\n",
                     "f.yaml:3: the key 'mass' is given twice, first on line 1"));
}

BOOST_AUTO_TEST_CASE(what_yaml_would_silently_misread_is_refused) {
  BOOST_TEST(refuses("a: &x [1]\nb: *x\n", "f.yaml:2: aliases"));
  BOOST_TEST(refuses("a: &x [*x]\n", "f.yaml:1: aliases"));
  BOOST_TEST(refuses("a: 1\n---\nb: 2\n", "f.yaml:2: a second YAML document"));
  BOOST_TEST(refuses("a: 1\nb: \"open\nc: 3\n", "f.yaml:2: a quote on or after this line"));
  BOOST_TEST(refuses(std::string(600, '[') + std::string(600, ']'), "nested over 32 deep"));
  BOOST_TEST(refuses("a: 1\n b: 2\n", "f.yaml:2: not valid YAML"));
  BOOST_TEST(refuses("a:\n\tb: 1\n\tc: 2\n", "line 2 is indented with a tab"));
  BOOST_TEST(refuses("a:\u00a01\nb: 2\n", "line 1 has a no-break space"));
  BOOST_TEST(refuses("a: 1\rb: 2\r", "end in CR alone"));
}

BOOST_AUTO_TEST_CASE(a_wrong_key_or_shape_is_named) {
  const YamlNode root = YamlNode::parse("a: {value: 1,5}\nb: {vlaue: 1}\nc:\nd: y\n", "f.yaml");
  const auto fails = [](const auto& action, std::string_view message) {
    return throws<InputError>(action, message);
  };
  BOOST_TEST(fails([&] { root.required("a").allow_only({"value"}); }, "f.yaml:1: stray '5'"));
  BOOST_TEST(fails([&] { root.required("b").allow_only({"unit", "value"}); },
                   "f.yaml:2: unknown key 'vlaue'; the nearest is 'value'"));
  BOOST_TEST(fails([&] { root.required("c").text(); }, "f.yaml:3: expected plain text for 'c'"));
  BOOST_TEST(fails([&] { root.required("d").flag(); }, "f.yaml:4: 'd' must be true or false"));
  BOOST_TEST(fails([&] { root.required("e"); }, "f.yaml:1: the key 'e' is missing"));
  BOOST_TEST(fails([] { YamlNode::parse("", "f.yaml").members(); }, "f.yaml:1: expected a map"));
}

BOOST_AUTO_TEST_CASE(text_from_a_file_cannot_break_a_line_or_steer_the_terminal) {
  BOOST_TEST(YamlNode::parse(R"(a: "x\ny\e[2J")", "f.yaml").required("a").text() == "x y [2J");
}

BOOST_AUTO_TEST_CASE(the_nearest_name_may_lack_its_paper) {
  BOOST_TEST(nearest("dt_yeild", {"yield", "paper/dt_yield", "paper/st_yield"}) ==
             "paper/dt_yield");
}

}  // namespace
}  // namespace recharm::testing
