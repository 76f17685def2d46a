/// \file
/// Builds and runs all gnuplot scripts. A script holds its data.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace recharm {

/// Labels are plain text, in which nothing is read as a command.
class Plot {
 public:
  /// The size is in points.
  /// \throws InputError unless `path` ends in `.svg`, `.png`, `.pdf`, or `.gp` for the script alone
  Plot(std::string path, double width, double height);

  /// Lines of gnuplot. Text goes into them through literal().
  void set(const std::string& commands) { script_ += commands + '\n'; }
  std::string literal(std::string_view text) const;
  void axes(const std::string& x, const std::string& y);
  /// Names the rows 0, 1, ... from the top.
  void name_rows(const std::vector<std::string>& names);
  /// \param label empty for none
  void plot(const std::string& style, const std::string& label, const std::string& rows);
  /// Draws what has been plotted. In a multiplot, the next frame starts.
  void end_frame();

  /// The picture, or for a `.gp` file the script.
  /// \throws InputError if gnuplot is missing or fails
  std::string bytes() const;
  /// Writes those to the file, which is whole or absent.
  void write() const;

 private:
  std::string path_;
  std::string extension_;
  std::string script_;
  std::vector<std::string> plots_;
  std::string data_;
};

/// The style of one of many lines, which differ by dash as well as by colour.
std::string line_style(std::size_t index);

}  // namespace recharm
