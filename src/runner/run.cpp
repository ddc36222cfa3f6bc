#include "runner/run.h"
#include <random>

namespace totality {

namespace {

/// Small enough for any reader of JSON to hold exactly.
RunId new_run_id() {
    std::random_device device;
    return {std::uniform_int_distribution<std::int64_t>{1, std::int64_t{1} << 52U}(device)};
}

} // namespace

Run::Run(const Content& content, const RunConfig& config, ExecutionOptions execution)
    : Run(content, new_run_id(), new_run(content, config), {}, execution) {}

Run::Run(const Content& content, RunId id, State state, RunSummary log, ExecutionOptions execution)
    : content_(content), id_(id), state_(std::move(state)), scratch_(state_, content, execution), log_(std::move(log)) {
    reserve_pools(state_, content);
    // Enough for an hour's play, so that a step allocates nothing.
    constexpr std::size_t reserved_entries = 256;
    [&](auto&... lists) {
        (lists.reserve(reserved_entries), ...);
    }(log_.level_up_ticks, log_.minutes, log_.bosses, log_.kills_by_enemy, log_.evolutions, log_.evolution_ticks);
}

bool Run::can_continue() const {
    View view;
    if (outcome() == Outcome::victory) observe(0, view);
    return view.mode.can_continue;
}

RunSummary Run::summary() const {
    RunSummary result = complete_summary(log_, state_, content_);
    result.state_hash = state_hash(state_).text();
    return result;
}

const Events& Run::step(std::span<const Command> commands) {
    tick(state_, commands, content_, scratch_);
    update_summary(log_, state_, scratch_.events);
    return scratch_.events;
}

void Run::observe(float radius, View& view) const {
    totality::build_view(state_, content_, radius, view);
}

void Run::observe(DebugView& view) const {
    totality::build_view(state_, content_, view);
}

} // namespace totality
