#include "content/loading/content_pack.h"

#include "content/assets/asset_codec.h"
#include "content/assets/image.h"
#include "content/loading/load_content.h"
#include "content/loading/mod_version.h"
#include "content/loading/renamed_ids.h"
#include "content/loading/zipped_mod.h"
#include "platform/file_names.h"
#include "platform/files.h"
#include "platform/user_folders.h"
#include "schema/decode.h"
#include "schema/describe.h"
#include "schema/read_file.h"
#include "schema/toml.h"

#include <fmt/format.h>

#include <set>

namespace totality {
namespace {

void check_version(const std::string& subject, const std::string& version, const std::string& requirement,
                   const SourceLocation& location, Diagnostics& diagnostics) {
    const std::optional<bool> is_met = meets_requirement(version, requirement);
    if (!is_met)
        diagnostics.error(
            location,
            fmt::format(R"({} is not a version; write one such as "1.2", "=1.4" or ">=1.2, <2")", quote(requirement)));
    else if (!*is_met)
        diagnostics.error(
            location, fmt::format("needs version {}{} of {}, and this is {}; get a version of one that suits the other",
                                  requirement, requirement.find_first_of("<=>") == std::string::npos ? " or later" : "",
                                  subject, version.empty() ? "one with no version" : version));
}

Image picture_of(const ModInfo& info, const std::filesystem::path& folder, const SourceLocation& location) {
    constexpr int max_picture_side = 512;
    std::size_t budget = max_asset_bytes;
    return shrunk_to_fit(read_image(Asset{folder, location, info.picture, budget}), max_picture_side);
}

void check_mod_info(std::span<const ContentPack> packs, const FieldLocations& origins, Diagnostics& diagnostics) {
    const ModInfo& info = packs.back().info;
    const ModInfo& game = packs.front().info;
    if (info.standalone && packs.size() > 1)
        diagnostics.error(origins.of("standalone"),
                          "is a whole game, and cannot be added to another; start it by itself, with --mod");
    // A standalone game's own requirement is on the engine.
    check_version("the game", packs.size() > 1 ? game_version_of(game) : TOTALITY_VERSION, info.game_version,
                  origins.of("game_version"), diagnostics);
    if (!info.save_folder.empty() && !is_id(info.save_folder))
        diagnostics.error(origins.of("save_folder"), "save_folder may have only small letters, digits, _ and -");
    else if (!is_portable_file_name(info.save_folder))
        diagnostics.error(origins.of("save_folder"), "no folder can have this name on Windows");
    if (info.standalone && save_folder_of(info) == file_name_from(default_save_folder))
        diagnostics.error(origins.of("standalone"),
                          "would share the shipped game's saves; give it another name or save_folder");
    if (info.picture.empty()) return;
    try {
        picture_of(info, packs.back().files_folder(), origins.of("picture"));
    } catch (const AssetError& error) {
        diagnostics.error(error.location, error.what());
    }
}

/// Sorts packs topologically, so that each mod comes after its dependencies.
struct DependencySorter {
    std::vector<ContentPack>& input_packs;
    std::span<const FieldLocations> origins;
    Diagnostics& diagnostics;
    std::vector<std::size_t> order;
    std::vector<std::size_t> in_progress;

    void visit(std::size_t index) {
        if (std::ranges::count(order, index) > 0) return;
        in_progress.push_back(index);
        const std::vector<ModDependency>& needs = input_packs[index].info.dependencies;
        for (std::size_t i = 0; i < needs.size(); ++i) {
            const auto& [name, version] = needs[i];
            const SourceLocation location = origins[index].of(fmt::format("dependencies[{}]", i + 1));
            const auto needed = static_cast<std::size_t>(
                std::ranges::find(input_packs, name,
                                  [](const ContentPack& content_pack) { return content_pack.info.name; }) -
                input_packs.begin());
            if (needed == input_packs.size()) {
                diagnostics.error(
                    location,
                    fmt::format("needs the mod {}; switch it on, or give its folder to --mod too", quote(name)));
            } else if (std::ranges::count(in_progress, needed) > 0) {
                diagnostics.error(location, fmt::format("needs the mod {}, which leads back here", quote(name)));
            } else {
                check_version("the mod " + quote(name), input_packs[needed].info.version, version, location,
                              diagnostics);
                visit(needed);
            }
        }
        in_progress.pop_back();
        order.push_back(index);
    }
};

void check_renamed(const ModInfo& info, const FieldLocations& origins, Diagnostics& diagnostics) {
    const std::vector<std::string_view> kinds = content_kinds();
    for (std::size_t i = 0; i < info.renamed.size(); ++i) {
        const auto reject = [&](const char* key, const std::string& message) {
            const SourceLocation location = origins.of(fmt::format("renamed[{}].{}", i + 1, key));
            if (!diagnostics.has_error_on(location)) diagnostics.error(location, message);
        };
        const auto& [kind, from, to] = info.renamed[i];
        if (std::ranges::count(kinds, kind) == 0)
            reject("kind", fmt::format("unknown kind {}{}", quote(kind), suggest(kind, kinds)));
        for (const auto& [key, id] : {std::pair{"from", from}, {"to", to}})
            if (!is_id(id))
                reject(key,
                       fmt::format("{} cannot be an id, which has only small letters, digits, _ and -", quote(id)));
    }
}

/// Unpacks the mod if it is a zip, and gives it its default name. Returns the folder that holds its files, or none if
/// there was an error.
std::optional<std::filesystem::path> locate_files(ContentPack& pack, Diagnostics& diagnostics) {
    std::error_code unreachable;
    const std::filesystem::path real = std::filesystem::canonical(pack.folder, unreachable);
    pack.info.name = (unreachable ? pack.folder : real).filename().string();
    if (!is_zipped_mod(pack.folder)) return pack.folder;
    try {
        pack.unzipped = std::make_shared<const ZippedMod>(pack.folder, diagnostics);
    } catch (const FileError& error) {
        diagnostics.error(file_location(pack.folder.string()), error.reason());
        return std::nullopt;
    }
    pack.info.name = pack.unzipped->default_name();
    return pack.unzipped->folder();
}

} // namespace

std::filesystem::path ContentPack::files_folder() const {
    return unzipped ? unzipped->folder() : folder;
}

std::vector<ContentPack> read_content_packs(std::span<const std::filesystem::path> folders, Diagnostics& diagnostics) {
    std::vector<ContentPack> packs;
    std::vector<FieldLocations> origins(folders.size());
    for (const std::filesystem::path& folder : folders) {
        ContentPack& content_pack = packs.emplace_back(ContentPack{folder});
        const std::optional<std::filesystem::path> files = locate_files(content_pack, diagnostics);
        if (!files) continue;
        const Value manifest = read_definition_folder(*files, content_kinds(), content_pack.sources, diagnostics);
        decode(manifest, type_of<ModInfo>(), &content_pack.info, DecodeTarget::inherited, {}, origins[packs.size() - 1],
               diagnostics);
        check_renamed(content_pack.info, origins[packs.size() - 1], diagnostics);
        check_mod_info(packs, origins[packs.size() - 1], diagnostics);
    }
    DependencySorter sorter{packs, origins, diagnostics};
    for (std::size_t i = 0; i < packs.size(); ++i) sorter.visit(i);
    std::vector<ContentPack> sorted(packs.size());
    std::ranges::transform(sorter.order, sorted.begin(), [&](std::size_t index) { return std::move(packs[index]); });
    return sorted;
}

ModRecord mod_record_of(std::span<const ContentPack> packs) {
    std::set<std::string> names;
    std::vector<ModRename> renames;
    for (std::size_t i = 0; i < packs.size(); ++i) {
        if (i > 0) names.insert(packs[i].info.name);
        std::vector<ModRename> own;
        for (const Rename& rename : packs[i].info.renamed) own.push_back({rename, packs[i].info.name});
        // A rename is written into every mod that has a file for the definition, but counts only once.
        std::ranges::move(renames_not_in(std::move(own), renames), std::back_inserter(renames));
    }
    // Ignore renames of the game's own ids, so that no mod can take away what a profile holds under them.
    std::erase_if(renames, [&](const ModRename& entry) {
        return std::ranges::any_of(packs.front().sources, [&](const DefinitionFile& source) {
            return source.kind == entry.rename.kind && source.id == entry.rename.from;
        });
    });
    return {std::vector(names.begin(), names.end()), renames};
}

std::string file_name_from(std::string_view name) {
    std::string result;
    Hash other_letters;
    for (const unsigned char letter : name.substr(0, 48)) {
        if (letter >= 0x80) other_letters.add(letter);
        if (letter < 0x80 && (std::isalnum(letter) != 0 || letter == '_'))
            result += static_cast<char>(std::tolower(letter));
        else if (!result.empty() && !result.ends_with('-'))
            result += '-';
    }
    if (result.ends_with('-')) result.pop_back();
    if (result.empty()) result = "game";
    if (!is_portable_file_name(result)) result += "-game";
    return other_letters == Hash{} ? result : result + "-" + other_letters.text().substr(0, 6);
}

std::string game_version_of(const ModInfo& game) {
    return game.standalone ? game.version : TOTALITY_VERSION;
}

std::string save_folder_of(const ModInfo& info) {
    return is_id(info.save_folder) ? info.save_folder : file_name_from(info.name);
}

AssetData read_mod_picture(const std::filesystem::path& mod) {
    const ModInfo info = read_mod_info(mod);
    if (info.picture.empty()) return {};
    ContentPack pack{mod};
    Diagnostics ignored;
    const std::filesystem::path folder = locate_files(pack, ignored).value_or(mod);
    try {
        return pack_asset(picture_of(info, folder, file_location((folder / "mod.toml").string())));
    } catch (const AssetError&) {
        return {}; // loading the mod reports it
    }
}

ModInfo read_mod_info(const std::filesystem::path& mod) {
    ContentPack pack{mod};
    Diagnostics ignored;
    const std::filesystem::path folder = locate_files(pack, ignored).value_or(mod);
    ModInfo info = pack.info;
    FieldLocations origins;
    const std::filesystem::path file = folder / "mod.toml";
    const std::string text =
        is_within(file, folder) ? read_bytes(file, max_definition_bytes, "", ignored).value_or("") : "";
    decode(parse_toml(text, {}, ignored).value_or(Value{}), type_of<ModInfo>(), &info, DecodeTarget::inherited, {},
           origins, ignored);
    return info;
}

} // namespace totality
