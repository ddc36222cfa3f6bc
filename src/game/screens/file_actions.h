/// Brings files into the game and hands them out: profiles, replays, suspended runs and mods. A browser has its own
/// picker and downloads. A desktop has the game's picker, and the Downloads folder.
#pragma once

#include "game/app_services.h"

namespace totality {

enum class FileKind : std::uint8_t { profile, replay, suspended_run, mod };

/// Lets the player pick a file, and then opens it.
void pick_file(AppServices& app, FileKind kind);

/// Does what suits a file that was picked or dropped, judging by its contents. Any failure is shown as a notice.
void open_file(AppServices& app, const std::filesystem::path& file);

/// Gives the player a file, and never replaces one. Throws `WriteError`.
void export_file(AppServices& app, const std::filesystem::path& name, std::string_view bytes);

void export_profile(AppServices& app);

} // namespace totality
