#include "content/translation/message_catalog.h"

#include "content/translation/message_format.h"
#include "core/utf8.h"

#include <fmt/format.h>

#include <algorithm>

namespace totality {
namespace {

/// A plural form may leave out `{count}`, as "a coin" does.
std::string argument_problem(const PoEntry& entry, const std::string& translation) {
    const auto wanted = argument_names(entry.id + entry.plural_id);
    if (!wanted) return {}; // the source is plain text, in which a brace means nothing
    const auto given = argument_names(translation);
    if (!given) return "has a { that is never closed; write {{ for a brace itself";
    for (const std::string& name : *given)
        if (!wanted->contains(name))
            return fmt::format("has {}, which the source text does not; what is in braces is not translated",
                               quote("{" + name + "}"));
    for (const std::string& name : *wanted)
        if (!given->contains(name) && (name != "count" || entry.plural_id.empty()))
            return fmt::format("lacks {}, which the source text has", quote("{" + name + "}"));
    return {};
}

std::string entry_problem(const PoEntry& entry, const PluralRule* rule) {
    if (!entry.plural_id.empty() && rule == nullptr)
        return "has plural forms, but the file's header has no valid Plural-Forms";
    if (!entry.plural_id.empty() && entry.translations.size() != rule->form_count())
        return fmt::format("has {} plural forms, and Plural-Forms asks for {}", entry.translations.size(),
                           rule->form_count());
    for (const std::string& translation : entry.translations) {
        if (translation.empty()) return "has an empty plural form";
        if (valid_utf8_length(translation) < translation.size()) return "has an escape that is not UTF-8";
        if (std::string problem = argument_problem(entry, translation); !problem.empty()) return problem;
    }
    return {};
}

} // namespace

void MessageCatalog::add(std::span<const PoEntry> entries, Diagnostics& diagnostics) {
    std::shared_ptr<const PluralRule> rule;
    if (const auto header = std::ranges::find_if(entries, &PoEntry::is_header); header != entries.end())
        if (std::optional<PluralRule> parsed = PluralRule::parse(header_value(*header, "Plural-Forms")))
            rule = std::make_shared<const PluralRule>(std::move(*parsed));

    std::map<std::pair<std::string_view, std::string_view>, int> lines;
    for (const PoEntry& entry : entries) {
        if (entry.is_header() || entry.is_fuzzy || std::ranges::all_of(entry.translations, &std::string::empty))
            continue;
        const auto [first, is_new] = lines.try_emplace({entry.context, entry.id}, entry.location.line);
        const std::string problem =
            is_new ? entry_problem(entry, rule.get()) : fmt::format("is already given on line {}", first->second);
        if (problem.empty())
            contexts_[entry.context][entry.id] = {entry.translations, entry.plural_id.empty() ? nullptr : rule};
        else
            diagnostics.error(entry.location, fmt::format("the translation of {} {}", quote(entry.id), problem));
    }
}

const std::string* MessageCatalog::find(std::string_view context, std::string_view id, std::uint64_t count) const {
    const auto messages = contexts_.find(context);
    if (messages == contexts_.end()) return nullptr;
    const auto found = messages->second.find(id);
    if (found == messages->second.end()) return nullptr;
    const auto& [forms, rule] = found->second;
    return &forms[rule ? rule->form_for(count) : 0];
}

} // namespace totality
