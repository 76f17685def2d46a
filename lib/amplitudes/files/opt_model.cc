#include "lib/amplitudes/files/opt_model.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include <fmt/core.h>

#include "lib/amplitudes/files/numbers.h"
#include "lib/amplitudes/files/opt_species.h"
#include "lib/amplitudes/hadronic/assembly.h"
#include "lib/base/io/text.h"
#include "lib/base/io/transformed.h"

namespace recharm {
namespace {

// They steer a run of AmpGen's programs, and say nothing of the model.
constexpr auto opt_run_keys = std::to_array({"CoherentSum::Verbosity",
                                             "CoherentSum::Debug",
                                             "CoherentSum::ObjectCache",
                                             "CoherentSum::PrintFrequency",
                                             "CompilerWrapper::*",
                                             "Minimiser::*",
                                             "nCores",
                                             "nEvents",
                                             "nBins",
                                             "Seed",
                                             "BlockSize",
                                             "Output",
                                             "LogFile",
                                             "Plots",
                                             "DataSample",
                                             "IntegrationSample",
                                             "SimSample",
                                             "Branches",
                                             "MCBranches",
                                             "NEventsMC"});
// Those of line shapes, which a model need not have.
constexpr auto opt_shape_keys =
    std::to_array({"IS_p[1-5]_mass", "IS_p[1-5]_pipi", "IS_p[1-5]_KK", "IS_p[1-5]_4pi",
                   "IS_p[1-5]_EtaEta", "IS_p[1-5]_EtapEta", "f_scatt[0-4]", "s0_scatt", "s0_prod",
                   "sA", "sA0", "kMatrix::fp", "LASS::[ar]", "Flatte::gPi", "Flatte::gK_by_gPi",
                   "Flatte::g2pieta", "Flatte::g2KK_by_g2pieta"});
// The same, behind the name of a particle.
constexpr auto opt_particle_keys = std::to_array(
    {"_mass", "_width", "_radius", "_s0_prod", "::Spline", "::Spline::N", "::Spline::Min",
     "::Spline::Max", "::Spline::Gamma::[0-9]*", "::Spline::Re::[0-9]*", "::Spline::Im::[0-9]*",
     "::GLASS::[arRF]", "::GLASS::phi[RF]"});

class OptReader {
 public:
  explicit OptReader(const std::string& path)
      : file_(path), table_(file_), species_(file_, table_) {}

  ModelFile read() {
    const OptLine* event_type = file_.setting("EventType");
    if (event_type != nullptr) read_event_type(*event_type);
    file_.choice("Particle::SpinFormalism", {"covariant"});
    file_.choice("Particle::SpinBasis", {"dirac", "weyl"});  // Of no concern to spinless mesons.
    is_polar_ = file_.choice("CouplingConstant::Coordinates", {"cartesian", "polar"}) == 1;
    if (file_.choice("CouplingConstant::AngularUnits", {"rad", "deg"}) == 1)
      angle_unit_ = std::numbers::pi / 180;
    read_chains();
    if (event_type == nullptr) infer_event_type();

    HadronicDefinition& model = made_.definition;
    model.normalisation = {
        .has_unit_area = true, .divides_identical = true, .has_ampgen_signs = true};
    at(model.location, [&] {
      species_.add_stable(model.parent, model.location, true);
      for (const std::string& name : model.daughters)
        species_.add_stable(name, model.location, false);
    });
    keep_lines_of_the_decay();
    for (AmplitudeDefinition& amplitude : model.amplitudes) translate(amplitude);
    for (AmplitudeDefinition& decay : model.decays) translate(decay);
    model.particles = species_.settings;
    add_rules();
    account_for_unread_lines();
    made_.warnings = file_.warnings;
    made_.name = file_.name();
    return std::move(made_);
  }

 private:
  void read_event_type(const OptLine& line) {
    // All its names may stand in one pair of quotes.
    const std::string text = one_line(join(line.words, " "));
    const std::vector<std::string_view> names = split(text, ' ');
    if (names.size() < 2) line.fail("EventType needs the parent and its daughters");
    for (const std::string_view name : names) at(line.location, [&] { table_[std::string(name)]; });
    HadronicDefinition& model = made_.definition;
    model.parent = names.front();
    model.daughters = {names.begin() + 1, names.end()};
    model.location = line.location;
  }

  // At first each coupling is a decay, with its chain in AmpGen's names.
  void read_chains() {
    constexpr std::size_t most_couplings = 600;
    std::vector<AmplitudeDefinition>& all = made_.definition.decays;
    std::set<std::string> decaying;
    for (const OptLine& line : file_.lines()) {
      const bool is_part = line.key.ends_with("}_Re") || line.key.ends_with("}_Im");
      if (!is_part) {
        if (line.key.find('{') == std::string::npos || line.key.find("}::") != std::string::npos)
          continue;
        at(line.location, [&] { table_.parse(line.key); });
        line.fail(
            "a coupling needs a flag, a value and a step for each of its two parts; a formula is "
            "for one part, as CHAIN_Re = ...");
      }
      const std::string name = line.key.substr(0, line.key.size() - 3);
      for (const char* part : {"_Re", "_Im"}) {
        if (file_.setting(name + part) == nullptr) line.fail(name + part + " is missing");
      }
      if (line.key.ends_with("_Im")) continue;
      if (all.size() == most_couplings)
        line.fail(fmt::format("the file passes the limit of {} couplings", most_couplings));
      const DecayChain chain = at(line.location, [&] { return table_.parse(name); });
      all.push_back({.name = name,
                     .location = line.location,
                     .chains = {{chain, 1, line.location}},
                     .open_end = chain.particle});
      decaying.insert(chain.particle);
    }
    std::map<std::string, Location> seen;
    for (AmplitudeDefinition& one : all) {
      DecayChain& chain = one.chains.front().chain;
      table_.sort(chain, decaying);
      const auto [earlier, is_new] = seen.emplace(to_string(chain), one.location);
      if (!is_new) {
        throw InputError(one.location,
                         fmt::format("this is the chain of {} again", to_string(earlier->second)));
      }
    }
  }

  // AmpGen takes it from the command line then.
  void infer_event_type() {
    HadronicDefinition& model = made_.definition;
    for (const AmplitudeDefinition& line : model.decays) {
      if (line.location.file != file_.name() || !is_long_lived(line.open_end)) continue;
      model.parent = line.open_end;
      model.daughters = ends_of(completions_of(line.chains.front(), model).front().chain.chain);
      model.location = line.location;
      file_.warnings.push_back(
          fmt::format("{}: there is no EventType, so the decay is {} -> {}, in this order",
                      to_string(line.location), model.parent, join(model.daughters, " ")));
      return;
    }
    throw InputError({file_.name()}, "there is no line such as 'EventType D0 K- pi+ pi0'");
  }

  bool is_long_lived(const std::string& name) const {
    constexpr double widest = 1e-3;  // In GeV: between the eta' and the phi.
    return table_.contains(name) && table_[name].width.value_or(widest) < widest;
  }

  // A file may also hold other decays, such as the conjugate one.
  void keep_lines_of_the_decay() {
    HadronicDefinition& model = made_.definition;
    std::set<std::size_t> used;
    std::vector<AmplitudeDefinition> inner;
    for (std::size_t index = 0; index < model.decays.size(); ++index) {
      const AmplitudeDefinition& line = model.decays[index];
      if (line.open_end != model.parent) continue;
      for (const CompletedChain& one : completions_of(line.chains.front(), model)) {
        if (ends_in(one.chain.chain, model.daughters)) {
          used.insert(index);
          used.insert(one.decays.begin(), one.decays.end());
          if (std::set(one.decays.begin(), one.decays.end()).size() == one.decays.size()) continue;
          throw InputError(line.location,
                           "this chain takes one decay twice, which AmpGen counts once; write out "
                           "both decays in the chain");
        }
        for (const std::string& end : ends_of(one.chain.chain)) {
          if (!is_long_lived(end)) throw InputError(one.chain.location, end + " has no decay");
        }
      }
    }
    for (std::size_t index = 0; index < model.decays.size(); ++index) {
      AmplitudeDefinition& line = model.decays[index];
      if (!used.contains(index)) {
        other_decays_.push_back(line.name);
      } else if (line.open_end == model.parent) {
        model.amplitudes.emplace_back(std::move(line)).open_end.clear();
      } else {
        inner.push_back(std::move(line));
      }
    }
    model.decays = std::move(inner);
    if (!model.amplitudes.empty()) return;
    throw InputError(model.location, fmt::format("no chain gives {} -> {}", model.parent,
                                                 join(model.daughters, " ")));
  }

  void translate(AmplitudeDefinition& line) {
    WeightedChain& only = line.chains.front();
    only.chain = at(line.location, [&] {
      return species_.translated(only.chain, line.location, line.open_end.empty());
    });
    OptNumber first = file_.number(line.name + "_Re").value_or(OptNumber());
    OptNumber second = file_.number(line.name + "_Im").value_or(OptNumber());

    // A constant factor between two free couplings goes into the chain, and they are then equal.
    const auto take_scale = [](OptNumber& part) {
      part.setting.value /= part.scale;
      part.setting.error /= std::abs(part.scale);
      return std::exchange(part.scale, 1);
    };
    const bool is_multiple = first.is_free() && first.offset == 0 && first.scale != 0;
    if (is_polar_) {
      if (is_multiple) only.factor = take_scale(first);
      const double half_turns = second.offset * angle_unit_ / std::numbers::pi;
      if (second.is_free() && std::abs(half_turns - std::round(half_turns)) < 1e-12) {
        second.setting.value -= std::exchange(second.offset, 0);
        if (std::fmod(std::round(half_turns), 2) != 0) only.factor *= -1;
      }
      for (double* angle :
           {&second.setting.value, &second.setting.error, &second.bounds.low, &second.bounds.high})
        *angle *= angle_unit_;
    } else if (is_multiple && second.is_free() && second.offset == 0 &&
               second.scale == first.scale) {
      only.factor = take_scale(first);
      take_scale(second);
    }
    line.is_cartesian = !is_polar_;
    line.size = first.setting;
    line.phase = second.setting;
    line.fixed_magnitude = !first.is_free();
    line.fixed_phase = !second.is_free();
    if (first.is_free())
      couplings_.push_back({line.name + (is_polar_ ? ".magnitude" : ".real"), first});
    if (second.is_free())
      couplings_.push_back({line.name + (is_polar_ ? ".phase" : ".imaginary"), second});
  }

  void add_rules() {
    using enum ParameterRule::Kind;
    std::vector<OptBinding> all = species_.bindings;
    // Only the built model knows which radii count.
    const auto is_radius = [](const OptBinding& one) { return one.parameter.ends_with(".radius"); };
    if (std::ranges::any_of(all, is_radius)) {
      const Parameters used = build_model(made_.definition).parameters;
      std::erase_if(all, [&](const OptBinding& one) {
        if (used.contains(one.parameter)) return false;
        idle_.push_back(one.number.leader);
        return true;
      });
    }
    for (const auto& [name, number] : all)
      made_.rules.push_back({free, name, "", number.setting.location});
    std::ranges::copy(couplings_, std::back_inserter(all));

    // The parameter that stands on the leader's own line leads, if the model has it.
    std::map<std::string, std::string> leaders;
    for (const bool wants_own_line : {true, false}) {
      for (const auto& [name, number] : all) {
        if (!wants_own_line ||
            to_string(file_.setting(number.leader)->location) == to_string(number.setting.location))
          leaders.emplace(number.leader, name);
      }
    }
    for (const auto& [name, number] : all) {
      const Location& location = number.setting.location;
      if (number.scale != 1 || number.offset != 0) {
        throw InputError(
            location, fmt::format("Recharm cannot make {} such a function of the free parameter {}",
                                  name, number.leader));
      }
      if (const std::string& leader = leaders.at(number.leader); leader != name) {
        made_.rules.push_back({shared, name, leader, location});
      } else if (std::isfinite(number.bounds.low)) {
        made_.rules.push_back({bounds, name, range_text(number.bounds), location});
      }
    }
  }

  void account_for_unread_lines() {
    const auto is_among = [](const auto& patterns, const std::string& key) {
      return std::ranges::any_of(patterns, [&](const char* one) { return matches(one, key); });
    };
    std::vector<std::string> of_runs;
    for (const OptLine* line : file_.unread()) {
      const std::string& key = line->key;
      const std::string particle = key.substr(0, std::min(key.find("::"), key.find('_')));
      const std::string longer = key.substr(0, std::min(key.find("::"), key.rfind('_')));
      const auto is_of = [&](const std::string& name) {
        return table_.contains(name) && is_among(opt_particle_keys, key.substr(name.size()));
      };
      if (is_among(opt_run_keys, key)) {
        of_runs.push_back(key);
      } else if (is_among(opt_shape_keys, key) || is_of(particle) || is_of(longer)) {
        idle_.push_back(key);
      } else {
        line->fail(fmt::format("Recharm lacks the keyword or parameter '{}'", excerpt(key)));
      }
    }
    warn_of_lines("these chains belong to another decay", other_decays_);
    warn_of_lines("no chain of the model uses", idle_);
    warn_of_lines("these steer a run of AmpGen, and have no effect here", of_runs);
  }

  void warn_of_lines(std::string_view cause, std::vector<std::string> keys) {
    constexpr std::size_t most_named = 8;
    if (keys.empty()) return;
    if (keys.size() > most_named + 1) {
      keys[most_named] = fmt::format("and {} more", keys.size() - most_named);
      keys.resize(most_named + 1);
    }
    file_.warnings.push_back(fmt::format("{}: {}: {}", file_.name(), cause, join(keys, ", ")));
  }

  OptFile file_;
  OptParticles table_;
  OptSpecies species_;
  ModelFile made_;
  bool is_polar_ = false;
  double angle_unit_ = 1;
  std::vector<OptBinding> couplings_;
  std::vector<std::string> other_decays_;
  std::vector<std::string> idle_;
};

}  // namespace

bool is_opt_file(std::string_view path) {
  const std::string name = lower_case(path);
  return name.ends_with(".opt") || name.ends_with(".opt.gz");
}

ModelFile read_opt_file(const std::string& path) { return OptReader(path).read(); }

}  // namespace recharm
