"""Joins source files into one, so that the headers which they share are compiled once."""

UnitInfo = provider("Marks a joined source file, which is linted although it is generated.", fields = [])

# g++ would take each part for a header, in which a file-local type is suspect.
# A part that becomes a suite gets a namespace of its own, so two tests may use one name. The suite
# fills the part's unnamed namespace, or else all that follows its includes. No line moves.
_COMMAND = r"""
set -eu
out=$1 as_suites=$2
shift 2
printf '%s\n' '#ifndef __clang__' '#pragma GCC diagnostic ignored "-Wsubobject-linkage"' '#endif' >"$out"
for part; do
  printf '#line 1 "%s"\n' "$part"
  awk -v as_suites="$as_suites" -v suite="$(basename "$part" .cc)" '
    { line[NR] = $0 }
    /^#include/ { includes = NR }
    /^namespace [{]$/ && !first { first = NR }
    /^[}]  .. namespace$/ { last = NR }
    /^namespace recharm/ { is_nested = 1 }
    END {
      if (!is_nested) { first = includes + 1; last = ++NR }
      if (as_suites) {
        line[first] = line[first] " BOOST_AUTO_TEST_SUITE(" suite "_suite)"
        line[last] = "BOOST_AUTO_TEST_SUITE_END() " line[last]
      }
      for (i = 1; i <= NR; ++i) print line[i]
    }' "$part"
done >>"$out"
"""

def _unit_impl(ctx):
    source = ctx.actions.declare_file(ctx.label.name + ".cc")
    ctx.actions.run_shell(
        inputs = ctx.files.srcs,
        outputs = [source],
        arguments = [source.path, "1" if ctx.attr.as_suites else "0"] + [part.path for part in ctx.files.srcs],
        command = _COMMAND,
        mnemonic = "JoinSources",
        use_default_shell_env = True,
    )
    return [DefaultInfo(files = depset([source])), UnitInfo()]

unit = rule(
    implementation = _unit_impl,
    attrs = {"as_suites": attr.bool(), "srcs": attr.label_list(allow_files = [".cc"])},
)
