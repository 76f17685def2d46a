/// \file
/// What all of gnuplot's scripts share, and their way to a file.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace recharm {

enum class FigureFormat : std::uint8_t { svg, png, pdf };

/// \throws InputError unless `path` ends in `.svg`, `.png`, `.pdf`, or `.gp` for the script alone
FigureFormat figure_format(const std::string& path);

/// Writes the picture that `script` draws, or for a `.gp` file the script. It is whole or absent.
/// \throws InputError if gnuplot is missing or fails
void write_script(const std::string& path, const std::string& script);

/// \throws InputError as figure_format() does, and unless there is a gnuplot that has this format
void check_script(const std::string& path);

/// What follows `set terminal`, for a size in points.
std::string gnuplot_terminal(FigureFormat format, double width, double height);

/// `text` as a string of a script, in which nothing is read as a command.
std::string gnuplot_text(std::string_view text, FigureFormat format);

/// The style of one of many lines, which differ by dash as well as by colour.
std::string line_style(std::size_t index);

}  // namespace recharm
