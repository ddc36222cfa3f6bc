/// Chooses which of a mod's files go into a package.
#pragma once

#include "content/loading/content_pack.h"
#include "packaging/package_files.h"

#include <set>

namespace totality {

/// Everything but hidden files, editors' backups and zips. It is what someone needs to play the mod, or to change it.
PackageFiles source_files(const ContentPack& pack);

/// Only its mod.toml, its definitions, the asset files that were read to load them, and any licences and credits.
PackageFiles played_files(const ContentPack& pack, const std::set<std::filesystem::path>& assets_read);

} // namespace totality
