/// The bodies, as a structure of arrays. Every column is permuted at every step, so a row is kept to 24 bytes.
#pragma once

#include "buffer.h"
#include "geometry.h"

#include <array>

namespace tc {

constexpr float speed_unit = 256;
constexpr float progress_unit = 32767;
constexpr float side_unit = 63;
constexpr float speed_scale_unit = 1024;

struct Pace {
    std::uint16_t speed;   ///< desired, along the heading
    std::int16_t progress; ///< recent forward speed, as a fraction of top speed; never negative
};

/// These follow `TcBodyFlags` in the same byte.
enum RowFlags : std::uint8_t {
    public_flags = TC_BODY_MANUAL | TC_BODY_PINNED | TC_BODY_NEVER_SLEEPS,
    has_heading = 8,      ///< until then, it turns at once
    has_speed_scale = 16, ///< so that most bodies never read the table by slot
    at_bottleneck = 32,   ///< as of when it last steered
    large = 64,
    vacant = 128,
    vacant_flags = vacant | TC_BODY_MANUAL | TC_BODY_PINNED, ///< all that a vacant row has
};

/// The layout behind `TcTraits`.
struct Traits {
    std::uint16_t type;
    std::int8_t side;
    std::uint8_t flags;

    void set(unsigned mask, bool on) { flags = static_cast<std::uint8_t>(on ? flags | mask : flags & ~mask); }
};

/// Where the flags are, when `Traits` is loaded as one integer.
constexpr int flags_shift = 24;

inline TcHeading pack_heading(Vec2 unit) {
    constexpr float offset = 2 * TC_HEADING_UNIT; // so that truncating rounds
    const auto pack = [](float value) {
        return static_cast<std::int16_t>(static_cast<int>(value * TC_HEADING_UNIT + (offset + 0.5F)) -
                                         static_cast<int>(offset));
    };
    return {pack(unit.x), pack(unit.y)};
}

inline std::uint16_t pack_speed(float speed) {
    return static_cast<std::uint16_t>(round_to_int(std::min(speed, TC_MAX_SPEED) * speed_unit));
}

struct Rows {
    Memory& memory;
    Buffer<float> x{memory};
    Buffer<float> y{memory};
    Buffer<std::uint32_t> slot{memory};
    Buffer<TcHeading> heading{memory};
    Buffer<Pace> pace{memory};
    Buffer<Traits> traits{memory};

    std::uint32_t size() const { return static_cast<std::uint32_t>(slot.size()); }
    Vec2 position(std::uint32_t row) const { return {x[row], y[row]}; }
    Vec2 direction(std::uint32_t row) const {
        return Vec2{static_cast<float>(heading[row].x), static_cast<float>(heading[row].y)} * (1.0F / TC_HEADING_UNIT);
    }
    void set_position(std::uint32_t row, Vec2 at) {
        x[row] = at.x;
        y[row] = at.y;
    }
};

constexpr std::size_t column_count = 6;

/// Calls `visit` with the same column of each set of rows, for each column.
template <class Visit, class... Sets> void each_column(Visit visit, Sets&... rows) {
    visit(rows.x...);
    visit(rows.y...);
    visit(rows.slot...);
    visit(rows.heading...);
    visit(rows.pace...);
    visit(rows.traits...);
}

/// Rows are processed in chunks that fit the first-level cache.
constexpr std::uint32_t chunk_rows = 1024;

/// Rows of one column in a cache line.
constexpr std::uint32_t rows_per_line = 16;

constexpr std::uint32_t chunks_in(std::size_t rows) {
    return static_cast<std::uint32_t>((rows + chunk_rows - 1) / chunk_rows);
}

/// The rows from `begin` up to but not including `end`.
struct RowRange {
    std::uint32_t begin;
    std::uint32_t end;
};

constexpr RowRange rows_of_chunk(std::uint32_t chunk, std::uint32_t rows) {
    return {chunk * chunk_rows, std::min((chunk + 1) * chunk_rows, rows)};
}

/// One value for each row of a chunk, with room for the last vector to overrun.
template <class T> struct alignas(64) PerRow : std::array<T, chunk_rows + 64> {};

/// Some of a chunk's rows, in ascending order.
struct RowList {
    PerRow<std::uint32_t> rows;
    std::size_t count = 0;

    const std::uint32_t* begin() const { return rows.data(); }
    const std::uint32_t* end() const { return rows.data() + count; }
};

} // namespace tc
