/// The subcommands that check, make and change content.
#include "cli/commands.h"
#include "content/authoring/audit.h"
#include "content/authoring/manuals.h"
#include "content/authoring/rename.h"
#include "content/authoring/sheet_columns.h"
#include "content/authoring/sheets.h"
#include "schema/json.h"

#include <fmt/format.h>

#include <list>

namespace totality {
namespace {

namespace fs = std::filesystem;

using NewTexts = std::map<fs::path, std::optional<std::string>>;

/// Every file is on the disk under another name before any takes its own, so a full disk changes nothing.
void write_all(const NewTexts& texts) {
    std::list<NewFile> drafts;
    for (const auto& [file, text] : texts) {
        if (!text) continue;
        make_folder(file.parent_path());
        drafts.emplace_back(file).append(*text);
    }
    for (NewFile& draft : drafts) draft.commit();
    for (const auto& [file, text] : texts)
        if (!text) fs::remove(file);
}

Value file_list(const NewTexts& texts) {
    Value::List names;
    for (const auto& [file, text] : texts) names.push_back({file.string()});
    return {names};
}

void write_and_list(const NewTexts& texts, const Options& options) {
    write_all(texts);
    if (options.json) return print({Value::Table{{"files", file_list(texts)}}}, options);
    for (const auto& [file, text] : texts) fmt::print("{} {}\n", text ? "Wrote" : "Removed", file.string());
}

void add_schemas(NewTexts& texts, const fs::path& folder, const Content& content) {
    for (const std::string_view kind : content_kinds())
        texts[folder / fmt::format("{}.json", kind)] = to_json(schema_of(kind, content)) + "\n";
}

void require_new_id(const Content& content, const std::string& kind, const std::string& id) {
    if (!is_id(id))
        throw BadCommand{fmt::format("{} cannot be an id, which has only small letters, digits, _ and -", quote(id))};
    if (directory_of(content).find(kind, id))
        throw BadCommand{
            fmt::format("there is {} among the {} already; to change it, put the fields that differ in {}/{}.toml",
                        quote(id), kind, kind, id)};
}

void new_mod(const Options& options, const Content& content) {
    const fs::path folder = options.id;
    if (fs::exists(folder / "mod.toml")) throw BadFile{(folder / "mod.toml").string(), "is there already"};
    const std::string name = fs::weakly_canonical(fs::absolute(folder) / "mod.toml").parent_path().filename().string();
    NewTexts texts{
        {folder / "mod.toml",
         fmt::format("# Each definition is a file, KIND/ID.toml. `totality new KIND ID --mod THIS_FOLDER` starts one.\n"
                     "name = {}\nversion = \"0.1\"\ndescription = \"\"\n\n"
                     "# The names of mods that must be on, and are laid down before this one.\ndependencies = []\n",
                     inline_toml({name}))}};
    if (!fs::exists(folder / ".taplo.toml")) {
        std::string& rules =
            texts[folder / ".taplo.toml"].emplace("# Gives editors that use Taplo completion and help. `totality "
                                                  "schema --out .schemas` renews the schemas.\n");
        for (const std::string_view kind : content_kinds())
            rules += fmt::format("\n[[rule]]\ninclude = [\"{0}/*.toml\"]\nschema.path = \".schemas/{0}.json\"\n", kind);
    }
    add_schemas(texts, folder / ".schemas", content);
    write_all(texts);
    if (options.json) return print({Value::Table{{"files", file_list(texts)}}}, options);
    fmt::print("Made the mod {0}. Next, for example: totality new enemies ID --mod {0}\n", folder.string());
}

/// "enemy" and "weapon" are as good as "enemies" and "weapons".
std::string plural_kind(const std::string& typed) {
    for (const std::string_view kind : content_kinds())
        if (kind == typed + "s" || (typed.ends_with('y') && kind == typed.substr(0, typed.size() - 1) + "ies"))
            return std::string{kind};
    require_kind(typed);
    return typed;
}

struct Author {
    const Options& options;
    const Content& content;
    Draft draft;
    Diagnostics& diagnostics;

    std::size_t target() const {
        if (options.mods.empty()) throw BadCommand{"name the mod to write into with --mod DIR"};
        return draft.layer_at(options.mods.back());
    }

    void write_if_sound() {
        if (draft.resolve(diagnostics)) write_and_list(draft.files(), options);
    }

    void new_definition() {
        const std::string kind = plural_kind(options.kind);
        if (kind == RulesDef::kind)
            throw BadCommand{"there is one set of rules; a mod changes it with rules/" + content.rule_sets.ids.front() +
                             ".toml"};
        require_new_id(content, kind, options.id);
        const std::string like = options.like.empty() ? usual_parent(kind, content) : options.like;
        require_id(content, kind, like);
        draft.write(target(), kind, options.id, starting_file(kind, options.id, like, content));
        write_if_sound();
    }

    void rename() {
        const std::string kind = plural_kind(options.kind);
        require_id(content, kind, options.id);
        require_new_id(content, kind, options.new_id);
        if (std::ranges::any_of(draft.layers().front().sources,
                                [&](const Source& source) { return source.kind == kind && source.id == options.id; }))
            throw BadCommand{fmt::format(
                "{} is the game's own, and other mods rely on its id; only a mod's can be renamed", quote(options.id))};
        draft_rename(draft, kind, options.id, options.new_id);
        write_if_sound();
    }

    void report_changes(const std::vector<SheetChange>& changes) const {
        if (options.json) {
            Value::List list;
            for (const SheetChange& change : changes)
                list.push_back({Value::Table{{"id", {change.id}},
                                             {"level", change.level > 0 ? Value{std::int64_t{change.level}} : Value{}},
                                             {"field", {change.field}},
                                             {"before", change.before},
                                             {"after", change.after},
                                             {"inherited", {change.inherited}}}});
            return print(
                {Value::Table{{"changes", {list}}, {"applied", {options.apply}}, {"files", file_list(draft.files())}}},
                options);
        }
        const auto shown = [](const Value& value) {
            return value.as<std::string>() != nullptr      ? inline_toml(value)
                   : value.as<std::monostate>() != nullptr ? std::string{no_reference}
                                                           : cell_text(value);
        };
        for (const SheetChange& change : changes)
            fmt::print("{}{}, {}: {} -> {}{}\n", change.id,
                       change.level > 0 ? fmt::format(", level {}", change.level) : "", change.field,
                       shown(change.before), shown(change.after), change.inherited ? " (inherited)" : "");
        if (changes.empty()) return fmt::print("No differences.\n");
        fmt::print("{} {}, {}\n", changes.size(), changes.size() == 1 ? "change" : "changes",
                   options.apply ? "written into " + options.mods.back().string()
                                 : "not written: add --apply to write");
    }

    void import() {
        const std::string kind = plural_kind(options.kind);
        const auto changes = import_sheet(kind, options.table, content, draft, target(), diagnostics);
        if (!changes) return;
        if (options.apply) write_all(draft.files());
        report_changes(*changes);
    }

    void schema() const {
        if (options.manual) return fmt::print("{}", reference_manual());
        if (!options.out.empty()) {
            NewTexts texts;
            add_schemas(texts, options.out, content);
            return write_and_list(texts, options);
        }
        Value::Table all;
        for (const std::string_view kind : content_kinds())
            all.push_back({std::string{kind}, schema_of(kind, content)});
        fmt::print("{}\n", to_json(options.kind.empty() ? Value{all} : schema_of(plural_kind(options.kind), content)));
    }

    void run() {
        switch (options.verb) {
            case Verb::check: return audit(content, draft.layers(), diagnostics);
            case Verb::make: return options.kind == "mod" ? new_mod(options, content) : new_definition();
            case Verb::rename: return rename();
            case Verb::csv_import: return import();
            case Verb::csv_export:
                return fmt::print("{}{}", options.mark_utf8 ? "\xEF\xBB\xBF" : "",
                                  export_sheet(plural_kind(options.kind), content,
                                               options.decimal_comma ? DecimalMark::comma : DecimalMark::point));
            default: schema();
        }
    }
};

void report_check(const Options& options, const std::optional<Content>& content, const Diagnostics& diagnostics) {
    std::int64_t definitions = 0;
    if (content) for_each_kind(*content, [&](const auto& catalog) { definitions += std::ssize(catalog.ids); });
    const std::vector<Diagnostics::Problem> problems = diagnostics.problems();
    if (options.json) {
        Value::List list;
        for (const auto& [file, line, column, cause, is_error] : problems)
            list.push_back({Value::Table{{"file", {file}},
                                         {"line", {std::int64_t{line}}},
                                         {"column", {std::int64_t{column}}},
                                         {"severity", {std::string{is_error ? "error" : "warning"}}},
                                         {"message", {cause}}}});
        print({Value::Table{{"ok", {diagnostics.clean()}}, {"definitions", {definitions}}, {"problems", {list}}}},
              options);
    } else if (diagnostics.clean()) {
        fmt::print("{} in {} definitions.\n",
                   problems.empty()
                       ? "No problems"
                       : fmt::format("No errors, and {} warning{},", problems.size(), problems.size() == 1 ? "" : "s"),
                   definitions);
    }
}

} // namespace

Exit run_authoring(const Options& options) {
    Diagnostics diagnostics;
    Draft draft{read_layers(content_folders(options), diagnostics)};
    const std::optional<Content> content = draft.resolve(diagnostics);
    if (content) Author{options, *content, std::move(draft), diagnostics}.run();
    for (const std::string& line : diagnostics.lines()) fmt::print(stderr, "{}\n", line);
    if (options.verb == Verb::check) report_check(options, content, diagnostics);
    return diagnostics.clean() ? Exit::success : Exit::bad_file;
}

} // namespace totality
