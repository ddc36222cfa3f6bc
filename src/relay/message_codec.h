/// Encodes a variant of messages as one byte for the alternative's index, and then its fields.
#pragma once

#include "relay/bytes.h"

#include <utility>
#include <variant>

namespace totality {

template <class Variant> void write_message(ByteWriter& writer, Variant message) {
    writer.number(message.index(), 1);
    std::visit([&](auto& held) { held.transcode(writer); }, message);
}

/// Throws `BadMessage`.
template <class Variant> Variant read_message(ByteReader& reader) {
    std::size_t index = 0;
    reader.choice(index, std::variant_size_v<Variant>);
    Variant message;
    [&]<std::size_t... Each>(std::index_sequence<Each...>) {
        ((index == Each ? message.template emplace<Each>().transcode(reader) : void()), ...);
    }(std::make_index_sequence<std::variant_size_v<Variant>>{});
    return message;
}

template <class Variant> std::string encode_message(Variant message) {
    ByteWriter writer;
    write_message(writer, std::move(message));
    return std::move(writer.bytes);
}

/// Throws `BadMessage`.
template <class Variant> Variant decode_message(std::string_view bytes) {
    ByteReader reader{bytes};
    auto message = read_message<Variant>(reader);
    if (!reader.at_end()) throw BadMessage{"a message has bytes left over"};
    return message;
}

} // namespace totality
