#include "python/bindings/figures.h"

#include <cmath>

#include "recharm/program.h"

namespace recharm::python {
namespace {

using Json = nlohmann::json;

Json curve_json(const Curve& curve) { return {{"label", curve.label}, {"values", curve.values}}; }

Json bar_json(const std::optional<Bar>& bar) {
  return bar ? Json{bar->value, bar->range.low, bar->range.high} : Json{NAN, NAN, NAN};
}

Json panel_json(const Panel& panel) {
  return {{"axis", panel.axis},
          {"range", {panel.range.low, panel.range.high}},
          {"data", transformed(panel.data, &Estimate::value)},
          {"errors", transformed(panel.data, &Estimate::error)},
          {"total", curve_json(panel.total)},
          {"backgrounds", transformed(panel.backgrounds, curve_json)},
          {"components", transformed(panel.components, curve_json)},
          {"pulls", panel.pulls}};
}

}  // namespace

Json json_of(const Figure& figure) {
  return {{"title", figure.title}, {"panels", transformed(figure.panels, panel_json)}};
}

Json json_of(const AverageFigure& figure) {
  return {{"title", figure.title},
          {"axis", figure.axis},
          {"names", figure.names},
          {"bars", transformed(figure.bars, bar_json)}};
}

Json json_of(const std::vector<ScanPanel>& panels) {
  return transformed(panels, [](const ScanPanel& panel) -> Json {
    return {{"title", panel.title},
            {"x_axis", panel.x_axis},
            {"y_axis", panel.y_axis},
            {"steps", panel.steps},
            {"values", transformed(panel.values, bar_json)},
            {"has_errors", panel.has_errors},
            {"printed", panel.printed ? bar_json(panel.printed) : Json()},
            {"printed_at", panel.printed_at}};
  });
}

}  // namespace recharm::python
