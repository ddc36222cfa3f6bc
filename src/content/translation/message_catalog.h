/// Holds one language's translations, merged from its .po files.
#pragma once

#include "content/translation/plural_rule.h"
#include "content/translation/po_file.h"

#include <map>

namespace totality {

class MessageCatalog {
public:
    /// Adds one file's entries, which replace any earlier ones for the same text. An entry that is empty or fuzzy is
    /// skipped. One that is broken, such as by having other arguments than its source, is reported too.
    void add(std::span<const PoEntry> entries, Diagnostics& diagnostics);

    /// Null if there is no translation.
    const std::string* find(std::string_view context, std::string_view id, std::uint64_t count = 1) const;
    bool empty() const { return contexts_.empty(); }

private:
    struct Translation {
        std::vector<std::string> forms;
        std::shared_ptr<const PluralRule> rule; ///< its own file's; null if it has no plural
    };

    template <class T> using ByText = std::map<std::string, T, std::less<>>;
    ByText<ByText<Translation>> contexts_;
};

} // namespace totality
