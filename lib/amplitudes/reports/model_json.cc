#include "lib/amplitudes/reports/model_json.h"

#include <fmt/core.h>

#include "lib/amplitudes/model/couplings.h"
#include "lib/base/document/json_output.h"

namespace recharm {
namespace {

void write_for_model(std::ostream& out, const Model& model, Json json) {
  json["what_if"] = model.is_what_if;
  print_json(out, json);
}

Json model_part_json(const Estimate& number) { return value_and_error(number.value, number.error); }
Json model_part_json(const Body& body) { return {{"name", body.name}, {"mass", body.mass}}; }

Json model_part_json(const ChainDescription& chain) {
  Json vertices = Json::array();
  for (const VertexDescription& vertex : chain.vertices) {
    vertices.push_back({{"decay", vertex.decay},
                        {"wave", or_null(vertex.wave)},
                        {"allowed_waves", vertex.allowed_waves},
                        {"lineshape", or_null(vertex.line_shape)}});
  }
  return {{"chain", chain.chain}, {"factor", chain.factor}, {"vertices", vertices}};
}

Json amplitudes_of(const Model& model) {
  const auto couplings = model.couplings();
  const auto errors = coupling_errors(model);
  Json all = Json::object();
  for (std::size_t j = 0; j < model.amplitudes.size(); ++j) {
    Json chains = Json::array();
    for (const ChainDescription& chain : model.amplitudes[j].chains)
      chains.push_back(model_part_json(chain));
    all[model.amplitudes[j].name] = {
        {"chains", chains},
        {"coupling",
         {{"re", model_part_json(Estimate{couplings[j].real(), errors[j].real()})},
          {"im", model_part_json(Estimate{couplings[j].imag(), errors[j].imag()})}}},
        {"fraction", model.given_fractions.empty() ? Json() : Json(model.given_fractions[j])}};
  }
  return all;
}

// Written number by number: as a tree, a million events would take gigabytes.
template <typename Element>
void write_list(std::ostream& out, std::size_t size, const Element& element) {
  out << '[';
  for (std::size_t i = 0; i < size; ++i) out << (i == 0 ? "" : ", ") << element(i);
  out << ']';
}

}  // namespace

void write_json(std::ostream& out, const Model& model) {
  Json json{{"decay", to_string(model.decay)}, {"parent", model_part_json(model.decay.parent)},
            {"daughters", Json::array()},      {"amplitudes", amplitudes_of(model)},
            {"groups", Json::object()},        {"conventions", Json::array()},
            {"parameters", Json::object()},    {"free", Json::array()},
            {"variables", Json::object()},     {"warnings", model.warnings}};
  for (const Body& daughter : model.decay.daughters)
    json["daughters"].push_back(model_part_json(daughter));
  for (const Variable& one : model.variables)
    json["variables"][one.name] = {one.range.low, one.range.high};
  for (const Group& group : model.groups) {
    Json& members = json["groups"][group.name] = Json::array();
    for (const std::size_t index : group.members) members.push_back(model.amplitudes[index].name);
  }
  for (const auto& [subject, choice, meaning] : model.conventions) {
    json["conventions"].push_back({{"subject", subject}, {"choice", choice}, {"meaning", meaning}});
  }
  for (const Parameter& one : model.parameters.all()) {
    json["parameters"][one.name] = {
        {"value", one.value},
        {"error", one.error},
        {"unit", or_null(one.unit)},
        {"fixed", one.fixed},
        {"bounds", {one.bounds.low, one.bounds.high}},
        {"constraint", one.constraint ? model_part_json(*one.constraint) : Json()},
        {"shared", or_null(one.same_as)}};
    if (!one.fixed) json["free"].push_back(one.name);
  }
  write_for_model(out, model, std::move(json));
}

void write_json(std::ostream& out, const Model& model, const ModelValues& values) {
  out << "{\n  \"amplitudes\": {";
  const char* separator = "\n    ";
  for (std::size_t index = 0; index < model.amplitudes.size(); ++index) {
    for (std::size_t helicity = 0; helicity < model.helicities.size(); ++helicity) {
      std::string name = model.amplitudes[index].name;
      if (model.helicities.size() > 1) name.append(" ").append(model.helicities[helicity]);
      out << std::exchange(separator, ",\n    ") << json_text(Json(name)) << ": ";
      write_list(out, values.size(), [&](std::size_t event) {
        const std::complex<double> value = values.amplitude(index, event, helicity);
        return fmt::format("[{}, {}]", value.real(), value.imag());
      });
    }
  }
  out << "\n  },\n  \"intensity\": ";
  write_list(out, values.size(),
             [&](std::size_t event) { return fmt::format("{}", values.intensity()[event]); });
  out << ",\n  \"what_if\": " << json_text(Json(model.is_what_if)) << "\n}\n";
}

void write_json(std::ostream& out, const Model& model, const Fractions& fractions) {
  const std::optional<Estimate>& given = fractions.given_sum;
  const std::optional<FractionErrors>& of_fit = fractions.statistical_errors;
  const auto with_stat = [](const Estimate& fraction, const Json& stat) {
    Json own = model_part_json(fraction);
    own["stat"] = stat;
    return own;
  };
  Json json{{"fractions", Json::object()},
            {"groups", Json::object()},
            {"interference", Json::object()},
            {"interference_errors", Json::object()},
            {"interference_stat", of_fit ? Json::object() : Json()},
            {"sum", with_stat(fractions.sum_of_amplitudes,
                              of_fit ? Json(of_fit->sum_of_amplitudes) : Json())},
            {"given_sum", given ? model_part_json(*given) : Json()},
            {"rescaled_by", given ? Json(1 / given->value) : Json()},
            {"points", fractions.points}};
  const std::vector<std::string> names = model.amplitude_names();
  for (std::size_t j = 0; j < names.size(); ++j) {
    json["fractions"][names[j]] =
        with_stat(fractions.amplitudes[j], of_fit ? Json(of_fit->amplitudes[j]) : Json());
    Json& values = json["interference"][names[j]] = Json::object();
    Json& errors = json["interference_errors"][names[j]] = Json::object();
    if (of_fit) json["interference_stat"][names[j]] = Json::object();
    for (std::size_t k = 0; k < names.size(); ++k) {
      if (k == j) continue;
      values[names[k]] = fractions.interference[j][k].value;
      errors[names[k]] = fractions.interference[j][k].error;
      if (of_fit) json["interference_stat"][names[j]][names[k]] = of_fit->interference[j][k];
    }
  }
  for (std::size_t g = 0; g < model.groups.size(); ++g) {
    json["groups"][model.groups[g].name] =
        with_stat(fractions.groups[g], of_fit ? Json(of_fit->groups[g]) : Json());
  }
  write_for_model(out, model, std::move(json));
}

void write_json(std::ostream& out, const Model& model, const Observables& observables,
                const std::optional<Observables>& of_fit) {
  const auto by_name = [&](std::vector<Observable> Observables::* list) {
    Json json = Json::object();
    for (std::size_t i = 0; i < (observables.*list).size(); ++i) {
      const Observable& one = (observables.*list)[i];
      Json& own = json[one.name] = model_part_json(one.estimate);
      own["stat"] = of_fit ? Json(((*of_fit).*list)[i].estimate.error) : Json();
    }
    return json;
  };
  const auto& [mass, q2] = observables.window;
  write_for_model(out, model,
                  {{"window", {{"mass", {mass.low, mass.high}}, {"q2", {q2.low, q2.high}}}},
                   {"rates", by_name(&Observables::rates)},
                   {"fractions", by_name(&Observables::fractions)},
                   {"polarisations", by_name(&Observables::polarisations)},
                   {"angular", by_name(&Observables::angular)}});
}

void write_json(std::ostream& out, const Model& model, const Spectrum& spectrum) {
  const auto curve = [](const std::vector<Estimate>& bins) {
    Json json = Json::array();
    for (const Estimate& bin : bins) json.push_back(model_part_json(bin));
    return json;
  };
  Json amplitudes = Json::object();
  for (std::size_t j = 0; j < model.amplitudes.size(); ++j) {
    amplitudes[model.amplitudes[j].name] = curve(spectrum.amplitudes[j]);
  }
  write_for_model(out, model,
                  {{"variable", spectrum.variable.name},
                   {"edges", spectrum.edges()},
                   {"total", curve(spectrum.total)},
                   {"amplitudes", amplitudes}});
}

void write_json(std::ostream& out, const Model& model, const Columns& variables) {
  out << "{\n  \"variables\": {";
  for (std::size_t i = 0; i < variables.width(); ++i) {
    out << (i == 0 ? "\n    " : ",\n    ") << json_text(Json(model.variables[i].name)) << ": ";
    write_list(out, variables.size(),
               [&](std::size_t event) { return fmt::format("{}", variables[i][event]); });
  }
  out << "\n  },\n  \"what_if\": " << json_text(Json(model.is_what_if)) << "\n}\n";
}

void write_json(std::ostream& out, const Model& model, const GenerationOptions& options,
                const Generated& generated, const std::string& file) {
  write_for_model(out, model,
                  {{"files", Json::array({file})},
                   {"events", generated.events.size()},
                   {"flat", options.flat},
                   {"weighted", options.weighted},
                   {"seed", options.seed},
                   {"trials", generated.trials},
                   {"envelope_raises", generated.envelope_raises}});
}

}  // namespace recharm
