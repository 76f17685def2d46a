"""The system libraries, shared by WORKSPACE and MODULE.bazel."""

load(":offline.bzl", "files_repository")
load(":python_headers.bzl", "python_headers")
load(":system_library.bzl", "system_library")

def _bind(name, **kwargs):
    system_library(name = name, target = name, **kwargs)

def system_repositories(commit = ""):
    """Declares one repository for each library that Recharm takes from the system.

    Args:
      commit: the one that another workspace has taken Recharm at.
    """
    files_repository(name = "recharm_source", files = {"BUILD": "", "commit.bzl": "COMMIT = {}\n".format(repr(commit))})
    python_headers(name = "python_headers")
    _bind(
        "boost_test",
        apt = "libboost-test-dev",
        header = "boost/test/unit_test.hpp",
        defines = ["BOOST_TEST_DYN_LINK"],
        linkopts = ["-lboost_unit_test_framework"],
    )
    _bind("ceres", apt = "libceres-dev", header = "ceres/ceres.h", linkopts = ["-lceres"], pkg_config = ["libglog"])
    _bind("cli11", apt = "libcli11-dev", header = "CLI/CLI.hpp")
    _bind("eigen", apt = "libeigen3-dev", header = "Eigen/Core", pkg_config = ["eigen3"])
    _bind("fmt", apt = "libfmt-dev", header = "fmt/core.h", pkg_config = ["fmt"])
    _bind("gsl", apt = "libgsl-dev", header = "gsl/gsl_integration.h", pkg_config = ["gsl"])
    _bind("highway", apt = "libhwy-dev", header = "hwy/highway.h", pkg_config = ["libhwy"])
    _bind("libarchive", apt = "libarchive-dev", header = "archive.h", pkg_config = ["libarchive"])

    # Bazel looks for a library only when a target needs it, and only //cli/mpi needs this one.
    _bind("mpi", apt = "libopenmpi-dev", header = "mpi.h", defines = ["OMPI_SKIP_MPICXX"], pkg_config = ["ompi-c"])
    _bind("muparser", apt = "libmuparser-dev", header = "muParser.h", linkopts = ["-lmuparser"])
    _bind("nlohmann_json", apt = "nlohmann-json3-dev", header = "nlohmann/json.hpp")
    _bind("random123", apt = "librandom123-dev", header = "Random123/philox.h")
    _bind("tbb", apt = "libtbb-dev", header = "oneapi/tbb/parallel_for.h", pkg_config = ["tbb"])
    _bind("xbyak", apt = "libxbyak-dev", header = "xbyak/xbyak.h", only_on = "x86_64")
    _bind("yaml_cpp", apt = "libyaml-cpp-dev", header = "yaml-cpp/yaml.h", pkg_config = ["yaml-cpp"])
    _bind("zlib", apt = "zlib1g-dev", header = "zlib.h", pkg_config = ["zlib"])
