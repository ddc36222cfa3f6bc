/// The property editor: draws a definition's fields as controls. It is driven by the field tables, and has no code for
/// any specific field.
#pragma once

#include "workshop/ui/editor_state.h"

namespace totality {

/// Form state that persists between frames.
struct FormState {
    std::map<std::string, std::size_t> open_rows; ///< the expanded row of each table, by path
    std::optional<double> dragged_from;
    bool drag_has_changed = false;
    std::vector<std::string> formula_names; ///< filled when first needed
};

class FieldForm {
public:
    FieldForm(EditorState& editor, const FieldOrigin& origin, FormState& state)
        : editor_(editor), origin_(origin), state_(state) {}

    void draw_record(const Type& record, const Value& value, const KeyPath& path);

private:
    /// One value of the definition.
    struct FieldNode {
        const Type& type;
        const FieldMeta& meta;
        const Value& value;
        KeyPath path;
        std::string label;

        std::string name() const { return path_text(path); }
    };

    // In form.cpp
    void draw_field(const FieldNode& node);
    void draw_label(const FieldNode& node);
    void draw_reset(const FieldNode& node);
    void draw_diagnostics(const FieldNode& node) const;
    bool begin_tree_node(const FieldNode& node, std::string_view summary, bool default_open);
    void draw_optional(const FieldNode& node, const shape::Optional& optional);
    void draw_variant(const FieldNode& node, const shape::Variant& variant);
    std::string help_for(const FieldNode& node) const;
    Color color_of(const KeyPath& path) const;
    void set(const KeyPath& path, Value value, UndoMerge merge = UndoMerge::new_step);

    // In form_values.cpp
    /// Whether the type is drawn inline: as one control, or as one per component of a vector.
    static bool is_simple(const Type& type);
    void draw_control(const FieldNode& node, float width);
    std::optional<Value> number_box(const FieldNode& node, const Value& value, const std::string& name);
    /// Sets the status and returns nothing if it is no number in range.
    std::optional<Value> parse_number(const FieldNode& node, std::string typed, bool is_int);
    void draw_formula(const FieldNode& node, shape::Computed::Result result);
    /// Empty unless the field holds a formula.
    std::string live_value(const FieldNode& node) const;
    void drag_number(const FieldNode& node);
    /// Repeats a text beneath its box, if the box cannot show its script properly.
    void draw_shaped_copy(const FieldNode& node);
    void draw_color(const FieldNode& node);
    void draw_reference(const FieldNode& node, std::span<const std::string_view> kinds, float width);

    // In form_lists.cpp
    /// What a table shows for a field of a row: an optional's value, or a record's shorthand if only that is set.
    FieldNode cell_of(const Field& field, const Value& row, const KeyPath& row_path) const;
    void draw_list(const FieldNode& node, const shape::List& list);
    void draw_table(const FieldNode& node, const Type& record);
    void draw_row_menu(const FieldNode& list, std::size_t row);
    /// A short summary of the value.
    static std::string summary_of(const Value& value);

    EditorState& editor_;
    const FieldOrigin& origin_;
    FormState& state_;
};

} // namespace totality
