"""Writes the source file that says which commit a program was built from."""

load("@recharm_source//:commit.bzl", "COMMIT")

_COMMAND = r"""
commit=${3:-$(sed -n 's/^STABLE_RECHARM_COMMIT //p' "$2")}
cat >"$1" <<END
#include "cli/commit.h"
std::string_view recharm::cli::built_commit() { return R"commit($commit)commit"; }
END
"""

def _commit_source_impl(ctx):
    source = ctx.actions.declare_file(ctx.label.name + ".cc")
    ctx.actions.run_shell(
        inputs = [ctx.info_file],
        outputs = [source],
        arguments = [source.path, ctx.info_file.path, COMMIT],
        command = _COMMAND,
        mnemonic = "Commit",
        use_default_shell_env = True,
    )
    return [DefaultInfo(files = depset([source]))]

commit_source = rule(implementation = _commit_source_impl)
