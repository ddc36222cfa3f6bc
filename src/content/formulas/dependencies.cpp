#include "content/formulas/dependencies.h"

#include "content/formulas/names.h"
#include "content/rules/build.h"

#include <fmt/format.h>

namespace totality {
namespace {

constexpr std::size_t stat_node_count = names_of(Stat{}).size();

/// The nodes are the stats, then the variables, and then the variables' maximums.
class DependencyGraph {
public:
    DependencyGraph(const Content& content, Diagnostics& diagnostics)
        : content_(content), diagnostics_(diagnostics), nodes_(stat_node_count + 2 * content.variables.size()) {}

    /// An `is_inline` formula is evaluated every time that the node is read. The others' results are kept.
    void add(std::size_t node, const Formula& formula, const SourceLocation& location, bool is_inline) {
        if (is_inline) nodes_[node].cost += formula.code.size();
        for (const FormulaInstruction& step : formula.code) {
            const Reading reading = reading_of(step.symbol);
            if (step.op != FormulaOp::read) continue;
            if (reading == Reading::stat) nodes_[node].edges.push_back({step.symbol.index, location, false});
            if (reading == Reading::variable || reading == Reading::variable_max)
                nodes_[node].edges.push_back({stat_node_count + step.symbol.index +
                                                  (reading == Reading::variable_max ? content_.variables.size() : 0),
                                              location, is_inline});
        }
    }

    void check() {
        for (std::size_t node = 0; node < nodes_.size(); ++node) visit(node);
    }

private:
    struct Edge {
        std::size_t to;
        SourceLocation location;
        bool is_inline;
    };

    struct Node {
        std::vector<Edge> edges;
        std::size_t cost = 0;
        int depth = 0; ///< 0 until it is visited
    };

    std::string name_of_node(std::size_t node) const {
        if (node < stat_node_count) return fmt::format("stat.{}", name_of(static_cast<Stat>(node)));
        const std::vector<std::string>& ids = content_.variables.ids;
        return "var." + ids[(node - stat_node_count) % ids.size()] +
               (node - stat_node_count >= ids.size() ? ".max" : "");
    }

    void visit(std::size_t index) {
        Node& node = nodes_[index];
        if (node.depth > 0) return;
        node.depth = 1;
        path_.push_back(index);
        for (const Edge& edge : node.edges) {
            if (const auto again = std::ranges::find(path_, edge.to); again != path_.end()) {
                std::string cycle;
                for (auto step = again; step != path_.end(); ++step) cycle += name_of_node(*step) + " reads ";
                diagnostics_.error(
                    edge.location,
                    fmt::format("{} depends on itself: {}{}; set a variable in a trigger to break the cycle",
                                name_of_node(edge.to), cycle, name_of_node(edge.to)));
                continue;
            }
            const bool is_too_deep = std::ssize(path_) >= max_dependency_depth;
            if (!is_too_deep) visit(edge.to);
            node.depth = std::max(node.depth, nodes_[edge.to].depth + 1);
            node.cost += edge.is_inline ? nodes_[edge.to].cost : 0;
            if (!is_too_deep && node.depth <= max_dependency_depth && node.cost <= max_variable_cost) continue;
            diagnostics_.error(edge.location,
                               node.cost > max_variable_cost
                                   ? fmt::format("{} takes more than {} steps, with the variables that it reads",
                                                 name_of_node(index), max_variable_cost)
                                   : fmt::format("{} is part of a chain of more than {} stats and variables",
                                                 name_of_node(index), max_dependency_depth));
            node = {.depth = 1};
            break;
        }
        path_.pop_back();
    }

    const Content& content_;
    Diagnostics& diagnostics_;
    std::vector<Node> nodes_;
    std::vector<std::size_t> path_;
};

/// The key under which a definition writes this perk, with its dot.
std::string perk_prefix(const HeldPerk& held) {
    if (held.source.as<PactDef>()) return held.perk_index == 0 ? "boon." : "price.";
    return held.source.as<CharacterDef>()                                ? "trait."
           : held.source.as<WeaponDef>() || held.source.as<AbilityDef>() ? "perk."
                                                                         : "";
}

} // namespace

void link_dependencies(Content& content, const DefinitionOrigins& origins, Diagnostics& diagnostics) {
    DependencyGraph graph{content, diagnostics};
    const auto location_of = [&](std::string_view kind, std::size_t index, const std::string& path) {
        const std::optional<FieldLocations>& locations = origins.at(kind)[index];
        return locations ? locations->of(path) : SourceLocation{};
    };
    for (std::size_t i = 0; i < content.variables.size(); ++i) {
        VariableDef& def = content.variables.defs[i];
        def.bonus = {};
        const Formula value = def.value.value_or(Formula{});
        for (const auto& [key, formula] : {std::pair<const char*, const Formula*>{"start", &def.start},
                                           {"min", &def.min},
                                           {"max", &def.max},
                                           {"value", &value}})
            graph.add(stat_node_count + i, *formula, location_of(VariableDef::kind, i, key), true);
        graph.add(stat_node_count + content.variables.size() + i, def.max, location_of(VariableDef::kind, i, "max"),
                  true);
    }
    std::vector<Id<VariableDef>>& modified = content.index.modified_variables;
    const auto add_perk = [&](const HeldPerk& held) {
        const auto locate = [&](const std::string& path) {
            std::string_view kind;
            held.source.visit([&]<class Def>(Id<Def>) { kind = Def::kind; });
            return location_of(kind, held.source.bits & 0xFFFFU, perk_prefix(held) + path);
        };
        for (std::size_t row = 0; row < held.perk.modifiers.size(); ++row) {
            const Modifier& modifier = held.perk.modifiers[row];
            if (!modifier.stat && !modifier.variable) continue;
            const std::string path = fmt::format("modifiers[{}]", row + 1);
            const std::size_t node =
                modifier.stat ? static_cast<std::size_t>(*modifier.stat) : stat_node_count + modifier.variable.index;
            graph.add(node, modifier.add, locate(path + ".add"), false);
            graph.add(node, modifier.multiply, locate(path + ".multiply"), false);
            graph.add(node, held.perk.when.test, locate("when"), false);
            if (modifier.stat || content.variables[modifier.variable].bonus) continue;
            if (modified.size() == max_modified_variables) {
                diagnostics.error(locate(path), fmt::format("modifiers can change at most {} variables in all",
                                                            max_modified_variables));
                continue;
            }
            content.variables.defs[modifier.variable.index].bonus = Id<VariableBonus>::at(modified.size());
            modified.push_back(modifier.variable);
        }
    };
    each_grantable(content, [&](GrantableId grantable) { each_perk(content, grantable, 1, add_perk); });
    graph.check();
}

} // namespace totality
