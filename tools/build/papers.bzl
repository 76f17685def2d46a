"""Builds papers into programs and tests."""

load(":cc.bzl", "SOME_OPTIMISATION", "cc_binary", "cc_library", "cc_test")
load(":embed.bzl", "write_embedding")
load(":suites.bzl", "joined_tests")
load(":unit.bzl", "unit")

# As Label objects, these mean Recharm's targets in any workspace that loads this file.
_LIBRARY = Label("//lib")
_MAIN = Label("//cli:main")
_MPI_MAIN = Label("//cli/mpi:main")
_PINS = Label("//validation:pins")
_AUDIT = Label("//validation:audit")

_BEFORE_TEXTS = """#include <string_view>
#include "lib/verdicts/ledger/paper.h"
namespace {"""

_AFTER_TEXTS = """}}
namespace recharm::{stem} {{
{declarations}
}}
namespace recharm::built_in {{
Paper {stem}() {{
  return {{"{stem}", reference_path, reference_text, {{{results}}}, {{{models}}}}};
}}
}}"""

def _model_name(stem, variant):
    if variant and not variant.replace("_", "0").isalnum():
        fail("the variant '{}' may hold only letters, digits and '_'".format(variant), "models")
    return stem + ":" + variant if variant else stem

def _paper_source_impl(ctx):
    stem = ctx.attr.stem
    if len(ctx.files.models) != len(ctx.attr.variants):
        fail("each model is one file", "models")
    files = {"reference": ctx.file.reference}
    models = []
    for i, variant in enumerate(ctx.attr.variants):
        files["model{}".format(i)] = ctx.files.models[i]
        models.append('{{"{0}", model{1}_path, model{1}_text}}'.format(_model_name(stem, variant), i))
    source = ctx.actions.declare_file(ctx.label.name + ".cc")
    write_embedding(ctx, source, files, _BEFORE_TEXTS, _AFTER_TEXTS.format(
        stem = stem,
        declarations = "\n".join(["void {}(Analysis&);".format(name) for name in ctx.attr.results]),
        results = ", ".join([
            '{{"//{0}:{1}", recharm::{2}::{1}}}'.format(ctx.label.package, name, stem)
            for name in ctx.attr.results
        ]),
        models = ", ".join(models),
    ))
    return [DefaultInfo(files = depset([source]))]

_paper_source = rule(
    implementation = _paper_source_impl,
    attrs = {
        "models": attr.label_list(allow_files = True),
        "reference": attr.label(allow_single_file = True),
        "results": attr.string_list(),
        "stem": attr.string(),
        "variants": attr.string_list(),
    },
)

def _paper_list_impl(ctx):
    stems = [paper.label.name for paper in ctx.attr.papers]
    source = ctx.actions.declare_file(ctx.label.name + ".cc")
    ctx.actions.write(source, "\n".join(
        ['#include "lib/verdicts/ledger/paper.h"', "namespace recharm {"] +
        ["namespace built_in {{ Paper {}(); }}".format(stem) for stem in stems] +
        ["std::vector<Paper> built_in_papers() {", "  return {"] +
        ["    built_in::{}(),".format(stem) for stem in stems] +
        ["  };", "}", "}", ""],
    ))
    return [DefaultInfo(files = depset([source]))]

_paper_list = rule(implementation = _paper_list_impl, attrs = {"papers": attr.label_list()})

def _built_in_papers(name, papers, visibility = None):
    """A library that defines built_in_papers()."""
    _paper_list(name = name + "_source", papers = papers)
    cc_library(
        name = name,
        srcs = [name + "_source"],
        deps = papers + [_LIBRARY],
        alwayslink = True,
        visibility = visibility,
    )

def _result_impl(ctx):
    script = ctx.actions.declare_file(ctx.label.name)
    ctx.actions.write(script, """#!/bin/sh
exec "$0.runfiles/{}/{}" reproduce //{}:{} "$@"
""".format(ctx.workspace_name, ctx.executable.program.short_path, ctx.label.package, ctx.label.name), is_executable = True)
    return [DefaultInfo(executable = script, runfiles = ctx.runfiles([ctx.executable.program]))]

_result = rule(
    implementation = _result_impl,
    attrs = {"program": attr.label(executable = True, cfg = "target")},
    executable = True,
)

def recharm_binary(name, papers, mpi = False, deps = [], **kwargs):
    """The command-line program, with these papers built in.

    Args:
      name: the program's name.
      papers: recharm_paper targets.
      mpi: whether it is for mpirun. It is then left out of `//...`, which must build with no MPI.
      deps: libraries that add line shapes.
      **kwargs: passed to cc_binary.
    """
    _built_in_papers(name + "_papers", papers, kwargs.get("visibility"))
    if mpi:
        kwargs["tags"] = kwargs.get("tags", []) + ["manual"]
    cc_binary(name = name, deps = [name + "_papers", _MPI_MAIN if mpi else _MAIN] + deps, **kwargs)

def recharm_paper(name, reference, results, srcs = [], models = {}, uses = [], deps = [], joined = False):
    """A paper: a library for recharm_binary, and a target per result that prints it.

    Args:
      name: the paper's stem, which is also its C++ namespace within `recharm`.
      reference: its reference file.
      results: for each, RESULT.cc defines `void RESULT(Analysis&)`.
      srcs: sources and headers that the results share.
      models: a dict from variant to model file. The variant "" gives the model NAME, and "dp"
        the model NAME:dp.
      uses: the other papers whose entries it reads, as recharm_paper targets.
      deps: libraries that its analyses call, or that add the line shapes of its models.
      joined: whether its sources are compiled as one unit. That is several times as fast, but
        no two of them may then have a file-local name in common.
    """
    sources = [result + ".cc" for result in results] + srcs
    _paper_source(
        name = name + "_source",
        stem = name,
        reference = reference,
        results = results,
        variants = models.keys(),
        models = models.values(),
    )
    compiled = sources
    if joined:
        unit(name = name + "_unit", srcs = [source for source in sources if source.endswith(".cc")])
        compiled = [name + "_unit"] + [source for source in sources if not source.endswith(".cc")]
    cc_library(
        name = name,
        srcs = compiled + [name + "_source"],
        copts = SOME_OPTIMISATION,
        deps = [_LIBRARY] + deps,
        visibility = ["//visibility:public"],
    )
    native.filegroup(name = "sources", srcs = sources + models.values(), visibility = ["//visibility:public"])
    recharm_binary(name = "program", papers = [name] + uses)
    for result in results:
        _result(name = result, program = "program")

def recharm_validation(paper, uses = [], deps = [], joined = False):
    """A test for each RESULT.cc of this folder, and `audit`, which checks the paper as a whole.

    Args:
      paper: a recharm_paper target whose name is that of its folder, as `//analyses/<paper>`.
      uses: as for recharm_paper.
      deps: libraries that its tests share.
      joined: whether its tests are compiled as one program, which is several times as fast.
    """
    sources = native.glob(["*.cc"], allow_empty = True)
    results = [source[:-len(".cc")] for source in sources]
    labels = ["{}:{}".format(paper, result) for result in results]
    _built_in_papers("papers", [paper] + uses)
    variables = {result: {"RECHARM_RESULT": label} for result, label in zip(results, labels)}
    if joined:
        joined_tests(name = "tests", srcs = sources, variables = variables, deps = ["papers", _PINS] + deps)
    else:
        for result in results:
            cc_test(name = result, srcs = [result + ".cc"], deps = ["papers", _PINS] + deps, env = variables[result])
    cc_test(name = "audit", deps = ["papers", _AUDIT], env = {"RECHARM_VALIDATED": " ".join(labels)})
    native.filegroup(name = "pages", srcs = sources, visibility = ["//visibility:public"])
