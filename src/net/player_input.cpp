#include "net/player_input.h"

namespace totality {
namespace {

template <class Codec> void transcode_seat(Codec& codec, SeatControls& seat) {
    constexpr std::size_t aim_bytes = 3;
    codec.choice(seat.mode, static_cast<std::size_t>(SeatMode::bot) + 1);
    codec.flag(seat.held.fire);
    for (std::int8_t& axis : seat.held.move) codec.number(axis);
    codec.number(seat.held.heading);
    for (std::int32_t& axis : seat.held.aim) codec.number(axis, aim_bytes);
}

} // namespace

seat_action::Mark seat_action::Mark::at(Vec2 point) {
    const auto quarters = [](float metres) {
        return static_cast<std::int16_t>(std::clamp(4 * metres, -32000.0F, 32000.0F));
    };
    return {quarters(point.x), quarters(point.y)};
}

std::string encode_controls(std::span<const SeatControls> seats) {
    ByteWriter writer;
    for (SeatControls seat : seats) transcode_seat(writer, seat);
    return std::move(writer.bytes);
}

std::vector<SeatControls> decode_controls(std::string_view bytes) {
    std::vector<SeatControls> seats;
    try {
        for (ByteReader reader{bytes}; !reader.at_end();) transcode_seat(reader, seats.emplace_back());
    } catch (const BadMessage&) {
        seats.clear();
    }
    return seats;
}

std::string encode_actions(const ActionBatch& batch) {
    ByteWriter writer;
    writer.number(batch.sequence);
    for (const SeatAction& action : batch.actions) {
        writer.choice(action.local_index, max_players);
        write_message(writer, action.what);
    }
    return std::move(writer.bytes);
}

std::optional<ActionBatch> decode_actions(std::string_view bytes) {
    if (bytes.empty()) return std::nullopt;
    try {
        ByteReader reader{bytes};
        ActionBatch batch{reader.byte()};
        while (!reader.at_end()) {
            if (batch.actions.size() == ActionBatch::max_actions) return std::nullopt;
            SeatAction& action = batch.actions.emplace_back();
            reader.choice(action.local_index, max_players);
            action.what = read_message<decltype(action.what)>(reader);
        }
        return batch;
    } catch (const BadMessage&) {
        return std::nullopt;
    }
}

void add_presses(const seat_action::Press& press, Command& command) {
    command.ability = command.ability || press.ability;
    command.potion = command.potion || press.potion;
    command.continue_run = command.continue_run || press.continue_run;
}

} // namespace totality
