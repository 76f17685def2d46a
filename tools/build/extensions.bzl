"""Gives MODULE.bazel the same repositories as WORKSPACE."""

load(":dependencies.bzl", "system_repositories")

def _system_libraries_impl(_ctx):
    system_repositories()

system_libraries = module_extension(implementation = _system_libraries_impl)
