#include "lab/bench_prediction.h"

#include "core/timing.h"
#include "lab/headless_run.h"
#include "net/prediction.h"

namespace totality {

Value bench_prediction(const std::shared_ptr<const Content>& content, RunConfig config, Tick from, int depth,
                       ExecutionOptions execution) {
    constexpr FrameNumber frames = 30 * frames_per_second;
    config.mortality = Mortality::invulnerable;
    Run offline{*content, config, execution};
    BotParty bots{Skill::skilled, config.characters.size(), *content, config.seed};
    run_headless(offline, bots, from);

    // One machine has every seat, so that the two runs have the same cameras.
    const MemberId member = MemberId::at(0);
    Roster roster;
    for (int seat = 0; seat < std::ssize(config.characters); ++seat) roster.seats.push_back({member, seat});
    ConfirmedRun confirmed{{content, snapshot_of(offline, {})}, roster, execution};
    const std::vector<PlayerId> seats = roster.seats_of(member);
    InputLog inputs;
    Prediction prediction{confirmed, inputs, execution};

    double offline_ms = 0;
    double online_ms = 0;
    std::int64_t timed = 0;
    for (InputFrame frame; ++frame.number <= frames && offline.outcome() == Outcome::running;) {
        const std::span<const Command> commands = bots.decide(offline);
        std::vector<SeatControls> controls;
        for (const Command& command : commands) {
            const std::size_t seat = controls.size();
            inputs.add_action({seat, seat_action::Press{command.ability, command.potion}});
            if (command.choice)
                inputs.add_action(
                    {seat, seat_action::Choose{static_cast<std::uint16_t>(offline.state().offers[seat].serial),
                                               *command.choice}});
            controls.push_back({.held = pack_controls(command)});
        }
        const to_relay::Input input = inputs.make_input(frame.number, std::move(controls));
        frame.members.front() = {.is_present = true, .controls = input.controls, .event = input.event};

        const float tick_ms = milliseconds_for([&] { offline.step(commands); });
        const float frame_ms = milliseconds_for([&] {
            FrameOutput output;
            Events shown;
            confirmed.apply(frame, output);
            inputs.confirm(frame.number, input.event);
            if (frame.number % frames_per_second == 0) confirmed.checksum();
            prediction.on_confirmed(output.events, seats, shown);
            prediction.predict(frame.number, frame.number + depth, seats, shown);
        });
        if (prediction.frame() != frame.number + depth) continue; // an offer cut it short
        offline_ms += tick_ms;
        online_ms += frame_ms;
        ++timed;
    }
    if (timed == 0) throw std::runtime_error{"the run ended before it could be timed"};
    return {Value::Table{{"enemies", {std::int64_t{offline.state().enemies.alive_count()}}},
                         {"frames", {timed}},
                         {"same_state", {state_hash(offline.state()) == state_hash(confirmed.run().state())}},
                         {"offline_tick_ms", {offline_ms / static_cast<double>(timed)}},
                         {"online_frame_ms", {online_ms / static_cast<double>(timed)}},
                         {"ratio", {online_ms / offline_ms}}}};
}

} // namespace totality
