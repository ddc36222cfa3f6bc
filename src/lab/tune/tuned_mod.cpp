#include "lab/tune/tuned_mod.h"

#include "content/loading/definition_files.h"
#include "lab/sweep/overrides.h"
#include "platform/files.h"
#include "schema/toml.h"

#include <fmt/format.h>

namespace totality {
namespace {

bool has_these_files(const std::filesystem::path& folder, const std::map<std::filesystem::path, FileText>& files) {
    std::size_t count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{folder}) {
        if (entry.is_directory()) continue;
        Diagnostics unreadable;
        const auto file = files.find(entry.path().lexically_relative(folder));
        if (file == files.end() ||
            file->second != read_bytes(entry.path(), max_definition_bytes, "a definition", unreadable))
            return false;
        ++count;
    }
    return count == files.size();
}

} // namespace

void apply_tuned_values(std::span<const TunedValue> values, PendingEdits& edits, std::size_t pack) {
    for (const auto& [field, value] : values) {
        Diagnostics diagnostics;
        const std::optional<Content> content = edits.resolve(diagnostics);
        if (!content) throw UnloadableContent{diagnostics.lines().front()};
        apply_override(field, value, *content, edits, pack);
    }
}

void write_tuned_mod(std::span<const TunedValue> values, std::vector<ContentPack> packs,
                     const std::filesystem::path& mod) {
    std::vector<std::string> settings;
    for (const auto& [field, value] : values) settings.push_back(fmt::format("{}={}", field, value));
    Value::List dependencies;
    for (const ContentPack& pack : std::span{packs}.subspan(1)) dependencies.push_back({pack.info.name});
    std::string name = "tuned";
    while (std::ranges::any_of(packs, [&](const ContentPack& pack) { return pack.info.name == name; }))
        name += "-again";

    // Build the mod in an empty folder and then rename it, so that it is written atomically and has no stale files.
    const std::filesystem::path part = mod.parent_path() / ".mod.part";
    std::error_code error;
    remove_all(part, error);
    packs.push_back({part});
    const std::size_t last = packs.size() - 1;
    PendingEdits edits{std::move(packs)};
    apply_tuned_values(values, edits, last);
    std::map<std::filesystem::path, FileText> files;
    for (const auto& [path, text] : edits.files()) files[path.lexically_relative(part)] = text;
    files["mod.toml"] =
        to_toml({Value::Table{{"name", {name}},
                              {"version", {std::string{"1"}}},
                              {"description", {fmt::format("Tuned by bots: {}", fmt::join(settings, ", "))}},
                              {"dependencies", {dependencies}}}});

    if (exists(mod, error)) {
        if (is_directory(mod, error) && has_these_files(mod, files)) return;
        std::filesystem::path aside = mod.parent_path() / "previous-mod";
        for (int number = 2; exists(aside, error); ++number)
            aside = mod.parent_path() / fmt::format("previous-mod-{}", number);
        rename(mod, aside, error);
        require_written(mod.string(), error);
    }
    for (const auto& [path, text] : files) {
        const std::filesystem::path file = part / path;
        make_folder(file.parent_path());
        write_atomic(file, text.value_or(""));
    }
    rename(part, mod, error);
    require_written(mod.string(), error);
}

} // namespace totality
