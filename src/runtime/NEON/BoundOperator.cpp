#include "src/runtime/NEON/BoundOperator.h"

#include "arm_compute/runtime/NEON/INEFunction.h"

namespace arm_compute {
namespace {

BoundOperator &configured(const std::unique_ptr<BoundOperator> &bound)
{
    if (!bound) throw_error(ops::refuse({"the function has not been configured; call configure first"}));
    return *bound;
}

} // namespace

BoundOperator::BoundOperator(std::unique_ptr<cpu::Operator> op, std::vector<const ITensor *> inputs, ITensor *output,
                             Packing packing)
    : op_(std::move(op)), inputs_(std::move(inputs)), output_(output), packing_(packing)
{
    for (size_t i = 0; i < inputs_.size(); ++i)
        if (inputs_[i] && op_->packs(i) && !inputs_[i]->info()->are_values_constant()) packing_ = Packing::EveryRun;
    if (op_->packed_size() == 0) packing_ = Packing::EveryRun;
}

void BoundOperator::prepare()
{
    if (packing_ == Packing::EveryRun || packed_.buffer()) return;
    // Kept only once it is whole, so that a failure leaves the function usable.
    Tensor packed;
    packed.allocator()->init(TensorInfo(TensorShape(op_->packed_size()), 1, DataType::U8), 64);
    packed.allocator()->allocate();
    op_->pack(tensors(), packed.buffer());
    packed_ = std::move(packed);
}

void BoundOperator::run()
{
    if (packing_ == Packing::EveryRun) return cpu::pack_and_run(*op_, tensors());
    prepare();
    op_->run(tensors(), packed_.buffer());
}

Status validate_operator(const char *function, const Request &request, const ops::Inputs &inputs,
                         const ITensorInfo *output)
{
    ARM_COMPUTE_RETURN_ON_ERROR(named(function, request.status));
    TensorInfo resolved;
    std::unique_ptr<cpu::Operator> unused;
    return named(function, cpu::create(request.op, inputs, output, resolved, unused));
}

std::unique_ptr<BoundOperator> bind_operator(const char *function, const Request &request,
                                             std::vector<const ITensor *> inputs, ITensor *output)
{
    named(function, request.status).throw_if_error();
    ops::Inputs infos;
    for (const ITensor *input : inputs) infos.push_back(info_of(input));
    TensorInfo resolved;
    std::unique_ptr<cpu::Operator> created;
    named(function, cpu::create(request.op, infos, info_of(output), resolved, created)).throw_if_error();
    complete_output(*output->info(), resolved);
    return std::make_unique<BoundOperator>(std::move(created), std::move(inputs), output, request.packing);
}

INEFunction::INEFunction() = default;
INEFunction::INEFunction(INEFunction &&other) noexcept = default;
INEFunction &INEFunction::operator=(INEFunction &&other) noexcept = default;
INEFunction::~INEFunction() = default;

void INEFunction::run()
{
    configured(bound_).run();
}
void INEFunction::prepare()
{
    configured(bound_).prepare();
}
const char *INEFunction::kernel_name() const
{
    return configured(bound_).kernel_name();
}

} // namespace arm_compute
