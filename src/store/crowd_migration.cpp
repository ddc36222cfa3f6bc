// This writes version 1 of the crowd library's format, which that library will always read. Its settings and its one
// body type are placeholders, which loading replaces from the run's content.
#include "store/crowd_migration.h"

#include "schema/column_values.h"
#include "schema/validate.h"

#include <algorithm>
#include <cmath>

namespace totality {
namespace {

/// Some values of one type, within a section.
struct StoredValues {
    const Column* column;
    std::size_t count;

    StoredValues operator[](std::string_view key) const {
        if (count == 0) return *this;
        const auto part = std::ranges::find(column->parts, key, &Column::key);
        require_valid(column->type == ColumnType::record && part != column->parts.end(), "{} is missing", key);
        return {&*part, count};
    }
    StoredValues elements() const {
        require_valid(column->type == ColumnType::lists, "{} is not a list", column->key);
        const std::vector<std::size_t> counts = part_counts(*column, count);
        return counts.empty() ? StoredValues{nullptr, 0} : StoredValues{&column->parts.front(), counts.front()};
    }
    std::vector<std::int64_t> ints() const {
        return count > 0 ? decode_ints(column->cells, count) : std::vector<std::int64_t>{};
    }
    std::vector<float> floats() const { return count > 0 ? decode_floats(*column, count) : std::vector<float>{}; }
};

struct CrowdWriter {
    std::string bytes;

    template <class... Numbers> void put(Numbers... numbers) {
        (bytes.append(reinterpret_cast<const char*>(&numbers), sizeof numbers), ...);
    }
    template <class Each> void array(std::size_t count, Each each) {
        put(static_cast<std::uint32_t>(count));
        for (std::size_t i = 0; i < count; ++i) each(i);
    }
    void ints(const std::vector<std::int64_t>& all) {
        array(all.size(), [&](std::size_t i) { put(static_cast<std::uint32_t>(all[i])); });
    }
    void floats(const std::vector<float>& all) {
        array(all.size(), [&](std::size_t i) { put(all[i]); });
    }
};

template <class Fixed> Fixed fixed_point(float value, float low, float high, float unit) {
    require_valid(std::isfinite(value), "an enemy's motion is not a finite number");
    return static_cast<Fixed>(std::lround(std::clamp(value, low, high) * unit));
}

void put_rows(CrowdWriter& out, StoredValues bodies, StoredValues slots) {
    constexpr std::int64_t vacant = 0xFFFFFFFF;
    constexpr std::uint8_t vacant_flags = 131;
    constexpr std::uint8_t never_sleeps = 4;
    constexpr std::uint8_t has_heading = 8;
    const std::vector<std::int64_t> slot = bodies["slot"].elements().ints();
    const auto column = [&](std::string_view key) {
        std::vector<float> values = bodies[key].elements().floats();
        require_valid(values.size() == slot.size(), "a column of the enemy bodies has {} rows; expected {}",
                      values.size(), slot.size());
        return values;
    };
    out.floats(column("x"));
    out.floats(column("y"));
    out.ints(slot);
    const auto pairs = [&](std::string_view first, std::string_view second, auto put) {
        const std::vector<float> a = column(first);
        const std::vector<float> b = column(second);
        out.array(slot.size(), [&](std::size_t row) { put(a[row], b[row]); });
    };
    pairs("heading_x", "heading_y", [&](float x, float y) {
        out.put(fixed_point<std::int16_t>(x, -1, 1, 16384), fixed_point<std::int16_t>(y, -1, 1, 16384));
    });
    pairs("pace", "progress", [&](float pace, float progress) {
        out.put(fixed_point<std::uint16_t>(pace, 0, 240, 256), fixed_point<std::int16_t>(progress, 0, 1, 32767));
    });

    const std::vector<float> side = slots["side"].floats();
    const std::vector<std::int64_t> group = slots["band"].ints();
    out.array(slot.size(), [&](std::size_t row) {
        if (slot[row] == vacant) return out.put(std::uint16_t{0}, std::int8_t{0}, vacant_flags);
        require_valid(is_valid_index(slot[row], side), "body {} refers to enemy {}, which does not exist", row,
                      slot[row]);
        const std::vector<Column>& groups = slots["band"].column->parts;
        const bool is_horde = is_valid_index(group[slot[row]], groups) && groups[group[slot[row]]].key == "horde";
        out.put(std::uint16_t{0}, fixed_point<std::int8_t>(side[slot[row]], -2, 2, 63),
                static_cast<std::uint8_t>(has_heading | (is_horde ? 0 : never_sleeps)));
    });
}

void put_knockbacks(CrowdWriter& out, StoredValues knockbacks, std::int64_t now) {
    const std::vector<std::int64_t> slot = knockbacks["enemy"]["slot"].ints();
    const std::vector<std::int64_t> generation = knockbacks["enemy"]["generation"].ints();
    const std::vector<float> x = knockbacks["step"]["1"].floats();
    const std::vector<float> y = knockbacks["step"]["2"].floats();
    const std::vector<std::int64_t> until = knockbacks["until"].ints();
    out.array(knockbacks.count, [&](std::size_t i) {
        const std::int64_t left = std::clamp<std::int64_t>(until[i], now + 1, now + 10000) - now;
        out.put(static_cast<std::uint32_t>(slot[i]), static_cast<std::uint32_t>(generation[i]), x[i], y[i],
                static_cast<std::uint32_t>(left));
    });
}

std::string saved_crowd(StoredValues state) {
    const std::int64_t now = std::clamp<std::int64_t>(state["now"].ints().front(), 0, INT32_MAX);
    const StoredValues enemies = state["enemies"];
    const StoredValues slots = enemies["slots"].elements();
    CrowdWriter out{"TCRD"};
    out.put(1);
    out.put(1.0F / 60, 1.0F, 0.2F, 10.0F, 0.15F, 0.14F, 0.3F, 0.05F, 0.56F, 50.0F, 1e9F, 4, 16, 0, 0, 0.0F, 0);
    out.put(static_cast<std::uint32_t>(now));
    out.bytes.append(256, 0); // no flow goals
    out.put(1, 0.4F, 1.0F, 3.0F, 0.0F, 0.0F, 0.0F, 5.0F, 0.0F, 0);

    put_rows(out, enemies["bodies"], slots);
    out.put(0, 0); // no previous positions
    out.ints(slots["generation"].ints());
    out.array(slots.count, [&](std::size_t) { out.put(std::uint16_t{1024}); }); // speed scales
    std::vector<std::int64_t> free_slots = enemies["free_slots"].elements().ints();
    std::ranges::reverse(free_slots);
    out.ints(free_slots);
    put_knockbacks(out, enemies["shoved"].elements(), now);
    out.bytes.append(112, 0); // four empty flow fields
    return std::move(out.bytes);
}

void erase_keys(Column& record, std::initializer_list<std::string_view> keys) {
    std::erase_if(record.parts, [&](const Column& part) { return std::ranges::count(keys, part.key) > 0; });
}

} // namespace

void move_bodies_into_crowd(Column& state) {
    Column bytes{.cells = saved_crowd({&state, 1})};
    const std::array<std::int64_t, 1> size{std::ssize(bytes.cells)};
    erase_keys(state, {"trails"});
    Column& enemies = *state.find("enemies");
    erase_keys(enemies, {"bodies", "free_slots", "shoved"});
    for (Column& slots : enemies.find("slots")->parts) erase_keys(slots, {"generation", "side", "thought_at"});
    enemies.parts.push_back({.key = "crowd", .type = ColumnType::strings, .cells = encode_ints(size)});
    enemies.parts.back().parts.push_back(std::move(bytes));
}

} // namespace totality
