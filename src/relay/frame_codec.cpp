#include "relay/frame_codec.h"

#include <bitset>

namespace totality {
namespace {

// The first byte has a bit for each member whose controls have changed, and then these. A part that it leaves out is
// as in the previous frame, or for events and leaving, is empty.
constexpr std::size_t keyframe_bit = 4;
constexpr std::size_t presence_bit = 5;
constexpr std::size_t events_bit = 6;

using Flags = std::bitset<8>;

/// Writes the size, and then for each eight bytes a mask and those that differ.
void write_difference(ByteWriter& writer, const std::string& now, std::string before) {
    writer.number(now.size(), 1);
    before.resize(now.size());
    std::size_t mask_at = 0;
    for (std::size_t i = 0; i < now.size(); ++i) {
        if (i % 8 == 0) {
            mask_at = writer.bytes.size();
            writer.bytes += '\0';
        }
        if (now[i] == before[i]) continue;
        writer.bytes[mask_at] = static_cast<char>(writer.bytes[mask_at] | 1 << i % 8);
        writer.bytes += now[i];
    }
}

void read_difference(ByteReader& reader, std::string& bytes) {
    std::size_t size = 0;
    reader.choice(size, max_controls_bytes + 1);
    bytes.resize(size);
    Flags mask;
    for (std::size_t i = 0; i < size; ++i) {
        if (i % 8 == 0) mask = reader.byte();
        if (mask[i % 8]) reader.number(bytes[i]);
    }
}

} // namespace

std::string encode_frame(const InputFrame& frame, const InputFrame* previous) {
    const InputFrame blank;
    const InputFrame& base = previous != nullptr ? *previous : blank;
    Flags parts;
    Flags presence;
    Flags events;
    parts[keyframe_bit] = previous == nullptr;
    for (std::size_t i = 0; i < max_members; ++i) {
        const MemberInput& input = frame.members[i];
        parts[i] = input.controls != base.members[i].controls;
        presence[i] = input.is_present;
        presence[max_members + i] = input.has_left;
        events[i] = !input.event.empty();
        if (input.has_left || input.is_present != base.members[i].is_present) parts[presence_bit] = true;
    }
    parts[events_bit] = events.any();

    ByteWriter writer;
    writer.number(parts.to_ulong(), 1);
    if (parts[keyframe_bit]) writer.number(frame.number, frame_number_bytes);
    if (parts[presence_bit]) writer.number(presence.to_ulong(), 1);
    if (parts[events_bit]) writer.number(events.to_ulong(), 1);
    for (std::size_t i = 0; i < max_members; ++i) {
        if (parts[i]) write_difference(writer, frame.members[i].controls, base.members[i].controls);
        if (events[i]) writer.blob(frame.members[i].event, max_event_bytes);
    }
    return std::move(writer.bytes);
}

InputFrame decode_frame(std::string_view bytes, const InputFrame* previous) {
    ByteReader reader{bytes};
    const Flags parts{reader.byte()};
    InputFrame frame;
    if (parts[keyframe_bit]) {
        reader.number(frame.number, frame_number_bytes);
    } else if (previous != nullptr) {
        frame = *previous;
        ++frame.number;
    } else {
        throw BadMessage{"the first frame is not a keyframe"};
    }
    const Flags presence{parts[presence_bit] ? reader.byte() : 0U};
    const Flags events{parts[events_bit] ? reader.byte() : 0U};
    for (std::size_t i = 0; i < max_members; ++i) {
        MemberInput& input = frame.members[i];
        if (parts[presence_bit]) input.is_present = presence[i];
        input.has_left = presence[max_members + i];
        if (parts[i]) read_difference(reader, input.controls);
        input.event.clear();
        if (events[i]) reader.blob(input.event, max_event_bytes);
    }
    if (!reader.at_end()) throw BadMessage{"a frame has bytes left over"};
    return frame;
}

} // namespace totality
