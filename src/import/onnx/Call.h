// One node with its operands, as the function that lowers it sees it.
#pragma once

#include "src/import/lowering/Dimensions.h"
#include "src/import/lowering/Operators.h"
#include "src/import/onnx/Schema.h"

#include <unordered_map>

namespace armature::importer::onnx {

struct Call;
class Scope;
using Values = std::vector<Value>;

struct Operator {
    const char *type;
    /// The oldest opset whose definition is implemented: that which opset 7 has, or else the first.
    int since;
    std::variant<Value (*)(const Call &), Values (*)(const Call &)> lower;
};
using Operators = std::vector<Operator>;

/// Each operator's versions were compared with this one's.
constexpr int newest_opset = 29;

Operators element_operators();
Operators shape_operators();
Operators image_operators();
Operators axis_operators();
Operators product_operators();
Operators attention_operators();
Operators recurrent_operators();
Operators quantized_operators();
/// All of those, by type.
const std::map<std::string, Operator> &all_operators();

struct Call {
    Builder &builder;
    const Scope &scope;
    const Node &node;
    const Operator *op;
    int64_t opset;
    Values inputs;
    /// If the inputs are quantized, what the result's quantization should be.
    QuantizationInfo levels;

    Values lower() const;

    /// Refuses an input that is absent.
    const Value &operator[](size_t input) const;
    Value optional(size_t input) const { return input < inputs.size() ? inputs[input] : Value(); }
    /// All the inputs, of which there must be at least one.
    const Values &all() const;
    bool wants(size_t output) const { return output < node.outputs.size() && !node.outputs[output].empty(); }

    bool has(const char *name) const { return find(name) != nullptr; }
    /// Refuses an attribute that is absent, as do the others if they have no fallback.
    const Attribute &attribute(const char *name) const;
    int64_t integer(const char *name, std::optional<int64_t> fallback = {}) const;
    bool flag(const char *name, bool fallback = false) const { return integer(name, fallback) != 0; }
    size_t size(const char *name, std::optional<int64_t> fallback = {}) const;
    float real(const char *name, float fallback) const;
    std::string word(const char *name, const char *fallback) const;
    Integers integers(const char *name, const Integers &fallback = {}) const;
    /// What older opsets have as an attribute and newer ones as an input.
    Integers integers(const char *name, size_t input) const;
    /// The attribute `axis`, as an axis of the first input.
    size_t axis(std::optional<int64_t> fallback) const { return (*this)[0].axis(integer("axis", fallback)); }
    /// Refuses a type that is not supported.
    ElementType element_type(const char *name) const;

    /// The first is the default.
    template <typename T>
    T choice(const char *name, std::initializer_list<std::pair<const char *, T>> options) const
    {
        const std::string given = word(name, options.begin()->first);
        for (const auto &option : options)
            if (given == option.first) return option.second;
        fail({name, " is ", in_quotes(given), ", which is not supported"});
    }

private:
    const Attribute *find(const char *name) const;
};

/// The tensors of one graph.
class Scope {
public:
    Scope(Builder &builder, int64_t opset, const Scope *outer = nullptr);

    void bind(const std::string &name, Value value, const Call *producer = nullptr);
    /// Lowers sorted nodes, and gives the graph's outputs. Its inputs must be bound.
    Values lower(const Graph &graph);
    /// The call whose first result this is, or null.
    const Call *producer(const std::string &name) const { return find(name).producer; }

private:
    struct Binding {
        Value value;
        const Call *producer;
    };

    const Binding &find(const std::string &name) const;
    void lower(const Node &node);

    Builder &builder_;
    int64_t opset_;
    const Scope *outer_;
    std::unordered_map<std::string, Binding> bindings_;
    std::deque<Call> calls_;
};

// What operators of several families use.

/// `count` S64 numbers.
Value progression(Builder &builder, size_t count, int64_t first = 0, int64_t step = 1);
/// A list, shaped to broadcast along one axis of a value of this rank.
Value along_axis(const Value &list, size_t axis, size_t rank);
/// 16-bit floats as F32, and anything else as it is.
Value widened(const Value &x);

} // namespace armature::importer::onnx
