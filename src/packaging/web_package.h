/// Lays out a game's static site. tools/ports/package.py lays out Totality's own in the same way.
#pragma once

#include "packaging/export_game.h"

namespace totality {

/// Its index.html is at the top, which is where hosts such as itch.io look for it.
PackageFiles web_package(const ExportedGame& game, const std::filesystem::path& runtime);

} // namespace totality
