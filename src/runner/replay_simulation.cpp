#include "runner/replay_simulation.h"

#include <fmt/format.h>

namespace totality {

OtherSimulationError::OtherSimulationError(const std::string& name, int version)
    : FileError(name, fmt::format("was recorded with simulation version {}, and this is version {}: "
                                  "it can be watched, but not verified or taken over",
                                  version, simulation_version)),
      recorded_version(version) {}

ReplaySimulation::ReplaySimulation(const Archive& replay, const std::shared_ptr<const Content>& known,
                                   ExecutionOptions execution)
    : replay_(replay), execution_(execution), headers_(read_chunk_headers(replay)) {
    for (const ChunkHeader& header : headers_)
        if (header.simulation != simulation_version) throw OtherSimulationError{replay.name(), header.simulation};
    content_ = read_content(replay, known);
    // The file has a state for each chunk that restarts, after the one that it may begin with.
    const bool begins_with_state = replay.count(Section::state) >
                                   static_cast<std::size_t>(std::ranges::count(headers_, true, &ChunkHeader::restarts));
    start_from(begins_with_state ? read_state(replay, *content_, states_read_++)
                                 : new_run(*content_, read_run_config(replay, *content_)));
}

void ReplaySimulation::start_from(State state) {
    run_ = std::make_unique<Run>(*content_, RunId{}, std::move(state), RunSummary{}, execution_);
}

void ReplaySimulation::begin_chunk() {
    const ChunkHeader& header = headers_[chunk_index_];
    if (header.restarts) start_from(read_state(replay_, *content_, states_read_++));
    const std::size_t player_count = run_->state().players.size();
    commands_ = read_commands(replay_, *content_, chunk_index_);
    if (commands_.size() != player_count * header.steps)
        replay_.throw_damaged(fmt::format("chunk {} has {} commands, but needs {} for each of {} steps", chunk_index_,
                                          commands_.size(), player_count, header.steps));
    next_command_ = 0;
    is_in_chunk_ = true;
}

void ReplaySimulation::end_chunk() {
    const ChunkHeader& header = headers_[chunk_index_++];
    is_in_chunk_ = false;
    if (const Hash found = state_hash(run_->state()); found.value != header.state_hash || run_->now() != header.to)
        throw FileError{replay_.name(), fmt::format("checkpoint {} of {}, at tick {} ({:.1f} s), is the first that "
                                                    "differs: it recorded {}, and playing it again gives {}",
                                                    chunk_index_, headers_.size(), header.to.count, header.to.seconds(),
                                                    Hash{header.state_hash}.text(), found.text())};
}

bool ReplaySimulation::step() {
    while (!is_in_chunk_ || next_command_ == commands_.size()) {
        if (is_in_chunk_) end_chunk();
        if (chunk_index_ == verifiable_part(headers_).size()) return false;
        begin_chunk();
    }
    const std::size_t player_count = run_->state().players.size();
    run_->step(std::span{commands_}.subspan(std::exchange(next_command_, next_command_ + player_count), player_count));
    return true;
}

SuspendedRun ReplaySimulation::take_over() const {
    State state = run_->state();
    state.config.taken_over = true;
    return {content_, snapshot_of(Run{*content_, new_run_id(), std::move(state), run_->log(), {.threads = 1}}, {})};
}

} // namespace totality
