"""The folders of the library."""

BASE = [
    "//lib/base/columns",
    "//lib/base/document",
    "//lib/base/io",
    "//lib/base/minimise",
    "//lib/base/numbers",
    "//lib/base/numerics",
    "//lib/base/particles",
    "//lib/base/statistics",
]

PARTS = BASE + [
    "//lib/amplitudes/codegen",
    "//lib/amplitudes/commands",
    "//lib/amplitudes/dynamics",
    "//lib/amplitudes/events",
    "//lib/amplitudes/files",
    "//lib/amplitudes/hadronic",
    "//lib/amplitudes/kinematics",
    "//lib/amplitudes/likelihood",
    "//lib/amplitudes/model",
    "//lib/amplitudes/reports",
    "//lib/amplitudes/semileptonic",
    "//lib/amplitudes/studies",
    "//lib/angular",
    "//lib/papers",
    "//lib/verdicts/averages",
    "//lib/verdicts/commands",
    "//lib/verdicts/formulas",
    "//lib/verdicts/latex",
    "//lib/verdicts/ledger",
    "//lib/verdicts/relations",
    "//lib/verdicts/reports",
    "//lib/yields/double_tag",
    "//lib/yields/fit",
    "//lib/yields/shapes",
]
