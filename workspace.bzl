"""What the WORKSPACE of Recharm, or of a project that uses it, calls."""

load("//tools/build:dependencies.bzl", "system_repositories")
load("//tools/build:offline.bzl", "offline_rules")

def recharm_workspace(offline = True):
    """Declares the system's libraries.

    Args:
      offline: whether to declare stand-ins for rules_cc, rules_java, rules_python, bazel_skylib and
        the coverage tools, so that Bazel downloads nothing. Pass False if you use the real ones.
    """
    if offline:
        offline_rules()

    # git_repository keeps no .git, so its rule is asked which commit it took.
    source = native.existing_rule("recharm") or {}
    system_repositories(commit = source.get("commit") or source.get("tag") or "")
