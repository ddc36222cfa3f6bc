#include "fuzz/extreme_values.h"

#include "content/loading/load_content.h"
#include "core/match.h"
#include "schema/column.h"
#include "schema/type.h"

#include <fmt/format.h>

namespace totality {
namespace {

void collect_ranged_fields(const Type& type, void* value, const FieldMeta& meta, const std::string& path,
                           std::vector<RangedField>& ranged_fields) {
    const auto add = [&](auto set) {
        if (std::isfinite(meta.max))
            ranged_fields.push_back(
                {path, &meta, false, [&meta, set](bool to_max) { set(to_max ? meta.max : meta.min); }});
    };
    match(
        type.shape, [](const auto&) {},
        [&](shape::Float) { add([value](double end) { *static_cast<float*>(value) = static_cast<float>(end); }); },
        [&](shape::Computed) {
            add([value](double end) {
                // A formula stays one, so that the extreme is reached in play and not on loading.
                Formula& formula = *static_cast<Formula*>(value);
                if (formula.text.empty())
                    formula = static_cast<float>(end);
                else
                    formula.text = fmt::format("({}) * 0 + {}", formula.text, end);
            });
        },
        [&](const shape::Integer& integer) {
            add([&integer, value](double end) { integer.set(value, static_cast<std::int64_t>(end)); });
        },
        [&](const shape::Record& record) {
            for (const Field& field : record.authored())
                collect_ranged_fields(field.type(), field.in(value), field.meta, path + "." + std::string{field.key},
                                      ranged_fields);
        },
        [&](const shape::Optional& optional) {
            if (optional.get(value) != nullptr)
                collect_ranged_fields(optional.element(), optional.get_or_create(value), meta, path, ranged_fields);
        },
        [&](const shape::Variant& variant) {
            collect_ranged_fields(variant.records[variant.index(value)](), variant.get(value), meta, path,
                                  ranged_fields);
        },
        [&](const shape::List& list) {
            const std::size_t size = list.size(value);
            const auto resize_to_extreme = [&list, &meta, value, size](bool to_max) {
                list.resize(value, to_max ? meta.max_count : 0);
                for (std::size_t i = size; i < list.size(value); ++i)
                    list.element().copy(list.at(value, i), list.at(value, i % size));
            };
            if (list.resize != nullptr && size > 0) ranged_fields.push_back({path, &meta, true, resize_to_extreme});
            for (std::size_t i = 0; i < size; ++i)
                collect_ranged_fields(list.element(), list.at(value, i), meta, path + "[" + std::to_string(i + 1) + "]",
                                      ranged_fields);
        });
}

/// Applies all these changes if the content stays valid. Otherwise tries each half of them, recursively.
void set_extremes_if_valid(Content& content, std::span<const std::pair<std::size_t, bool>> changes) {
    Content changed = content;
    const std::vector<RangedField> ranged_fields = ranged_fields_of(changed);
    for (const auto& [ranged_field, to_max] : changes) ranged_fields[ranged_field].set_extreme(to_max);
    if (is_valid_content(changed)) {
        content = std::move(changed);
    } else if (changes.size() > 1) {
        set_extremes_if_valid(content, changes.first(changes.size() / 2));
        set_extremes_if_valid(content, changes.subspan(changes.size() / 2));
    }
}

} // namespace

std::vector<RangedField> ranged_fields_of(Content& content) {
    std::vector<RangedField> ranged_fields;
    for_each_kind(content, [&]<class Def>(Catalog<Def>& catalog) {
        for (std::size_t i = 0; i < catalog.size(); ++i)
            collect_ranged_fields(type_of_kind(Def::kind), &catalog.defs[i], required_field,
                                  std::string{Def::kind} + "/" + catalog.ids[i], ranged_fields);
    });
    return ranged_fields;
}

bool is_valid_content(const Content& content) {
    try {
        unpack_content(pack_content(content));
        return true;
    } catch (const CorruptData&) {
        return false;
    }
}

Content with_random_extremes(Content content, float fraction, Random& random) {
    const float max_chance = random.unit();
    const std::vector<RangedField> ranged_fields = ranged_fields_of(content);
    std::vector<std::pair<std::size_t, bool>> changes;
    std::vector<std::size_t> lengths;
    for (std::size_t i = 0; i < ranged_fields.size(); ++i) {
        if (!random.chance(fraction)) continue;
        if (ranged_fields[i].is_length)
            lengths.push_back(i);
        else
            changes.emplace_back(i, random.chance(max_chance));
    }
    set_extremes_if_valid(content, changes);
    // Go backwards, so that resizing a list does not shift the indices still to be visited.
    for (std::size_t left = lengths.size(); left-- > 0;)
        set_extremes_if_valid(content, std::array{std::pair{lengths[left], random.chance(max_chance)}});
    return content;
}

} // namespace totality
