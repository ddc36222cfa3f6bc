#include "store/replay_track.h"

#include "content/loading/load_content.h"
#include "core/trig.h"
#include "schema/describe.h"
#include "schema/pack.h"
#include "schema/validate.h"

#include <numeric>
#include <unordered_map>

namespace totality {
namespace {

// The stored form groups samples by enemy and by projectile, so that neighbouring values in a column differ little.

struct EnemySample {
    Vec2 position;
    float facing = 0;
    float health = 0;
    Pose pose = Pose::moving;
    Id<StatusDef> status;

    template <class S> static constexpr auto fields() {
        return std::array{
            field<&S::position>("position", quantized_coarse), field<&S::facing>("facing", {.quantum = 0.25F}),
            field<&S::health>("health", {.quantum = 1.0F / 32}), field<&S::pose>("pose"), field<&S::status>("status")};
    }
};

struct EnemyPath {
    int first_keyframe = 0;
    EnemyHandle handle;
    Id<EnemyDef> kind;
    Tick born;
    std::vector<EnemySample> samples;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::first_keyframe>("first"), field<&S::handle>("handle"),
                          field<&S::kind>("kind", required_field), field<&S::born>("born"),
                          field<&S::samples>("sightings", required_field)};
    }
};

struct ProjectilePath {
    int first_keyframe = 0;
    std::vector<ProjectileView> samples; ///< only the first and the last keep their step

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::first_keyframe>("first"), field<&S::samples>("sightings", required_field)};
    }
};

struct PackedTrack {
    TrackChunk chunk;
    std::vector<EnemyPath> enemy_paths;
    std::vector<ProjectilePath> projectile_paths;

    template <class S> static constexpr auto fields() {
        return std::array{field<&S::chunk>("footage"), field<&S::enemy_paths>("sojourns"),
                          field<&S::projectile_paths>("arcs")};
    }
};

constexpr Tick explored_map_interval{ticks_per_second};
/// Moving further than this in one tick counts as a teleport.
constexpr float max_track_step = 1.5F;
/// The cosine of the smallest change of facing that is stored.
constexpr float same_facing_cosine = 0.93F;

/// Returns the key's existing path if that path reaches the previous keyframe, and otherwise starts a new path.
template <class Path>
Path& path_for(std::uint64_t key, int keyframe_index, std::vector<Path>& paths,
               std::unordered_map<std::uint64_t, std::size_t>& open) {
    const auto [entry, inserted] = open.try_emplace(key, paths.size());
    if (!inserted && paths[entry->second].first_keyframe + std::ssize(paths[entry->second].samples) == keyframe_index)
        return paths[entry->second];
    entry->second = paths.size();
    return paths.emplace_back(Path{keyframe_index});
}

/// Moves the enemies and projectiles of each keyframe in turn into their paths.
class PathBuilder {
public:
    explicit PathBuilder(PackedTrack& track) : track_(track) {}

    JobStatus operator()() {
        if (next_ == std::ssize(track_.chunk.keyframes)) return JobStatus::done;
        View& view = track_.chunk.keyframes[next_].view;
        add_enemies(std::exchange(view.enemies, {}));
        add_projectiles(std::exchange(view.projectiles, {}));
        ++next_;
        return JobStatus::unfinished;
    }

private:
    void add_enemies(const EnemyColumns& enemies) {
        for (std::size_t row = 0; row < enemies.size(); ++row) {
            const EnemyHandle handle = enemies.handle[row];
            EnemyPath& trajectory = path_for(std::uint64_t{handle.generation} << 32U | handle.slot, next_,
                                             track_.enemy_paths, open_enemies_);
            trajectory.handle = handle;
            trajectory.kind = enemies.kind[row];
            trajectory.born = enemies.spawned_at[row];
            // Enemies in a crowd constantly turn back and forth, and small turns are not worth storing.
            const bool turned = trajectory.samples.empty() || dot(unit_vector(trajectory.samples.back().facing),
                                                                  enemies.facing[row]) < same_facing_cosine;
            trajectory.samples.push_back({enemies.position[row],
                                          turned ? angle_of(enemies.facing[row]) : trajectory.samples.back().facing,
                                          enemies.health[row], enemies.pose[row], enemies.status[row]});
        }
    }

    void add_projectiles(const std::vector<ProjectileView>& projectiles) {
        for (const ProjectileView& projectile : projectiles) {
            std::vector<ProjectileView>& samples =
                path_for(projectile.serial, next_, track_.projectile_paths, open_projectiles_).samples;
            if (samples.size() > 1) samples.back().step = {};
            samples.push_back(projectile);
        }
    }

    PackedTrack& track_;
    int next_ = 0;
    std::unordered_map<std::uint64_t, std::size_t> open_enemies_;
    std::unordered_map<std::uint64_t, std::size_t> open_projectiles_;
};

void thin_explored_maps(std::vector<Keyframe>& keyframes) {
    Tick next_kept_at;
    for (Keyframe& keyframe : keyframes) {
        if (keyframe.view.now >= next_kept_at || &keyframe == &keyframes.back())
            next_kept_at = keyframe.view.now + explored_map_interval;
        else
            keyframe.view.explored_map = {};
    }
}

void restore_explored_maps(std::vector<Keyframe>& keyframes) {
    const int side = keyframes.front().view.explored_map.side;
    const auto has_explored_map = [](const Keyframe& keyframe) { return keyframe.view.explored_map.side != 0; };
    require_valid(side >= 2 && keyframes.size() * side * side < 1U << 28U,
                  "an explored map with side {} is too small, or too large for {} keyframes", side, keyframes.size());
    require_valid(has_explored_map(keyframes.back()), "the last keyframe, {}, has no explored map",
                  keyframes.size() - 1);
    for (const Keyframe& keyframe : keyframes)
        require_valid(!has_explored_map(keyframe) ||
                          (keyframe.view.explored_map.side == side &&
                           std::ssize(keyframe.view.explored_map.explored) == std::int64_t{side} * side),
                      "the explored map at tick {} has side {} and {} cells, but the first has side {}",
                      keyframe.view.now.count, keyframe.view.explored_map.side,
                      keyframe.view.explored_map.explored.size(), side);
    for (auto from = keyframes.begin(); from + 1 != keyframes.end();) {
        const auto to = std::find_if(from + 1, keyframes.end(), has_explored_map);
        for (auto between = from + 1; between != to; ++between) {
            ExploredMap& explored = between->view.explored_map = from->view.explored_map;
            if (explored.revision == to->view.explored_map.revision) continue;
            const std::span cells = explored.explored.edit();
            const std::uint8_t* later = to->view.explored_map.explored.data();
            for (std::size_t i = 0; i < cells.size(); ++i)
                cells[i] += static_cast<std::uint8_t>((later[i] - cells[i]) * (between - from) / (to - from));
            explored.revision = -between->view.now.count - 2; // any unique value will do
        }
        from = to;
    }
}

template <class V> V step_between_keyframes(V from, V to, const Keyframe& keyframe, const Keyframe& next) {
    const V step = (to - from) / static_cast<float>(std::max((next.view.now - keyframe.view.now).count, 1));
    return length(step) > max_track_step ? V{} : step;
}

template <class Path> void validate_keyframe_range(const Path& path, const std::vector<Keyframe>& keyframes) {
    require_valid(path.first_keyframe >= 0 && path.first_keyframe + path.samples.size() <= keyframes.size(),
                  "a path starts at keyframe {} and has {} samples, but its chunk has {} keyframes",
                  path.first_keyframe, path.samples.size(), keyframes.size());
}

/// Removes the jitter that quantisation added, and preserves real changes of direction.
void smooth_rounding_jitter(std::vector<EnemySample>& samples) {
    Vec2 before = samples.front().position;
    for (std::size_t i = 1; i + 1 < samples.size(); ++i) {
        Vec2& here = samples[i].position;
        const Vec2 middle = (std::exchange(before, here) + samples[i + 1].position) / 2;
        here += clamp_length((middle - here) / 2, quantized_coarse.quantum / 2);
    }
}

void restore_enemies(EnemyPath& trajectory, std::vector<Keyframe>& keyframes) {
    validate_keyframe_range(trajectory, keyframes);
    smooth_rounding_jitter(trajectory.samples);
    for (std::size_t i = 0; i < trajectory.samples.size(); ++i) {
        Keyframe& keyframe = keyframes[trajectory.first_keyframe + i];
        const EnemySample& sample = trajectory.samples[i];
        EnemyColumns& enemies = keyframe.view.enemies;
        const bool last = i + 1 == trajectory.samples.size();
        enemies.handle.push_back(trajectory.handle);
        enemies.kind.push_back(trajectory.kind);
        enemies.position.push_back(sample.position);
        enemies.step.push_back(last ? Vec2{}
                                    : step_between_keyframes(sample.position, trajectory.samples[i + 1].position,
                                                             keyframe, keyframes[trajectory.first_keyframe + i + 1]));
        const Vec2 facing = unit_vector(sample.facing);
        enemies.facing.push_back(last ? facing
                                      : normalize_or(facing + unit_vector(trajectory.samples[i + 1].facing), facing));
        enemies.health.push_back(sample.health);
        enemies.spawned_at.push_back(trajectory.born);
        enemies.hit_at.emplace_back();
        enemies.pose.push_back(sample.pose);
        enemies.status.push_back(sample.status);
    }
}

void restore_projectiles(const ProjectilePath& path, std::vector<Keyframe>& keyframes) {
    validate_keyframe_range(path, keyframes);
    if (ProjectileView early = path.samples.front();
        path.first_keyframe > 0 && early.spawned_at < keyframes[path.first_keyframe].view.now) {
        View& before = keyframes[path.first_keyframe - 1].view;
        early.position = early.position -
                         early.step * static_cast<float>((keyframes[path.first_keyframe].view.now - before.now).count);
        before.projectiles.push_back(early);
    }
    for (std::size_t i = 0; i < path.samples.size(); ++i) {
        Keyframe& keyframe = keyframes[path.first_keyframe + i];
        ProjectileView& projectile = keyframe.view.projectiles.emplace_back(path.samples[i]);
        if (i + 1 < path.samples.size())
            projectile.step = step_between_keyframes(projectile.position, path.samples[i + 1].position, keyframe,
                                                     keyframes[path.first_keyframe + i + 1]);
    }
}

void validate_frame_order(const TrackChunk& chunk) {
    const std::vector<Keyframe>& keyframes = chunk.keyframes;
    require_valid(keyframes.front().frame_index == 0 && keyframes.back().frame_index + 1 == std::ssize(chunk.frames),
                  "the keyframes cover frames {} to {}, but the chunk has {} frames", keyframes.front().frame_index,
                  keyframes.back().frame_index, chunk.frames.size());
    for (std::size_t i = 1; i < keyframes.size(); ++i)
        require_valid(keyframes[i].frame_index > keyframes[i - 1].frame_index,
                      "keyframe {} is out of order, at frame {}", i, keyframes[i].frame_index);
    for (std::size_t i = 0; i < chunk.frames.size(); ++i)
        require_valid(chunk.frames[i].now >= (i > 0 ? chunk.frames[i - 1].now : Tick{}),
                      "frame {} is out of order, at tick {}", i, chunk.frames[i].now.count);
    const std::size_t player_count = keyframes.front().view.players.size();
    for (const TickFrame& frame : chunk.frames)
        require_valid(frame.players.size() == player_count, "the frame at tick {} has {} players instead of {}",
                      frame.now.count, frame.players.size(), player_count);
    for (const Keyframe& keyframe : keyframes) {
        require_valid(keyframe.view.players.size() == player_count,
                      "the keyframe at frame {} has {} players instead of {}", keyframe.frame_index,
                      keyframe.view.players.size(), player_count);
        require_valid(keyframe.view.now == chunk.frames[keyframe.frame_index].now,
                      "the keyframe at frame {} has tick {} instead of {}", keyframe.frame_index,
                      keyframe.view.now.count, chunk.frames[keyframe.frame_index].now.count);
        std::int64_t untracked = 0;
        for (const CrowdCell& crowd_cell : keyframe.crowd_cells) untracked += std::abs(crowd_cell.count);
        require_valid(untracked <= static_cast<std::int64_t>(max_enemy_population),
                      "the keyframe at frame {} has {} enemies in crowd cells, but the limit is {}",
                      keyframe.frame_index, untracked, max_enemy_population);
    }
}

} // namespace

JobStep pack_track_in_steps(TrackChunk chunk, Column& into) {
    const auto track = std::make_shared<PackedTrack>(PackedTrack{std::move(chunk)});
    return in_sequence({PathBuilder{*track}, single_step([track] { thin_explored_maps(track->chunk.keyframes); }),
                        pack_in_steps(*track, into)},
                       track);
}

const Type& stored_track_type() {
    return type_of<PackedTrack>();
}

TrackChunk unpack_track(const Column& column, const Content& content) {
    auto track = unpack<PackedTrack>(column);
    validate_fields(track, id_registry_of(content));
    validate_frame_order(track.chunk);
    std::vector<Keyframe>& keyframes = track.chunk.keyframes;
    restore_explored_maps(keyframes);
    for (Keyframe& keyframe : keyframes) keyframe.view.enemies = {};
    for (EnemyPath& trajectory : track.enemy_paths) restore_enemies(trajectory, keyframes);
    for (const ProjectilePath& path : track.projectile_paths) restore_projectiles(path, keyframes);
    return std::move(track.chunk);
}

} // namespace totality
