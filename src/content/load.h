/// Turns definition files into Content. A definition is its parent (`extends`), then each file with its id in the
/// order given, each changing only the fields that it names.
#pragma once

#include "content/content.h"
#include "content/mods.h"
#include "core/hash.h"
#include "schema/column.h"
#include "schema/directory.h"

#include <optional>

namespace totality {

/// `folders` are the game's content and then each mod. Gives nothing if any problem was found.
std::optional<Content> load_content(std::span<const std::filesystem::path> folders, Diagnostics& diagnostics);

std::optional<Content> resolve_content(std::span<const Layer> layers, Diagnostics& diagnostics);
/// A field that is in error keeps what it inherits. With any error, this is fit only to be shown.
Content resolve_regardless(std::span<const Layer> layers, Diagnostics& diagnostics);

/// Content as a stored file carries it, so that the file needs neither the game's nor a mod's.
Column pack_content(const Content& content);
/// It is checked as strictly as a mod's files are. Throws Unsound.
Content unpack_content(const Column& column);

/// Of the definitions and ids of one kind, or of all.
Hash hash_of_content(const Content& content, std::string_view kind = {});

std::vector<std::string_view> content_kinds();
/// The kind must be one of those.
const Type& type_of_kind(std::string_view kind);
Directory directory_of(const Content& content);

/// One resolved definition as a value tree. It must exist.
Value definition_of(const Content& content, std::string_view kind, std::string_view id);
Value definition_of(const Content& content, std::string_view kind, std::string_view id, const Directory& directory);

} // namespace totality
