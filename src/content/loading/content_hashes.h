/// Hashes the three parts of loaded content separately: rules, assets and text. Two packs with the same rules hash
/// give the same run from the same config and commands, whatever their art, sound or language.
#pragma once

#include "content/content.h"
#include "core/hash.h"

namespace totality {

struct ContentHashes {
    Hash rules; ///< includes the ids of every kind except models, sounds, music and visuals
    Hash assets;
    Hash text;

    Hash& of(ContentPart part) {
        return part == ContentPart::rules ? rules : part == ContentPart::assets ? assets : text;
    }
};

/// The part that a kind's ids and unmarked fields belong to. It is rules unless the definition declares a `part`.
template <class Def> constexpr ContentPart part_of_kind() {
    if constexpr (requires { Def::part; })
        return Def::part;
    else
        return ContentPart::rules;
}

/// Hashes one kind, or all kinds if `kind` is empty.
ContentHashes content_hashes(const Content& content, std::string_view kind = {});

} // namespace totality
