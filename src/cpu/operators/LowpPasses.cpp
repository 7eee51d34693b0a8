#include "src/cpu/operators/LowpPasses.h"

#include "src/core/kernels/RowScaling.h"
#include "src/cpu/Activator.h"
#include "src/cpu/Copy.h"
#include "src/cpu/Kernels.h"
#include "src/cpu/Parallel.h"
#include "src/cpu/operators/BorrowedTensor.h"

namespace arm_compute::cpu {
namespace {

class FromSums : public Operator {
public:
    const char *kernel_name() const override { return product_->kernel_name(); }
    bool packs(size_t input) const override { return input < input_count_ && product_->packs(input); }
    size_t packed_size() const override { return product_->packed_size(); }
    void pack(const Tensors &tensors, void *packed) const override { product_->pack(tensors, packed); }

protected:
    Status make_product(ops::MatMul op, const ops::Inputs &inputs)
    {
        op.lowp.emplace(), op.output_type = DataType::S32, op.accumulate = false, op.activation = {};
        input_count_ = inputs.size();
        const TensorInfo empty;
        return create(op, inputs, &empty, sums_, product_);
    }

    const TensorInfo &sums_info() const { return sums_; }

    void write_sums(const Tensors &tensors, const void *packed, uint8_t *dense) const
    {
        BorrowedTensor sums(sums_, dense);
        product_->run({tensors.inputs, tensors.input_count, &sums}, packed);
    }

private:
    OperatorPtr product_;
    TensorInfo sums_;
    size_t input_count_ = 0;
};

class SumsToBytes final : public FromSums {
public:
    Status configure(const ops::MatMul &op, const ops::Inputs &inputs, const ITensorInfo &output)
    {
        ARMATURE_REQUIRE(!op.activation.enabled(),
                         "an activation is set, but a QUANTIZE_DOWN stage has only its bounds");
        ARM_COMPUTE_RETURN_ON_ERROR(make_product(op, inputs));
        ops::OutputStage stage{*op.lowp};
        stage.info.output_data_type = output.data_type();
        TensorInfo resolved;
        return create(stage, {&sums_info()}, &output, resolved, stage_);
    }

    void run(const Tensors &tensors, const void *packed) const override
    {
        const Scratch memory(sums_info().total_size());
        write_sums(tensors, packed, memory.data());
        const BorrowedTensor sums(sums_info(), memory.data());
        const ITensor *const input = &sums;
        stage_->run({&input, 1, tensors.output}, nullptr);
    }

private:
    OperatorPtr stage_;
};

class SumsToFloats final : public FromSums {
public:
    explicit SumsToFloats(const ops::MatMul &op)
        : scaling_(*usable_kernels<kernels::RowScalingKernel>().front()),
          activator_(op.accumulate ? ActivationLayerInfo() : op.activation, DataType::F32)
    {
    }

    Status configure(const ops::MatMul &op, const ops::Inputs &inputs, const ITensorInfo &output)
    {
        ARM_COMPUTE_RETURN_ON_ERROR(make_product(op, {inputs[ops::MatMul::A], inputs[ops::MatMul::B]}));
        a_ = inputs[ops::MatMul::A]->quantization_info(), b_ = inputs[ops::MatMul::B]->quantization_info();
        has_bias_ = ops::optional(inputs, ops::MatMul::C) != nullptr;
        ARM_COMPUTE_RETURN_ON_ERROR(check_scales(a_, b_));
        if (!op.accumulate) return {};
        floats_ = ops::retyped(sums_info(), DataType::F32);
        TensorInfo resolved;
        return create(ops::Arithmetic{ops::Arithmetic::Kind::Add, 1.f, op.activation}, {&floats_, &output}, &output,
                      resolved, adder_);
    }

    void run(const Tensors &tensors, const void *packed) const override
    {
        const bool dynamic = a_.is_dynamic() || b_.is_dynamic();
        const QuantizationInfo &a = dynamic ? tensors.input(ops::MatMul::A)->info()->quantization_info() : a_;
        const QuantizationInfo &b = dynamic ? tensors.input(ops::MatMul::B)->info()->quantization_info() : b_;
        check_scales(a, b).throw_if_error();

        const View output = View::of(tensors.output);
        const Staged bias = staged(
            has_bias_ ? View::of(tensors.input(ops::MatMul::C)) : View(),
            [](const View &view) { return view.is_dense(); }, Staged::Read);
        const Staged values(output, !adder_ && output.is_dense(), Staged::Write);
        write_sums(tensors, packed, values.view().data);
        scale(values.view(), a.scale()[0], b.scale(), reinterpret_cast<const float *>(bias.view().data));
        if (!adder_) return values.write_back();
        const BorrowedTensor product(floats_, values.view().data);
        const ITensor *const terms[] = {&product, tensors.output};
        adder_->run({terms, 2, tensors.output}, nullptr);
    }

private:
    Status check_scales(const QuantizationInfo &a, const QuantizationInfo &b) const
    {
        const size_t columns = sums_info().dimension(0), scales = b.scale().size();
        ARMATURE_REQUIRE(a.scale().size() == 1 && (scales == 1 || scales == columns), "A has ", a.scale().size(),
                         " scales and B has ", scales, ", but an F32 output needs 1 for A, and 1 or ", columns,
                         " for B");
        return {};
    }

    /// Turns dense sums into results, in place.
    void scale(const View &values, float a, const std::vector<float> &b, const float *bias) const
    {
        const size_t columns = values.shape[0];
        const Scratch scales(columns * sizeof(float));
        for (size_t i = 0; i < columns; ++i) scales.data<float>()[i] = b[b.size() == 1 ? 0 : i];
        const double cycles = 20 + double(columns) * (0.5 + activator_.cycles_per_element());
        parallel_ranges(scaling_.name, values.elements() / columns, cycles, [&](size_t begin, size_t end) {
            for (size_t index = begin; index < end; ++index) {
                uint8_t *row = values.data + index * columns * sizeof(float);
                scaling_.scale_sums(
                    {row, 0, 1, columns, &a, scales.data<float>(), bias, activator_.min(), activator_.max()});
                activator_.finish(row, 1, columns, 0);
            }
        });
    }

    const kernels::RowScalingKernel &scaling_;
    Activator activator_;
    QuantizationInfo a_, b_;
    bool has_bias_ = false;
    OperatorPtr adder_; ///< Only where the product is added to the old output.
    TensorInfo floats_;
};

} // namespace

bool needs_second_pass(const ops::MatMul &op, const ITensorInfo &output)
{
    return op.lowp && (output.data_type() == DataType::F32 || op.lowp->type == GEMMLowpOutputStageType::QUANTIZE_DOWN);
}

Status make_in_two_passes(const ops::MatMul &op, const ops::Inputs &inputs, const ITensorInfo &output,
                          OperatorPtr &result)
{
    const auto finish = [&](auto made) {
        Status status = made->configure(op, inputs, output);
        if (status) result = std::move(made);
        return status;
    };
    return output.data_type() == DataType::F32 ? finish(std::make_unique<SumsToFloats>(op))
                                               : finish(std::make_unique<SumsToBytes>());
}

} // namespace arm_compute::cpu
