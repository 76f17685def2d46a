"""Runs clang-tidy on each source file as a cached action."""

load("@rules_cc//cc/common:cc_info.bzl", "CcInfo")
load(":unit.bzl", "UnitInfo")

def _clang_tidy_impl(target, ctx):
    files = []
    for src in getattr(ctx.rule.attr, "srcs", []):
        # Each part of a unit is linted alone, which also shows that it compiles alone.
        files += src[UnitInfo].parts if UnitInfo in src else src[DefaultInfo].files.to_list()
    sources = [f for f in files if f.extension == "cc" and f.is_source]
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
            arguments = [report.path, "--quiet", "--config-file=" + ctx.file._config.path, source.path, "--"] + flags,
            command = 'out=$1; shift; clang-tidy-22 "$@" >"$out" 2>&1 || { cat "$out"; exit 1; }',
            mnemonic = "ClangTidy",
            use_default_shell_env = True,
        )
        reports.append(report)
    return [OutputGroupInfo(clang_tidy = depset(reports))]

clang_tidy = aspect(
    implementation = _clang_tidy_impl,
    attrs = {"_config": attr.label(default = "//:.clang-tidy", allow_single_file = True)},
)
