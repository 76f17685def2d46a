#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include <fmt/core.h>

#include "lib/base/io/text.h"
#include "lib/verdicts/ledger/evaluation.h"
#include "tools/site/chart.h"
#include "tools/site/pages.h"

namespace recharm::site {
namespace {

constexpr const char* band_style =
    "using 1:2:3:4:5:6 with boxxyerror fs solid 1 noborder fc '#dfe5ec'";

Estimate printed(const Site& site, const std::string& id) {
  const Quantity number = site.ledger.entry(id).number.quantity(id);
  return {number.value(), number.error().larger()};
}

Estimate recomputed(const Site& site, const std::string& id) {
  const Quantity number = site.reproduction.of(site.ledger.entry(id)).quantity.value_or(NAN);
  return {number.value(), number.error().larger()};
}

std::string band(const Interval& x, std::size_t rows) {
  return fmt::format("{0:.4f} 0 {0:.4f} {1:.4f} -1 {2}\n", x.low, x.high, rows);
}

std::string eta_values(const Site& site) {
  struct Row {
    const char* name;
    const char* label;
    bool is_averaged;
  };
  constexpr std::array<Row, 9> rows{{{"cleo_plus", "η1: CLEO, K1+", true},
                                     {"reanalysis", "η1′: the same events", false},
                                     {"cleo_minus", "η2: CLEO, K1−", true},
                                     {"besiii", "η3: BESIII", true},
                                     {"lhcb_incoherent", "η3′: LHCb, mended", true},
                                     {"lhcb", "η3′: as printed", false},
                                     {"belle_fixed", "η4: Belle", true},
                                     {"belle_free", "η4′: the same events", false},
                                     {"accmor", "η5: ACCMOR", true}}};
  std::vector<std::string> names;
  std::array<std::string, 2> points;
  const auto add = [&](const char* label, const Estimate& eta, bool is_averaged) {
    points.at(is_averaged ? 0 : 1) +=
        fmt::format("{:.4f} {} {:.4f}\n", eta.value, names.size(), eta.error);
    names.emplace_back(label);
  };
  for (const Row& row : rows) {
    const std::string id = std::string("k1_in_d_decays/eta.") + row.name;
    add(row.label, id.ends_with("incoherent") ? recomputed(site, id) : printed(site, id),
        row.is_averaged);
  }
  add("BESIII, semileptonic", recomputed(site, "combined/eta.semileptonic"), true);

  Chart chart(600, 340);
  chart.name_rows(names);
  chart.axes("η = B(K1(1270) → K*π) / B(K1(1270) → Kρ)", "");
  chart.set("set xrange [0:1.7]\nset key bottom right spacing 1.2\nset tics front");
  const Estimate mean = recomputed(site, "combined/eta_average.value");
  chart.plot(band_style, "our average, error scaled",
             band({mean.value - mean.error, mean.value + mean.error}, names.size()));
  chart.plot("with xerrorbars pt 7 ps 0.8 lc 'black'", "in the average", points[0]);
  chart.plot("with xerrorbars pt 6 ps 0.9 lc '#0072b2'", "left out", points[1]);
  return with_caption(chart.save(site, "eta", "The values of eta with their errors"),
                      "The values of η as they are printed, LHCb's also with its waves added as "
                      "fractions, the semileptonic one with its total error, and our average.");
}

std::string interference_map(const Site& site) {
  const std::string prefix = "dp_to_k3pi/interference.";
  std::vector<std::string> rows;
  const auto index_of = [&](const std::string& row) {
    if (std::ranges::count(rows, row) == 0) rows.push_back(row);
    return std::ranges::find(rows, row) - rows.begin();
  };
  std::string cells;
  std::string labels;
  double largest = 0;
  for (const Assessment& assessment : site.reproduction.entries) {
    const std::string& id = assessment.entry->id;
    if (!id.starts_with(prefix)) continue;
    const auto row = index_of(id.substr(prefix.size(), id.rfind('.') - prefix.size()));
    const auto column = index_of(id.substr(id.rfind('.') + 1));
    const FieldAssessment& cell = assessment.central();
    const double points = 100 * (cell.value.value_or(NAN) - cell.printed.value_or(NAN));
    largest = std::max(largest, std::abs(points));
    cells += fmt::format("{} {} {:.3f}\n", column, row, points);
    if (std::abs(points) > 100 * assessment.entry->digits("").half_unit)
      labels += fmt::format("{} {} {:+.2f}\n", column, row, points);
  }
  Chart chart(720, 520);
  std::vector<std::string> tics;
  for (std::size_t i = 1; i < rows.size(); ++i)
    tics.push_back(fmt::format("{} {}", chart.literal(rows[i]), i));
  chart.name_rows({rows.begin(), rows.end() - 1});
  chart.set(
      fmt::format("set xrange [0.4:{0}.6]\nset xtics scale 0 ({1})\nset cbrange "
                  "[-{2:.2f}:{2:.2f}]\nset cblabel 'recomputed − printed, in points'\n"
                  "set palette defined (-1 '#6baed6', 0 '#f7f7f7', 1 '#f4a259')",
                  rows.size() - 1, join(tics, ", "), largest));
  chart.plot("using 1:2:(0.48):(0.48):3 with boxxyerror fs solid 1 border lc '#bbbbbb' lc palette",
             "", cells);
  chart.plot("using 1:2:(sprintf('%+.2f',$3)) with labels font ',11'", "", labels);
  return with_caption(chart.save(site, "interference", "Table III as a map of differences"),
                      "Each interference fraction of Table III as the model gives it, less the "
                      "printed one. A cell shows its difference where "
                      "that exceeds the rounding of the printed digit.");
}

std::string rates_against_angle(const Site& site) {
  const std::string paper = "k1_in_d_decays/";
  constexpr double degree = std::numbers::pi / 180;
  Chart chart(600, 470);
  chart.axes("mixing angle of the K1, in degrees", "branching fraction");
  chart.set(
      "set logscale y\nset format y '%.0e'\nset xrange [30:70]\nset yrange [1e-12:1e-4]\n"
      "set bmargin 9\nset key at screen 0.55,0.02 bottom center maxrows 4 Left reverse");
  const std::array<std::pair<const char*, const char*>, 4> modes{
      {{"plus_kstar", "K1(1400)+ through K*π"},
       {"plus_rho", "K1(1400)+ through ρK"},
       {"minus_kstar", "K1(1400)− through K*π"},
       {"minus_rho", "K1(1400)− through ρK"}}};
  for (std::size_t i = 0; i < modes.size(); ++i) {
    const std::string row = paper + "rates." + modes.at(i).first;
    std::string curve;
    for (int half_degrees = 60; half_degrees <= 140; ++half_degrees) {
      Evaluation moved(site.ledger, {{{paper + "angles.at35", ""}, half_degrees * degree / 2}});
      curve += fmt::format("{} {:.4g}\n", half_degrees / 2.0,
                           moved.whole(site.ledger.entry(row + ".at35")).quantity.value());
    }
    std::string points;
    for (const char* column : {".at35", ".at45", ".at55", ".at60"}) {
      points +=
          fmt::format("{:g} {:.4g}\n", printed(site, paper + "angles" + column).value / degree,
                      printed(site, row + column).value);
    }
    chart.plot(line_style(i), modes.at(i).second, curve);
    chart.plot(fmt::format("with points pt {} ps 0.9 lc 'black'", std::array{7, 6, 5, 4}.at(i)),
               "as printed", points);
  }
  return with_caption(
      chart.save(site, "rates", "Table 5 against the mixing angle"),
      "The rates of Table 5, without their errors. The lines are recomputed and the points are "
      "printed. The last points of the "
      "K1(1400)− lie above their lines, at the height that those reach five degrees later.");
}

std::string expected_errors(const Site& site, const std::string& paper) {
  std::vector<std::string> names;
  std::map<Verdict, std::string> points;
  for (const Assessment& assessment : site.reproduction.entries) {
    for (const FieldAssessment& field : assessment.fields) {
      if (field.basis != Basis::closure || field.field.label.empty() ||
          paper_of(field.field.entry) != paper)
        continue;
      points[field.verdict] += fmt::format(
          "{:.3f} {}\n", field.value.value_or(NAN) / field.printed.value_or(NAN), names.size());
      names.push_back(field.field.entry.substr(paper.size() + 1));
    }
  }
  Chart chart(600, 140 + 18 * static_cast<int>(names.size()));
  chart.name_rows(names);
  chart.axes("expected statistical error over the printed one", "");
  chart.set(
      "set logscale x\nset xrange [0.4:2.6]\nset xtics (0.5, 0.75, 1, 1.5, 2, 2.5)\nset key "
      "above maxcols 1\nset tics front");
  chart.plot(band_style, "band of a closure", band({1 / closure_band, closure_band}, names.size()));
  chart.plot("with lines lc '#777777' dt (4,6)", "", fmt::format("1 -1\n1 {}\n", names.size()));
  chart.plot("with points pt 7 ps 0.7 lc 'black'", "approximate", points[Verdict::approximate]);
  if (points.contains(Verdict::taken))
    chart.plot("with points pt 6 ps 0.9 lc '#0072b2'", "not confirmed", points[Verdict::taken]);
  if (points.contains(Verdict::differs))
    chart.plot("with points pt 2 ps 1 lw 2.5 lc '#c0392b'", "differs", points[Verdict::differs]);
  return with_caption(chart.save(site, paper + "-errors", "Expected against printed errors"),
                      "The statistical errors that a simulated sample of the printed size gives, "
                      "with an ideal detector, over the printed ones.");
}

}  // namespace

void draw_figures(Site& site) {
  for (const ModelText& model : site.ledger.models()) {
    const std::string name(model.name);
    site.figures[name] = model_curves(site, name);
  }
  for (const std::string paper : {"d0_to_kpi0_munu", "d_to_k1_enu", "dp_to_k3pi"})
    site.figures[paper + "-errors"] = expected_errors(site, paper);
  site.figures["eta"] = eta_values(site);
  site.figures["interference"] = interference_map(site);
  site.figures["rates"] = rates_against_angle(site);
}

}  // namespace recharm::site
