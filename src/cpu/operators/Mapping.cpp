#include "src/cpu/operators/Mapping.h"

#include <algorithm>

namespace arm_compute::cpu {
namespace {

class Mapping final : public Operator {
public:
    Mapping(const Mapper &mapper, std::vector<size_t> order) : mapper_(mapper), order_(std::move(order)) {}

    const char *kernel_name() const override { return mapper_.name; }
    bool may_overwrite(size_t) const override { return true; }

    void run(const Tensors &tensors, const void *) const override
    {
        const int32_t zero = 0;
        const auto operand = [&](size_t i) {
            return order_[i] == absent_input ? constant_view(zero, DataType::S32) : View::of(tensors.input(order_[i]));
        };
        const View output = View::of(tensors.output);
        if (order_.size() == 1) return mapper_.run(output, {operand(0)});
        if (order_.size() == 2) return mapper_.run(output, {operand(0), operand(1)});
        mapper_.run(output, {operand(0), operand(1), operand(2)});
    }

private:
    Mapper mapper_;
    std::vector<size_t> order_;
};

} // namespace

Status require_number(const ITensorInfo &tensor, const char *name)
{
    const std::vector<DataType> &types = number_types();
    ARMATURE_REQUIRE(std::count(types.begin(), types.end(), tensor.data_type()) > 0, name, " has type ",
                     tensor.data_type(), ", but must be a float, a plain integer, QASYMM8 or QASYMM8_SIGNED");
    return {};
}

Status require_in_build(const void *kernel, const ITensorInfo &input)
{
    ARMATURE_REQUIRE(kernel, "input has type ", input.data_type(), ", for which this build has no kernel");
    return {};
}

OperatorPtr mapping(const Mapper &mapper, std::vector<size_t> order)
{
    return std::make_unique<Mapping>(mapper, std::move(order));
}

} // namespace arm_compute::cpu
