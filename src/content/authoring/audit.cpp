#include "content/authoring/audit.h"

#include "content/authoring/audit/auditor.h"

namespace totality {

void audit(const Content& content, std::span<const Layer> layers, Diagnostics& diagnostics) {
    const Auditor auditor{content, layers, diagnostics};
    for (const auto part :
         {audit_achievements, audit_directors, audit_enemies, audit_media, audit_mod_overlaps, audit_perks,
          audit_pickups, audit_recipes, audit_stages, audit_statuses, audit_weapons, audit_weights})
        part(auditor);
}

Value findings_as_value(std::span<const Diagnostics::Problem> problems) {
    Value::List list;
    for (const auto& [file, line, column, cause, is_error] : problems)
        list.push_back({Value::Table{{"file", {file}},
                                     {"line", {std::int64_t{line}}},
                                     {"column", {std::int64_t{column}}},
                                     {"severity", {std::string{is_error ? "error" : "warning"}}},
                                     {"message", {cause}}}});
    return {list};
}

} // namespace totality
