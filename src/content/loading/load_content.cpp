#include "content/loading/load_content.h"

#include "content/assets/import_assets.h"
#include "content/formulas/link_content.h"
#include "content/loading/constants.h"
#include "content/loading/content_hashes.h"
#include "content/loading/removed_definitions.h"
#include "content/validation/validate_content.h"
#include "schema/describe.h"
#include "schema/encode.h"
#include "schema/pack.h"
#include "schema/toml.h"
#include "schema/validate.h"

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
    using OnFileDecoded = std::function<void(std::size_t index, const SourceLocation& file, FieldLocations& origins)>;

    Resolver(std::string_view kind, const Type& type, void* defs, std::span<const ContentPack> packs,
             const IdRegistry& registry, OnFileDecoded on_file_decoded, Diagnostics& diagnostics)
        : kind_(kind), type_(type), defs_(static_cast<std::byte*>(defs)), registry_(registry),
          on_file_decoded_(std::move(on_file_decoded)), diagnostics_(diagnostics), entries_(registry.ids(kind).size()) {
        for (const ContentPack& content_pack : packs)
            for (const DefinitionFile& source : content_pack.sources)
                if (const auto index = source.kind == kind ? registry.find(kind, source.id) : std::nullopt)
                    entries_[*index].files.push_back(&source.table);
    }

    /// Returns where each definition's fields were set; nullopt for one that failed to resolve, which is not validated.
    std::vector<std::optional<FieldLocations>> resolve_all() {
        std::vector<std::optional<FieldLocations>> found;
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            resolve(i, 0);
            found.push_back(entries_[i].valid ? std::optional{entries_[i].origins} : std::nullopt);
        }
        return found;
    }

private:
    enum class Progress : std::uint8_t { waiting, resolving, done };

    struct Definition {
        std::vector<const Value*> files;
        FieldLocations origins;
        Progress progress = Progress::waiting;
        int ancestors = 0;
        bool valid = true;
    };

    void* def(std::size_t index) const { return defs_ + index * type_.size; }

    void resolve(std::size_t index, int depth) {
        Definition& entry = entries_[index];
        if (entry.progress != Progress::waiting) return;
        entry.progress = Progress::resolving;

        const Value* parent = nullptr;
        for (const Value* file : entry.files)
            if (const Value* named = file->find(extends_key)) parent = named;
        if (parent != nullptr) entry.valid = inherit(index, *parent, depth);

        DecodeTarget target = parent != nullptr ? DecodeTarget::inherited : DecodeTarget::fresh;
        for (const Value* file : entry.files) {
            Value own = *file;
            if (auto* table = std::get_if<Value::Table>(&own.data))
                std::erase_if(*table, [](const Entry& e) { return e.key == extends_key; });
            else
                entry.valid = false;
            decode(own, type_, def(index), target, registry_, entry.origins, diagnostics_);
            on_file_decoded_(index, file->location, entry.origins);
            target = DecodeTarget::inherited;
        }
        entry.progress = Progress::done;
    }

    bool inherit(std::size_t index, const Value& named, int depth) {
        const auto reject = [&](std::string_view message) {
            diagnostics_.error(named.location, message);
            return false;
        };
        const auto* id = named.as<std::string>();
        if (id == nullptr) return reject("extends takes an id, in quotes");
        const auto parent = registry_.find(kind_, *id);
        if (!parent) return reject("extends: " + registry_.unknown_id_message(kind_, *id));
        if (entries_[*parent].progress == Progress::resolving)
            return reject(fmt::format("extends {}, which leads back here", quote(*id)));

        if (depth < max_nesting_depth) resolve(*parent, depth + 1);
        if (depth >= max_nesting_depth || entries_[*parent].ancestors >= max_nesting_depth)
            return reject(fmt::format("inheritance goes more than {} deep", max_nesting_depth));

        type_.copy(def(index), def(*parent));
        entries_[index].origins = entries_[*parent].origins;
        entries_[index].ancestors = entries_[*parent].ancestors + 1;
        return entries_[*parent].valid;
    }

    std::string_view kind_;
    const Type& type_;
    std::byte* defs_;
    const IdRegistry& registry_;
    OnFileDecoded on_file_decoded_;
    Diagnostics& diagnostics_;
    std::vector<Definition> entries_;
};

std::vector<std::string> ids_in(std::span<const ContentPack> packs, std::string_view kind, Diagnostics& diagnostics) {
    std::vector<std::string> ids;
    for (const ContentPack& content_pack : packs)
        for (const DefinitionFile& source : content_pack.sources)
            if (source.kind == kind) ids.push_back(source.id);
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    if (ids.size() >= Id<void>::none) {
        diagnostics.error(file_location(std::string{kind}),
                          fmt::format("there may be at most {} of a kind", Id<void>::none - 1));
        ids.resize(Id<void>::none - 1);
    }
    return ids;
}

} // namespace

std::optional<Content> load_content(std::span<const std::filesystem::path> folders, Diagnostics& diagnostics) {
    return resolve_content(read_content_packs(folders, diagnostics), diagnostics);
}

std::optional<Content> resolve_content(std::span<const ContentPack> packs, Diagnostics& diagnostics,
                                       LoadOptions options) {
    Content content = resolve_despite_errors(packs, diagnostics, options);
    return diagnostics.ok() ? std::optional{std::move(content)} : std::nullopt;
}

Content resolve_despite_errors(std::span<const ContentPack> packs, Diagnostics& diagnostics, LoadOptions options) {
    Content content{.mods = mod_record_of(packs)};
    const std::optional<std::vector<ContentPack>> pruned = without_removed_definitions(packs, diagnostics);
    if (pruned) packs = *pruned;
    for_each_kind(content, [&]<class Def>(Catalog<Def>& catalog) {
        catalog.ids = ids_in(packs, Def::kind, diagnostics);
        catalog.defs.resize(catalog.ids.size());
    });

    IdRegistry registry;
    for_each_kind(content, [&]<class Def>(const Catalog<Def>& catalog) { registry.set(Def::kind, catalog.ids); });
    evaluate_constants(packs, registry, diagnostics);
    DefinitionOrigins definition_origins;
    ImportCache own_cache;
    ImportState imports{options.cache != nullptr ? *options.cache : own_cache};
    for (const ContentPack& content_pack : packs) imports.mod_folders.push_back(content_pack.files_folder());
    for_each_kind(content, [&]<class Def>(Catalog<Def>& catalog) {
        const auto import = [&](std::size_t index, const SourceLocation& file, FieldLocations& origins) {
            import_assets(catalog.defs[index], ImportContext{content, file, origins, imports, diagnostics});
        };
        definition_origins[Def::kind] =
            Resolver{Def::kind, type_of<Def>(), catalog.defs.data(), packs, registry, import, diagnostics}
                .resolve_all();
    });
    imports.cache.drop_unused();
    if (options.files_read != nullptr) *options.files_read = std::move(imports.files_read);
    link_content(content, definition_origins, diagnostics);
    validate_content(content, definition_origins, diagnostics);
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
    DefinitionOrigins definition_origins;
    std::size_t known = 0;
    for_each_kind(content, [&]<class Def>(Catalog<Def>& catalog) {
        if (const auto part = std::ranges::find(column.parts, Def::kind, &Column::key); part != column.parts.end()) {
            catalog = unpack<Catalog<Def>>(*part);
            ++known;
        }
        require_valid(catalog.ids.size() == catalog.size() && std::ranges::is_sorted(catalog.ids),
                      "its content's ids are unsorted or do not match its definitions");
        definition_origins[Def::kind].assign(catalog.size(), FieldLocations{});
    });
    if (const auto part = std::ranges::find(column.parts, mod_record_key, &Column::key); part != column.parts.end()) {
        content.mods = unpack<ModRecord>(*part);
        ++known;
    }
    require_valid(known == column.parts.size(), "its content has a kind that this release does not know");
    require_valid(content.rule_sets.size() == 1, "its content has no rules");

    const IdRegistry registry = id_registry_of(content);
    for_each_kind(content,
                  [&](const auto& catalog) { validate_fields(catalog, registry, ValidationMode::definition); });
    Diagnostics diagnostics;
    link_content(content, definition_origins, diagnostics);
    validate_content(content, definition_origins, diagnostics);
    if (!diagnostics.ok()) throw CorruptData{"its content is invalid" + diagnostics.lines().front()};
    return content;
}

Hash hash_of_content(const Content& content, std::string_view kind) {
    const ContentHashes parts = content_hashes(content, kind);
    Hash hash;
    for (const Hash part : {parts.rules, parts.assets, parts.text}) hash.add(part.value);
    return hash;
}

std::vector<std::string_view> content_kinds() {
    std::vector<std::string_view> kinds;
    const Content none;
    for_each_kind(none, [&]<class Def>(const Catalog<Def>&) { kinds.push_back(Def::kind); });
    return kinds;
}

IdRegistry id_registry_of(const Content& content) {
    IdRegistry registry;
    for_each_kind(content, [&]<class Def>(const Catalog<Def>& catalog) { registry.set(Def::kind, catalog.ids); });
    for (std::size_t i = 0; i < content.constants.size(); ++i)
        registry.set_constant(content.constants.ids[i], content.constants.defs[i].value);
    return registry;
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
    return definition_of(content, kind, id, id_registry_of(content));
}

Value definition_of(const Content& content, std::string_view kind, std::string_view id, const IdRegistry& registry) {
    Value found;
    for_each_kind(content, [&]<class Def>(const Catalog<Def>& catalog) {
        if (Def::kind == kind) found = encode(catalog[catalog.find(id)], registry);
    });
    return found;
}

} // namespace totality
