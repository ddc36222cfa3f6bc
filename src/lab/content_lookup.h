/// Resolves content names typed by the user, and suggests close matches for unknown ones.
#pragma once

#include "content/rules/build.h"

#include <stdexcept>

namespace totality {

/// A usage error: the request names something that is not in the content, or is invalid.
struct BadCommand : std::runtime_error {
    using std::runtime_error::runtime_error;
};

// Each of these throws BadCommand.

void require_kind(std::string_view kind);
/// Returns the id's index.
std::size_t require_id(const Content& content, std::string_view kind, std::string_view id);
/// Accepts "ID" or "KIND/ID".
GrantableId require_grantable(const Content& content, const std::string& name);
int require_level(const Content& content, GrantableId grantable, int level);

struct StartingItemOption {
    std::string name; ///< ID or KIND/ID
    int level = 1;
};

Build require_build(const Content& content, std::span<const StartingItemOption> starting_items);

/// Quotes the text if a shell needs it, for a command that the user is told to type.
std::string shell_quote(std::string_view text);

} // namespace totality
