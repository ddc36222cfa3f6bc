#include "schema/pack.h"

#include "core/color.h"
#include "core/match.h"
#include "schema/formula.h"
#include "schema/type.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace totality {
namespace {

using Values = std::vector<const void*>;

template <class Get> Column int_column(ColumnType column_type, const Values& values, Get get) {
    std::vector<std::int64_t> numbers(values.size());
    std::ranges::transform(values, numbers.begin(), get);
    return {.type = column_type, .cells = encode_ints(numbers)};
}

template <class Project> Values map_each(const Values& values, Project project) {
    Values inner(values.size());
    std::ranges::transform(values, inner.begin(), project);
    return inner;
}

Column keyed(std::string_view key, Column column) {
    column.key = key;
    return column;
}

Column pack_floats(const Values& values, float quantum) {
    const auto as_float = [](const void* value) { return *static_cast<const float*>(value); };
    if (quantum > 0) {
        Column column = int_column(ColumnType::floats, values, [&](const void* value) {
            constexpr float limit = 0x1p60F;
            return std::llrint(std::clamp(as_float(value) / quantum, -limit, limit));
        });
        column.quantum = quantum;
        return column;
    }
    std::vector<float> numbers(values.size());
    std::ranges::transform(values, numbers.begin(), as_float);
    return {.type = ColumnType::floats, .cells = encode_floats(numbers)};
}

/// A column that has yet to be packed. Its values are gathered only when its turn comes, to bound memory.
struct PendingColumn {
    std::size_t part; ///< its index among its parent's parts
    const Type* type;
    std::function<Values()> gather;
    float quantum;
    Column* parent = nullptr;
};

/// Packs one column. Parts that have types of their own are left empty, and added to `pending`.
struct Packer {
    const std::shared_ptr<const Values>& shared_values;
    float quantum;
    std::vector<PendingColumn>& pending;
    const Values& values = *shared_values;

    Column defer(std::size_t part, const Type& type, std::function<Values()> gather, float step) const {
        pending.push_back({part, &type, std::move(gather), step});
        return {};
    }
    template <class Project> auto projected(Project project) const {
        return [owners = shared_values, project] { return map_each(*owners, project); };
    }
    static auto already(Values gathered) {
        return [kept = std::move(gathered)]() mutable { return std::move(kept); };
    }

    /// `which` returns a value's index in `names`. `pack_part` returns the column for the values that share one name.
    template <class Which, class Part>
    Column pack_tagged(std::span<const std::string_view> names, Which which, Part pack_part) const {
        std::vector<Values> groups(names.size());
        std::vector<std::size_t> used;
        std::vector<std::int64_t> slots(names.size());
        Column column = int_column(ColumnType::tagged, values, [&](const void* value) {
            const auto name = static_cast<std::size_t>(which(value));
            if (groups[name].empty()) {
                slots[name] = std::ssize(used);
                used.push_back(name);
            }
            groups[name].push_back(value);
            return slots[name];
        });
        for (const std::size_t name : used)
            column.parts.push_back(keyed(names[name], pack_part(column.parts.size(), name, groups[name])));
        return column;
    }

    template <class Size> Column lists(Size size, const Type& element, Values elements) const {
        Column column = int_column(ColumnType::lists, values, size);
        if (!elements.empty()) column.parts.push_back(defer(0, element, already(std::move(elements)), quantum));
        return column;
    }

    Column operator()(shape::Boolean /*shape*/) const {
        return int_column(ColumnType::ints, values, [](const void* value) { return *static_cast<const bool*>(value); });
    }

    Column operator()(shape::Float /*shape*/) const { return pack_floats(values, quantum); }
    Column operator()(const shape::Integer& integer) const { return int_column(ColumnType::ints, values, integer.get); }
    Column operator()(const shape::Reference& reference) const { return (*this)(reference.index); }

    /// `append(value, bytes)` adds one value's bytes.
    template <class Append> Column strings(Append append) const {
        Column characters;
        Column column = int_column(ColumnType::strings, values, [&](const void* value) {
            const std::ptrdiff_t before = std::ssize(characters.cells);
            append(value, characters.cells);
            return std::ssize(characters.cells) - before;
        });
        column.parts.push_back(std::move(characters));
        return column;
    }

    Column operator()(shape::Text /*shape*/) const {
        return strings([](const void* value, std::string& bytes) { bytes += *static_cast<const std::string*>(value); });
    }

    /// As numbers, unless any is a formula. Then each is its number's bytes, followed by its text.
    Column operator()(shape::Computed /*shape*/) const {
        const auto formula_at = [](const void* value) { return static_cast<const Formula*>(value); };
        if (std::ranges::all_of(values, [&](const void* value) { return formula_at(value)->text.empty(); }))
            return pack_floats(map_each(values, [&](const void* value) { return &formula_at(value)->value; }), 0);
        return strings([&](const void* value, std::string& bytes) {
            const auto number = std::bit_cast<std::array<char, sizeof(float)>>(formula_at(value)->value);
            bytes.append(number.begin(), number.end()) += formula_at(value)->text;
        });
    }

    Column operator()(const shape::Blob& blob) const {
        return strings([&](const void* value, std::string& bytes) {
            const auto write = [](void* all, const void* piece, std::size_t size) {
                static_cast<std::string*>(all)->append(static_cast<const char*>(piece), size);
            };
            blob.save(value, write, &bytes);
        });
    }

    Column operator()(shape::Colour /*shape*/) const {
        Column column;
        for (const auto& [key, channel] : shape::channels) {
            const auto project = [member = channel](const void* color) {
                return &(static_cast<const Color*>(color)->*member);
            };
            column.parts.push_back(keyed(key, pack_floats(map_each(values, project), quantum)));
        }
        return column;
    }

    Column operator()(const shape::Enum& enum_shape) const {
        return pack_tagged(enum_shape.names, enum_shape.index.get,
                           [](std::size_t, std::size_t, const Values&) { return Column{}; });
    }

    Column operator()(const shape::AnyReference& any) const {
        return pack_tagged(any.kinds, any.kind, [&](std::size_t, std::size_t, const Values& group) {
            return int_column(ColumnType::ints, group, any.index);
        });
    }

    Column operator()(const shape::Variant& variant) const {
        return pack_tagged(variant.names, variant.index, [&](std::size_t part, std::size_t name, const Values& group) {
            return defer(part, variant.records[name](),
                         already(map_each(group, [&](const void* value) { return variant.held(value); })), quantum);
        });
    }

    Column operator()(const shape::Record& record) const {
        Column column;
        for (const Field& field : record.fields) {
            if (field.meta.derived) continue;
            const auto members = projected([&field](const void* owner) { return field.in(owner); });
            column.parts.push_back(keyed(field.key, defer(column.parts.size(), field.type(), members,
                                                          field.meta.quantum > 0 ? field.meta.quantum : quantum)));
        }
        return column;
    }

    Column operator()(const shape::List& list) const {
        const Type& element = list.element();
        if (list.resize == nullptr) {
            Column column;
            for (std::size_t i = 0; i < list.size(values.front()); ++i) {
                const auto slots = projected([&list, i](const void* value) { return list.at(value, i); });
                column.parts.push_back(keyed(std::to_string(i + 1), defer(i, element, slots, quantum)));
            }
            return column;
        }
        Values elements;
        for (const void* value : values) list.gather(value, elements);
        return lists([&](const void* value) { return static_cast<std::int64_t>(list.size(value)); }, element,
                     std::move(elements));
    }

    Column operator()(const shape::Optional& optional) const {
        Values present = map_each(values, optional.get);
        std::erase(present, nullptr);
        return lists([&](const void* value) { return optional.get(value) != nullptr; }, optional.element(),
                     std::move(present));
    }
};

/// Packs a column whose key is already set.
void pack_one_column(const Type& type, Values values, float quantum, Column& into,
                     std::vector<PendingColumn>& pending) {
    const std::size_t first_part = pending.size();
    into = keyed(into.key,
                 std::visit(Packer{std::make_shared<const Values>(std::move(values)), quantum, pending}, type.shape));
    for (PendingColumn& part : std::span{pending}.subspan(first_part)) part.parent = &into;
}

} // namespace

JobStep pack_in_steps(const Type& type, const void* from, Column& into) {
    return [&type, from, &into, pending = std::vector<PendingColumn>{}]() mutable {
        if (pending.empty()) pack_one_column(type, {from}, 0, into, pending);
        constexpr std::size_t values_per_step = 20000;
        constexpr std::size_t cost_of_a_column = 50; // in values
        for (std::size_t done = 0; !pending.empty() && done < values_per_step;) {
            const PendingColumn next = std::move(pending.back());
            pending.pop_back();
            Values values = next.gather();
            done += values.size() + cost_of_a_column;
            pack_one_column(*next.type, std::move(values), next.quantum, next.parent->parts[next.part], pending);
        }
        return pending.empty() ? JobStatus::done : JobStatus::unfinished;
    };
}

Column pack(const Type& type, const void* from) {
    Column column;
    run_to_end(pack_in_steps(type, from, column));
    return column;
}

} // namespace totality
