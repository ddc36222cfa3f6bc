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

Run::Run(const Content& content, const Setup& setup, Execution execution)
    : Run(content, new_run_id(), new_run(content, setup), {}, execution) {}

Run::Run(const Content& content, RunId id, State state, Summary log, Execution execution)
    : content_(content), id_(id), state_(std::move(state)), scratch_(state_, content, execution), log_(std::move(log)) {
    reserve_pools(state_, content);
    // Enough for an hour's play, so that a step allocates nothing.
    constexpr std::size_t plenty = 256;
    [&](auto&... lists) { (lists.reserve(plenty), ...); }(log_.level_up_ticks, log_.minutes, log_.bosses, log_.slain,
                                                          log_.evolutions, log_.evolution_ticks);
}

bool Run::may_go_on() const {
    View view;
    if (outcome() == Outcome::victory) observe(0, view);
    return view.scene.may_go_on;
}

Summary Run::summary() const {
    Summary whole = completed(log_, state_, content_);
    whole.state_hash = state_hash(state_).text();
    return whole;
}

const Events& Run::step(std::span<const Command> commands) {
    tick(state_, commands, content_, scratch_);
    note_step(log_, state_, scratch_.events);
    return scratch_.events;
}

void Run::observe(float radius, View& view) const {
    totality::observe(state_, content_, radius, view);
}

void Run::observe(DebugView& view) const {
    totality::observe(state_, content_, view);
}

} // namespace totality
