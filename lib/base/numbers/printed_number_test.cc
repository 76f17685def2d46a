// The expected values are what the digits of each text mean.
#include "lib/base/numbers/printed_number.h"

#include <cmath>
#include <locale>
#include <numbers>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "lib/base/io/error.h"
#include "lib/base/numbers/rounding.h"
#include "lib/testing/chance.h"
#include "lib/testing/checks.h"

namespace recharm::testing {
namespace {

std::string respelled(std::string_view text) { return to_string(parse_printed_number(text)); }

Outcome refuses(std::string_view text, std::string_view message) {
  return throws<InputError>([&] { parse_printed_number(text); }, message);
}

BOOST_AUTO_TEST_CASE(digits_units_and_labels_are_kept) {
  const auto number = parse_printed_number("(0.729 +- 0.014 stat +- 0.010 syst) %");
  BOOST_TEST(number.central.value == 0.00729);
  BOOST_TEST(number.central.half_unit == 0.000005);
  BOOST_TEST_REQUIRE(number.errors.size() == 2U);
  BOOST_TEST(number.errors[1].label == "syst");
  BOOST_TEST(number.errors[1].plus.value == 0.0001);
  BOOST_TEST(number.errors[1].plus.half_unit == 0.000005);
}

BOOST_AUTO_TEST_CASE(the_plain_spelling_comes_back_unchanged) {
  for (const char* text :
       {"(0.729 +- 0.014 stat +- 0.011 syst) %", "(7896.1 +- 3.4 stat)e3", "5.7 +2.5 -2.1",
        "(5.7 +2.5 -2.1 stat +- 0.2 syst)e-5", "< 1.4e-4 @ 90% CL", "> 5 sigma", "-1/sqrt(2)",
        "3.07 GeV^-1", "6.582119514e-25 GeV s", "1.0 +- 0.1 (lumi)", "1.27e-3 +- 6e-5"}) {
    BOOST_TEST(respelled(text) == text);
  }
}

BOOST_AUTO_TEST_CASE(other_spellings_mean_the_same) {
  BOOST_TEST(respelled("892.89 ± 0.56 MeV") == "(892.89 +- 0.56) MeV");
  BOOST_TEST(respelled("0.729 +- 0.014 %") == "(0.729 +- 0.014) %");
  BOOST_TEST(respelled("1.27(6)e-3") == "(1.27 +- 0.06)e-3");
  BOOST_TEST(respelled("1.270(56)(104)") == "1.270 +- 0.056 stat +- 0.104 syst");
  BOOST_TEST(respelled("12.3(1.4)") == "12.3 +- 1.4");
  BOOST_TEST(respelled("12.3(14)") == "12.3 +- 1.4");
  BOOST_TEST(respelled("(−11.2±1.0(stat.)±0.9(sys))×10^{−2}") ==
             "(-11.2 +- 1.0 stat +- 0.9 syst)e-2");
  BOOST_TEST(respelled("1.27 +/- 0.06 x 10^-3") == "(1.27 +- 0.06)e-3");
  BOOST_TEST(respelled("1.0D-3") == "1.0e-3");
  BOOST_TEST(respelled("(1.27 +- 0.06)d+02 deg") == "(1.27 +- 0.06)e2 deg");
  BOOST_TEST(respelled("5.7 +2.5/-2.1") == "5.7 +2.5 -2.1");
}

BOOST_AUTO_TEST_CASE(pasted_latex_means_what_it_shows) {
  for (const auto& [pasted, plain] : std::vector<std::pair<std::string, std::string>>{
           {R"($(0.729 \pm 0.014_{\rm stat} \pm 0.011_{\rm syst})\%$)",
            "(0.729 +- 0.014 stat +- 0.011 syst) %"},
           {R"((5.7^{+2.5}_{-2.1}\pm0.2)\times10^{-5})", "(5.7 +2.5 -2.1 stat +- 0.2 syst)e-5"},
           {R"(5.7_{-2.1}^{+2.5})", "5.7 +2.5 -2.1"},
           {R"(5.7\,{}^{+\,2.5}_{-\,2.1}{}_{\mathrm{stat.}}\,^{+0.3}_{-0.2}\,\text{(syst.)})",
            "5.7 +2.5 -2.1 stat +0.3 -0.2 syst"},
           {R"(1.2^{+0.3+0.1}_{-0.2-0.4})", "1.2 +0.3 -0.2 stat +0.1 -0.4 syst"},
           {R"(1.5\times10^{-3} \pm 0.2 \times 10^{-3})", "1.5e-3 +- 0.2e-3"},
           {R"(-(4.2\pm0.3)\%)", "(-4.2 +- 0.3) %"},
           {R"(1.0 \pm 0.1 (\%))", "(1.0 +- 0.1) %"},
           {R"(1.0 \pm 0.1 \pm 0.2 \pm 0.3_{f_s/f_d})",
            "1.0 +- 0.1 stat +- 0.2 syst +- 0.3 (f_s_f_d)"},
           {R"(1.0 \pm 0.1_{\tau} \pm 0.3_{|V_{cs}|})", "1.0 +- 0.1 (tau) +- 0.3 (V_cs)"},
           {R"(\frac{4}{3})", "4/3"},
           {R"(2.5\,\mu\mathrm{b})", "2.5 ub"},
           {R"(5.7\pm0.1_{\rm stat}{}^{+0.3}_{-0.2})", "5.7 +- 0.1 stat +0.3 -0.2 syst"},
           {R"(10^{+2}_{-1})", "10 +2 -1"},
           {R"(\left(892.89\pm0.56\right)~\mathrm{MeV}/c^{2})", "(892.89 +- 0.56) MeV/c^2"},
           {R"(1864.8 \pm 0.1\stat \pm 0.2\syst\mevcc)",
            "(1864.8 +- 0.1 stat +- 0.2 syst) MeV/c^2"},
           {R"(3.07~({\rm GeV}/c)^{-1})", "3.07 GeV^-1"},
           {R"(20.3 fb$^{-1}$)", "20.3 fb^-1"},
           {R"((33\pm3)^\circ)", "(33 +- 3) deg"},
           {R"(33^{\circ})", "33 deg"},
           {R"(5.2\sigma)", "5.2 sigma"},
           {R"(2.1\cdot10^3)", "2.1e3"},
           {R"(6\,436 \pm 119)", "6436 +- 119"},
           {R"(\phantom{0}7.5)", "7.5"},
           {R"(1/\sqrt{2})", "1/sqrt(2)"},
           {R"(1.27(6)_{\rm stat}(12)_{\rm lumi})", "1.27 +- 0.06 stat +- 0.12 (lumi)"},
           {R"(1.27(^{+6}_{-5}))", "1.27 +0.06 -0.05"},
           {R"(\SI{1.27(6)}{\GeV})", "(1.27 +- 0.06) GeV"},
           {R"(<1.4\times 10^{-4}~\text{at 90\% C.L.})", "< 1.4e-4 @ 90% CL"},
           {R"(< 10^{-4}\ (95\%~\mathrm{CL}))", "< 1e-4 @ 95% CL"},
       }) {
    BOOST_TEST(respelled(pasted) == plain);
  }
}

BOOST_AUTO_TEST_CASE(text_from_a_pdf_means_what_it_shows) {
  for (const auto& [pasted, plain] : std::vector<std::pair<std::string, std::string>>{
           {"(4.20\u2009±\u20090.27)×10⁻⁴", "(4.20 +- 0.27)e-4"},
           {"(4.20 ± 0.27stat ± 0.22syst) × 10−4", "(4.20 +- 0.27 stat +- 0.22 syst)e-4"},
           {"5.7⁺²·⁵₋₂.₁", "5.7 +2.5 -2.1"},
           {"5.7+2.5−2.1", "5.7 +2.5 -2.1"},
           {"−8.40 GeV⁻¹", "-8.40 GeV^-1"},
           {"1.166\u2009378\u20097", "1.1663787"},
           {"892 MeV ± 1 MeV", "(892 +- 1) MeV"},
           {"0.729% ± 0.014%", "(0.729 +- 0.014) %"},
           {"1.2 ± 0.1 (Stat.) ± 0.2 (systematic)", "1.2 +- 0.1 stat +- 0.2 syst"},
           {"1.2 +- 0.1 (mc_size)", "1.2 +- 0.1 (mc_size)"},
           {"1.2 ± 0.1 (stat+syst)", "1.2 +- 0.1"},
           {"0.5 GeV2/c4", "0.5 GeV2/c4"},
           {"0,729 ± 0,014", "0.729 +- 0.014"},
           {"1,27", "1.27"},
           {"12,345.6", "12345.6"},
           {"1,234,567", "1234567"},
       }) {
    BOOST_TEST(respelled(pasted) == plain);
  }
}

BOOST_AUTO_TEST_CASE(a_citation_or_a_footnote_mark_is_no_part_of_a_number) {
  for (const std::string number :
       {"892.1 ± 0.3", "892.1 ± 0.3 ± 0.2", "892.1(3)", "892.1", "(892.1 ± 0.3) MeV", "892 ± 10",
        "892.1^{+0.3}_{-0.2}", R"((1.2 \pm 0.3)\times10^{-4})", "0.729 ± 0.014 (stat) %",
        "< 1.4e-4 @ 90% CL"}) {
    for (const char* mark : {" [25]",
                             "~[25]",
                             " [3,4]",
                             " [3, 4]",
                             " [3-5]",
                             " [3–5, 8]",
                             " [3][4]",
                             " [3], [4]",
                             " [3]-[5]",
                             " [2019]",
                             " [25].",
                             R"( [\citenum{a}])",
                             " Ref. [25]",
                             " (Ref. 25)",
                             " (Refs. [3,4])",
                             " (PDG 2024)",
                             " (Belle, 2019)",
                             " [Aaij:2019abc]",
                             " (Aaij et al.)",
                             " [arXiv:2403.10877]",
                             R"(~\cite{a:2019,b})",
                             R"(\citep[p.~3]{a})",
                             R"( (Ref.~\onlinecite{a}))",
                             R"(\footnote{From $1 \pm 2$.})",
                             R"(\footnotemark[2])",
                             R"(\tnote{a})",
                             "$^{[25]}$",
                             "{}^{a}",
                             "$^b$",
                             R"($^{\rm a,b}$)",
                             R"(\textsuperscript{c})",
                             R"($^\dagger$)",
                             R"(^{\ast})",
                             "†",
                             "*",
                             "**",
                             "ᵃ"}) {
      BOOST_TEST(respelled(number + mark) == respelled(number), number << mark);
    }
  }
  BOOST_TEST(respelled("892.1 ± 0.3[25]") == "892.1 +- 0.3");
  BOOST_TEST(respelled("892.1 ± 0.3 [25] MeV") == "(892.1 +- 0.3) MeV");
  BOOST_TEST(respelled("892.1 ± 0.3 (2019)") == "892.1 +- 0.3");
  BOOST_TEST(respelled("892.1(3) MeV (2019)") == "(892.1 +- 0.3) MeV");
}

BOOST_AUTO_TEST_CASE(a_mark_that_could_be_an_error_is_refused) {
  for (const char* text : {"892.1 ± 0.3 (25)", "892.1 ± 0.3(25)", "892.1(3) (25)", "892.1[25]",
                           "892.1(3)[25]", "892.1 ± 0.3²⁵", "892.1 ± 0.3^{3,4}"}) {
    BOOST_TEST(refuses(text, "could be a citation"));
  }
  BOOST_TEST(refuses("892.1 (2019)", "could be a year"));
  BOOST_TEST(refuses("892.1(3)(2019)", "could be a year"));
}

BOOST_AUTO_TEST_CASE(brackets_still_hold_short_errors_and_labels) {
  for (const char* text :
       {"1.27(6)(3)", "1.27 (6) (3)", R"(1.27(6)\,(3))", "1.27(6) +- 0.03", "1.27(6)stat (3)syst",
        "1.27 ± 0.06 [stat] ± 0.03 [syst]", "[1.27 ± 0.06 ± 0.03]"}) {
    BOOST_TEST(respelled(text) == "1.27 +- 0.06 stat +- 0.03 syst");
  }
  BOOST_TEST(respelled("1.0 +- 0.1 (lumi 2018)") == "1.0 +- 0.1 (lumi_2018)");
  BOOST_TEST(respelled("1.5 * 10^3") == "1.5e3");
}

BOOST_AUTO_TEST_CASE(errors_without_labels_are_named_by_their_place) {
  BOOST_TEST(respelled("506.4 +- 3.0 +- 1.7 +- 1.7 +0.2 -0.1") ==
             "506.4 +- 3.0 stat +- 1.7 syst +- 1.7 (error3) +0.2 -0.1 (error4)");
}

BOOST_AUTO_TEST_CASE(an_error_may_have_one_side_or_a_sign_or_be_relative) {
  for (const char* text :
       {"5.0 +0 -0.3", "5.0 -+ 0.4", "5.0 -0.3 +0.4", "(20.0 +- 5% rel) MeV", "0.0 (fixed)"}) {
    BOOST_TEST(respelled(text) == text);
  }
  BOOST_TEST(respelled("5.0_{-0.3}") == "5.0 +0 -0.3");
  BOOST_TEST(parse_printed_number("5.0_{-0.3}").errors.at(0).plus.half_unit == 0);
  BOOST_TEST(parse_printed_number(R"(5.0 \mp 0.4)").quantity("x").terms().at(0).up == -0.4);
  BOOST_TEST(near(parse_printed_number("20.0 MeV +- 5% (rel.)").errors.at(0).plus.value, 0.001));
  BOOST_TEST(parse_printed_number("0.0 (fixed)").central.half_unit == 0);
}

// The rule of the PDG, at the edges where binary arithmetic or a second rounding would break it.
BOOST_AUTO_TEST_CASE(new_numbers_are_rounded_as_the_pdg_does) {
  const auto rounded = [](double value, double error) {
    return to_string(pdg_rounded(Quantity(value).with_error("x", total_label, {error, error})));
  };
  BOOST_TEST(rounded(724.2, 26.4) == "724 +- 26");
  BOOST_TEST(rounded(0.827, 0.119) == "0.83 +- 0.12");
  BOOST_TEST(rounded(0.827, 0.367) == "0.8 +- 0.4");
  BOOST_TEST(rounded(1.827, 0.967) == "1.8 +- 1.0");
  BOOST_TEST(rounded(1.234, 0.3541) == "1.23 +- 0.35");
  BOOST_TEST(rounded(1.234, 0.3549) == "1.23 +- 0.35");
  BOOST_TEST(rounded(1.234, 0.0355) == "1.23 +- 0.04");
  BOOST_TEST(rounded(1.234, 0.9496) == "1.2 +- 0.9");
  BOOST_TEST(rounded(1.234, 0.95) == "1.2 +- 1.0");
  BOOST_TEST(rounded(123, 0) == "123");
  BOOST_TEST(rounded(123.456, 0) == "123.456");
  BOOST_TEST(rounded(7249, 412) == "7200 +- 400");
  BOOST_TEST(rounded(9.996, 0.12) == "10.00 +- 0.12");
  BOOST_TEST(rounded(-0.004, 0.5) == "0.0 +- 0.5");
  BOOST_TEST(rounded(-1.2345e-7, 2.1e-9) == "(-1.235 +- 0.021)e-7");
  BOOST_TEST(rounded(NAN, 1) == "nan");
}

BOOST_AUTO_TEST_CASE(the_smallest_error_that_matters_sets_the_digits) {
  const Quantity mass = Quantity(0.89289)
                            .with_error("m", "syst", {0.00012, 0.00016})
                            .with_error("m", "stat", {0.00056, 0.00056})
                            .with_error("m", "input", {1e-6, 1e-6});
  BOOST_TEST(to_string(pdg_rounded(mass, parse_scale("MeV"))) ==
             "(892.89 +- 0.56 stat +0.12 -0.16 syst +- 0.00 input) MeV");
}

BOOST_AUTO_TEST_CASE(values_are_in_base_units) {
  BOOST_TEST(parse_printed_number("892.89 MeV/c^2").central.value == 0.89289);
  BOOST_TEST(parse_printed_number("13eV").central.value == 13e-9);
  BOOST_TEST(parse_printed_number("2 MeV^-1").central.value == 2000);
  BOOST_TEST(parse_printed_number("3e4").central.half_unit == 5000);
  BOOST_TEST(near(parse_printed_number("30°").central.value, std::numbers::pi / 6));
  BOOST_TEST(parse_printed_number("4/3").central.half_unit == 0);
  BOOST_TEST(near(parse_printed_number("-sqrt(2)").central.value, -std::numbers::sqrt2));
}

BOOST_AUTO_TEST_CASE(a_column_gives_its_scale_and_labels_to_a_cell) {
  const NumberContext column{parse_scale("e3"), {"stat"}};
  BOOST_TEST(to_string(parse_printed_number("1449.5 +- 1.3", column)) == "(1449.5 +- 1.3 stat)e3");
  BOOST_TEST(throws<InputError>([&] { parse_printed_number("5e3", column); }, "on top of the e3"));
  BOOST_TEST(parse_printed_number("< 0.01", {parse_scale("%")}).central.value == 1e-4);
}

BOOST_AUTO_TEST_CASE(a_decimal_comma_in_the_locale_changes_nothing) {
  struct DecimalComma : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
  };
  const std::locale before = std::locale::global({std::locale::classic(), new DecimalComma});
  const PrintedNumber mass = parse_printed_number("< 1.869e3 GeV @ 68.3% CL");
  const std::string written = to_string(mass);
  const double plain = parse_printed_number("1.869").central.value;
  std::locale::global(before);
  BOOST_TEST(plain == 1.869);
  BOOST_TEST(written == "< 1.869e3 GeV @ 68.3% CL");
}

BOOST_AUTO_TEST_CASE(what_is_malformed_or_ambiguous_is_refused_with_its_cause) {
  BOOST_TEST(refuses("", "expected a number at its end"));
  BOOST_TEST(refuses("nan", "cannot read the number 'nan': expected a number"));
  BOOST_TEST(refuses("1,270", "a comma could mark decimals or thousands; write 1.270 or 1270"));
  BOOST_TEST(refuses(R"(0.0123 \pm 4\times10^{-4})", "whether 10^-4 belongs to the value"));
  BOOST_TEST(refuses("1.06e-3 +- 0.03", "whether e-3 belongs to the error"));
  BOOST_TEST(refuses("45 +- 3 (degrees)", "write the unit degrees without brackets"));
  BOOST_TEST(refuses("0.729 +- 0.014 (stat) +- 1.500% (syst)", "ERROR% rel"));
  BOOST_TEST(refuses("-(4.2 +0.3 -0.1)", "exchanges the sides"));
  BOOST_TEST(refuses("1{,}270", "a comma could mark"));
  BOOST_TEST(refuses("1,27,0", "mark neither decimals nor thousands"));
  BOOST_TEST(refuses("1.4 × 104", "unclear which digits"));
  BOOST_TEST(refuses("1.7-4.7", "could start a range"));
  BOOST_TEST(refuses("~5", "is a 'claim'"));
  BOOST_TEST(refuses(R"(5 \kg)", R"(the LaTeX command \kg is not known)"));
  BOOST_TEST(refuses("5^{+1", "is not closed"));
  BOOST_TEST(refuses("5²", "could be a citation, a power"));
  BOOST_TEST(refuses("5 +- 1 (fixed)", "a fixed number has no errors"));
  BOOST_TEST(refuses("1 270", "could part two numbers or group the digits of one"));
  BOOST_TEST(refuses("1.2.3", "two decimal points"));
  BOOST_TEST(refuses("1e999", "out of range"));
  BOOST_TEST(refuses("1e-999", "out of range"));
  BOOST_TEST(refuses("1/0", "divides by zero"));
  BOOST_TEST(refuses("1 +- -2", "expected a positive error"));
  BOOST_TEST(refuses("1 +2", "expected the lower error"));
  BOOST_TEST(refuses("(1 +- 2", "expected ')'"));
  BOOST_TEST(refuses("1 +- 2 Mev", "unknown unit 'Mev'; the nearest is 'MeV'"));
  BOOST_TEST(refuses("1 +- 2 sytt", "the nearest is 'syst'"));
  BOOST_TEST(refuses("1 +- 2 stat +- 3 stat", "two errors have the label 'stat'"));
  BOOST_TEST(refuses("1.27 +- 0.06e-3", "unclear whether e-3 belongs to the value"));
  BOOST_TEST(refuses("< 1 +- 2", "a limit has no errors"));
  BOOST_TEST(refuses("1.06 +- 0.028e-3", "unclear whether e-3 belongs to the value"));
  BOOST_TEST(refuses("1.27 +- 5%", "unclear whether the error is relative"));
  BOOST_TEST(refuses("100 +- 5 %", "unclear whether the error is relative"));
  BOOST_TEST(refuses("892 +- 1 (MeV)", "write the unit MeV without brackets"));
  BOOST_TEST(refuses("0.892 GeV +- 1 MeV", "the value is in GeV, and an error is not"));
  BOOST_TEST(refuses("892 MeV +- 5%", "ERROR% rel"));
  BOOST_TEST(refuses("1 @ 90% CL", "only a limit"));
  BOOST_TEST(refuses("< 1 @ 190% CL", "between 0 and 100%"));
}

BOOST_AUTO_TEST_CASE(the_plain_spelling_of_a_rare_form_reads_back) {
  for (const char* text : {"1.0 +- 0.1 (K1_width)", "1.0 +- 0.1 (i0_0_01)", "(1.5e3 +- 0.2)",
                           "(1 +- 2e3)", "< 1 @ 99.99994% CL"}) {
    BOOST_TEST(respelled(text) == text);
  }
  BOOST_TEST(respelled("< 1 @ 9e1% CL") == "< 1 @ 90% CL");
  BOOST_TEST(refuses("1.0 +- 0.1 (π0)", "start the label (π0) with a letter"));
  BOOST_TEST(refuses("1.0 +- 0.1 (s.)", "without brackets"));
  BOOST_TEST(refuses("1.0 +- 0.1 (rel.)", "ERROR% rel"));
  BOOST_TEST(refuses("1e308 deg^-1", "out of range"));
  BOOST_TEST(refuses("1e300 +- 1e300% rel", "out of range"));
  BOOST_TEST(refuses(std::string(2001, '1'), "longer than the limit of 2000 bytes"));
}

// The digits are made from whole numbers, which give the expected values.
BOOST_AUTO_TEST_CASE(random_numbers_are_read_written_and_read_as_they_were_made) {
  Chance chance(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const std::size_t decimals = chance.below(5);
    const double last_place = std::pow(0.1, decimals);
    std::vector<double> made;
    const auto digits = [&] {
      made.push_back(last_place * static_cast<double>(1 + chance.below(99999)));
      return fmt::format("{:.{}f}", made.back(), decimals);
    };
    const bool is_negative = chance.coin();
    std::string text = (is_negative ? "(" + chance.one_of({"-", "−"}) : "(") + digits();
    if (is_negative) made.front() *= -1;
    for (const char* label : {" stat", R"(_{\rm syst})", " (K1_width)"}) {
      if (chance.coin()) continue;
      if (chance.coin()) {
        text += chance.one_of({" +- ", "±", R"(\pm)", " +/- ", " -+ "});
        text += digits();
        made.push_back(made.back());
      } else {
        text += " +" + digits();
        text += " -" + digits();
      }
      text += label;
    }
    const int power = static_cast<int>(chance.below(41)) - 20;
    const bool is_in_mev = chance.coin();
    text +=
        fmt::format(fmt::runtime(chance.one_of({")e{}", ")D{:+}", R"()\times10^{{{}}})"})), power);
    if (is_in_mev) text += " MeV";
    const double scale = std::pow(10, is_in_mev ? power - 3 : power);

    BOOST_TEST_CONTEXT(text) {
      const PrintedNumber first = parse_printed_number(text);
      for (const PrintedNumber& number : {first, parse_printed_number(to_string(first))}) {
        BOOST_TEST(to_string(number) == to_string(first));
        BOOST_TEST(near(number.central.value, made[0] * scale));
        // Zeros at the end of a whole number may only fill.
        if (decimals > 0 || !number.central.text.ends_with('0'))
          BOOST_TEST(near(number.central.half_unit, last_place / 2 * scale));
        BOOST_TEST_REQUIRE(number.errors.size() == made.size() / 2);
        for (std::size_t i = 0; i < number.errors.size(); ++i) {
          BOOST_TEST(near(number.errors[i].plus.value, made[2 * i + 1] * scale));
          BOOST_TEST(near(number.errors[i].minus.value, made[2 * i + 2] * scale));
        }
      }
    }
  }
}

}  // namespace
}  // namespace recharm::testing
