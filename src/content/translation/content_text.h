/// Finds the text of content that players see, to translate it or to list it for a translator. An entry's context is
/// the kind of its definition, so that it outlives a change of id.
#pragma once

#include "content/content.h"
#include "content/translation/po_file.h"

#include <functional>

namespace totality {

/// The context of tags and signals, which are ids that cards show as words.
constexpr std::string_view tag_context = "tag";

struct ContentText {
    std::string_view kind;
    std::string_view id;
    std::string_view key; ///< such as "ability.name"
    std::string_view context;
    std::string_view text;
};

/// Visits every text that is not empty, in order of kind and id.
void each_text(const Content& content, const std::function<void(const ContentText&)>& visit);

/// A copy for showing, whose text is in the translator's language. It has the same ids and rules, but runs are played,
/// stored and sent with the original, so that each player reads them in their own language.
Content translated(const Content& content, const Translator& tr);

/// All that a translator of this content needs: its own text, and the interface's `noun_patterns`, which is its
/// messages that name the game's things, in this game's words.
std::vector<PoEntry> content_messages(const Content& content, std::span<const PoEntry> noun_patterns);

} // namespace totality
