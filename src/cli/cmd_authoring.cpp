/// The subcommands that validate, create and edit content.
#include "cli/commands.h"
#include "cli/game_folders.h"
#include "cli/messages.h"
#include "cli/outputs.h"
#include "content/authoring/asset_import.h"
#include "content/authoring/audit.h"
#include "content/authoring/rename_id.h"
#include "content/authoring/schema_docs.h"
#include "content/authoring/spreadsheet.h"
#include "content/authoring/spreadsheet_baseline.h"
#include "content/authoring/spreadsheet_columns.h"
#include "content/edits/history.h"
#include "content/loading/content_hashes.h"
#include "content/loading/mod_version.h"
#include "content/loading/zipped_mod.h"
#include "content/translation/check_translations.h"
#include "packaging/mod_files.h"
#include "platform/user_folders.h"
#include "schema/json.h"
#include "schema/read_file.h"

#include <fmt/format.h>

namespace totality {
namespace {

namespace fs = std::filesystem;

Value file_list(const FileEdits& texts) {
    Value::List names;
    for (const auto& [file, text] : texts) names.push_back({file.string()});
    return {names};
}

void print_files(const FileEdits& texts, const Options& options) {
    if (options.json) return print({Value::Table{{"files", file_list(texts)}}}, options);
    for (const auto& [file, text] : texts) fmt::print("{} {}\n", text ? "Wrote" : "Removed", file.string());
}

void add_schemas(FileEdits& texts, const fs::path& folder, const Content& content, const Options& options) {
    for (const std::string_view kind : content_kinds()) {
        const Output output = schema_output(folder, kind, options);
        require_replaceable(output);
        texts[output.path] = to_json(schema_of(kind, content)) + "\n";
    }
}

/// Calls `write` with the lock on a folder that may not exist yet. A failure leaves no empty folder behind.
template <class Write> void with_locked_folder(const fs::path& folder, Diagnostics& diagnostics, Write write) {
    std::error_code ignored;
    const bool existed = fs::exists(folder, ignored);
    make_folder(folder);
    try {
        write(EditLock{std::array{folder}, diagnostics});
    } catch (const FileError&) {
        if (!existed) fs::remove(folder, ignored);
        throw;
    }
}

void throw_if_error(const std::string& error) {
    if (!error.empty()) throw BadCommand{error};
}

/// "night-harbour" gives "Night Harbour".
std::string title_from(std::string name) {
    for (std::size_t i = 0; i < name.size(); ++i) {
        if (name[i] == '_' || name[i] == '-') name[i] = ' ';
        if (i == 0 || name[i - 1] == ' ')
            name[i] = static_cast<char>(std::toupper(static_cast<unsigned char>(name[i])));
    }
    return name;
}

/// The starter game's files, under the new game's name.
FileEdits starter_game_files(const fs::path& folder, const std::string& name) {
    ContentPack starter{templates_folder() / "game"};
    if (!exists(starter.folder / "mod.toml"))
        throw FileError{starter.folder.string(), "is missing, so there is no game to start from"};
    FileEdits texts;
    for (auto& [path, file] : source_files(starter)) {
        if (fs::exists(folder / path)) throw FileError{(folder / path).string(), "already exists"};
        if (path == "mod.toml") file.bytes = with_value_set(file.bytes, KeyPath{"name"}, {name});
        if (path == "rules/game.toml")
            file.bytes = with_value_set(file.bytes, KeyPath{"title", "name"}, {title_from(name)});
        texts[folder / path] = std::move(file.bytes);
    }
    return texts;
}

std::string name_from_folder(const fs::path& folder) {
    return fs::weakly_canonical(fs::absolute(folder) / "mod.toml").parent_path().filename().string();
}

FileEdits new_mod_files(const fs::path& folder, const Content& content, const Options& options) {
    if (fs::exists(folder / "mod.toml")) throw FileError{(folder / "mod.toml").string(), "already exists"};
    const std::string name = name_from_folder(folder);
    const std::string version = game_version_of(read_mod_info(content_folders(options).front()));
    const bool is_valid_version = meets_requirement(version, version).value_or(false);
    FileEdits texts{
        {folder / "mod.toml",
         fmt::format("# Each definition is a file, KIND/ID.toml. `totality new KIND ID --mod THIS_FOLDER` starts one.\n"
                     "name = {}\nversion = \"0.1\"\ndescription = \"\"\n"
                     "game_version = {}   # that or later\n\n"
                     "# The names of mods that must be on, and are loaded before this one.\ndependencies = []\n",
                     inline_toml({name}), inline_toml({is_valid_version ? version : ""}))}};
    if (options.kind == "game") texts = starter_game_files(folder, name);
    if (!fs::exists(folder / ".taplo.toml")) {
        std::string& rules =
            texts[folder / ".taplo.toml"].emplace("# Gives editors that use Taplo completion and help. `totality "
                                                  "schema --out .schemas` updates the schemas.\n");
        for (const std::string_view kind : content_kinds())
            rules +=
                fmt::format("\n[[rule]]\ninclude = [\"{0}/**/*.toml\"]\nschema.path = \".schemas/{0}.json\"\n", kind);
    }
    add_schemas(texts, folder / ".schemas", content, options);
    return texts;
}

void new_mod(const Options& options, const Content& content, Diagnostics& diagnostics) {
    const fs::path folder = options.id;
    if (folder.empty()) throw BadCommand{fmt::format("a new {} needs a folder's name", options.kind)};
    if (options.kind == "game" && file_name_from(name_from_folder(folder)) == file_name_from(default_save_folder))
        throw BadCommand{"a game of that name would share the shipped game's saves; choose another"};
    FileEdits texts;
    with_locked_folder(folder, diagnostics, [&](const EditLock& lock) {
        texts = new_mod_files(folder, content, options);
        EditHistory{default_history_folder()}.apply(plan_edit("new " + options.kind, std::array{folder}, texts), lock,
                                                    options.overwrite);
    });
    if (options.json) return print({Value::Table{{"files", file_list(texts)}}}, options);
    if (options.kind == "game")
        fmt::print("Made the game {0}. Play it: totality --mod {0}\nChange it: totality edit --mod {0}\n",
                   folder.string());
    else
        fmt::print("Made the mod {0}. Next, for example: totality new enemies ID --mod {0}\n", folder.string());
}

void export_schemas(const Options& options, const Content& content, Diagnostics& diagnostics) {
    // A mod's own schemas are written as an edit of the mod, so that an interrupted write is recovered when it is
    // opened.
    const fs::path parent_folder = real_path(options.out).parent_path();
    const fs::path folder = fs::exists(parent_folder / "mod.toml") ? parent_folder : options.out;
    FileEdits texts;
    with_locked_folder(folder, diagnostics, [&](const EditLock& lock) {
        add_schemas(texts, options.out, content, options);
        commit_edit(plan_edit("schema --out", std::array{folder}, texts), lock);
    });
    print_files(texts, options);
}

struct AuthoringCommand {
    const Options& options;
    const Content& content;
    PendingEdits edits;
    Diagnostics& diagnostics;
    const EditLock& lock;

    std::size_t target() const {
        if (options.mods.empty()) throw BadCommand{"name the mod to write into with --mod DIR"};
        return edits.pack_at(options.mods.back());
    }

    void write(std::string label, const FileEdits& texts) const {
        for (const ContentPack& pack : edits.packs())
            if (std::ranges::any_of(texts, [&](const auto& text) {
                    return text.first.string().starts_with((pack.folder / "").string());
                }))
                require_editable(pack.folder);
        EditHistory{default_history_folder()}.apply(plan_edit(std::move(label), options.mods, texts), lock,
                                                    options.overwrite);
    }

    void write_if_valid(std::string label) {
        if (!edits.resolve(diagnostics)) return;
        write(std::move(label), edits.files());
        print_files(edits.files(), options);
    }

    void new_definition() {
        const std::string kind = plural_kind(options.kind);
        const bool replaces = !options.asset.empty() && id_registry_of(content).find(kind, options.id);
        if (replaces && edits.text_of({target(), {kind, options.id}}) && options.overwrite != Overwrite::anything)
            throw BadCommand{
                fmt::format("there is {} among the {} already; add --overwrite to replace it, or choose another id",
                            quote(options.id), kind)};
        if (!replaces) throw_if_error(new_id_error(id_registry_of(content), {kind, options.id}));
        if (!options.asset.empty()) {
            const AssetImport plan = plan_asset_import(options.asset, edits.packs()[target()].folder,
                                                       id_registry_of(content), {kind, options.id});
            diagnostics.add(plan.warnings);
            FileEdits texts{plan.files.begin(), plan.files.end()};
            texts[edits.path_of({target(), plan.def})] = plan.text;
            write(fmt::format("new {} {}", kind, options.id), texts);
            return print_files(texts, options);
        }
        const std::string like = options.like.empty() ? default_parent(kind, content) : options.like;
        if (!like.empty()) require_id(content, kind, like);
        edits.write({target(), {kind, options.id}}, template_file(kind, options.id, like, content));
        write_if_valid(fmt::format("new {} {}", kind, options.id));
    }

    /// A template is a map, its tileset, and the text of a definition that uses it.
    void new_map() const {
        const fs::path templates = shipped_content_folder() / "tiled";
        const fs::path mod = edits.packs()[target()].folder;
        const std::string like = options.like.empty() ? "arena" : options.like;
        constexpr auto template_names = names("arena", "room", "lanes");
        if (std::ranges::count(template_names, like) == 0)
            throw BadCommand{fmt::format("--like is {}{}", quote(like), suggest(like, template_names))};
        const DefName def{std::string{like == "room" ? RoomDef::kind : StageDef::kind}, options.id};
        throw_if_error(new_id_error(id_registry_of(content), def));
        const fs::path map = mod / "maps" / (def.id + ".tmx");
        if (fs::exists(map)) throw FileError{map.string(), "already exists"};
        const auto text_of = [&](const std::string& name) {
            return read_bytes(templates / name, max_definition_bytes, "a template", diagnostics).value_or("");
        };
        // The templates for arenas and levels are made of the shipped game's props and enemies.
        const bool starts_bare = edits.packs().front().info.standalone && like != "room";
        if (starts_bare && like == "lanes")
            throw BadCommand{"--like lanes needs the shipped game; in your own, draw lanes on an arena"};
        const std::string definition = starts_bare
                                           ? fmt::format("extends = {}\nterrain.tiled = \"\"\n",
                                                         inline_toml({content.stages.id_of(content.rules().stage)}))
                                           : text_of(like + ".definition");
        FileEdits texts{{map, text_of(starts_bare ? "bare.tmx" : like + ".tmx")},
                        {mod / (def.text() + ".toml"),
                         fmt::format("#:schema ../.schemas/{}.json\n\nname = {}\n{}", def.kind,
                                     inline_toml({display_name_from(def.id)}),
                                     with_value_set(definition,
                                                    like == "room" ? KeyPath{"tiled"}
                                                    : like == "arena"
                                                        ? KeyPath{"terrain", "tiled"}
                                                        : KeyPath{"goal", "levels", std::size_t{0}, "terrain", "tiled"},
                                                    {"maps/" + def.id + ".tmx"}))}};
        for (const std::string extension : {".tsx", ".png"})
            if (const std::string tileset = (like == "room" ? "room_tiles" : "open_tiles") + extension;
                !fs::exists(mod / "maps" / tileset))
                texts[mod / "maps" / tileset] = text_of(tileset);
        if (!diagnostics.ok()) return;
        write("new map " + def.id, texts);
        print_files(texts, options);
    }

    void rename() {
        const std::string kind = plural_kind(options.kind);
        require_id(content, kind, options.id);
        throw_if_error(rename_error(edits, content, {kind, options.id}, options.new_id));
        add_rename_edits(edits, kind, options.id, options.new_id);
        write_if_valid(fmt::format("rename {} {} {}", kind, options.id, options.new_id));
    }

    void report_changes(const std::vector<SheetChange>& changes) const {
        if (options.json) {
            Value::List changed;
            Value::List pinned;
            for (const SheetChange& change : changes) {
                Value::Table entry{{"id", {change.id}},
                                   {"level", change.level > 0 ? Value{std::int64_t{change.level}} : Value{}},
                                   {"field", {change.field}}};
                if (change.pinned)
                    entry.push_back({"value", change.after});
                else
                    entry.insert(
                        entry.end(),
                        {{"before", change.before}, {"after", change.after}, {"inherited", {change.inherited}}});
                (change.pinned ? pinned : changed).push_back({entry});
            }
            return print({Value::Table{{"changes", {changed}},
                                       {"pinned", {pinned}},
                                       {"applied", {options.apply}},
                                       {"files", file_list(edits.files())}}},
                         options);
        }
        for (const SheetChange& change : changes) fmt::print("{}\n", change.text());
        if (changes.empty())
            return fmt::print("{}\n", diagnostics.count() == 0 ? "No differences." : "Nothing to change.");
        for (const auto& [file, text] : edits.files())
            fmt::print("{} {}\n", options.apply ? "Wrote" : "Would write", file.string());
        const auto count = std::ranges::count(changes, false, &SheetChange::pinned);
        fmt::print("{} {}, {}\n", count, count == 1 ? "change" : "changes",
                   options.apply ? fmt::format("written. `totality undo --mod {}` takes {} back",
                                               shell_quote(options.mods.back().string()), count == 1 ? "it" : "them")
                                 : "not written: add --apply to write");
    }

    void import() {
        const std::string kind = plural_kind(options.kind);
        const auto changes =
            import_sheet(kind, options.table, content, edits, target(), diagnostics, options.overwrite);
        if (!changes) return;
        if (options.apply) {
            write(fmt::format("csv import {} {}", kind, options.table.string()), edits.files());
            keep_sheet_baseline(edits, kind, read_if_present(options.table).value_or(""));
        }
        report_changes(*changes);
    }

    void export_table() const {
        const std::string kind = plural_kind(options.kind);
        const std::string table =
            export_sheet(kind, content, edits.packs(), options.decimal_comma ? DecimalMark::comma : DecimalMark::point);
        fmt::print("{}{}", options.write_bom ? "\xEF\xBB\xBF" : "", table);
        keep_sheet_baseline(edits, kind, table);
    }

    void schema() const {
        if (options.manual) return fmt::print("{}", reference_manual());
        if (!options.out.empty()) return export_schemas(options, content, diagnostics);
        Value::Table all;
        for (const std::string_view kind : content_kinds())
            all.push_back({std::string{kind}, schema_of(kind, content)});
        fmt::print("{}\n", to_json(options.kind.empty() ? Value{all} : schema_of(plural_kind(options.kind), content)));
    }

    void run() {
        switch (options.subcommand) {
            case Subcommand::check:
                check_translations(content, edits.packs(), diagnostics);
                return audit(content, edits.packs(), diagnostics);
            case Subcommand::create:
                return (options.kind == "mod" || options.kind == "game") ? new_mod(options, content, diagnostics)
                       : options.kind == "map"                           ? new_map()
                                                                         : new_definition();
            case Subcommand::rename: return rename();
            case Subcommand::csv_import: return import();
            case Subcommand::csv_export: return export_table();
            default: schema();
        }
    }
};

void report_check(const Options& options, const std::optional<Content>& content, const Diagnostics& diagnostics) {
    std::int64_t definitions = 0;
    if (content) for_each_kind(*content, [&](const auto& catalog) { definitions += std::ssize(catalog.ids); });
    const std::vector<Diagnostics::Diagnostic> entries = diagnostics.entries();
    if (options.json) {
        const ContentHashes hashes = content ? content_hashes(*content) : ContentHashes{};
        const auto text_or_null = [&](Hash hash) { return content ? Value{hash.text()} : Value{}; };
        print({Value::Table{{"ok", {diagnostics.ok()}},
                            {"definitions", {definitions}},
                            {"rules_hash", text_or_null(hashes.rules)},
                            {"assets_hash", text_or_null(hashes.assets)},
                            {"text_hash", text_or_null(hashes.text)},
                            {"problems", findings_as_value(entries)}}},
              options);
    } else if (diagnostics.ok()) {
        fmt::print("{} in {} definitions.\n",
                   entries.empty()
                       ? "No problems"
                       : fmt::format("No errors, and {} warning{},", entries.size(), entries.size() == 1 ? "" : "s"),
                   definitions);
    }
}

} // namespace

ExitCode run_authoring(const Options& options) {
    Diagnostics diagnostics;
    const bool edits_mods =
        options.subcommand == Subcommand::rename || options.apply ||
        (options.subcommand == Subcommand::create && options.kind != "mod" && options.kind != "game");
    if (edits_mods && !options.mods.empty()) require_editable(options.mods.back());
    const EditLock lock{edits_mods ? options.mods : std::vector<fs::path>{}, diagnostics};
    PendingEdits edits{read_content_packs(content_folders(options), diagnostics)};
    const std::optional<Content> content = edits.resolve(diagnostics);
    if (content) AuthoringCommand{options, *content, std::move(edits), diagnostics, lock}.run();
    print_diagnostics(diagnostics);
    if (options.subcommand == Subcommand::check) report_check(options, content, diagnostics);
    return diagnostics.ok() ? ExitCode::success : ExitCode::bad_file;
}

} // namespace totality
