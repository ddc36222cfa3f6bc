#include "game/mod_loading.h"

#include "schema/read_file.h"

namespace totality {
namespace {

namespace fs = std::filesystem;

bool contains_folder(std::span<const fs::path> folders, const fs::path& folder) {
    return std::ranges::count(folders, canonical_folder(folder), canonical_folder) > 0;
}

/// Attributes each error to the mod that contains its file, or else to `suspect` if given.
void record_errors(ModStatus& status, const Diagnostics& diagnostics, std::span<const fs::path> mods,
                   const fs::path& suspect = {}) {
    for (Diagnostics::Diagnostic diagnostic : diagnostics.entries()) {
        if (!diagnostic.is_error) continue;
        status.errors.push_back(diagnostic.text());
        const auto owner =
            std::ranges::find_if(mods, [&](const fs::path& mod) { return is_within(diagnostic.file, mod); });
        if (owner != mods.end()) diagnostic.file = fs::path{diagnostic.file}.lexically_proximate(*owner).string();
        if (const fs::path& mod = owner != mods.end() ? *owner : suspect; !mod.empty())
            status.errors_of[canonical_folder(mod)].push_back(diagnostic.text());
    }
}

std::vector<fs::path> canonical_mods(std::span<const fs::path> folders) {
    std::vector<fs::path> mods;
    std::ranges::transform(folders.subspan(1), std::back_inserter(mods), canonical_folder);
    return mods;
}

} // namespace

fs::path canonical_folder(const fs::path& folder) {
    std::error_code unreachable;
    const fs::path resolved = fs::canonical(folder, unreachable);
    return unreachable ? folder : resolved;
}

std::vector<fs::path> content_folders_with_mods(std::span<const fs::path> from_flags, const Settings& settings) {
    std::vector<fs::path> folders{from_flags.front()};
    for (const std::string& mod : settings.mods)
        if (!contains_folder(from_flags, mod) && !contains_folder(folders, mod)) folders.emplace_back(mod);
    folders.insert(folders.end(), from_flags.begin() + 1, from_flags.end());
    return folders;
}

LoadedContent load_with_mods(FolderWatcher::ScanResult scan, std::span<const fs::path> from_flags,
                             std::span<const fs::path> required) {
    std::vector<fs::path> wanted;
    std::ranges::transform(scan.packs, std::back_inserter(wanted), &ContentPack::folder);
    LoadedContent result{resolve_content(scan.packs, scan.diagnostics)};
    if (result.content) {
        result.status.loaded = canonical_mods(wanted);
        return result;
    }

    // Start with the required mods and add the rest one at a time. Each comes after its dependencies.
    std::vector<fs::path> accepted;
    std::ranges::copy_if(wanted, std::back_inserter(accepted), [&](const fs::path& folder) {
        return contains_folder(from_flags, folder) || contains_folder(required, folder);
    });
    Diagnostics required_diagnostics;
    result.content = load_content(accepted, required_diagnostics);
    if (!result.content) {
        record_errors(result.status, scan.diagnostics, std::span{wanted}.subspan(1));
        return result;
    }
    std::vector<std::string> failed;
    for (const ContentPack& pack : scan.packs) {
        const fs::path& mod = pack.folder;
        if (contains_folder(accepted, mod)) continue;
        std::vector<fs::path> trial;
        std::ranges::copy_if(wanted, std::back_inserter(trial), [&](const fs::path& folder) {
            return folder == mod || contains_folder(accepted, folder);
        });
        Diagnostics diagnostics;
        if (const auto missing =
                std::ranges::find_if(failed, [&](const std::string& name) { return pack.info.needs(name); });
            missing != failed.end())
            diagnostics.error(file_location((mod / "mod.toml").string()),
                              "needs the mod " + quote(*missing) + ", which could not be loaded");
        if (std::optional<Content> content = diagnostics.ok() ? load_content(trial, diagnostics) : std::nullopt) {
            result.content = std::move(content);
            accepted = std::move(trial);
        } else {
            failed.push_back(pack.info.name);
            record_errors(result.status, diagnostics, {&mod, 1}, mod);
        }
    }
    result.status.loaded = canonical_mods(accepted);
    return result;
}

LoadedContent load_with_mods(std::span<const fs::path> from_flags, const Settings& settings) {
    FolderWatcher::ScanResult scan;
    scan.packs = read_content_packs(content_folders_with_mods(from_flags, settings), scan.diagnostics);
    return load_with_mods(std::move(scan), from_flags);
}

} // namespace totality
