"""Joins source files into one, so that the headers which they share are compiled once."""

UnitInfo = provider("Marks a joined source file, which is linted although it is generated.", fields = [])

# g++ would take each part for a header, in which a file-local type is suspect.
_COMMAND = r"""
set -eu
out=$1
shift
printf '%s\n' '#ifndef __clang__' '#pragma GCC diagnostic ignored "-Wsubobject-linkage"' '#endif' >"$out"
for part; do
  printf '#line 1 "%s"\n' "$part"
  cat "$part"
done >>"$out"
"""

def _unit_impl(ctx):
    source = ctx.actions.declare_file(ctx.label.name + ".cc")
    ctx.actions.run_shell(
        inputs = ctx.files.srcs,
        outputs = [source],
        arguments = [source.path] + [part.path for part in ctx.files.srcs],
        command = _COMMAND,
        mnemonic = "JoinSources",
        use_default_shell_env = True,
    )
    return [DefaultInfo(files = depset([source])), UnitInfo()]

unit = rule(implementation = _unit_impl, attrs = {"srcs": attr.label_list(allow_files = [".cc"])})
