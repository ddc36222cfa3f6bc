#include "content/load.h"

#include "content/validate.h"
#include "schema/describe.h"
#include "schema/encode.h"
#include "schema/toml.h"

#include "content/assets/imports.h"
#include "schema/pack.h"
#include "schema/vet.h"

#include <fmt/format.h>

#include <functional>

namespace totality {
namespace {

constexpr std::string_view extends_key = "extends";
constexpr std::string_view mod_record_key = "mods";

/// Resolves the definitions of one kind, each after its parent.
class Resolver {
public:
    /// Called for each file after it has been decoded onto its definition.
    using Sequel = std::function<void(std::size_t index, const Place& file, Origins& origins)>;

    Resolver(std::string_view kind, const Type& type, void* defs, std::span<const Layer> layers,
             const Directory& directory, Sequel sequel, Diagnostics& diagnostics)
        : kind_(kind), type_(type), defs_(static_cast<std::byte*>(defs)), directory_(directory),
          sequel_(std::move(sequel)), diagnostics_(diagnostics), entries_(directory.ids(kind).size()) {
        for (const Layer& layer : layers)
            for (const Source& source : layer.sources)
                if (const auto index = source.kind == kind ? directory.find(kind, source.id) : std::nullopt)
                    entries_[*index].files.push_back(&source.table);
    }

    /// Returns where each definition's fields were set; nullopt for one that failed to resolve, which is not validated.
    std::vector<std::optional<Origins>> resolve_all() {
        std::vector<std::optional<Origins>> found;
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            resolve(i, 0);
            found.push_back(entries_[i].sound ? std::optional{entries_[i].origins} : std::nullopt);
        }
        return found;
    }

private:
    enum class Progress : std::uint8_t { waiting, resolving, done };

    struct Definition {
        std::vector<const Value*> files;
        Origins origins;
        Progress progress = Progress::waiting;
        int ancestors = 0;
        bool sound = true;
    };

    void* def(std::size_t index) const { return defs_ + index * type_.size; }

    void resolve(std::size_t index, int depth) {
        Definition& entry = entries_[index];
        if (entry.progress != Progress::waiting) return;
        entry.progress = Progress::resolving;

        const Value* parent = nullptr;
        for (const Value* file : entry.files)
            if (const Value* named = file->find(extends_key)) parent = named;
        if (parent != nullptr) entry.sound = inherit(index, *parent, depth);

        Target target = parent != nullptr ? Target::inherited : Target::fresh;
        for (const Value* file : entry.files) {
            Value own = *file;
            if (auto* table = std::get_if<Value::Table>(&own.data))
                std::erase_if(*table, [](const Entry& e) { return e.key == extends_key; });
            else
                entry.sound = false;
            decode(own, type_, def(index), target, directory_, entry.origins, diagnostics_);
            sequel_(index, file->place, entry.origins);
            target = Target::inherited;
        }
        entry.progress = Progress::done;
    }

    bool inherit(std::size_t index, const Value& named, int depth) {
        const auto refuse = [&](std::string_view cause) {
            diagnostics_.error(named.place, cause);
            return false;
        };
        const auto* id = named.as<std::string>();
        if (id == nullptr) return refuse("extends takes an id, in quotes");
        const auto parent = directory_.find(kind_, *id);
        if (!parent) return refuse("extends: " + directory_.unknown(kind_, *id));
        if (entries_[*parent].progress == Progress::resolving)
            return refuse(fmt::format("extends {}, which leads back here", quote(*id)));

        if (depth < deepest_nesting) resolve(*parent, depth + 1);
        if (depth >= deepest_nesting || entries_[*parent].ancestors >= deepest_nesting)
            return refuse(fmt::format("inheritance goes more than {} deep", deepest_nesting));

        type_.copy(def(index), def(*parent));
        entries_[index].origins = entries_[*parent].origins;
        entries_[index].ancestors = entries_[*parent].ancestors + 1;
        return entries_[*parent].sound;
    }

    std::string_view kind_;
    const Type& type_;
    std::byte* defs_;
    const Directory& directory_;
    Sequel sequel_;
    Diagnostics& diagnostics_;
    std::vector<Definition> entries_;
};

std::vector<std::string> ids_in(std::span<const Layer> layers, std::string_view kind, Diagnostics& diagnostics) {
    std::vector<std::string> ids;
    for (const Layer& layer : layers)
        for (const Source& source : layer.sources)
            if (source.kind == kind) ids.push_back(source.id);
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    if (ids.size() >= Id<void>::none) {
        diagnostics.error(whole_file(std::string{kind}),
                          fmt::format("there may be at most {} of a kind", Id<void>::none - 1));
        ids.resize(Id<void>::none - 1);
    }
    return ids;
}

} // namespace

std::optional<Content> load_content(std::span<const std::filesystem::path> folders, Diagnostics& diagnostics) {
    return resolve_content(read_layers(folders, diagnostics), diagnostics);
}

std::optional<Content> resolve_content(std::span<const Layer> layers, Diagnostics& diagnostics) {
    Content content = resolve_regardless(layers, diagnostics);
    return diagnostics.clean() ? std::optional{std::move(content)} : std::nullopt;
}

Content resolve_regardless(std::span<const Layer> layers, Diagnostics& diagnostics) {
    Content content{.mods = mod_record_of(layers)};
    for_each_kind(content, [&]<class Def>(Catalog<Def>& catalog) {
        catalog.ids = ids_in(layers, Def::kind, diagnostics);
        catalog.defs.resize(catalog.ids.size());
    });

    const Directory directory = directory_of(content);
    Provenance provenance;
    std::size_t budget = asset_budget;
    for_each_kind(content, [&]<class Def>(Catalog<Def>& catalog) {
        const auto import = [&](std::size_t index, const Place& file, Origins& origins) {
            import_assets(catalog.defs[index], Import{content, file, origins, budget, diagnostics});
        };
        provenance[Def::kind] =
            Resolver{Def::kind, type_of<Def>(), catalog.defs.data(), layers, directory, import, diagnostics}
                .resolve_all();
    });
    validate(content, provenance, diagnostics);
    return content;
}

Column pack_content(const Content& content) {
    Column column;
    for_each_kind(content, [&]<class Def>(const Catalog<Def>& catalog) {
        column.parts.emplace_back(pack(catalog)).key = Def::kind;
    });
    column.parts.emplace_back(pack(content.mods)).key = mod_record_key;
    std::ranges::sort(column.parts, {}, &Column::key);
    return column;
}

Content unpack_content(const Column& column) {
    Content content;
    Provenance provenance;
    std::size_t known = 0;
    for_each_kind(content, [&]<class Def>(Catalog<Def>& catalog) {
        if (const auto part = std::ranges::find(column.parts, Def::kind, &Column::key); part != column.parts.end()) {
            catalog = unpack<Catalog<Def>>(*part);
            ++known;
        }
        insist(catalog.ids.size() == catalog.size() && std::ranges::is_sorted(catalog.ids),
               "its content's ids are unsorted or do not match its definitions");
        provenance[Def::kind].assign(catalog.size(), Origins{});
    });
    if (const auto part = std::ranges::find(column.parts, mod_record_key, &Column::key); part != column.parts.end()) {
        content.mods = unpack<ModRecord>(*part);
        ++known;
    }
    insist(known == column.parts.size(), "its content has a kind that this release does not know");
    insist(content.rule_sets.size() == 1, "its content has no rules");

    const Directory directory = directory_of(content);
    for_each_kind(content, [&](const auto& catalog) { vet(catalog, directory, Vetting::definition); });
    Diagnostics diagnostics;
    validate(content, provenance, diagnostics);
    if (!diagnostics.clean()) throw Unsound{"its content is invalid" + diagnostics.lines().front()};
    return content;
}

Hash hash_of_content(const Content& content, std::string_view kind) {
    Hash hash;
    for_each_kind(content, [&]<class Def>(const Catalog<Def>& catalog) {
        if (kind.empty() || kind == Def::kind) hash.add(hash_of(catalog).value);
    });
    return hash;
}

std::vector<std::string_view> content_kinds() {
    std::vector<std::string_view> kinds;
    const Content none;
    for_each_kind(none, [&]<class Def>(const Catalog<Def>&) { kinds.push_back(Def::kind); });
    return kinds;
}

Directory directory_of(const Content& content) {
    Directory directory;
    for_each_kind(content, [&]<class Def>(const Catalog<Def>& catalog) { directory.set(Def::kind, catalog.ids); });
    return directory;
}

const Type& type_of_kind(std::string_view kind) {
    const Type* found = nullptr;
    const Content none;
    for_each_kind(none, [&]<class Def>(const Catalog<Def>&) {
        if (Def::kind == kind) found = &type_of<Def>();
    });
    return *found;
}

Value definition_of(const Content& content, std::string_view kind, std::string_view id) {
    return definition_of(content, kind, id, directory_of(content));
}

Value definition_of(const Content& content, std::string_view kind, std::string_view id, const Directory& directory) {
    Value found;
    for_each_kind(content, [&]<class Def>(const Catalog<Def>& catalog) {
        if (Def::kind == kind) found = encode(catalog[catalog.find(id)], directory);
    });
    return found;
}

} // namespace totality
