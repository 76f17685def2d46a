// The expected values are the texts themselves, and their escapes.
#include "lib/base/document/latex_text.h"

namespace recharm::testing {
namespace {

BOOST_AUTO_TEST_CASE(a_formula_is_kept_and_the_words_round_it_are_escaped) {
  BOOST_TEST(latex_words_with_math(R"($\rho$ mass +1%)") == R"($\rho$ mass +1\%)");
  for (const char* text :
       {R"($\bar K^{*0}_{\rm S} \to K^-\pi^+$ width)", R"($\eta'$ and $f_0(980)$)"})
    BOOST_TEST(latex_words_with_math(text) == text);
}

BOOST_AUTO_TEST_CASE(what_could_fail_or_act_stays_text) {
  for (const char* text : {R"($\input{a}$)", "$a^b^c$", R"($a^b\rm^c$)", "$a_$", "${a$", "$a}$",
                           "$a&b$", "$a%$", "$^^M$", R"($\bar$)", R"($a\$)", "5 $"}) {
    BOOST_TEST(latex_words_with_math(text) == latex_words(text));
  }
}

}  // namespace
}  // namespace recharm::testing
