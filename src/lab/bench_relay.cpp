#include "lab/bench_relay.h"

#include "core/quantile.h"
#include "net/player_input.h"
#include "relay/room_code.h"

namespace totality {
namespace {

struct LoadMember {
    RelayClient client;
    bool is_host = false;
    bool has_run = false;
    FrameNumber frame = 0;
    std::int64_t frames = 0;

    void update(Seconds now) {
        for (const RoomEvent& event : client.update(now)) {
            if (std::holds_alternative<Connected>(event) && is_host) client.send(to_relay::Start{});
            const auto* received = std::get_if<InputFrame>(&event);
            if (received == nullptr) continue;
            if (!std::exchange(has_run, true)) client.send(to_relay::Activity{.has_run = true});
            frame = received->number;
            ++frames;
        }
        if (!client.failure().empty()) throw std::runtime_error{client.failure()};
        if (!has_run) return;
        const Vec2 direction = unit_vector(static_cast<float>(frame % 600) / 50);
        const SeatControls seat{.held = pack_controls({.move = direction, .aim = with_height(direction * 9, 1)})};
        client.send(to_relay::Input{static_cast<std::uint16_t>(frame + 2), encode_controls({&seat, 1})});
    }
};

} // namespace

Value bench_relay(Network& network, const WebSocketAddress& relay, int rooms, Seconds duration) {
    std::deque<LoadMember> members;
    Seconds due = network.now();
    std::int64_t updates = 0;
    const auto update = [&] {
        due = std::max(due + 1.0 / frames_per_second, network.now() - 0.1);
        network.wait(std::chrono::microseconds{static_cast<std::int64_t>(1e6 * (due - network.now()))});
        network.poll();
        for (const Seconds now = network.now(); LoadMember & member : members) member.update(now);
        ++updates;
    };
    const auto wait_for_all = [&] {
        while (!std::ranges::all_of(members, &LoadMember::has_run)) update();
    };
    for (int room = 0; room < rooms; ++room)
        members.push_back({{network, {relay, new_room_code()}, {.opens_room = true}}, true});
    wait_for_all();
    for (int guest = 0; guest < rooms * static_cast<int>(max_members - 1); ++guest)
        members.push_back({{network, members[guest % rooms].client.address(), {}}});
    wait_for_all();

    for (const Seconds settled = network.now() + 2; network.now() < settled;) update();
    for (LoadMember& member : members) member.frames = 0;
    updates = 0;
    const Seconds began = network.now();
    while (network.now() - began < duration) update();
    const Seconds taken = network.now() - began;

    std::vector<float> rates;
    std::vector<float> round_trips;
    for (LoadMember& member : members) {
        rates.push_back(static_cast<float>(static_cast<double>(member.frames) / taken));
        round_trips.push_back(static_cast<float>(1000 * member.client.round_trip().value_or(0)));
        member.client.leave(Message{"done"});
    }
    return {Value::Table{{"rooms", {std::int64_t{rooms}}},
                         {"frames_per_second", {double{quantile(rates, 0.5F)}}},
                         {"fewest_frames_per_second", {double{quantile(rates, 0)}}},
                         {"inputs_per_second", {static_cast<double>(updates) / taken}},
                         {"round_trip_ms", {double{quantile(round_trips, 0.5F)}}}}};
}

} // namespace totality
