// The saved form of a crowd. Every number is little-endian, and an array is its length in 32 bits and then its
// elements.
//
//     "TCRD", version 1
//     TcSettings, the step count, 16 FlowGoals
//     an array of TcBodyType
//     an array for each column of Rows
//     arrays of the previous x and y, XORed with the present ones, or empty
//     arrays of each slot's generation, each slot's speed scale, and the free slots
//     an array of Knockback
//     for each NavClass: a FieldArea, and the three arrays of its WholeMapField
//
// The structs have no padding, and their sizes are checked here. Changing one needs a new version, and a reader for
// this.
#include "crowd.h"

#include <bit>

using namespace tc;

namespace {

constexpr std::array<char, 8> signature{'T', 'C', 'R', 'D', 1, 0, 0, 0};

static_assert(std::endian::native == std::endian::little);
static_assert(sizeof(TcSettings) == 68 && sizeof(FlowGoal) == 16 && sizeof(TcBodyType) == 36 && sizeof(Pace) == 4 &&
              sizeof(Traits) == 4 && sizeof(Knockback) == 20 && sizeof(FieldArea) == 16);

struct Writer {
    TcWrite* write;
    void* context;

    template <class T> void value(const T& one) const { write(context, &one, sizeof one); }
    template <class T> void array(const Buffer<T>& all) const {
        value(static_cast<std::uint32_t>(all.size()));
        if (!all.empty()) write(context, all.data(), all.size() * sizeof(T));
    }
};

/// After the first error, it reads nothing.
struct Reader {
    std::span<const char> rest;
    TcResult result = TC_OK;

    bool require(bool condition, TcResult error = TC_INVALID_DATA) {
        if (!condition && result == TC_OK) result = error;
        return result == TC_OK;
    }
    void bytes(void* to, std::size_t size) {
        if (!require(size <= rest.size()) || size == 0) return;
        std::memcpy(to, rest.data(), size);
        rest = rest.subspan(size);
    }
    template <class T> T value() {
        T one{};
        bytes(&one, sizeof one);
        return one;
    }
    template <class T> void array(Buffer<T>& all) {
        const auto count = value<std::uint32_t>();
        if (!require(count <= rest.size() / sizeof(T)) || !require(all.reserve(count), TC_OUT_OF_MEMORY)) return;
        all.resize(count);
        bytes(all.data(), count * sizeof(T));
    }
};

/// Most bits of a position do not change in one step, so these compress well.
void write_changed_bits(const Buffer<float>& now, const Buffer<float>& before, bool has_moved, const Writer& writer) {
    const std::size_t count = has_moved ? now.size() : 0;
    writer.value(static_cast<std::uint32_t>(count));
    constexpr std::size_t batch_size = 64; // within the padding, so that the loop has a fixed length
    for (std::size_t first = 0; first < count; first += batch_size) {
        std::array<std::uint32_t, batch_size> batch;
        for (std::size_t i = 0; i < batch_size; ++i)
            batch[i] = std::bit_cast<std::uint32_t>(now[first + i]) ^ std::bit_cast<std::uint32_t>(before[first + i]);
        writer.write(writer.context, batch.data(), std::min(batch_size, count - first) * sizeof(std::uint32_t));
    }
}

void read_changed_bits(const Buffer<float>& now, Buffer<float>& before, Reader& reader) {
    reader.array(before);
    if (!reader.require(before.empty() || before.size() == now.size())) return;
    for (std::size_t i = 0; i < before.size(); ++i) {
        std::uint32_t changed = 0;
        std::memcpy(&changed, &before[i], sizeof changed);
        before[i] = std::bit_cast<float>(changed ^ std::bit_cast<std::uint32_t>(now[i]));
        reader.require(std::abs(before[i]) <= TC_MAX_COORDINATE);
    }
}

/// In the order in which they will be reused.
void write_free_slots(const TcCrowd& crowd, const Writer& writer) {
    writer.value(static_cast<std::uint32_t>(crowd.slots.row.size() - crowd.view.body_count));
    std::array<std::uint32_t, 256> batch{};
    for (std::uint32_t slot = crowd.slots.first_free; slot != Slots::none;) {
        std::size_t count = 0;
        for (; count < batch.size() && slot != Slots::none; slot = crowd.slots.row[slot] - TC_FREE_SLOT)
            batch[count++] = slot;
        writer.write(writer.context, batch.data(), count * sizeof(std::uint32_t));
    }
}

bool is_valid_row(const TcCrowd& crowd, std::uint32_t row) {
    const Rows& rows = crowd.rows;
    const Traits traits = rows.traits[row];
    return is_position(rows.position(row)) && length_squared(rows.direction(row)) < 1.01F &&
           rows.pace[row].speed <= pack_speed(TC_MAX_SPEED) && rows.pace[row].progress >= 0 &&
           traits.type < crowd.types.size() &&
           (crowd.is_vacant(row) ? traits.flags == vacant_flags && traits.type == 0
                                 : (traits.flags & vacant) == 0 && rows.slot[row] < crowd.slots.row.size());
}

/// Rebuilds the table from slots to rows. Returns whether every slot is either free or in one row.
bool link_slots(TcCrowd& crowd, std::span<const std::uint32_t> free_slots) {
    constexpr std::uint32_t unlinked = 0xFFFFFFFF - 1;
    Slots& slots = crowd.slots;
    std::ranges::fill(slots.row, unlinked);
    for (std::uint32_t row = 0; row < crowd.rows.size(); ++row) {
        if (!is_valid_row(crowd, row)) return false;
        crowd.rows.set_position(row, clamp_position(crowd.rows.position(row)));
        if (crowd.is_vacant(row)) continue;
        if (std::exchange(slots.row[crowd.rows.slot[row]], row) != unlinked || crowd.id_at(row).generation == 0)
            return false;
        ++crowd.types.info[crowd.rows.traits[row].type].bodies;
        ++crowd.view.body_count;
    }
    for (std::size_t i = free_slots.size(); i-- > 0;) {
        if (free_slots[i] >= slots.row.size() || slots.row[free_slots[i]] != unlinked) return false;
        slots.row[free_slots[i]] = TC_FREE_SLOT + std::exchange(slots.first_free, free_slots[i]);
    }
    return crowd.view.body_count + free_slots.size() == slots.row.size();
}

void read_bodies(TcCrowd& crowd, Reader& reader) {
    Slots& slots = crowd.slots;
    Buffer<std::uint32_t> free_slots{crowd.memory};
    each_column([&](auto& column) { reader.array(column); }, crowd.rows);
    each_column([&](const auto& column) { reader.require(column.size() == crowd.rows.size()); }, crowd.rows);
    read_changed_bits(crowd.rows.x, crowd.spare.x, reader);
    read_changed_bits(crowd.rows.y, crowd.spare.y, reader);
    reader.require(crowd.spare.x.size() == crowd.spare.y.size());
    crowd.has_moved = !crowd.spare.x.empty();
    reader.array(slots.generation);
    reader.array(slots.speed_scale);
    reader.array(free_slots);
    if (!reader.require(crowd.rows.size() <= 2 * TC_MAX_BODIES && slots.generation.size() <= TC_MAX_BODIES &&
                        slots.speed_scale.size() == slots.generation.size()) ||
        !reader.require(slots.row.reserve(slots.generation.size()), TC_OUT_OF_MEMORY))
        return;
    slots.row.resize(slots.generation.size());
    reader.require(link_slots(crowd, free_slots));
}

TcResult read_crowd(TcCrowd& crowd, Reader reader) {
    reader.require(reader.value<std::remove_const_t<decltype(signature)>>() == signature);
    crowd.settings = reader.value<TcSettings>();
    crowd.step_count = reader.value<std::uint32_t>();
    crowd.goals = reader.value<decltype(crowd.goals)>();
    Buffer<TcBodyType> types{crowd.memory};
    reader.array(types);
    if (!reader.require(tc_invalid_setting(&crowd.settings) == nullptr)) return reader.result;
    if (const TcResult result = tc_crowd_set_types(&crowd, types.data(), static_cast<std::uint32_t>(types.size()));
        result != TC_OK)
        return result == TC_INVALID_ARGUMENT ? TC_INVALID_DATA : result;

    read_bodies(crowd, reader);
    reader.array(crowd.knockbacks);
    for (WholeMapField& field : crowd.whole_map_fields) {
        field.area = reader.value<FieldArea>();
        reader.array(field.cells);
        reader.array(field.next);
        reader.array(field.queue);
        reader.require(is_well_formed(field));
    }
    for (const FlowGoal& goal : crowd.goals) reader.require(is_position(goal.position));
    for (const Knockback& knockback : crowd.knockbacks)
        reader.require(is_within(knockback.per_step, max_knockback_per_step) &&
                       in_range(knockback.steps_left, 1, max_knockback_steps));
    if (!reader.require(reader.rest.empty() && crowd.knockbacks.size() <= max_knockbacks)) return reader.result;
    crowd.apply_types();
    crowd.update_view();
    return TC_OK;
}

} // namespace

TcResult tc_crowd_save(const TcCrowd* crowd, TcWrite* write, void* context) {
    if (crowd == nullptr || write == nullptr) return TC_INVALID_ARGUMENT;
    const Writer writer{write, context};
    writer.value(signature);
    writer.value(crowd->settings);
    writer.value(crowd->step_count);
    writer.value(crowd->goals);
    writer.array(crowd->types.defs);
    each_column([&](const auto& column) { writer.array(column); }, crowd->rows);
    write_changed_bits(crowd->rows.x, crowd->spare.x, crowd->has_moved, writer);
    write_changed_bits(crowd->rows.y, crowd->spare.y, crowd->has_moved, writer);
    writer.array(crowd->slots.generation);
    writer.array(crowd->slots.speed_scale);
    write_free_slots(*crowd, writer);
    writer.array(crowd->knockbacks);
    for (const WholeMapField& field : crowd->whole_map_fields) {
        writer.value(field.area);
        writer.array(field.cells);
        writer.array(field.next);
        writer.array(field.queue);
    }
    return TC_OK;
}

TcResult tc_crowd_load(const TcAllocator* allocator, const void* bytes, size_t size, TcCrowd** crowd) {
    if ((bytes == nullptr && size > 0) || crowd == nullptr) return TC_INVALID_ARGUMENT;
    TcCrowd* loaded = nullptr;
    TcResult result = tc_crowd_create(allocator, &loaded);
    if (result == TC_OK) result = read_crowd(*loaded, {{static_cast<const char*>(bytes), size}});
    if (result == TC_OK)
        *crowd = loaded;
    else
        tc_crowd_destroy(loaded);
    return result;
}
