/// Collects errors and warnings about a user's files, with source locations, so that one pass reports them all.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace totality {

struct SourceLocation {
    std::shared_ptr<const std::string> file;
    int line = 0; ///< from 1; 0 for the file as a whole
    int column = 0;
};

SourceLocation file_location(std::string name);

class Diagnostics {
public:
    struct Diagnostic {
        std::string file;
        int line;
        int column;
        std::string message;
        bool is_error = true;

        auto operator<=>(const Diagnostic&) const = default;
        /// Formats it as `file:line:column: error: message`.
        std::string text() const;
    };

    void error(const SourceLocation& location, std::string_view message);
    /// For input that is valid but probably a mistake.
    void warn(const SourceLocation& location, std::string_view message);
    void add(const Diagnostics& others);
    void add(const Diagnostic& diagnostic) { entries_.push_back(diagnostic); }

    /// From now on, reports a file in `folder` as if it were in `shown`.
    void show_folder_as(std::string folder, std::string shown) {
        aliases_.emplace_back(std::move(folder), std::move(shown));
    }

    /// Whether there are no errors. There may be warnings.
    bool ok() const;
    std::size_t count() const { return entries_.size(); }

    /// Whether that line already has an error, so that a later check can skip follow-on errors.
    bool has_error_on(const SourceLocation& location) const;

    /// Sorted by location, without duplicates.
    std::vector<Diagnostic> entries() const;
    /// The formatted text of each entry, in the same order.
    std::vector<std::string> lines() const;

private:
    std::vector<Diagnostic> entries_;
    std::vector<std::pair<std::string, std::string>> aliases_;
};

/// Returns `; did you mean "x"?` for a near miss, or else `; expected one of ...`. Empty if there are no choices.
std::string suggest(std::string_view typed, std::span<const std::string_view> choices);

/// Quotes text from a file for a message, escaping control characters and truncating long text.
std::string quote(std::string_view text);

} // namespace totality
