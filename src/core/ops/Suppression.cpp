#include "src/core/ops/Suppression.h"

namespace arm_compute::ops {

Status infer(const Suppression &op, const Inputs &inputs, TensorInfo &output)
{
    const ITensorInfo *candidates = optional(inputs, Suppression::Candidates);
    ARM_COMPUTE_RETURN_ON_ERROR(require_tensor("the candidates", candidates, 3));
    ARM_COMPUTE_RETURN_ON_ERROR(require_type("the candidates", *candidates, {DataType::F32}));
    const size_t boxes = candidates->dimension(0);
    size_t images = candidates->dimension(2);
    if (const ITensorInfo *splits = optional(inputs, Suppression::Splits)) {
        ARM_COMPUTE_RETURN_ON_ERROR(require_vector("the splits", *splits, DataType::F32, splits->dimension(0)));
        ARMATURE_REQUIRE(images == 1, "the candidates are of ", images, " images, but with splits must be one list");
        images = splits->dimension(0);
    }
    for (const auto &[what, count] : {std::pair("boxes", boxes), std::pair("classes", op.classes),
                                      std::pair("images", images), std::pair("results", op.rows)})
        ARMATURE_REQUIRE(count >= 1 && count <= op.most, "there are ", count, " ", what, ", but must be from 1 to ",
                         op.most);
    ARM_COMPUTE_RETURN_ON_ERROR(
        require_shape("the candidates", *candidates, {boxes, op.box_planes() + op.classes, candidates->dimension(2)}));
    ARMATURE_REQUIRE(op.max_overlap >= 0 && op.max_overlap <= 1, "the overlap threshold is ", op.max_overlap,
                     ", but must be from 0 to 1");
    ARMATURE_REQUIRE(!std::isnan(op.min_score), "the score threshold is NaN, but must be a number");
    ARMATURE_REQUIRE(op.eta > 0 && op.eta <= 1, "eta is ", op.eta, ", but must be above 0 and at most 1");
    if (op.decay && op.decay->kind == Suppression::Decay::Kind::Gaussian)
        ARMATURE_REQUIRE(op.decay->sigma > 0, "sigma is ", op.decay->sigma, ", but must be positive");
    output = tensor_like(*candidates, {op.rows, size_t(Suppression::ColumnCount)});
    return {};
}

} // namespace arm_compute::ops
