#include "store/crowd_cells.h"

#include "core/random.h"

#include <bit>
#include <numeric>

namespace totality {
namespace {

/// Cells grow with the horde, so that there are never many more than this.
constexpr float enemies_at_finest_cells = 250000;

/// The rows, with the nearest `max_tracked_enemies` first.
std::vector<std::pair<float, std::uint32_t>> nearest_first(const View& view) {
    std::vector<std::pair<float, std::uint32_t>> rows(view.enemies.size());
    for (std::uint32_t row = 0; row < rows.size(); ++row) {
        rows[row] = {std::numeric_limits<float>::max(), row};
        for (const PlayerView& player : view.players)
            rows[row].first = std::min(rows[row].first, length_squared(view.enemies.position[row] - player.position));
    }
    if (rows.size() > max_tracked_enemies) std::ranges::nth_element(rows, rows.begin() + max_tracked_enemies);
    return rows;
}

/// `each_enemy(visit)` calls `visit(position, kind)` for every enemy.
template <class EachEnemy> void count_into_cells(EachEnemy each_enemy, Keyframe& keyframe) {
    Rect bounds{keyframe.view.players.front().position, keyframe.view.players.front().position};
    each_enemy([&bounds](Vec2 at, Id<EnemyDef>) {
        bounds = {{std::min(bounds.low.x, at.x), std::min(bounds.low.y, at.y)},
                  {std::max(bounds.high.x, at.x), std::max(bounds.high.y, at.y)}};
    });
    const float size = keyframe.cell_size;
    const Vec2 origin = Vec2{std::floor(bounds.low.x / size), std::floor(bounds.low.y / size)} * size;
    const auto cell_of = [origin, per_metre = 1 / size](Vec2 at) {
        return std::pair{static_cast<int>((at.x - origin.x) * per_metre),
                         static_cast<int>((at.y - origin.y) * per_metre)};
    };
    const int width = cell_of(bounds.high).first + 1;
    const int height = cell_of(bounds.high).second + 1;

    struct Tally {
        int count = 0;
        Id<EnemyDef> kind;
    };
    std::vector<Tally> tallies(static_cast<std::size_t>(width) * height);
    each_enemy([&](Vec2 at, Id<EnemyDef> kind) {
        const auto [x, y] = cell_of(at);
        Tally& tally = tallies[y * width + x];
        tally = {tally.count + 1, kind};
    });
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            if (const Tally& tally = tallies[y * width + x]; tally.count > 0)
                keyframe.crowd_cells.push_back(
                    {origin + Vec2{static_cast<float>(x), static_cast<float>(y)} * size, tally.kind, tally.count});
}

} // namespace

void store_view(View& view, Keyframe& keyframe) {
    EnemyColumns enemies = std::exchange(view.enemies, {});
    std::vector<DistantEnemy> distant = std::exchange(view.distant_enemies, {});
    keyframe.view = view;
    view.enemies = std::move(enemies);
    view.distant_enemies = std::move(distant);

    const std::vector<std::pair<float, std::uint32_t>> rows = nearest_first(view);
    const std::size_t tracked = std::min(rows.size(), max_tracked_enemies);
    keyframe.view.enemies.each_column_with(view.enemies, [&](auto& kept, const auto& all) {
        kept.resize(tracked);
        for (std::size_t i = 0; i < tracked; ++i) kept[i] = all[rows[i].second];
    });

    const std::size_t counted = rows.size() - tracked + view.distant_enemies.size();
    if (counted == 0) return;
    keyframe.cell_size =
        finest_crowd_cell * std::ceil(std::sqrt(static_cast<float>(counted) / enemies_at_finest_cells / 1.2F));
    count_into_cells(
        [&](auto visit) {
            for (const auto& [distance_squared, row] : std::span{rows}.subspan(tracked))
                visit(view.enemies.position[row], view.enemies.kind[row]);
            for (const DistantEnemy& enemy : view.distant_enemies) visit(enemy.position, enemy.kind);
        },
        keyframe);
}

void scatter_crowd_cells(const Keyframe& keyframe, std::vector<DistantEnemy>& enemies) {
    enemies.clear();
    for (const CrowdCell& cell : keyframe.crowd_cells) {
        // The seed depends only on the cell, so that enemies keep their positions as its count changes.
        const auto seed = mix_bits(std::bit_cast<std::uint64_t>(cell.corner));
        for (int i = 0; i < cell.count; ++i) {
            const std::uint64_t bits = mix_bits(seed + static_cast<std::uint64_t>(i));
            const Vec2 within{static_cast<float>(static_cast<std::uint16_t>(bits)),
                              static_cast<float>(static_cast<std::uint16_t>(bits >> 16U))};
            enemies.push_back({cell.corner + within * (keyframe.cell_size / 65536),
                               cell.kind,
                               {static_cast<std::int8_t>(bits >> 32U | 1U), static_cast<std::int8_t>(bits >> 40U)}});
        }
    }
}

} // namespace totality
