#include "store/track.h"

#include "content/load.h"
#include "core/trig.h"
#include "schema/describe.h"
#include "schema/pack.h"
#include "schema/vet.h"

#include <numeric>
#include <unordered_map>

namespace totality {
namespace {

// The stored form groups samples by enemy and by projectile, so that neighbouring values in a column differ little.

struct Glimpse {
    Vec2 position;
    float facing = 0;
    float health = 0;
    Pose pose = Pose::moving;
    Id<StatusDef> status;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::position>("position", coarse), field<&S::facing>("facing", {.grain = 0.25F}),
                          field<&S::health>("health", {.grain = 1.0F / 32}), field<&S::pose>("pose"),
                          field<&S::status>("status")};
    }
};

struct Sojourn {
    int first = 0;
    EnemyHandle handle;
    Id<EnemyDef> kind;
    Tick born;
    std::vector<Glimpse> sightings;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::first>("first"), field<&S::handle>("handle"), field<&S::kind>("kind", given),
                          field<&S::born>("born"), field<&S::sightings>("sightings", given)};
    }
};

struct Arc {
    int first = 0;
    std::vector<ProjectileView> sightings; ///< only the first and the last keep their step

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::first>("first"), field<&S::sightings>("sightings", given)};
    }
};

struct Track {
    Footage footage;
    std::vector<Sojourn> sojourns;
    std::vector<Arc> arcs;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::footage>("footage"), field<&S::sojourns>("sojourns"), field<&S::arcs>("arcs")};
    }
};

constexpr Tick chart_interval{ticks_per_second};
/// Moving further than this in one tick counts as a teleport.
constexpr float longest_stride = 1.5F;
/// The cosine of the smallest change of facing that is stored.
constexpr float same_facing = 0.93F;

/// Returns the key's existing path if that path reaches the previous keyframe, and otherwise starts a new path.
template <class Path>
Path& path_for(std::uint64_t key, int still, std::vector<Path>& paths,
               std::unordered_map<std::uint64_t, std::size_t>& open) {
    const auto [place, fresh] = open.try_emplace(key, paths.size());
    if (!fresh && paths[place->second].first + std::ssize(paths[place->second].sightings) == still)
        return paths[place->second];
    place->second = paths.size();
    return paths.emplace_back(Path{still});
}

void follow_enemies(Track& track) {
    std::unordered_map<std::uint64_t, std::size_t> open;
    for (int i = 0; i < std::ssize(track.footage.stills); ++i) {
        const EnemyColumns seen = std::exchange(track.footage.stills[i].view.enemies, {});
        for (std::size_t row = 0; row < seen.size(); ++row) {
            const EnemyHandle handle = seen.handle[row];
            Sojourn& sojourn = path_for(std::uint64_t{handle.generation} << 32U | handle.slot, i, track.sojourns, open);
            sojourn.handle = handle;
            sojourn.kind = seen.kind[row];
            sojourn.born = seen.born[row];
            // Enemies in a crowd constantly turn back and forth, and small turns are not worth storing.
            const bool turned = sojourn.sightings.empty() ||
                                dot(direction(sojourn.sightings.back().facing), seen.facing[row]) < same_facing;
            sojourn.sightings.push_back({seen.position[row],
                                         turned ? angle_of(seen.facing[row]) : sojourn.sightings.back().facing,
                                         seen.health[row], seen.pose[row], seen.status[row]});
        }
    }
}

void follow_shots(Track& track) {
    std::unordered_map<std::uint64_t, std::size_t> open;
    for (int i = 0; i < std::ssize(track.footage.stills); ++i) {
        for (const ProjectileView& shot : std::exchange(track.footage.stills[i].view.projectiles, {})) {
            std::vector<ProjectileView>& sightings = path_for(shot.serial, i, track.arcs, open).sightings;
            if (sightings.size() > 1) sightings.back().step = {};
            sightings.push_back(shot);
        }
    }
}

void drop_most_charts(std::vector<Still>& stills) {
    Tick due;
    for (Still& still : stills) {
        if (still.view.now >= due || &still == &stills.back())
            due = still.view.now + chart_interval;
        else
            still.view.chart = {};
    }
}

void restore_charts(std::vector<Still>& stills) {
    const int side = stills.front().view.chart.side;
    const auto has_chart = [](const Still& still) { return still.view.chart.side != 0; };
    insist(side >= 2 && stills.size() * side * side < 1U << 28U,
           "an explored map with side {} is too small, or too large for {} keyframes", side, stills.size());
    insist(has_chart(stills.back()), "the last keyframe, {}, has no explored map", stills.size() - 1);
    for (const Still& still : stills)
        insist(!has_chart(still) ||
                   (still.view.chart.side == side && std::ssize(still.view.chart.known) == std::int64_t{side} * side),
               "the explored map at tick {} has side {} and {} cells, but the first has side {}", still.view.now.count,
               still.view.chart.side, still.view.chart.known.size(), side);
    for (auto from = stills.begin(); from + 1 != stills.end();) {
        const auto to = std::find_if(from + 1, stills.end(), has_chart);
        for (auto between = from + 1; between != to; ++between) {
            Chart& chart = between->view.chart = from->view.chart;
            if (chart.revision == to->view.chart.revision) continue;
            for (std::size_t i = 0; i < chart.known.size(); ++i)
                chart.known[i] += static_cast<std::uint8_t>((to->view.chart.known[i] - chart.known[i]) *
                                                            (between - from) / (to - from));
            chart.revision = -between->view.now.count - 2; // any unique value will do
        }
        from = to;
    }
}

template <class V> V stride(V from, V to, const Still& still, const Still& next) {
    const V step = (to - from) / static_cast<float>(std::max((next.view.now - still.view.now).count, 1));
    return length(step) > longest_stride ? V{} : step;
}

template <class Path> void check_span(const Path& path, const std::vector<Still>& stills) {
    insist(path.first >= 0 && path.first + path.sightings.size() <= stills.size(),
           "a path starts at keyframe {} and has {} samples, but its chunk has {} keyframes", path.first,
           path.sightings.size(), stills.size());
}

/// Removes the jitter that quantisation added, and preserves real changes of direction.
void smooth(std::vector<Glimpse>& sightings) {
    Vec2 before = sightings.front().position;
    for (std::size_t i = 1; i + 1 < sightings.size(); ++i) {
        Vec2& here = sightings[i].position;
        const Vec2 middle = (std::exchange(before, here) + sightings[i + 1].position) / 2;
        here += cap_length((middle - here) / 2, coarse.grain / 2);
    }
}

void restore_enemies(Sojourn& sojourn, std::vector<Still>& stills) {
    check_span(sojourn, stills);
    smooth(sojourn.sightings);
    for (std::size_t i = 0; i < sojourn.sightings.size(); ++i) {
        Still& still = stills[sojourn.first + i];
        const Glimpse& glimpse = sojourn.sightings[i];
        EnemyColumns& seen = still.view.enemies;
        const bool last = i + 1 == sojourn.sightings.size();
        seen.handle.push_back(sojourn.handle);
        seen.kind.push_back(sojourn.kind);
        seen.position.push_back(glimpse.position);
        seen.step.push_back(
            last ? Vec2{}
                 : stride(glimpse.position, sojourn.sightings[i + 1].position, still, stills[sojourn.first + i + 1]));
        const Vec2 facing = direction(glimpse.facing);
        seen.facing.push_back(last ? facing : unit_or(facing + direction(sojourn.sightings[i + 1].facing), facing));
        seen.health.push_back(glimpse.health);
        seen.born.push_back(sojourn.born);
        seen.hit_at.emplace_back();
        seen.pose.push_back(glimpse.pose);
        seen.status.push_back(glimpse.status);
    }
}

void restore_shots(const Arc& arc, std::vector<Still>& stills) {
    check_span(arc, stills);
    if (ProjectileView early = arc.sightings.front(); arc.first > 0 && early.born < stills[arc.first].view.now) {
        View& before = stills[arc.first - 1].view;
        early.position =
            early.position - early.step * static_cast<float>((stills[arc.first].view.now - before.now).count);
        before.projectiles.push_back(early);
    }
    for (std::size_t i = 0; i < arc.sightings.size(); ++i) {
        Still& still = stills[arc.first + i];
        ProjectileView& shot = still.view.projectiles.emplace_back(arc.sightings[i]);
        if (i + 1 < arc.sightings.size())
            shot.step = stride(shot.position, arc.sightings[i + 1].position, still, stills[arc.first + i + 1]);
    }
}

void check_order(const Footage& footage) {
    const std::vector<Still>& stills = footage.stills;
    insist(stills.front().beat == 0 && stills.back().beat + 1 == std::ssize(footage.beats),
           "the keyframes cover frames {} to {}, but the chunk has {} frames", stills.front().beat, stills.back().beat,
           footage.beats.size());
    for (std::size_t i = 1; i < stills.size(); ++i)
        insist(stills[i].beat > stills[i - 1].beat, "keyframe {} is out of order, at frame {}", i, stills[i].beat);
    for (std::size_t i = 0; i < footage.beats.size(); ++i)
        insist(footage.beats[i].now >= (i > 0 ? footage.beats[i - 1].now : Tick{}),
               "frame {} is out of order, at tick {}", i, footage.beats[i].now.count);
    const std::size_t seats = stills.front().view.players.size();
    for (const Beat& beat : footage.beats)
        insist(beat.players.size() == seats, "the frame at tick {} has {} players instead of {}", beat.now.count,
               beat.players.size(), seats);
    for (const Still& still : stills) {
        insist(still.view.players.size() == seats, "the keyframe at frame {} has {} players instead of {}", still.beat,
               still.view.players.size(), seats);
        insist(still.view.now == footage.beats[still.beat].now, "the keyframe at frame {} has tick {} instead of {}",
               still.beat, still.view.now.count, footage.beats[still.beat].now.count);
        std::int64_t unfollowed = 0;
        for (const Throng& throng : still.throngs) unfollowed += std::abs(throng.count);
        insist(unfollowed <= static_cast<std::int64_t>(most_enemies),
               "the keyframe at frame {} has {} enemies in crowd cells, but the limit is {}", still.beat, unfollowed,
               most_enemies);
    }
}

} // namespace

void thin_out(Still& still) {
    EnemyColumns& seen = still.view.enemies;
    if (seen.size() <= most_followed) return;
    std::vector<std::pair<float, std::size_t>> rows(seen.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        rows[row] = {std::numeric_limits<float>::max(), row};
        for (const PlayerView& player : still.view.players)
            rows[row].first = std::min(rows[row].first, length_squared(seen.position[row] - player.position));
    }
    std::ranges::nth_element(rows, rows.begin() + most_followed);

    const auto cell_of = [&](std::size_t row) {
        return Vec2{std::floor(seen.position[row].x / Throng::cell), std::floor(seen.position[row].y / Throng::cell)};
    };
    Rect spanned{cell_of(0), cell_of(0)};
    for (std::size_t row = 0; row < seen.size(); ++row) {
        const Vec2 cell = cell_of(row);
        spanned = {{std::min(spanned.low.x, cell.x), std::min(spanned.low.y, cell.y)},
                   {std::max(spanned.high.x, cell.x), std::max(spanned.high.y, cell.y)}};
    }
    const auto across = static_cast<std::size_t>(spanned.size().x) + 1;
    std::vector<Throng> cells(across * (static_cast<std::size_t>(spanned.size().y) + 1));
    for (const auto& [apart, row] : std::span{rows}.subspan(most_followed)) {
        const Vec2 cell = cell_of(row);
        Throng& throng = cells[static_cast<std::size_t>(cell.y - spanned.low.y) * across +
                               static_cast<std::size_t>(cell.x - spanned.low.x)];
        throng = {cell * Throng::cell, seen.kind[row], throng.count + 1};
    }
    std::ranges::copy_if(cells, std::back_inserter(still.throngs),
                         [](const Throng& throng) { return throng.count > 0; });
    seen.each_column([&]<class Cells>(Cells& column) {
        Cells nearest(most_followed);
        for (std::size_t i = 0; i < most_followed; ++i) nearest[i] = column[rows[i].second];
        column = std::move(nearest);
    });
}

Column pack_track(Footage footage) {
    Track track{std::move(footage)};
    follow_enemies(track);
    follow_shots(track);
    drop_most_charts(track.footage.stills);
    return pack(track);
}

const Type& stored_track_type() {
    return type_of<Track>();
}

Footage unpack_track(const Column& column, const Content& content) {
    auto track = unpack<Track>(column);
    vet(track, directory_of(content));
    check_order(track.footage);
    std::vector<Still>& stills = track.footage.stills;
    restore_charts(stills);
    for (Still& still : stills) still.view.enemies = {};
    for (Sojourn& sojourn : track.sojourns) restore_enemies(sojourn, stills);
    for (const Arc& arc : track.arcs) restore_shots(arc, stills);
    return std::move(track.footage);
}

} // namespace totality
