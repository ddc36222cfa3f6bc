#include "schema/each_formula.h"

#include "core/match.h"

namespace totality {

void each_formula_in(const Type& type, const void* value, const std::function<void(const Formula&)>& visit) {
    match(
        type.shape, [](const auto&) {}, [&](shape::Computed) { visit(*static_cast<const Formula*>(value)); },
        [&](const shape::Record& record) {
            for (const Field& field : record.authored()) each_formula_in(field.type(), field.in(value), visit);
        },
        [&](const shape::List& list) {
            for (std::size_t i = 0; i < list.size(value); ++i)
                each_formula_in(list.element(), list.at(value, i), visit);
        },
        [&](const shape::Optional& optional) {
            if (const void* held = optional.get(value)) each_formula_in(optional.element(), held, visit);
        },
        [&](const shape::Variant& variant) {
            each_formula_in(variant.records[variant.index(value)](), variant.held(value), visit);
        });
}

} // namespace totality
