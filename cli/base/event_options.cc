#include "cli/base/event_options.h"

namespace recharm::cli {
namespace {

const Option particles_option{
    "--particles", "The daughters in the decay's order, for columns such as K_PX and pi1_PE",
    "K,pi1,..."};
const Option momentum_option{"--momentum-unit",
                             "Of the events: GeV or MeV. By default their masses tell", "UNIT"};
const Option rename_option{
    "--rename", "Read the column OLD as NEW, as in q=charge. With no NEW it is ignored", "OLD=NEW"};
const Option weight_option{
    "--weight", "The column that weights the events, or none. By default it is 'weight'", "COLUMN"};
const Option cut_option{"--cut", "Keep only the rows that pass, as 'D_M > 1840 && abs(eta) < 2'",
                        "EXPRESSION"};
const Option charge_option{"--charge-from", "The column whose sign is the charge, as D_ID",
                           "COLUMN"};

}  // namespace

void declare_cut(Options& options, std::vector<std::string>& cuts) {
  options.texts(cut_option, cuts);
}

void declare_weight(Options& options, std::string& weight) {
  options.read(weight_option, [&weight](const std::string& text) { weight = weight_choice(text); });
}

void declare_renames(Options& options, Renames& renames) {
  options.read_each(rename_option,
                    [&renames](const std::string& text) { add_rename(text, renames); });
}

void declare_events(Options& options, EventsRequest& events) {
  EventFileOptions& own = events.options;
  options.text(
      {.names = "EVENTS", .help = "An event file, or - for standard input", .required = true},
      events.path);
  options.read(particles_option,
               [&own](const std::string& text) { own.particles = parse_particles(text); });
  options.read(momentum_option,
               [&own](const std::string& text) { own.unit = parse_momentum_unit(text); });
  declare_renames(options, own.renames);
  declare_weight(options, own.weight);
  declare_cut(options, own.cut);
  options.text(charge_option, own.charge_from);
}

void declare_reading(Options& options, EventReading& reading) {
  const auto declare = [&](Option option, std::vector<std::string>& texts) {
    option.help += ". End it in @data, @mc, @background or @2 for those files alone";
    options.texts(option, texts);
  };
  declare(particles_option, reading.particles);
  declare(momentum_option, reading.momentum_unit);
  declare(rename_option, reading.rename);
  declare(weight_option, reading.weight);
  declare(cut_option, reading.cut);
  declare(charge_option, reading.charge_from);
}

}  // namespace recharm::cli
