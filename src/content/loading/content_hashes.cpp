#include "content/loading/content_hashes.h"

#include "core/match.h"
#include "schema/describe.h"
#include "schema/encode.h"

namespace totality {
namespace {

/// Adds the fields that `hash_into` leaves out, each to the hash of its own part.
void hash_marked_fields(ContentHashes& hashes, const Type& type, const void* value) {
    match(
        type.shape, [](const auto&) {},
        [&](const shape::Record& record) {
            for (const Field& field : record.fields) {
                if (field.meta.part != ContentPart::rules)
                    hash_into(hashes.of(field.meta.part), field.type(), field.in(value));
                // Imported data is large, and has no marked fields inside it.
                if (!field.meta.imported) hash_marked_fields(hashes, field.type(), field.in(value));
            }
        },
        [&](const shape::List& list) {
            for (std::size_t i = 0; i < list.size(value); ++i)
                hash_marked_fields(hashes, list.element(), list.at(value, i));
        },
        [&](const shape::Optional& optional) {
            if (const void* held = optional.get(value)) hash_marked_fields(hashes, optional.element(), held);
        },
        [&](const shape::Variant& variant) {
            hash_marked_fields(hashes, variant.records[variant.index(value)](), variant.held(value));
        });
}

} // namespace

ContentHashes content_hashes(const Content& content, std::string_view kind) {
    ContentHashes hashes;
    for_each_kind(content, [&]<class Def>(const Catalog<Def>& catalog) {
        if (!kind.empty() && kind != Def::kind) return;
        hash_into(hashes.of(part_of_kind<Def>()), type_of<Catalog<Def>>(), &catalog);
        hash_marked_fields(hashes, type_of<Catalog<Def>>(), &catalog);
    });
    return hashes;
}

} // namespace totality
