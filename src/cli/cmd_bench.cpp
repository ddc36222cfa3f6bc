/// The `bench` subcommands that need no window and no relay.
#include "cli/commands.h"
#include "lab/bench_crowd.h"
#include "lab/bench_prediction.h"
#include "lab/bench_store.h"
#include "lab/bench_tick.h"

#include <memory>

namespace totality {

RunConfig bench_run_config(const Options& options, const Content& content) {
    RunConfig config = run_config_from(options, content, 1);
    if (options.stage.empty() && content.rules().bench.stage) config.stage = content.rules().bench.stage;
    return config;
}

void run_bench_crowd(const Options& options, const Content& content) {
    print(report(bench_crowd(options.enemies.value_or(10000), content.rules(), options.execution)), options);
}

void run_bench_tick(const Options& options, const Content& content) {
    print(report(bench_tick(content, bench_run_config(options, content), options.enemies.value_or(100000),
                            options.execution, {options.ticks})),
          options);
}

void run_bench_store(const Options& options, const Content& content) {
    print(bench_store(content, run_config_from(options, content, 1), ticks(options.at.value_or(default_bench_seconds))),
          options);
}

void run_bench_prediction(const Options& options, const Content& content) {
    print(bench_prediction(std::make_shared<const Content>(content), run_config_from(options, content, 1),
                           ticks(options.at.value_or(default_bench_seconds)), options.predicted_ticks,
                           options.execution),
          options);
}

} // namespace totality
