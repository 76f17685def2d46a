/// \file
/// The input of an unbinned fit for one decay mode.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "lib/kinematics/events.h"
#include "lib/model/averages.h"
#include "lib/model/model.h"

namespace recharm {

struct NamedEvents {
  Events events;
  std::string file;  ///< What messages call them.
};

using SharedEvents = std::shared_ptr<const NamedEvents>;

inline SharedEvents shared(Events events, std::string file = "simulated events") {
  return std::make_shared<const NamedEvents>(NamedEvents{std::move(events), std::move(file)});
}

/// The events of one decay mode, with what a fit needs to know about them. Copies are cheap.
///
/// Their density relative to the accepted phase space is
/// \f[ p(x) = P\,\frac{I(x)}{\langle I\rangle} + (1 - P)\,\frac{B(x)}{\langle B\rangle}, \f]
/// where I is the model's intensity, B is Events::backgrounds or else 1, and the means are over the
/// accepted events outside the vetoes.
struct Sample {
  Model model;
  SharedEvents data;  ///< Weights may have either sign.
  /// Phase space after the selection, or any events whose weights make them that. Without them the
  /// efficiency is even, and the model's own integration points serve.
  SharedEvents accepted;
  /// Events that are subtracted, in place of the second term. They are scaled to the share 1 - P of
  /// the data, or count with their own weights if P is 1.
  SharedEvents background;
  double purity = 1;  ///< P, outside the vetoes.
  std::vector<Cut> vetoes;
  /// The weights of the data are expected numbers of events, and so need no correction.
  bool is_expectation = false;
};

}  // namespace recharm
