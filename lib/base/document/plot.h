/// \file
/// A gnuplot script of points and lines, which holds its data.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lib/base/document/gnuplot.h"

namespace recharm {

/// Labels are plain text, in which nothing is read as a command.
class Plot {
 public:
  /// \param terminal as gnuplot_terminal() gives it
  Plot(FigureFormat format, const std::string& terminal);

  /// Lines of gnuplot. Text goes into them through literal().
  void set(const std::string& commands) { script_ += commands + '\n'; }
  std::string literal(std::string_view text) const { return gnuplot_text(text, format_); }
  void axes(const std::string& x, const std::string& y);
  /// Names the rows 0, 1, ... from the top.
  void name_rows(const std::vector<std::string>& names);
  /// \param label empty for none
  void plot(const std::string& style, const std::string& label, const std::string& rows);
  /// Draws what has been plotted. In a multiplot, the next frame starts.
  void end_frame();

  const std::string& script() const { return script_; }

 private:
  FigureFormat format_;
  std::string script_;
  std::vector<std::string> plots_;
  std::string data_;
};

}  // namespace recharm
