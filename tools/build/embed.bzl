"""Builds the text of files into C++, so that a program needs no files beside it."""

load(":cc.bzl", "cc_library")

# Each byte becomes an escape, so that nothing in a file can end the string.
_COMMAND = r"""
out=$1 before=$2 after=$3
shift 3
{
  printf '%s\n' "$before"
  while (($#)); do
    echo "inline constexpr char $1_bytes[] = \"\""
    od -An -v -tx1 "$2" | sed 's/ /\\x/g; s/.*/"&"/'
    echo ";"
    echo "inline constexpr std::string_view $1_text{$1_bytes, sizeof $1_bytes - 1};"
    echo "inline constexpr std::string_view $1_path = \"$3\";"
    shift 3
  done
  printf '%s\n' "$after"
} >"$out"
"""

def write_embedding(ctx, output, files, before, after):
    """Writes C++ that defines the string views NAME_text and NAME_path for each file.

    Args:
      ctx: the context of the calling rule.
      output: the file to write.
      files: a dict from NAME to file.
      before: the code ahead of the definitions. It includes <string_view>.
      after: the code that follows them.
    """
    arguments = [output.path, before, after]
    for name, file in files.items():
        arguments += [name, file.path, file.short_path]
    ctx.actions.run_shell(
        inputs = files.values(),
        outputs = [output],
        arguments = arguments,
        command = "set -euo pipefail" + _COMMAND,
        mnemonic = "Embed",
        use_default_shell_env = True,
    )

def _embedded_header_impl(ctx):
    header = ctx.actions.declare_file(ctx.attr.stem + ".h")
    before = "#pragma once\n#include <string_view>\nnamespace recharm::embedded {"
    write_embedding(ctx, header, {ctx.attr.stem: ctx.file.src}, before, "}")
    return [DefaultInfo(files = depset([header]))]

_embedded_header = rule(
    implementation = _embedded_header_impl,
    attrs = {"src": attr.label(allow_single_file = True), "stem": attr.string()},
)

def embedded_file(name, src):
    """A library whose header NAME.h gives NAME_text and NAME_path in `recharm::embedded`.

    Args:
      name: a C++ identifier.
      src: the file to build in.
    """
    _embedded_header(name = name + "_header", src = src, stem = name)
    cc_library(name = name, hdrs = [name + "_header"])
