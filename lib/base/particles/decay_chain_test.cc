// The chains are spelled as in AmpGen's models of D0 -> K pi pi pi, and the expected values are
// read off their text. S, P, D, F stand for the angular momenta 0, 1, 2, 3.
#include "lib/base/particles/decay_chain.h"

#include "lib/base/io/error.h"
#include "lib/testing/chance.h"
#include "lib/testing/checks.h"

namespace recharm::testing {
namespace {

Outcome refuses(std::string_view chain, std::string_view message) {
  return throws<InputError>([&] { parse_chain_syntax(chain); }, message);
}

int wave(std::string_view chain) { return parse_chain_syntax(chain).wave.value_or(-1); }

BOOST_AUTO_TEST_CASE(a_tag_gives_a_wave_and_a_line_shape) {
  const DecayChain chain =
      parse_decay_chain("K(1)(1270)+[D;GSpline.EFF]{rho(770)0[GounarisSakurai]{pi+,pi-},K+}");
  BOOST_TEST(chain.particle == "K(1)(1270)+");
  BOOST_TEST((chain.wave == 2));
  BOOST_TEST(chain.line_shape == "GSpline.EFF");
  BOOST_TEST(!chain.daughters.at(0).wave);
  BOOST_TEST(chain.daughters.at(0).line_shape == "GounarisSakurai");
  BOOST_TEST(chain.daughters.at(1).line_shape.empty());
}

BOOST_AUTO_TEST_CASE(only_a_single_capital_is_a_wave) {
  BOOST_TEST(wave("A[S]{b,c}") == 0);
  BOOST_TEST(wave("A[P]{b,c}") == 1);
  BOOST_TEST(wave("A[F]{b,c}") == 3);
  BOOST_TEST(wave("A{b,c}") == -1);
  for (const std::string word : {"SP", "p", "X"}) {
    BOOST_TEST(parse_chain_syntax("A[" + word + "]{b,c}").line_shape == word);
  }
}

BOOST_AUTO_TEST_CASE(a_wrong_tag_is_refused) {
  BOOST_TEST(refuses("A[S;D]{b,c}", "A has two waves"));
  BOOST_TEST(refuses("A[BW;LASS]{b,c}", "A has two line shapes"));
  BOOST_TEST(refuses("A[]{b,c}", "expected a wave or a line shape at ']{b,c}'"));
  BOOST_TEST(refuses("A[D; ]{b,c}", "expected a wave or a line shape"));
  BOOST_TEST(refuses("A[D{b,c}", "expected ';' or ']' at '{b,c}'"));
  BOOST_TEST(refuses("A[D,BW]{b,c}", "expected ';' or ']'"));
  BOOST_TEST(refuses("A[D", "expected ';' or ']' at its end"));
  BOOST_TEST(refuses("A{b[P],c}", "expected the daughters of b after its tag"));
  BOOST_TEST(refuses("A[D][BW]{b,c}", "expected the daughters of A after its tag"));
  BOOST_TEST(refuses("A]{b,c}", "expected its end"));
  BOOST_TEST(refuses("[P]{b,c}", "expected a particle"));
}

BOOST_AUTO_TEST_CASE(names_are_checked_and_resolved_only_on_request) {
  const std::string own = "D0{PiPi00[kMatrix.pole.1]{pi+,pi-},K(S)0}";
  BOOST_TEST(to_string(parse_chain_syntax(own)) == own);
  BOOST_TEST(throws<InputError>([&] { parse_decay_chain(own); }, "unknown particle 'PiPi00'"));
  BOOST_TEST(to_string(parse_decay_chain("D~0{K*(892)-{K(S)0,pi-},eta,pi+}")) ==
             "Dbar0{K*(892)bar-{K0S0,pi-},eta0,pi+}");
}

BOOST_AUTO_TEST_CASE(the_text_of_a_chain_reads_back) {
  const DecayChain chain = parse_chain_syntax(" A [ BW ; D ] { B[S] {c, d}, e } ");
  BOOST_TEST(to_string(chain) == "A[D;BW]{B[S]{c,d},e}");
  BOOST_TEST((parse_chain_syntax(to_string(chain)) == chain));
  BOOST_TEST(
      throws<InputError>([] { to_string(DecayChain{"A", {{"b"}, {"c"}}, 7}); }, "no letter"));
}

DecayChain random_chain(Chance& chance, int depth) {
  DecayChain chain{chance.one_of({"K(1)(1270)+", "K*(892)bar0", "pi-", "eta'(958)0", "D~0", "S"})};
  if (depth == 0 || chance.below(3) == 0) return chain;
  if (chance.coin()) chain.wave = static_cast<int>(chance.below(7));
  chain.line_shape = chance.one_of({"", "BW", "kMatrix.pole.1", "SP"});
  chain.daughters.resize(2 + chance.below(2));
  for (DecayChain& daughter : chain.daughters) daughter = random_chain(chance, depth - 1);
  return chain;
}

BOOST_AUTO_TEST_CASE(random_chains_read_back_with_any_spaces) {
  Chance chance(1);
  for (int trial = 0; trial < 1000; ++trial) {
    const DecayChain chain = random_chain(chance, 3);
    std::string spaced;
    for (const char c : to_string(chain)) {
      const bool is_mark = std::string_view("{},[];").find(c) != std::string_view::npos;
      spaced += is_mark ? chance.one_of({"", " ", "\t"}) + c + " " : std::string{c};
    }
    BOOST_TEST((parse_chain_syntax(to_string(chain)) == chain), to_string(chain));
    BOOST_TEST((parse_chain_syntax(spaced) == chain), spaced);
  }
}

BOOST_AUTO_TEST_CASE(a_chain_past_a_limit_is_refused) {
  std::string chain = "a";
  for (int depth = 0; depth < 16; ++depth) chain.insert(0, "a{b,").append("}");
  BOOST_TEST(to_string(parse_chain_syntax(chain)) == chain);
  BOOST_TEST(refuses("a{b," + chain + "}", "nested over 16 deep"));
  BOOST_TEST(refuses(std::string(1001, 'a'), "longer than the limit of 1000 bytes"));
}

}  // namespace
}  // namespace recharm::testing
