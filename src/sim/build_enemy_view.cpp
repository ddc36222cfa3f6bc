#include "sim/build_enemy_view.h"

#include "sim/crowd/enemy_query.h"

namespace totality {
namespace {

/// A smaller horde is shown in full at any distance.
constexpr int min_horde_with_distant_enemies = 20000;

Id<StatusDef> displayed_status(const Enemies& enemies, const Enemy& enemy, const Catalog<StatusDef>& defs) {
    Id<StatusDef> displayed;
    if (enemy.status_index != StatusSet::none)
        for (const StatusInstance& instance : enemies.status_sets[enemy.status_index].instances())
            if (!displayed || !defs[displayed].stuns) displayed = instance.status;
    return displayed;
}

/// Adds rows to the columns in batches, so that each enemy's record is fetched before it is needed.
class ColumnWriter {
public:
    ColumnWriter(const Enemies& enemies, const Catalog<StatusDef>& statuses, EnemyColumns& columns)
        : enemies_(enemies), statuses_(statuses), columns_(columns) {}

    void add(std::size_t row) {
        __builtin_prefetch(&enemies_.at(row));
        __builtin_prefetch(&enemies_.at(row).status_index);
        batch_[batched_++] = row;
        if (batched_ == batch_.size()) flush();
    }

    void finish() {
        flush();
        columns_.each_column([this](auto& column) { column.resize(count_); });
    }

private:
    void flush() {
        const Bodies& bodies = enemies_.bodies;
        if (columns_.size() < count_ + batched_)
            columns_.each_column([this](auto& column) { column.resize(count_ + batched_); });
        for (const std::size_t row : std::span{batch_}.first(std::exchange(batched_, 0))) {
            const Enemy& enemy = enemies_.at(row);
            const std::size_t i = count_++;
            columns_.handle[i] = enemies_.handle_at(row);
            columns_.kind[i] = enemy.kind;
            columns_.position[i] = bodies.position(row);
            columns_.step[i] = bodies.delta(row);
            columns_.facing[i] = bodies.heading(row);
            columns_.health[i] = enemy.health / enemy.max_health;
            columns_.spawned_at[i] = enemy.born;
            columns_.hit_at[i] = enemy.hit_at;
            columns_.pose[i] = enemy.pose;
            columns_.status[i] = displayed_status(enemies_, enemy, statuses_);
        }
    }

    const Enemies& enemies_;
    const Catalog<StatusDef>& statuses_;
    EnemyColumns& columns_;
    std::array<std::size_t, 128> batch_{};
    std::size_t batched_ = 0;
    std::size_t count_ = 0;
};

/// One pass over the bodies alone, which reads no enemy's record unless it goes into the columns.
void split_by_distance(const Enemies& enemies, const Catalog<EnemyDef>& defs, const ViewFilter& filter, Capsule near,
                       ColumnWriter& columns, std::vector<DistantEnemy>& distant) {
    const TcBodies bodies = enemies.bodies.columns();
    // A type beyond the kinds belongs to an enemy in the middle of an attack.
    std::vector<std::uint8_t> is_plain(bodies.type_count);
    for (std::size_t kind = 0; kind < defs.size(); ++kind) is_plain[kind] = defs.defs[kind].rank == EnemyRank::common;

    distant.resize(bodies.row_count);
    DistantEnemy* next = distant.data();
    for (std::size_t row = 0; row < bodies.row_count; ++row) {
        const Vec2 position{bodies.x[row], bodies.y[row]};
        const std::uint16_t type = bodies.traits[row].type;
        if (bodies.slot[row] == TC_VACANT || !filter.covers(position, bodies.types[type].radius)) continue;
        if (is_plain[type] == 0 || length_squared(position - near.from) <= square(near.radius)) {
            columns.add(row);
            continue;
        }
        const TcHeading heading = bodies.heading[row];
        *next++ = {
            position, {type}, {static_cast<std::int8_t>(heading.x >> 8), static_cast<std::int8_t>(heading.y >> 8)}};
    }
    distant.resize(next - distant.data());
}

} // namespace

void fill_enemy_view(const Enemies& enemies, const Content& content, const StageDef& stage, const ViewFilter& filter,
                     View& view) {
    const Vec2 first = filter.players.front().position;
    float spread = 0;
    for (const Player& player : filter.players) spread = std::max(spread, distance(first, player.position));

    ColumnWriter columns{enemies, content.statuses, view.enemies};
    if (filter.radius > stage.view_radius && enemies.alive_count() >= min_horde_with_distant_enemies) {
        split_by_distance(enemies, content.enemies, filter, disc(first, stage.view_radius + spread), columns,
                          view.distant_enemies);
    } else {
        view.distant_enemies.clear();
        const bool needs_filter = spread > 0 || filter.fog != nullptr;
        EnemyQuery{enemies, content.enemies}.within(disc(first, filter.radius + spread), [&](std::size_t row) {
            if (!needs_filter || filter.covers(enemies.bodies.position(row), enemies.bodies.radius(row)))
                columns.add(row);
        });
    }
    columns.finish();
}

} // namespace totality
