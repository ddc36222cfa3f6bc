#include "packaging/mod_files.h"

#include "content/assets/asset.h"
#include "content/defs/scenario_def.h"
#include "content/translation/languages.h"

namespace totality {
namespace {

namespace fs = std::filesystem;

/// Calls `visit` with each file that is not hidden, and its name within the mod.
template <class Visit> void for_each_mod_file(const fs::path& root, Visit visit) {
    for (auto entry = fs::recursive_directory_iterator(root); entry != fs::recursive_directory_iterator(); ++entry) {
        if (const std::string name = entry->path().filename().string(); name.starts_with('.') || name == "__MACOSX")
            entry.disable_recursion_pending();
        else if (entry->is_regular_file() && is_within(entry->path(), root))
            visit(entry->path(), entry->path().lexically_relative(root).generic_string());
    }
}

} // namespace

PackageFiles source_files(const ContentPack& pack) {
    PackageFiles files;
    for_each_mod_file(pack.files_folder(), [&](const fs::path& file, const std::string& name) {
        if (!name.ends_with('~') && lowercase_extension(file) != ".zip") files[name] = {read_package_file(file)};
    });
    return files;
}

PackageFiles played_files(const ContentPack& pack, const std::set<fs::path>& assets_read) {
    const fs::path root = pack.files_folder();
    PackageFiles files;
    const auto add = [&](const fs::path& file) {
        files[file.lexically_normal().lexically_relative(root.lexically_normal()).generic_string()] = {
            read_package_file(file)};
    };
    for (const DefinitionFile& source : pack.sources)
        if (source.kind != ScenarioDef::kind) add(root / source.path_in_mod());
    for (const fs::path& file : assets_read)
        if (is_within(file, root)) add(file);
    for_each_mod_file(root, [&](const fs::path& file, const std::string& name) {
        if (name == "mod.toml" || is_license_file(file)) add(file);
    });
    Diagnostics ignored;
    for (const auto& [code, file] : translation_files(root / translations_folder_name, ignored)) add(file);
    std::size_t budget = asset_budget;
    if (!pack.info.picture.empty())
        add(Asset{root, file_location((root / "mod.toml").string()), pack.info.picture, budget}.path());
    return files;
}

} // namespace totality
