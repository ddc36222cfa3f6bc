#include "game/mod_loading.h"

#include "schema/file_bytes.h"

namespace totality {
namespace {

namespace fs = std::filesystem;

bool names_folder(std::span<const fs::path> folders, const fs::path& folder) {
    return std::ranges::count(folders, canonical_folder(folder), canonical_folder) > 0;
}

/// Attributes each error to the mod that contains its file, or else to `suspect` if given.
void record_errors(ModStatus& status, const Diagnostics& diagnostics, std::span<const fs::path> mods,
                   const fs::path& suspect = {}) {
    for (Diagnostics::Problem problem : diagnostics.problems()) {
        if (!problem.is_error) continue;
        status.errors.push_back(problem.text());
        const auto owner =
            std::ranges::find_if(mods, [&](const fs::path& mod) { return is_within(problem.file, mod); });
        if (owner != mods.end()) problem.file = fs::path{problem.file}.lexically_proximate(*owner).string();
        if (const fs::path& mod = owner != mods.end() ? *owner : suspect; !mod.empty())
            status.errors_of[canonical_folder(mod)].push_back(problem.text());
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
    const fs::path real = fs::canonical(folder, unreachable);
    return unreachable ? folder : real;
}

std::vector<fs::path> folders_with(std::span<const fs::path> from_flags, const Settings& settings) {
    std::vector<fs::path> folders{from_flags.front()};
    for (const std::string& mod : settings.mods)
        if (!names_folder(from_flags, mod) && !names_folder(folders, mod)) folders.emplace_back(mod);
    folders.insert(folders.end(), from_flags.begin() + 1, from_flags.end());
    return folders;
}

LoadedContent load_with_mods(FolderWatch::Reading reading, std::span<const fs::path> from_flags,
                             std::span<const fs::path> required) {
    std::vector<fs::path> wanted;
    std::ranges::transform(reading.layers, std::back_inserter(wanted), &Layer::folder);
    LoadedContent result{resolve_content(reading.layers, reading.diagnostics)};
    if (result.content) {
        result.status.loaded = canonical_mods(wanted);
        return result;
    }

    // Start with the required mods and add the rest one at a time. Each comes after its dependencies.
    std::vector<fs::path> accepted;
    std::ranges::copy_if(wanted, std::back_inserter(accepted), [&](const fs::path& folder) {
        return names_folder(from_flags, folder) || names_folder(required, folder);
    });
    Diagnostics of_required;
    result.content = load_content(accepted, of_required);
    if (!result.content) {
        record_errors(result.status, reading.diagnostics, std::span{wanted}.subspan(1));
        return result;
    }
    std::vector<std::string> failed;
    for (const Layer& layer : reading.layers) {
        const fs::path& mod = layer.folder;
        if (names_folder(accepted, mod)) continue;
        std::vector<fs::path> trial;
        std::ranges::copy_if(wanted, std::back_inserter(trial),
                             [&](const fs::path& folder) { return folder == mod || names_folder(accepted, folder); });
        Diagnostics diagnostics;
        const std::vector<std::string>& needs = layer.info.dependencies;
        if (const auto missing = std::ranges::find_first_of(needs, failed); missing != needs.end())
            diagnostics.error(whole_file((mod / "mod.toml").string()),
                              "needs the mod " + quote(*missing) + ", which could not be loaded");
        if (std::optional<Content> content = diagnostics.clean() ? load_content(trial, diagnostics) : std::nullopt) {
            result.content = std::move(content);
            accepted = std::move(trial);
        } else {
            failed.push_back(layer.info.name);
            record_errors(result.status, diagnostics, {&mod, 1}, mod);
        }
    }
    result.status.loaded = canonical_mods(accepted);
    return result;
}

LoadedContent load_with_mods(std::span<const fs::path> from_flags, const Settings& settings) {
    FolderWatch::Reading reading;
    reading.layers = read_layers(folders_with(from_flags, settings), reading.diagnostics);
    return load_with_mods(std::move(reading), from_flags);
}

} // namespace totality
