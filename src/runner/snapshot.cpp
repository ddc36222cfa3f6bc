#include "runner/snapshot.h"

#include "content/load.h"
#include "runner/accounts.h"
#include "schema/describe.h"
#include "schema/renumber.h"
#include "schema/vet.h"
#include "sim/carry_over.h"
#include "sim/soundness.h"
#include "world/soundness.h"

namespace totality {
namespace {

template <class T, class Check>
T read_checked(const Archive& archive, Section section, const Directory& directory, Check check,
               std::size_t edition = 0) {
    return archive.read(section, edition, [&](const Column& column) {
        T value = unpack<T>(column);
        vet(value, directory);
        check(value);
        return value;
    });
}

} // namespace

Snapshot snapshot_of(const Run& run, Column controller) {
    return {record_of(run), run.state(), run.log(), std::move(controller)};
}

std::string sealed_content(const Content& content) {
    return seal(suspended_format, Section::content, pack_content(content));
}

std::string suspended_bytes(const Snapshot& snapshot, std::string_view content_section) {
    const Format& format = suspended_format;
    return archive_header(format).append(content_section) + seal(format, Section::state, pack(snapshot.state)) +
           seal(format, Section::log, pack(snapshot.log)) + seal(format, Section::controller, snapshot.controller) +
           seal(format, Section::record, pack(snapshot.record));
}

std::string replay_opening(const State& state, bool from_the_start, std::string_view content_section) {
    const Format& format = replay_format;
    return archive_header(format).append(content_section) + seal(format, Section::setup, pack(state.setup)) +
           seal(format, Section::terrain, pack(state.terrain)) +
           (from_the_start ? "" : seal(format, Section::state, pack(state)));
}

std::string replay_edition(const State& state, const Content& old, const Content& content) {
    Column changed = pack_content(content);
    std::erase_if(changed.parts, [before = pack_content(old)](const Column& kind) {
        return std::ranges::count(before.parts, kind) > 0;
    });
    return seal(replay_format, Section::content, changed) + seal(replay_format, Section::setup, pack(state.setup)) +
           seal(replay_format, Section::terrain, pack(state.terrain));
}

std::string replay_closing(const RunRecord& record) {
    return seal(replay_format, Section::record, pack(record));
}

std::shared_ptr<const Content> read_content(const Archive& archive, const std::shared_ptr<const Content>& known,
                                            std::size_t edition) {
    std::vector<Column> kinds;
    const auto gather = [&](Column column) {
        for (Column& kind : column.parts)
            if (std::ranges::count(kinds, kind.key, &Column::key) == 0) kinds.push_back(std::move(kind));
        std::ranges::sort(kinds, {}, &Column::key);
    };
    for (; edition > 0; --edition) archive.read(Section::content, edition, gather);
    return archive.read(Section::content, 0, [&](Column first) {
        gather(std::move(first));
        const Column column{.parts = std::move(kinds)};
        return known && column == pack_content(*known) ? known
                                                       : std::make_shared<const Content>(unpack_content(column));
    });
}

RunRecord read_record(const Archive& archive) {
    return read_checked<RunRecord>(archive, Section::record, {}, [](const RunRecord&) {});
}

Setup read_setup(const Archive& archive, const Content& content, std::size_t edition) {
    return read_checked<Setup>(
        archive, Section::setup, directory_of(content), [&](const Setup& setup) { check_setup(setup, content); },
        edition);
}

State read_state(const Archive& archive, const Content& content) {
    return read_checked<State>(archive, Section::state, directory_of(content),
                               [&](const State& state) { check_state(state, content); });
}

Terrain read_terrain(const Archive& archive, const Content& content, std::size_t edition) {
    return read_checked<Terrain>(archive, Section::terrain, directory_of(content), check_terrain, edition);
}

Suspended read_suspended(const Archive& archive, const std::shared_ptr<const Content>& known) {
    const std::shared_ptr<const Content> content = read_content(archive, known);
    return {content,
            {read_record(archive), read_state(archive, *content),
             read_checked<Summary>(archive, Section::log, directory_of(*content), [](const Summary&) {}),
             archive.read(Section::controller, 0, [](Column column) { return column; })}};
}

Suspended reloaded(const Run& run, std::shared_ptr<const Content> content) {
    Snapshot snapshot = snapshot_of(run, {});
    snapshot.state = carried_over(std::move(snapshot.state), run.content(), *content);
    Summary& log = snapshot.log;
    renumber(log, directory_of(run.content()), directory_of(*content));
    std::erase_if(log.slain, [](const SlainRecord& slain) { return !slain.id; });
    log.evolution_ticks.resize(log.evolutions.size()); // the sizes may differ in a stored log
    for (std::ptrdiff_t i = std::ssize(log.evolutions) - 1; i >= 0; --i) {
        if (log.evolutions[i]) continue;
        log.evolutions.erase(log.evolutions.begin() + i);
        log.evolution_ticks.erase(log.evolution_ticks.begin() + i);
    }
    return {std::move(content), std::move(snapshot)};
}

Run resumed(const Content& content, Snapshot snapshot, Execution execution) {
    return {content, snapshot.record.run, std::move(snapshot.state), std::move(snapshot.log), execution};
}

} // namespace totality
