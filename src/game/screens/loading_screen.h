/// Waits while a browser loads files from its storage.
#pragma once

#include "game/screens/screen.h"

namespace totality {

/// Calls `action` once all the files can be read, which on a desktop is at once.
void when_loaded(AppServices& app, std::vector<std::filesystem::path> files, std::function<void()> action);

} // namespace totality
