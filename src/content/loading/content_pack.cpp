#include "content/loading/content_pack.h"

#include "content/loading/load_content.h"
#include "content/loading/renamed_ids.h"
#include "content/loading/zipped_mod.h"
#include "platform/files.h"
#include "schema/decode.h"
#include "schema/describe.h"
#include "schema/read_file.h"
#include "schema/toml.h"

#include <fmt/format.h>

#include <set>

namespace totality {
namespace {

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
        const std::vector<std::string>& needs = input_packs[index].info.dependencies;
        for (std::size_t i = 0; i < needs.size(); ++i) {
            const SourceLocation location = origins[index].of(fmt::format("dependencies[{}]", i + 1));
            const auto needed = static_cast<std::size_t>(
                std::ranges::find(input_packs, needs[i],
                                  [](const ContentPack& content_pack) { return content_pack.info.name; }) -
                input_packs.begin());
            if (needed == input_packs.size())
                diagnostics.error(
                    location,
                    fmt::format("needs the mod {}; switch it on, or give its folder to --mod too", quote(needs[i])));
            else if (std::ranges::count(in_progress, needed) > 0)
                diagnostics.error(location, fmt::format("needs the mod {}, which leads back here", quote(needs[i])));
            else
                visit(needed);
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
    for (std::size_t i = 1; i < packs.size(); ++i) {
        names.insert(packs[i].info.name);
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
