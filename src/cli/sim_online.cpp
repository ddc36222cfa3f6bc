#include "cli/sim_online.h"

#include "cli/commands.h"
#include "cli/messages.h"
#include "cli/sim_outputs.h"
#include "net/online_bots.h"
#include "net/peer.h"
#include "platform/frame_loop.h"
#include "platform/stop_signals.h"
#include "relay/room_code.h"
#include "runner/run_stats.h"

#include <fmt/format.h>

namespace totality {
namespace {

class OnlineSim {
public:
    OnlineSim(const Options& options, SimStart start, Tick until, std::optional<Profile> profile)
        : options_(options), start_(std::move(start)), until_(until), profile_(std::move(profile)),
          bots_(start_.bot_state.skill.value_or(Skill::skilled), start_.bot_state.endless),
          peer_(*network_, peer_options()) {}

    /// Returns why the run was cut short, or an empty string.
    std::string play() {
        const OnlineRoom& room = peer_.room();
        for (Seconds due = network_->now(); !is_done() && !take_stop_request();) {
            due = std::max(due + 1.0 / frames_per_second, network_->now());
            network_->wait(std::chrono::microseconds{static_cast<std::int64_t>(1e6 * (due - network_->now()))});
            network_->poll();
            peer_.update(network_->now(), [this] { return bots_.decide(*run_); });
            pump_jobs(job_slice);
            if (run_) run_->take_output();
            if (run_ && run_->confirmed().is_finished()) break;
            if (room.phase == PeerPhase::failed) return room.failure.text();
            if (run_ && peer_.run() != run_) return "The run went on without this machine.";
            if (!run_ && peer_.run()) begin_recording();
            if (room.phase == PeerPhase::lobby && room.is_host() && !options_.hosts)
                return "The host left before this machine had joined a run.";
            if (room.phase == PeerPhase::lobby && room.is_host()) host();
        }
        return run_ ? "" : "It was stopped before the run began.";
    }

    void finish() {
        peer_.leave();
        network_->poll();
        if (run_) outputs_->finish(is_over());
    }

    Value report() const {
        const Run& run = run_->confirmed().run();
        Value result = totality::report(run.summary(), run.content());
        const Traffic& traffic = peer_.traffic();
        const Value::Table net{{"sent_bytes", {traffic.sent_bytes}},
                               {"received_bytes", {traffic.received_bytes}},
                               {"desyncs", {std::int64_t{peer_.desyncs()}}},
                               {"input_delay_ticks", {std::int64_t{run_->input_delay()}}},
                               {"held_frames", {std::int64_t{run_->held_frames()}}},
                               {"url", {peer_.room().address.url()}},
                               {"join_seconds", {joined_at_ - began_at_}},
                               {"playing_seconds", {network_->now() - joined_at_}},
                               {"playing_sent_bytes", {traffic.sent_bytes - traffic_at_join_.sent_bytes}},
                               {"playing_received_bytes", {traffic.received_bytes - traffic_at_join_.received_bytes}}};
        std::get<Value::Table>(result.data).push_back({"net", {net}});
        return result;
    }

private:
    PeerOptions peer_options() {
        const RunRecord& record = start_.run.snapshot.record;
        PeerOptions made{.address = *options_.room,
                         .opens_room = options_.hosts,
                         .content = start_.run.content,
                         .info = {.name = "Bot",
                                  .characters = {options_.hosts || options_.character.empty() ? record.character
                                                                                              : options_.character},
                                  .is_ready = !options_.hosts,
                                  .plan = {.stage = record.stage,
                                           .difficulty = record.difficulty,
                                           .is_resumed = !options_.resume.empty() || options_.continue_latest}},
                         .on_desync = [](const DesyncReport& desync) { print_warning(desync.text()); },
                         .execution = options_.execution};
        if (made.address.code.empty()) made.address.code = new_room_code();
        if (!profile_) return made;
        made.setup_for = [progress = profile_->meta_progress(*start_.run.content)](Id<CharacterDef> character,
                                                                                   const Content& content) {
            return player_setup(character, progress, content);
        };
        made.saved_seats = [this](const ConfirmedRun& run) { return earlier_save(run).seats; };
        return made;
    }

    EarlierSave earlier_save(const ConfirmedRun& run) {
        return profile_ ? find_earlier_save(run.run(), run.content(), *profile_) : EarlierSave{};
    }

    void host() {
        const auto guests = static_cast<std::size_t>(options_.players.value_or(1) - 1);
        if (!std::exchange(has_announced_, true)) print_note(fmt::format("the room is {}", peer_.room().address.url()));
        if (peer_.room().ready_guests().size() >= guests) peer_.start(start_.run, until_);
    }

    void begin_recording() {
        run_ = peer_.run();
        ConfirmedRun& confirmed = run_->confirmed();
        EncodedChunks chunks = options_.hosts ? std::move(start_.saved_chunks) : earlier_save(confirmed).chunks;
        outputs_.emplace(
            options_, confirmed.run(), confirmed.content(), [&confirmed] { return confirmed.pack_bots(); },
            std::exchange(profile_, std::nullopt), std::move(chunks));
        confirmed.add_recorder(*outputs_);
        joined_at_ = network_->now();
        traffic_at_join_ = peer_.traffic();
    }

    bool is_over() const {
        const Run& run = run_->confirmed().run();
        return run.outcome() != Outcome::running && !(start_.bot_state.endless && run.can_continue());
    }
    bool is_done() const { return run_ && is_over(); }

    const Options& options_;
    SimStart start_;
    Tick until_;
    std::optional<Profile> profile_;
    OnlineBots bots_;
    std::unique_ptr<Network> network_ = open_network();
    Seconds began_at_ = network_->now();
    Seconds joined_at_ = 0;
    Traffic traffic_at_join_;
    bool has_announced_ = false;
    Peer peer_;
    std::shared_ptr<OnlineRun> run_;
    std::optional<SimOutputs> outputs_;
};

} // namespace

void run_sim_online(const Options& options, SimStart start, Tick until, std::optional<Profile> profile) {
    OnlineSim sim{options, std::move(start), until, std::move(profile)};
    const std::string failure = sim.play();
    sim.finish();
    if (!failure.empty()) throw std::runtime_error{failure};
    print(sim.report(), options);
}

} // namespace totality
