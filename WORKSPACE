workspace(name = "recharm")

load("//:workspace.bzl", "recharm_workspace")

recharm_workspace()
