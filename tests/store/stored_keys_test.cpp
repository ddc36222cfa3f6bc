/// stored_keys.txt pins every key and name that a stored file can hold, with its type. Renaming a C++ member changes
/// none of them. To add new ones: TOTALITY_ADD_NAMES=1 ctest --test-dir build/release -R StoredKeys
/// A line that starts with "retired" lists keys that only older files hold. They may never be used again.
#include "bot/party.h"
#include "content/loading/load_content.h"
#include "core/match.h"
#include "runner/replay_recorder.h"
#include "schema/describe.h"
#include "store/profile_file.h"
#include "support/test_folder.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "content/assets/imported_model.h"
#include "content/assets/tile_art.h"
#include <map>
#include <set>

namespace totality {
namespace {

/// By the path of each record: `key:type` for its fields. By the path of each enum: its names.
using KeyList = std::map<std::string, std::set<std::string>>;

class KeyCollector {
public:
    KeyList keys;

    /// Returns the name of the type.
    std::string collect(const Type& type, const std::string& path) {
        return match(
            type.shape, [](shape::Boolean) -> std::string { return "bool"; },
            [](shape::Float) -> std::string { return "float"; }, [](shape::Text) -> std::string { return "text"; },
            [](shape::Computed computed) -> std::string {
                // It is stored as the plain value that it once was, or as text.
                return std::array{"float", "int", "bool"}[static_cast<std::size_t>(computed.result)];
            },
            [](const shape::Blob&) -> std::string { return "bytes"; },
            [](shape::Colour) -> std::string { return "color"; },
            [](const shape::Integer&) -> std::string { return "int"; },
            [](const shape::Reference& reference) { return "@" + std::string{reference.kind}; },
            [&](const shape::AnyReference& any) { return collect_names(any.kinds, path, "@"); },
            [&](const shape::Enum& choice) { return collect_names(choice.names, path, "enum"); },
            [&](const shape::List& list) { return collect(list.element(), path) + "[]"; },
            [&](const shape::Optional& optional) { return collect(optional.element(), path) + "?"; },
            [&](const shape::Record& record) { return collect_fields(type, record, path); },
            [&](const shape::Variant& variant) {
                // Effects are stored alike in many places, and inside one another, so they are listed once.
                const bool is_effect = &type == &type_of<Effect>();
                if (is_effect && path != "effect") return std::string{"effect"};
                for (std::size_t i = 0; i < variant.names.size(); ++i)
                    collect(variant.records[i](), path + "=" + std::string{variant.names[i]});
                return collect_names(variant.names, path, "variant");
            });
    }

private:
    std::string collect_names(std::span<const std::string_view> spellings, const std::string& path, const char* type) {
        for (const std::string_view spelling : spellings) keys[path].emplace(spelling);
        return type;
    }

    std::string collect_fields(const Type& type, const shape::Record& record, const std::string& path) {
        if (!open_.insert(&type).second) return "record"; // a recursive type
        for (const Field& row : record.fields) {
            if (row.meta.derived) continue;
            const std::string key{row.key};
            const std::string type_name = collect(row.type(), std::string{path}.append(".").append(key));
            keys[path].insert(std::string{key}.append(":").append(type_name));
        }
        open_.erase(&type);
        return "record";
    }

    std::set<const Type*> open_;
};

KeyList stored_keys() {
    KeyCollector collector;
    collector.collect(type_of<Effect>(), "effect");
    collector.collect(type_of<ImportedModel>(), "asset/mesh");
    collector.collect(type_of<SpriteSheet>(), "asset/sheet");
    collector.collect(type_of<TileArt>(), "asset/tiles");
    for (const std::string_view kind : content_kinds())
        collector.collect(type_of_kind(kind), "CNTT/" + std::string{kind});
    for (const auto& [section, type] : {std::pair{Section::record, &type_of<RunRecord>()},
                                        {Section::run_config, &type_of<totality::RunConfig>()},
                                        {Section::state, &type_of<State>()},
                                        {Section::log, &type_of<RunSummary>()},
                                        {Section::controller, &type_of<BotPartyState>()},
                                        {Section::terrain, &type_of<Terrain>()},
                                        {Section::chunk_header, &type_of<ChunkHeader>()},
                                        {Section::commands, &type_of<Command>()},
                                        {Section::track, &stored_track_type()}})
        collector.collect(*type, std::string{name_of(section)});
    open_profile({}).run("SELECT t.name, c.name || ':' || c.type FROM sqlite_schema t, pragma_table_info(t.name) c "
                         "WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%'",
                         {}, [&](Row row) {
                             const std::string table = row.next_text();
                             collector.keys["profile/" + table].insert(row.next_text());
                         });
    return collector.keys;
}

struct PinnedKeys {
    KeyList current;
    KeyList retired;
};

std::filesystem::path key_list_file() {
    return std::filesystem::path{TESTS_FOLDER} / "store/stored_keys.txt";
}

PinnedKeys read_key_list() {
    PinnedKeys pinned;
    std::ifstream lines{key_list_file()};
    for (std::string line; std::getline(lines, line);) {
        std::istringstream cells{line};
        std::string path;
        cells >> path;
        KeyList& keys = path == "retired" ? pinned.retired : pinned.current;
        if (path == "retired") cells >> path;
        for (std::string key; cells >> key;) keys[path].insert(key);
    }
    return pinned;
}

void write_key_list(const PinnedKeys& pinned) {
    std::ofstream out{key_list_file()};
    for (const auto& [prefix, list] : {std::pair{"", &pinned.current}, {"retired ", &pinned.retired}}) {
        for (const auto& [path, keys] : *list) {
            out << prefix << path;
            for (const std::string& key : keys) out << ' ' << key;
            out << '\n';
        }
    }
}

std::string without_type(const std::string& key) {
    return key.substr(0, key.find(':'));
}

std::vector<std::string> keys_only_in(const KeyList& one, KeyList other) {
    std::vector<std::string> found;
    for (const auto& [path, keys] : one)
        for (const std::string& key : keys)
            if (!other[path].contains(key)) found.push_back(std::string{path}.append(" ").append(key));
    return found;
}

TEST(StoredKeys, MatchTheCommittedList) {
    const KeyList now = stored_keys();
    PinnedKeys pinned = read_key_list();
    if (std::getenv("TOTALITY_ADD_NAMES") != nullptr) {
        for (const auto& [path, keys] : now) pinned.current[path].insert(keys.begin(), keys.end());
        write_key_list(pinned);
    }
    EXPECT_THAT(keys_only_in(pinned.current, now), testing::IsEmpty())
        << "older files may hold these: add a migration, and then move them to a \"retired\" line";
    EXPECT_THAT(keys_only_in(now, pinned.current), testing::IsEmpty()) << "these are new: see the top of " << __FILE__;
}

TEST(StoredKeys, RetiredOnesAreNotReusedWithAnyType) {
    KeyList now = stored_keys();
    const KeyList retired = read_key_list().retired;
    ASSERT_FALSE(retired.empty());
    for (const auto& [path, keys] : retired)
        for (const std::string& key : keys)
            EXPECT_EQ(std::ranges::count(now[path], without_type(key), without_type), 0) << path << ' ' << key;
}

TEST(StoredKeys, EveryRetiredArchiveKeyIsHandledByAMigration) {
    std::vector<std::string> handled;
    for (const Migration migration : archive_migrations)
        for (const MigrationStep& step : migration)
            for (const std::string_view key : step.keys)
                handled.push_back(std::string{step.path}.append(".").append(key));
    for (const auto& [path, keys] : read_key_list().retired) {
        if (path.starts_with("profile/")) continue;
        for (const std::string& key : keys) {
            const std::string full = std::string{path}.append(".").append(without_type(key)).append(".");
            EXPECT_TRUE(std::ranges::any_of(handled, [&](const std::string& field) {
                return full.starts_with(field + ".") || full.starts_with(field + "=");
            })) << full;
        }
    }
}

} // namespace
} // namespace totality
