// The expected results are those of the jobs as they are written here.
#include "lib/base/numerics/jobs.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <filesystem>
#include <optional>

#include "lib/base/io/error.h"
#include "lib/base/numerics/gsl.h"
#include "lib/base/numerics/interruption.h"
#include "lib/base/numerics/parallel.h"
#include "lib/testing/checks.h"
#include "lib/testing/scratch.h"

namespace recharm {
namespace {

using testing::throws;

struct Inner {
  std::string text;
  std::optional<double> number;
  bool operator==(const Inner&) const = default;
};

struct Outer {
  std::size_t number = 0;
  bool flag = false;
  std::vector<Inner> inner;
  double real = 0;
  bool operator==(const Outer&) const = default;
};

Outer result_of(std::size_t i) {
  return {i, i % 2 == 0, {{std::string(i, '\0'), std::nullopt}, {"π", -HUGE_VAL}}, std::sqrt(i)};
}

BOOST_AUTO_TEST_CASE(results_come_back_exactly_and_in_order_and_each_is_kept_once) {
  for (const int threads : {1, 3}) {
    std::vector<std::size_t> kept;
    const Jobs jobs{.numbers = {2, 3, 5, 7, 11, 13, 17}, .keep = [&](const std::string& result) {
                      kept.push_back(unpacked<Outer>(result).number);
                    }};
    std::vector<Outer> expected(jobs.numbers.size());
    std::ranges::transform(jobs.numbers, expected.begin(), result_of);
    with_threads(threads, [&] { BOOST_TEST((run_jobs<Outer>(jobs, result_of) == expected)); });
    std::ranges::sort(kept);
    BOOST_TEST(kept == jobs.numbers);
  }
  BOOST_TEST(run_jobs<Outer>({}, result_of).empty());
}

template <typename Error>
void fail_with(const Error& error) {
  run_jobs<int>({first_numbers(1)}, [&](std::size_t) -> int { throw error; });
}

BOOST_AUTO_TEST_CASE(an_exception_keeps_its_kind_and_its_place) {
  BOOST_TEST(throws<NumericalError>([] { fail_with(NumericalError("no minimum")); }, "no minimum"));
  const auto placed = [](const InputError& error) {
    try {
      at({"outer"}, [&] { fail_with(error); });
    } catch (const InputError& again) {
      return std::string(again.what());
    }
    return std::string();
  };
  BOOST_TEST(placed(InputError("a: b")) == "outer: a: b");
  BOOST_TEST(placed(InputError({"inner", 3}, "a: b")) == "inner:3: a: b");
}

BOOST_AUTO_TEST_CASE(the_first_failure_is_reported_and_stops_the_rest) {
  for (const int threads : {1, 3}) {
    std::atomic<int> begun = 0;
    const auto job = [&](std::size_t i) {
      ++begun;
      if (i >= 5) throw InputError("job " + std::to_string(i));
      return 0;
    };
    with_threads(threads, [&] {
      BOOST_TEST(throws<InputError>([&] { run_jobs<int>({first_numbers(100)}, job); }, "job 5"));
    });
    // Each thread may have begun one job that fails.
    BOOST_TEST(begun <= 5 + threads);
  }
}

BOOST_AUTO_TEST_CASE(a_result_that_cannot_be_kept_is_a_failure) {
  const Jobs jobs{.numbers = first_numbers(3),
                  .keep = [](const std::string&) { throw InputError("the disk is full"); }};
  BOOST_TEST(throws<InputError>([&] { run_jobs<Outer>(jobs, result_of); }, "the disk is full"));
}

// The files are those of Linux's control groups, in version 1 and then in version 2.
BOOST_AUTO_TEST_CASE(a_quota_is_rounded_up_to_whole_cores) {
  const std::string folder = testing::scratch_path("");
  BOOST_TEST(!cores_in_quota(folder));
  std::filesystem::create_directory(testing::scratch_path("cpu"));
  testing::scratch_file("cpu/cpu.cfs_period_us", "100000\n");
  testing::scratch_file("cpu/cpu.cfs_quota_us", "-1\n");
  BOOST_TEST(!cores_in_quota(folder));
  testing::scratch_file("cpu/cpu.cfs_quota_us", "50000\n");
  BOOST_TEST(cores_in_quota(folder).value_or(0) == 1);
  std::filesystem::remove_all(testing::scratch_path("cpu"));
  testing::scratch_file("cpu.max", "max 100000\n");
  BOOST_TEST(!cores_in_quota(folder));
  testing::scratch_file("cpu.max", "250000 100000\n");
  BOOST_TEST(cores_in_quota(folder).value_or(0) == 3);
}

BOOST_AUTO_TEST_CASE(a_stop_reaches_nested_work_and_is_no_failure_of_a_job) {
  for (const int threads : {1, 3}) {
    std::stop_source source;
    const std::stop_token token = source.get_token();
    std::atomic<int> tasks = 0;
    const auto job = [&](std::size_t /*number*/) {
      for_each_in_parallel(1000, [&](std::size_t /*task*/) {
        if (++tasks == 10) source.request_stop();
      });
      return 0.0;
    };
    const auto run = [&] { run_jobs<double>({first_numbers(100)}, job); };
    {
      const Stoppable scope(&token);
      BOOST_CHECK_THROW(with_threads(threads, run), Interrupted);
    }
    BOOST_TEST(tasks < 100 * 1000);
    BOOST_CHECK_NO_THROW(run());
  }
}

BOOST_AUTO_TEST_CASE(the_error_handler_of_gsl_is_put_back) {
  gsl_error_handler_t* const own = [](const char*, const char*, int, int) {};
  gsl_error_handler_t* const before = gsl_set_error_handler(own);
  for_each_in_parallel(100, [](std::size_t /*task*/) { const QuietGsl quiet; });
  BOOST_TEST((gsl_set_error_handler(before) == own));
}

}  // namespace
}  // namespace recharm
