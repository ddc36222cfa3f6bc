/// Writes and reads the fields of a network message. Integers are little-endian.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

namespace totality {

/// The bytes do not follow the protocol.
struct BadMessage : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A message lists its fields once, in `template <class Codec> void transcode(Codec&)`, for both of these classes.
class ByteWriter {
public:
    template <class T> void number(const T& value, std::size_t size = sizeof(T)) {
        for (std::size_t i = 0; i < size; ++i) bytes += static_cast<char>(static_cast<std::uint64_t>(value) >> 8 * i);
    }
    /// An enum or an index, which must be below `count`.
    template <class T> void choice(const T& value, std::size_t /*count*/) { number(value, 1); }
    void flag(const bool& value) { number(value); }
    /// Its length takes one byte if `max_size` fits in one, and otherwise two.
    void blob(const std::string& value, std::size_t max_size) {
        number(value.size(), max_size > 0xFF ? 2 : 1);
        bytes += value;
    }
    /// Takes up the rest of the message.
    void tail(const std::string& value, std::size_t /*max_size*/) { bytes += value; }

    std::string bytes;
};

/// Every member throws `BadMessage`.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : bytes_(bytes) {}

    /// A signed integer that is stored in fewer bytes than it has keeps its sign.
    template <class T> void number(T& value, std::size_t size = sizeof(T)) {
        const std::string_view read = take(size);
        std::uint64_t bits = 0;
        for (std::size_t i = 0; i < size; ++i) bits |= std::uint64_t{static_cast<std::uint8_t>(read[i])} << 8 * i;
        const std::uint64_t sign = std::is_signed_v<T> ? std::uint64_t{1} << (8 * size - 1) : 0;
        value = static_cast<T>((bits ^ sign) - sign);
    }
    template <class T> void choice(T& value, std::size_t count) {
        const std::uint8_t index = byte();
        if (index >= count) throw BadMessage{"a value is out of range"};
        value = static_cast<T>(index);
    }
    void flag(bool& value) { choice(value, 2); }
    void blob(std::string& value, std::size_t max_size) {
        std::size_t size = 0;
        number(size, max_size > 0xFF ? 2 : 1);
        if (size > max_size) throw BadMessage{"a field is too long"};
        value = take(size);
    }
    void tail(std::string& value, std::size_t max_size) {
        if (bytes_.size() > max_size) throw BadMessage{"a field is too long"};
        value = take(bytes_.size());
    }

    std::uint8_t byte() { return static_cast<std::uint8_t>(take(1).front()); }
    bool at_end() const { return bytes_.empty(); }

private:
    std::string_view take(std::size_t size) {
        if (size > bytes_.size()) throw BadMessage{"a message is cut short"};
        const std::string_view taken = bytes_.substr(0, size);
        bytes_.remove_prefix(size);
        return taken;
    }

    std::string_view bytes_;
};

} // namespace totality
