/// The subcommands that list a game's languages, and that extract its text for translators.
#include "cli/commands.h"
#include "cli/messages.h"
#include "content/loading/load_content.h"
#include "content/loading/zipped_mod.h"
#include "content/translation/content_text.h"
#include "content/translation/languages.h"
#include "platform/files.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// The messages for a mod's template, without those that the packs loaded before it already have.
std::vector<PoEntry> own_messages(const Content& content, std::vector<ContentPack> packs,
                                  const std::filesystem::path& mod, Diagnostics& diagnostics) {
    const std::vector<PoEntry> noun_patterns = read_po(translations_folder() / "nouns.pot", diagnostics);
    std::vector<PoEntry> entries = content_messages(content, noun_patterns);
    packs.erase(std::ranges::find(packs, mod, &ContentPack::folder), packs.end());
    if (packs.empty()) return entries;
    Diagnostics ignored;
    std::set<std::pair<std::string, std::string>> inherited;
    for (const PoEntry& entry : content_messages(resolve_despite_errors(packs, ignored), noun_patterns))
        inherited.emplace(entry.context, entry.id);
    std::erase_if(entries, [&](const PoEntry& entry) { return inherited.contains({entry.context, entry.id}); });
    return entries;
}

} // namespace

void list_languages(const Options& options) {
    const Languages languages{translations_folder(), content_folders(options)};
    Value::List codes;
    for (const std::string& code : languages.codes()) codes.push_back({code});
    if (options.json) return print({codes}, options);
    fmt::print("{}\n", fmt::join(languages.codes(), "\n"));
}

void require_language(const std::string& code, std::span<const std::filesystem::path> packs) {
    if (code.empty()) return;
    const Languages languages{translations_folder(), packs};
    if (languages.best_for({&code, 1})) return;
    throw BadCommand{
        fmt::format("--language: the game has no {}; it has {}", quote(code), fmt::join(languages.codes(), ", "))};
}

ExitCode run_extract(const Options& options) {
    const std::vector<std::filesystem::path> folders = content_folders(options);
    const std::filesystem::path& mod = folders.back();
    Output output = options.message_template;
    if (output.empty() && is_zipped_mod(mod)) throw BadCommand{"the mod is a zip, so give --out a file to write"};
    Diagnostics diagnostics;
    const std::vector<ContentPack> packs = read_content_packs(folders, diagnostics);
    const std::optional<Content> content = resolve_content(packs, diagnostics);
    const std::vector<PoEntry> entries =
        content ? own_messages(*content, packs, mod, diagnostics) : std::vector<PoEntry>{};
    print_diagnostics(diagnostics);
    if (!content || !diagnostics.ok()) return ExitCode::bad_file;

    if (output.empty()) {
        output.path = mod / translations_folder_name / "template.pot";
        make_folder(output.path.parent_path());
    }
    write_atomic(output, pot_text(entries, folders.size() > 1 ? read_mod_info(mod).name : content->rules().title.name));
    if (options.json)
        print(
            {Value::Table{{"file", {output.path.string()}}, {"messages", {static_cast<std::int64_t>(entries.size())}}}},
            options);
    else if (!is_stream(output.path))
        fmt::print("Wrote {} ({} messages)\n", output.path.string(), entries.size());
    return ExitCode::success;
}

} // namespace totality
