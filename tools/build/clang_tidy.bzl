"""Runs clang-tidy on each source file, or joined unit, as a cached action."""

load("@rules_cc//cc/common:cc_info.bzl", "CcInfo")
load(":unit.bzl", "UnitInfo")

# clang-tidy ignores #line, so awk gives each finding in a unit the file and line of its part.
_COMMAND = r"""
report=$1 source=$2
shift 2
clang-tidy-22 --quiet "$source" "$@" >"$report" 2>&1 && exit
awk -F: -v OFS=: -v source="$source" '
  NR == FNR { if (/^#line 1 "/) { split($0, words, "\""); start = FNR } part[FNR] = words[2]; line[FNR] = FNR - start; next }
  index($1, source) && part[$2] { $1 = part[$2]; $2 = line[$2] }
  { print }' "$source" "$report"
exit 1
"""

def _clang_tidy_impl(target, ctx):
    srcs = getattr(ctx.rule.attr, "srcs", [])
    files = [f for src in srcs for f in src[DefaultInfo].files.to_list() if f.is_source or UnitInfo in src]
    sources = [f for f in files if f.extension == "cc"]
    if CcInfo not in target or target.label.workspace_name or not sources:
        return []
    context = target[CcInfo].compilation_context
    flags = ctx.rule.attr.copts + ["-D" + d for d in context.defines.to_list()]
    flags += ["-iquote" + d for d in context.quote_includes.to_list()]
    flags += ["-isystem" + d for d in context.system_includes.to_list() + context.includes.to_list()]
    reports = []
    for source in sources:
        report = ctx.actions.declare_file("{}.{}.tidy".format(target.label.name, source.basename))
        ctx.actions.run_shell(
            inputs = depset([source, ctx.file._config] + [f for f in files if f.extension == "h"], transitive = [context.headers]),
            outputs = [report],
            arguments = [report.path, source.path, "--config-file=" + ctx.file._config.path, "--"] + flags,
            command = _COMMAND,
            mnemonic = "ClangTidy",
            use_default_shell_env = True,
        )
        reports.append(report)
    return [OutputGroupInfo(clang_tidy = depset(reports))]

clang_tidy = aspect(
    implementation = _clang_tidy_impl,
    attrs = {"_config": attr.label(default = "//:.clang-tidy", allow_single_file = True)},
)
