/// Loads definition files into Content. A definition starts as a copy of its parent (`extends`). Each file with its id
/// is then applied in order, and overrides only the fields that it names.
#pragma once

#include "content/content.h"
#include "content/loading/content_pack.h"
#include "core/hash.h"
#include "schema/column.h"
#include "schema/id_registry.h"

#include <optional>
#include <set>

namespace totality {

/// `folders` lists the game's content folder and then each mod. Returns nullopt if there was any error.
std::optional<Content> load_content(std::span<const std::filesystem::path> folders, Diagnostics& diagnostics);

class ImportCache;

/// `cache` keeps imported assets between loads. `files_read` receives the paths of the asset files. Either may be null.
struct LoadOptions {
    ImportCache* cache = nullptr;
    std::set<std::filesystem::path>* files_read = nullptr;
};

std::optional<Content> resolve_content(std::span<const ContentPack> packs, Diagnostics& diagnostics,
                                       LoadOptions options = {});
/// A field with an error keeps its inherited value. If there are errors, the result may be displayed but not played.
Content resolve_despite_errors(std::span<const ContentPack> packs, Diagnostics& diagnostics, LoadOptions options = {});

/// Serializes content for embedding in a stored file, which then needs neither the game's content files nor a mod's.
Column pack_content(const Content& content);
/// Deserializes content and validates it as strictly as a mod's files. Throws `CorruptData`.
Content unpack_content(const Column& column);

/// Hashes the definitions and ids of one kind, or of all kinds if `kind` is empty. It covers rules, assets and text
/// alike; to ask whether two packs play the same, use `content_hashes`.
Hash hash_of_content(const Content& content, std::string_view kind = {});

std::vector<std::string_view> content_kinds();
/// `kind` must be one of `content_kinds()`.
const Type& type_of_kind(std::string_view kind);
IdRegistry id_registry_of(const Content& content);

/// Returns one resolved definition as a value tree. The definition must exist.
Value definition_of(const Content& content, std::string_view kind, std::string_view id);
Value definition_of(const Content& content, std::string_view kind, std::string_view id, const IdRegistry& registry);

} // namespace totality
