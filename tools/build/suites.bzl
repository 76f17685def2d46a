"""Tests that share one program, which compiles several times as fast as one program each."""

load(":cc.bzl", "cc_binary")
load(":unit.bzl", "unit")

def _suite_test_impl(ctx):
    script = ctx.actions.declare_file(ctx.label.name)
    ctx.actions.write(script, "#!/bin/sh\n{} exec {} {} \"$@\"\n".format(
        " ".join(["{}='{}'".format(*pair) for pair in ctx.attr.variables.items()]),
        ctx.executable.program.short_path,
        # The others are turned off, so that cases outside any suite run for each.
        " ".join(["'--run_test=!{}_suite'".format(suite) for suite in ctx.attr.others]),
    ), is_executable = True)
    return [DefaultInfo(executable = script, runfiles = ctx.attr.program[DefaultInfo].default_runfiles)]

_suite_test = rule(
    implementation = _suite_test_impl,
    attrs = {
        "others": attr.string_list(),
        "program": attr.label(executable = True, cfg = "target"),
        "variables": attr.string_dict(),
    },
    test = True,
)

def joined_tests(name, srcs, variables = {}, **kwargs):
    """A test for each source, named as its file.

    Args:
      name: the program that holds them all.
      srcs: files of Boost.Test cases.
      variables: a dict from a test's name to its environment variables.
      **kwargs: passed to cc_binary.
    """
    if not srcs:
        return
    unit(name = name + "_unit", srcs = srcs, as_suites = True)

    # The time of a test is spent in the library, so optimising the test itself only slows the build.
    cc_binary(name = name, testonly = True, srcs = [name + "_unit"], copts = ["-O0"], **kwargs)
    suites = [source[:-len(".cc")] for source in srcs]
    for suite in suites:
        _suite_test(
            name = suite,
            size = "small",
            timeout = "long",
            others = [other for other in suites if other != suite],
            program = name,
            variables = variables.get(suite, {}),
        )
