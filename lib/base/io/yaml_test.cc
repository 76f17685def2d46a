// The expected values are the texts written into each document.
#include "lib/base/io/yaml.h"

#include "lib/base/io/text.h"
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
       {"\xEF\xBB\xBFx: 1.5\r\n"s, "w: 1\rx: 1.5\r"s, "\xFF\xFEx\0:\0 \0\x31\0.\0\x35\0\n\0"s,
        "\xFE\xFF\0x\0:\0 \0\x31\0.\0\x35\0\n"s}) {
    BOOST_TEST(YamlNode::parse(text, "f.yaml").required("x").text() == "1.5");
  }
}

BOOST_AUTO_TEST_CASE(a_stray_byte_harms_only_a_name_or_a_number) {
  const YamlNode root = YamlNode::parse("# caf\xe9\na: D \u2192 K\nb: 1 \xb1 2\n", "f.yaml");
  BOOST_TEST(root.required("a").text() == "D \u2192 K");
  BOOST_TEST(root.optional_text("b") == "1 \ufffd 2");
  BOOST_TEST(throws<InputError>([&] { root.required("b").text(); }, "f.yaml:3: cannot read"));
  BOOST_TEST(refuses("a: 1\n\xb5: 2\n",
                     "f.yaml:2: cannot read '\ufffd'; \ufffd stands for a byte that is not UTF-8, "
                     "so save the file as UTF-8"));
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
  BOOST_TEST(refuses("a:\n    b: 1\n\tc: 2\n", "f.yaml:3: this line and the one above mix tabs"));
  BOOST_TEST(refuses("a:\u00a01\nb: 2\n", "line 1 has a no-break space"));
}

BOOST_AUTO_TEST_CASE(a_wrong_key_or_shape_is_named) {
  const YamlNode root = YamlNode::parse("a: {value: x,y}\nb: {vlaue: 1}\nc:\nd: y\n", "f.yaml");
  const auto fails = [](const auto& action, std::string_view message) {
    return throws<InputError>(action, message);
  };
  BOOST_TEST(fails([&] { root.required("a").allow_only({"value"}); }, "f.yaml:1: stray 'y'"));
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

BOOST_AUTO_TEST_CASE(latex_is_kept_in_any_quotes) {
  for (const std::string latex : {R"(D \to K \nu)", R"($\bar K\ell\nu_e$)",
                                  R"(\rho \eta \alpha \frac12 \varphi \Lambda \Psi)",
                                  R"(\pi \xi \Upsilon \upsilon \nsig)", R"(5\,\% of K\_S)"}) {
    for (const std::string_view quote : {"\"", "'", ""}) {
      const std::string file = std::string("a: ").append(quote).append(latex).append(quote);
      BOOST_TEST(YamlNode::parse(file, "f.yaml").required("a").text() == latex);
    }
  }
}

BOOST_AUTO_TEST_CASE(the_escapes_that_programs_write_keep_their_meaning) {
  BOOST_TEST(YamlNode::parse(R"(a: "\\to \"x\" \u00b1\xB1 one\r\ntwo\nthree")", "f.yaml")
                 .required("a")
                 .text() == R"(\to "x" ±± one two three)");
}

BOOST_AUTO_TEST_CASE(an_empty_document_is_none) {
  for (const char* text : {"a: 1\n---\n", "---\na: 1\n---\n# end\n", "---\n---\na: 1\n...\n"})
    BOOST_TEST(YamlNode::parse(text, "f.yaml").required("a").text() == "1");
}

BOOST_AUTO_TEST_CASE(the_nearest_name_may_lack_its_paper) {
  BOOST_TEST(nearest("dt_yeild", {"yield", "paper/dt_yield", "paper/st_yield"}) ==
             "paper/dt_yield");
}

BOOST_AUTO_TEST_CASE(tabs_may_indent) {
  const YamlNode root =
      YamlNode::parse("a:\n\tb:\n\t\t- c:\t1\t# x\n\t\t  d: 2\n  # y\n\te: 3\n", "f");
  const YamlNode& item = root.required("a").required("b").items().at(0);
  BOOST_TEST(item.required("c").text() == "1");
  BOOST_TEST(item.required("d").text() == "2");
  BOOST_TEST(root.required("a").required("e").text() == "3");
}

BOOST_AUTO_TEST_CASE(a_decimal_comma_does_not_end_a_value) {
  const auto value = [](const std::string& text) {
    return YamlNode::parse("µ: " + text, "f").required("µ");
  };
  const YamlNode map = value("{a: 0,4, b: 1,5 +- 0,5 GeV,c: 2,3: 4}");
  BOOST_TEST(map.members().size() == 4U);
  BOOST_TEST(map.required("a").text() == "0,4");
  BOOST_TEST(map.required("b").text() == "1,5 +- 0,5 GeV");
  BOOST_TEST(map.required("c").text() == "2");
  const auto items = [&](const std::string& text) { return join(value(text).texts(), "|"); };
  BOOST_TEST(items("[0,4, -1,5 +- 0,2, 3]") == "0,4|-1,5 +- 0,2|3");
  BOOST_TEST(items("[ 4,15,6]") == "4|15|6");
  BOOST_TEST(items("[0.4,15, k1,2pi]") == "0.4|15|k1|2pi");
}

BOOST_AUTO_TEST_CASE(a_key_of_the_format_may_have_any_case_unlike_a_name) {
  const YamlNode root = YamlNode::parse("Mass: 1\nn: 2\nN: 3\n", "f.yaml");
  BOOST_TEST(root.required("mass").text() == "1");
  BOOST_TEST(root.members_named({"N", "n", "Mass"}).at(0)->text() == "3");
  BOOST_TEST(
      throws<InputError>([&] { root.members_named({"N", "n", "mass"}); }, "unknown key 'Mass'"));
  BOOST_TEST(throws<InputError>([&] { root.allow_only({"mass", "n"}); },
                                "f.yaml:3: the key 'N' is given twice, first as 'n' on line 2"));
}

BOOST_AUTO_TEST_CASE(a_title_is_passed_over_unless_it_could_be_a_key) {
  const auto read = [](const std::string& title) {
    const YamlNode root = YamlNode::parse(title + "\nFormat: 1\nradius: 2\n", "f.yaml");
    root.expect_file({"radius", "s_wave"});
    return to_string(root.required("radius").location());
  };
  BOOST_TEST(read("My \"model\", [v2]\n====\n\n# a: comment\n---") == "f.yaml:7");
  BOOST_TEST(read("Saved at 12:30") == "f.yaml:3");
  for (const char* line : {"s_wave;covariant", "s_wave,covariant", "s_wave:covariant"})
    BOOST_TEST(throws<InputError>([&] { read(line); }, "f.yaml:1: this line could be a title"));
  BOOST_TEST(throws<InputError>([&] { read("Title\ns_wave covariant"); },
                                "f.yaml:2: this line could be a title, or the key 's_wave'"));
  BOOST_TEST(
      throws<InputError>([&] { read("s wave: covariant"); }, "f.yaml:1: unknown key 's wave'"));
}

BOOST_AUTO_TEST_CASE(a_file_past_a_limit_is_refused) {
  // NOLINTNEXTLINE(bugprone-string-constructor): it is meant to be that long.
  BOOST_TEST(
      refuses(std::string(16'000'001, 'a'), "f.yaml: it is larger than the limit of 16000000"));
  BOOST_TEST(
      refuses("a: " + std::string(100'001, 'b'), "f.yaml:1: this text is longer than the limit"));
  BOOST_TEST(
      refuses("a: 1\nb: [" + std::string(1'100'000, ' ') + "]", "f.yaml:2: after this line"));
}

}  // namespace
}  // namespace recharm::testing
