#include "runner/run.h"

#include "sim/join_run.h"

#include <random>

namespace totality {

RunId new_run_id() {
    std::random_device device;
    return {std::uniform_int_distribution<std::int64_t>{1, std::int64_t{1} << 52U}(device)};
}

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
    std::array<Command, max_players> rounded;
    commands = commands.first(std::min(commands.size(), rounded.size()));
    std::ranges::transform(commands, rounded.begin(), quantized);
    tick(state_, std::span{rounded}.first(commands.size()), content_, scratch_);
    update_summary(log_, state_, scratch_.events);
    return scratch_.events;
}

void Run::join(PlayerId seat, const PlayerSetup& setup, CameraId camera) {
    join_run(state_, seat, setup, camera, content_);
}

void Run::restore(State state, RunSummary log) {
    state_ = std::move(state);
    reserve_pools(state_, content_);
    log.seat = log_.seat;
    log.has_foreign_content = log_.has_foreign_content;
    log.evolutions = std::move(log_.evolutions);
    log.evolution_ticks = std::move(log_.evolution_ticks);
    log_ = std::move(log);
}

void Run::set_owner(PlayerId seat) {
    if (std::exchange(log_.seat, seat) == seat) return;
    // The log has followed another player, so the build is all that tells of this one's evolutions.
    log_.evolutions.clear();
    for (std::size_t i = 0; i < content_.evolutions.size(); ++i)
        if (owner().build.has(content_.evolutions.defs[i].result)) log_.evolutions.push_back(Id<EvolutionDef>::at(i));
    log_.evolution_ticks.assign(log_.evolutions.size(), now());
}

void Run::observe(float radius, View& view) const {
    totality::build_view(state_, content_, radius, view);
}

void Run::observe(DebugView& view) const {
    totality::build_view(state_, content_, view);
}

} // namespace totality
