#include "content/authoring/audit.h"

#include "content/authoring/audit/auditor.h"
#include "content/translation/check_translations.h"

namespace totality {

void audit(const Content& content, std::span<const ContentPack> packs, Diagnostics& diagnostics) {
    const Auditor auditor{content, packs, diagnostics};
    for (const auto part :
         {audit_achievements, audit_directors, audit_enemies, audit_media, audit_mod_overlaps, audit_perks,
          audit_pickups, audit_recipes, audit_scripting, audit_stages, audit_statuses, audit_weapons, audit_weights})
        part(auditor);
    check_characters(content, packs, diagnostics);
}

Value findings_as_value(std::span<const Diagnostics::Diagnostic> entries) {
    Value::List list;
    for (const auto& [file, line, column, message, is_error] : entries)
        list.push_back({Value::Table{{"file", {file}},
                                     {"line", {std::int64_t{line}}},
                                     {"column", {std::int64_t{column}}},
                                     {"severity", {std::string{is_error ? "error" : "warning"}}},
                                     {"message", {message}}}});
    return {list};
}

} // namespace totality
