#include "content/authoring/asset_import.h"

#include "content/assets/audio_file.h"
#include "content/assets/audio_stream.h"
#include "content/assets/gltf.h"
#include "content/assets/import_assets.h"
#include "content/assets/sprite_sheet.h"
#include "content/edits/file_change.h"
#include "platform/files.h"

#include <fmt/format.h>

namespace totality {
namespace {

std::string comment_listing(std::string_view heading, std::span<const std::string> entries) {
    constexpr std::size_t most = 200;
    constexpr std::size_t in_line = 4;
    std::string text = entries.empty() ? "" : fmt::format("\n# {}:", heading);
    for (std::size_t i = 0; i < std::min(entries.size(), most); ++i)
        text += (i % in_line == 0 ? "\n#   " : " ") + quote(entries[i]);
    return entries.empty() ? text : text + "\n";
}

/// Reads the asset, so that it is known to work, and returns its kind and the lines that follow `file`.
std::pair<std::string, std::string> examine_asset(const Asset& asset, const std::string& wanted_kind) {
    constexpr int longest_sound_seconds = 12;
    const std::string extension = lowercase_extension(asset.path());
    if (extension == ".glb" || extension == ".gltf") {
        // As tall as a person, unless it would then be over 2.5 m across.
        const ImportedModel model = read_gltf(asset, {});
        const Vec3 size = model.bounds(0).high - model.bounds(0).low;
        const float height = std::clamp(2.5F * size.z / std::max({size.x, size.y, 1e-20F}), 0.1F, 1.7F);
        return {std::string{ModelDef::kind},
                fmt::format("height = {:.1f}\n{}{}", height,
                            comment_listing("Parts, for `hide` and `adjust`", model.part_names),
                            comment_listing("Animations, for `clips`", model.clip_names))};
    }
    if (is_sprite_file(asset.path())) {
        const PixelRect first = read_sprite_sheet(asset, {}, {}).standing().area;
        const bool is_large = std::max(first.width, first.height) > 64;
        return {std::string{ModelDef::kind},
                std::string{is_large ? "height = 1.7\n" : ""} +
                    (extension == ".json" ? ""
                                          : "\n# For a sheet of frames:\n# sprite.frame = [16, 16]\n# clips = { idle = "
                                            "\"0\", walk = \"1-4\" }\n")};
    }
    if (std::ranges::count(names(".wav", ".ogg", ".opus", ".flac", ".mp3"), extension) == 0)
        asset.reject("is not a model (.glb, .gltf), a picture (.png, .jpg, Aseprite's .json) or audio (.wav, .ogg, "
                     ".flac, .mp3)");
    const std::string bytes = read_music_file(asset);
    const AudioStream stream{bytes};
    const bool is_long = stream.frames().value_or(0) > std::int64_t{longest_sound_seconds} * stream.rate();
    return {std::string{wanted_kind == MusicDef::kind || (is_long && wanted_kind != SoundDef::kind) ? MusicDef::kind
                                                                                                    : SoundDef::kind},
            ""};
}

std::string unused_id(const std::filesystem::path& file, const std::string& kind, const IdRegistry& registry) {
    std::string stem = file_name_from(file.stem().string());
    std::ranges::replace(stem, '-', '_');
    std::string id = stem;
    for (int number = 2; registry.find(kind, id); ++number) id = fmt::format("{}_{}", stem, number);
    return id;
}

} // namespace

AssetImport plan_asset_import(const std::filesystem::path& file, const std::filesystem::path& mod,
                              const IdRegistry& registry, DefName wanted) {
    namespace fs = std::filesystem;
    const fs::path source = real_path(file);
    const bool is_in_mod = is_within(source, real_path(mod));
    // An asset pack often keeps its textures in a folder beside its models.
    const fs::path pack = is_in_mod ? real_path(mod) : source.parent_path().parent_path();
    std::size_t budget = asset_budget;
    std::vector<fs::path> used;
    Diagnostics warnings;
    std::pair<std::string, std::string> found;
    try {
        const Asset asset{pack, file_location(source.string()), source.filename().string(), budget};
        found = examine_asset(asset, wanted.kind);
        used = asset.files_read();
        warnings = asset.warnings();
    } catch (const AssetError& error) {
        throw FileError{*error.location.file, error.what()};
    }
    const auto& [kind, more_lines] = found;
    if (!wanted.kind.empty() && wanted.kind != kind)
        throw FileError{file.string(), fmt::format("is for {}, and not {}", kind, wanted.kind)};
    AssetImport plan{{kind, wanted.id.empty() ? unused_id(source, kind, registry) : wanted.id}};

    plan.warnings = warnings;

    fs::path named = source.lexically_relative(pack);
    if (!is_in_mod) {
        const bool is_together =
            std::ranges::all_of(used, [&](const fs::path& one) { return is_within(one, source.parent_path()); });
        const fs::path from = is_together ? source.parent_path() : pack;
        for (const fs::directory_entry& entry : fs::directory_iterator(from))
            if (entry.is_regular_file() && is_license_file(entry.path())) used.push_back(entry.path());
        fs::path folder = fs::path{"art"} / plan.def.id;
        for (int number = 2; exists(mod / folder); ++number)
            folder.replace_filename(fmt::format("{}_{}", plan.def.id, number));
        for (const fs::path& one : used) {
            Diagnostics unreadable;
            if (std::optional<std::string> bytes = read_bytes(one, max_asset_bytes, "an asset", unreadable))
                plan.files[mod / folder / one.lexically_relative(from)] = std::move(*bytes);
        }
        named = folder / source.lexically_relative(from);
    }
    plan.text = fmt::format("file = {}\n{}", inline_toml({named.generic_string()}), more_lines);
    return plan;
}

} // namespace totality
