#include "runner/snapshot.h"

#include "content/loading/content_assets.h"
#include "content/loading/load_content.h"
#include "runner/run_stats.h"
#include "schema/describe.h"
#include "schema/remap_ids.h"
#include "schema/validate.h"
#include "sim/derived_state.h"
#include "sim/hot_reload.h"
#include "sim/validate_state.h"
#include "store/asset_store.h"
#include "world/validate_terrain.h"

namespace totality {
namespace {

template <class T> T unpack_checked(const Column& column, const IdRegistry& registry) {
    T value = unpack<T>(column);
    validate_fields(value, registry);
    return value;
}

void find_assets(Content& content, const Archive& archive, const Content* known) {
    if (!has_missing_assets(content)) return;
    std::vector<AssetData> at_hand = embedded_assets(archive);
    if (known != nullptr) std::ranges::copy(external_assets(*known), std::back_inserter(at_hand));
    restore_assets(content, [&](Hash digest) {
        if (const auto found = std::ranges::find(at_hand, digest, &AssetData::digest); found != at_hand.end())
            return *found;
        return archive.file().empty() ? AssetData{} : AssetStore::beside(archive.file().parent_path()).get(digest);
    });
}

} // namespace

Snapshot snapshot_of(const Run& run, Column controller) {
    Snapshot snapshot;
    take_snapshot(run, std::move(controller), snapshot);
    return snapshot;
}

void take_snapshot(const Run& run, Column controller, Snapshot& into) {
    into.record = make_run_record(run);
    into.state = run.state();
    into.log = run.log();
    into.controller = std::move(controller);
}

std::string serialize_content(const Content& content) {
    return encode_section(suspended_format, Section::content, pack_content(content));
}

JobStep serialize_snapshot_in_steps(const Snapshot& snapshot, const std::string& content_section, std::string& out) {
    const ArchiveFormat& format = suspended_format;
    return in_sequence({single_step([&] { out = archive_header(suspended_format) + content_section; }),
                        pack_section_in_steps(format, Section::state, snapshot.state, out),
                        pack_section_in_steps(format, Section::log, snapshot.log, out),
                        encode_section_in_steps(format, Section::controller, snapshot.controller, out),
                        pack_section_in_steps(format, Section::record, snapshot.record, out)});
}

std::string serialize_snapshot(const Snapshot& snapshot, const std::string& content_section) {
    std::string bytes;
    run_to_end(serialize_snapshot_in_steps(snapshot, content_section, bytes));
    return bytes;
}

std::string serialize_replay_header(const State& state, bool from_the_start, std::string_view content_section) {
    const ArchiveFormat& format = replay_format;
    return archive_header(format).append(content_section) +
           encode_section(format, Section::run_config, pack(state.config)) +
           encode_section(format, Section::terrain, pack(state.terrain)) +
           (from_the_start ? "" : encode_section(format, Section::state, pack(state)));
}

std::string serialize_content_and_assets(const Content& content) {
    return asset_sections(external_assets(content)) + serialize_content(content);
}

std::string serialize_content_file(const Content& content, std::size_t max_asset_total) {
    std::vector<AssetData> assets = external_assets(content);
    std::ranges::stable_sort(assets, {}, [](const AssetData& asset) { return asset.bytes().size(); });
    std::size_t total = 0;
    for (const AssetData& asset : assets) total += asset.bytes().size();
    for (; total > max_asset_total; assets.pop_back()) total -= assets.back().bytes().size();
    return archive_header(suspended_format) + asset_sections(assets) + serialize_content(content) +
           encode_section(suspended_format, Section::record, pack(RunRecord{}));
}

std::string serialize_content_revision(const State& state, const Content& old, const Content& content) {
    Column changed = pack_content(content);
    std::erase_if(changed.parts, [before = pack_content(old)](const Column& kind) {
        return std::ranges::count(before.parts, kind) > 0;
    });
    return encode_section(replay_format, Section::content, changed) +
           encode_section(replay_format, Section::run_config, pack(state.config)) +
           encode_section(replay_format, Section::terrain, pack(state.terrain));
}

std::string serialize_replay_footer(const RunRecord& record) {
    return encode_section(replay_format, Section::record, pack(record));
}

std::shared_ptr<const Content> read_content(const Archive& archive, const std::shared_ptr<const Content>& known,
                                            std::size_t content_revision) {
    std::vector<Column> kinds;
    const auto merge_kinds = [&](Column column) {
        for (Column& kind : column.parts)
            if (std::ranges::count(kinds, kind.key, &Column::key) == 0) kinds.push_back(std::move(kind));
        std::ranges::sort(kinds, {}, &Column::key);
    };
    for (; content_revision > 0; --content_revision) archive.read(Section::content, content_revision, merge_kinds);
    return archive.read(Section::content, 0, [&](Column first) {
        merge_kinds(std::move(first));
        const Column column{.parts = std::move(kinds)};
        if (known && column == pack_content(*known)) return known;
        Content content = unpack_content(column);
        find_assets(content, archive, known.get());
        return std::make_shared<const Content>(std::move(content));
    });
}

RunRecord read_record(const Archive& archive) {
    return archive.read(Section::record, 0, [](const Column& column) { return unpack_checked<RunRecord>(column, {}); });
}

RunConfig read_run_config(const Archive& archive, const Content& content, std::size_t content_revision) {
    return archive.read(Section::run_config, content_revision, content, [&](const Column& column) {
        auto config = unpack_checked<RunConfig>(column, id_registry_of(content));
        validate_run_config(config, content);
        return config;
    });
}

State unpack_state(const Column& column, const Content& content) {
    auto state = unpack_checked<State>(column, id_registry_of(content));
    validate_state(state, content);
    rebuild_derived_state(state, content);
    return state;
}

State read_state(const Archive& archive, const Content& content, std::size_t index) {
    return archive.read(Section::state, index, content,
                        [&](const Column& column) { return unpack_state(column, content); });
}

Terrain read_terrain(const Archive& archive, const Content& content, std::size_t content_revision) {
    return archive.read(Section::terrain, content_revision, content, [&](const Column& column) {
        auto terrain = unpack_checked<Terrain>(column, id_registry_of(content));
        validate_terrain(terrain);
        rebuild_tiles(terrain);
        return terrain;
    });
}

Snapshot read_snapshot(const Archive& archive, const Content& content) {
    Snapshot snapshot{read_record(archive), read_state(archive, content)};
    snapshot.log = archive.read(Section::log, 0, content, [&](const Column& column) {
        auto log = unpack_checked<RunSummary>(column, id_registry_of(content));
        require_valid(is_valid_index(log.seat.index, snapshot.state.players),
                      "its log is of player {}, who is not in it", log.seat.index);
        return log;
    });
    snapshot.controller = archive.read(Section::controller, 0, content, [](Column column) { return column; });
    return snapshot;
}

SuspendedRun read_suspended(const Archive& archive, const std::shared_ptr<const Content>& known) {
    const std::shared_ptr<const Content> content = read_content(archive, known);
    return {content, read_snapshot(archive, *content)};
}

SuspendedRun reload_run(const Run& run, std::shared_ptr<const Content> content) {
    Snapshot snapshot = snapshot_of(run, {});
    snapshot.state = remap_state(std::move(snapshot.state), run.content(), *content);
    RunSummary& log = snapshot.log;
    remap_ids(log, id_registry_of(run.content()), id_registry_of(*content));
    std::erase_if(log.kills_by_enemy, [](const KillRecord& entry) { return !entry.id; });
    log.evolution_ticks.resize(log.evolutions.size()); // the sizes may differ in a stored log
    for (std::ptrdiff_t i = std::ssize(log.evolutions) - 1; i >= 0; --i) {
        if (log.evolutions[i]) continue;
        log.evolutions.erase(log.evolutions.begin() + i);
        log.evolution_ticks.erase(log.evolution_ticks.begin() + i);
    }
    return {std::move(content), std::move(snapshot)};
}

Run resume_run(const Content& content, Snapshot snapshot, ExecutionOptions execution) {
    return {content, snapshot.record.run, std::move(snapshot.state), std::move(snapshot.log), execution};
}

} // namespace totality
