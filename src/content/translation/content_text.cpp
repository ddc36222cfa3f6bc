#include "content/translation/content_text.h"

#include "content/formulas/link_content.h"
#include "content/text/nouns.h"
#include "core/match.h"
#include "schema/describe.h"

#include <fmt/format.h>

namespace totality {
namespace {

/// Walks one definition.
struct TextWalker {
    using Visit = std::function<void(const std::string& key, std::string& text, bool is_tag)>;
    const Visit& visit;

    /// A game's nouns are translated within the sentences that use them, where they can be inflected.
    static bool is_noun(const Type& owner, const Field& field) {
        return &owner == &type_of<WordsDef>() && (&field.type() == &type_of<Noun>() || field.key == "mana" ||
                                                  field.key == "ember" || field.key == "cauldron");
    }

    void walk_record(const Type& type, const shape::Record& record, void* value, const std::string& key,
                     bool is_text) const {
        for (const Field& field : record.authored()) {
            if (is_noun(type, field)) continue;
            const std::string inner = key.empty() ? std::string{field.key} : fmt::format("{}.{}", key, field.key);
            if (field.key == "tags" && &field.type() == &type_of<Tags>())
                for (std::string& tag : *static_cast<Tags*>(field.in(value))) visit(inner, tag, true);
            walk(field.type(), field.in(value), inner, is_text || field.meta.part == ContentPart::text);
        }
        if (auto* trigger = static_cast<Trigger*>(value); &type == &type_of<Trigger>())
            visit(key + ".signal", trigger->signal, true);
    }

    void walk(const Type& type, void* value, const std::string& key, bool is_text) const {
        match(
            type.shape, [](const auto&) {},
            [&](shape::Text) {
                if (is_text) visit(key, *static_cast<std::string*>(value), false);
            },
            [&](const shape::Record& record) { walk_record(type, record, value, key, is_text); },
            [&](const shape::List& list) {
                for (std::size_t i = 0; list.shared_buffer == nullptr && i < list.size(value); ++i)
                    walk(list.element(), list.at(value, i), key, is_text);
            },
            [&](const shape::Optional& optional) {
                if (optional.get(value) != nullptr)
                    walk(optional.element(), optional.get_or_create(value), key, is_text);
            },
            [&](const shape::Variant& variant) {
                walk(variant.records[variant.index(value)](), variant.get(value), key, is_text);
            });
    }
};

void each_text_field(Content& content, const std::function<void(const ContentText&, std::string&)>& visit) {
    for_each_kind(content, [&]<class Def>(Catalog<Def>& catalog) {
        // Scenarios are for designers, and models, sounds and music are large and have no words.
        if (std::ranges::count(names("scenarios", "models", "sounds", "music"), Def::kind) > 0) return;
        for (std::size_t i = 0; i < catalog.size(); ++i) {
            const TextWalker::Visit visit_text = [&](const std::string& key, std::string& text, bool is_tag) {
                if (!text.empty())
                    visit({Def::kind, catalog.ids[i], key, is_tag ? tag_context : Def::kind, text}, text);
            };
            TextWalker{visit_text}.walk(type_of<Def>(), &catalog.defs[i], "", false);
        }
    });
}

} // namespace

void each_text(const Content& content, const std::function<void(const ContentText&)>& visit) {
    Content copy = content;
    each_text_field(copy, [&](const ContentText& found, std::string&) { visit(found); });
}

Content translated(const Content& content, const Translator& tr) {
    Content copy = content;
    copy.tr = tr;
    each_text_field(copy, [&](const ContentText& found, std::string& text) {
        if (found.context != tag_context) text = std::string{tr.lookup(found.context, found.text)};
    });
    // Text with formulas in it is compiled again. A translation has the same formulas as its source.
    DefinitionOrigins origins;
    for_each_kind(copy, [&]<class Def>(const Catalog<Def>& catalog) {
        origins[Def::kind].assign(catalog.size(), FieldLocations{});
    });
    Diagnostics ignored;
    link_content(copy, origins, ignored);
    return copy;
}

std::vector<PoEntry> content_messages(const Content& content, std::span<const PoEntry> noun_patterns) {
    constexpr std::size_t max_notes = 3;
    std::vector<PoEntry> entries;
    std::map<std::pair<std::string, std::string>, std::size_t> places;
    const auto entry_for = [&](const PoEntry& entry) -> PoEntry& {
        const auto [place, is_new] = places.try_emplace({entry.context, entry.id}, entries.size());
        return is_new ? entries.emplace_back(entry) : entries[place->second];
    };
    each_text(content, [&](const ContentText& found) {
        std::string text{found.text};
        if (found.context == tag_context) std::ranges::replace(text, '_', ' ');
        PoEntry& entry = entry_for({std::string{found.context}, text});
        if (std::string note = fmt::format("{}/{}: {}", found.kind, found.id, found.key);
            entry.notes.size() < max_notes && std::ranges::count(entry.notes, note) == 0)
            entry.notes.push_back(std::move(note));
    });
    const WordsDef& words = content.rules().words;
    for (const PoEntry& pattern : noun_patterns)
        if (!pattern.is_header())
            entry_for({.id = with_nouns(pattern.id, words),
                       .plural_id = with_nouns(pattern.plural_id, words),
                       .notes = pattern.notes});
    return entries;
}

} // namespace totality
