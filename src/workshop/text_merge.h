/// Three-way merging of a definition's text, for a file that was changed both in the workshop and elsewhere.
#pragma once

#include "content/authoring/pending_edits.h"

namespace totality {

/// Returns an empty value if the text is not valid TOML.
Value parse_or_empty(const FileText& text);

/// Applies the changes that both `mine` and `theirs` made to `base`. Returns nothing on a conflict: both change the
/// same value or the same lines, one removes the file, or the combination would change the meaning of either.
FileText merge_texts(const FileText& base, const FileText& mine, const FileText& theirs);

/// The same, but `mine` wins each conflict.
FileText merge_preferring_mine(const FileText& base, const FileText& mine, const FileText& theirs);

} // namespace totality
