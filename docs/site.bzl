"""Renders the site into a folder, which a genrule cannot declare."""

def _site_impl(ctx):
    folder = ctx.actions.declare_directory(ctx.label.name)
    ctx.actions.run(
        executable = ctx.file.script,
        inputs = ctx.files.srcs + [ctx.file.program],
        outputs = [folder],
        arguments = [ctx.file.program.path, folder.path],
        mnemonic = "Doxygen",
        use_default_shell_env = True,
    )
    return [DefaultInfo(files = depset([folder]))]

site = rule(
    implementation = _site_impl,
    attrs = {
        # Not as a tool: Bazel would compile it a second time, for the host.
        "program": attr.label(allow_single_file = True),
        "script": attr.label(allow_single_file = True),
        "srcs": attr.label_list(allow_files = True),
    },
)
