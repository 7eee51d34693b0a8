// A vector kernel finds each class's candidates, and classes run on their own threads. Within one, each choice depends
// on those before it.
#include "src/common/CheckedMath.h"
#include "src/cpu/Copy.h"
#include "src/cpu/Folder.h"
#include "src/cpu/Parallel.h"
#include "src/cpu/operators/Mapping.h"

#include <cstring>
#include <tuple>

namespace arm_compute::cpu {
namespace {

struct ScoredBox {
    float score;
    uint32_t label, index;
    float x1, y1, x2, y2;

    float area(float pixel) const { return (x2 - x1 + pixel) * (y2 - y1 + pixel); }

    float overlap(const ScoredBox &other, float pixel) const
    {
        const float width = std::min(x2, other.x2) - std::max(x1, other.x1) + pixel;
        const float height = std::min(y2, other.y2) - std::max(y1, other.y1) + pixel;
        if (!(width > 0 && height > 0)) return 0;
        const float shared = width * height;
        return shared / (area(pixel) + other.area(pixel) - shared);
    }

    /// Whether this comes first.
    bool operator<(const ScoredBox &other) const
    {
        return std::tie(other.score, label, index) < std::tie(score, other.label, other.index);
    }
};

class Suppression final : public Operator {
public:
    Suppression(const ops::Suppression &op, const kernels::ReduceKernel &search) : op_(op), search_(search) {}

    const char *kernel_name() const override { return search_.name; }

    void run(const Tensors &tensors, const void *) const override
    {
        const View given = View::of(tensors.input(op_.Candidates)), table = View::of(tensors.output);
        const Staged input(given, given.has_dense_rows(), Staged::Read);
        const ITensor *splits = tensors.input(op_.Splits);
        const size_t boxes = given.shape[0], images = splits ? splits->info()->dimension(0) : given.shape[2];
        const size_t room = std::min({boxes, op_.results_per_class, op_.results_per_image, op_.rows});
        const Scratch taken_memory(saturating_mul(op_.classes, room, sizeof(ScoredBox)));
        const Scratch count_memory(op_.classes * sizeof(size_t));
        auto *taken = taken_memory.data<ScoredBox>();
        auto *counts = count_memory.data<size_t>();

        const float zero = 0, none = -1;
        fill_serially(table, &zero);
        fill_serially(table.slice(1, op_.Index, 1), &none);
        for (size_t image = 0, first = 0, row = 0; image < images; ++image) {
            View planes = input.view().item(splits ? 0 : image, 2);
            if (splits) {
                planes = planes.slice(0, first, split_size(View::of(splits).item(image, 0), boxes - first));
                first += planes.shape[0];
            }
            parallel_items(kernel_name(), op_.classes, 20. * double(boxes * op_.classes), [&](size_t label) {
                counts[label] = label == op_.skipped_class ? 0 : take_class(planes, label, taken + label * room, room);
            });
            const size_t count = keep_best(taken, counts, room, std::min(op_.results_per_image, op_.rows - row));
            for (size_t i = 0; i < count; ++i) write_row(table.slice(0, row++, 1), image, taken[i]);
        }
    }

private:
    static size_t split_size(const View &split, size_t left)
    {
        float size = 0;
        std::memcpy(&size, split.data, sizeof size);
        return size > 0 ? size_t(std::min(std::round(size), float(left))) : 0;
    }

    /// As `kernels::ReduceArgs` ranks a float.
    static int64_t rank_of(float score)
    {
        int32_t bits = 0;
        std::memcpy(&bits, &score, sizeof bits);
        return bits < 0 ? -(bits & INT32_MAX) : bits;
    }

    bool is_in_bounds(const ScoredBox &box) const
    {
        if (!op_.bounds) return true;
        const float width = box.x2 - box.x1 + op_.pixel, height = box.y2 - box.y1 + op_.pixel;
        return width >= op_.bounds->min_size && height >= op_.bounds->min_size &&
               box.x1 + width / 2 < op_.bounds->image_width && box.y1 + height / 2 < op_.bounds->image_height;
    }

    size_t take_class(const View &planes, size_t label, ScoredBox *taken, size_t room) const
    {
        const auto plane = [&](size_t index) { return reinterpret_cast<const float *>(planes.item(index, 1).data); };
        const size_t corner = op_.shares_boxes ? 0 : 4 * label;
        const float *scores = plane(op_.box_planes() + label);
        const float *x1 = plane(corner), *y1 = plane(corner + 1), *x2 = plane(corner + 2), *y2 = plane(corner + 3);

        const Scratch hits(planes.shape[0] * sizeof(kernels::Candidate));
        size_t found = 0;
        kernels::ReduceArgs args{};
        args.src = scores, args.dst = hits.data(), args.length = planes.shape[0];
        args.threshold = rank_of(op_.min_score), args.found = &found;
        search_.run(args);

        const Scratch memory(found * sizeof(ScoredBox));
        ScoredBox *first = memory.data<ScoredBox>(), *last = first;
        for (size_t hit = 0; hit < found; ++hit) {
            const size_t i = hits.data<kernels::Candidate>()[hit].position;
            const ScoredBox box{scores[i], uint32_t(label), uint32_t(i), x1[i], y1[i], x2[i], y2[i]};
            if (!std::isnan(box.score) && is_in_bounds(box)) *last++ = box;
        }
        return op_.decay ? take_with_decay(first, last, taken, room) : take_apart(first, last, taken, room);
    }

    /// A heap orders only the candidates that are looked at.
    size_t take_apart(ScoredBox *first, ScoredBox *last, ScoredBox *taken, size_t room) const
    {
        const auto follows = [](const ScoredBox &a, const ScoredBox &b) { return b < a; };
        std::make_heap(first, last, follows);
        float limit = op_.max_overlap;
        size_t count = 0;
        for (size_t seen = 0; last != first && count < room && seen < op_.candidates_per_class; ++seen) {
            std::pop_heap(first, last--, follows);
            const auto hides = [&](const ScoredBox &better) { return better.overlap(*last, op_.pixel) > limit; };
            if (std::any_of(taken, taken + count, hides)) continue;
            taken[count++] = *last;
            if (limit > 0.5f) limit *= op_.eta;
        }
        return count;
    }

    size_t take_with_decay(ScoredBox *first, ScoredBox *last, ScoredBox *taken, size_t room) const
    {
        using Kind = ops::Suppression::Decay::Kind;
        const ops::Suppression::Decay decay = op_.decay.value_or(ops::Suppression::Decay{});
        size_t count = 0;
        while (last != first && count < room) {
            std::iter_swap(std::min_element(first, last), first);
            const ScoredBox &best = taken[count++] = *first++;
            for (ScoredBox *box = first; box != last; ++box) {
                const float overlap = best.overlap(*box, op_.pixel);
                if (decay.kind == Kind::Gaussian)
                    box->score *= std::exp(-overlap * overlap / decay.sigma);
                else if (overlap > op_.max_overlap)
                    box->score *= decay.kind == Kind::Linear ? 1 - overlap : 0;
            }
            last = std::remove_if(first, last, [&](const ScoredBox &box) { return !(box.score >= decay.min_score); });
        }
        return count;
    }

    /// Joins the classes' lists, which start `room` apart, and puts up to `limit` of them in their final order.
    size_t keep_best(ScoredBox *taken, const size_t *counts, size_t room, size_t limit) const
    {
        size_t total = 0;
        for (size_t label = 0; label < op_.classes; ++label)
            for (size_t i = 0; i < counts[label]; ++i) taken[total++] = taken[label * room + i];
        const size_t kept = std::min(total, limit);
        std::partial_sort(taken, taken + kept, taken + total);
        if (op_.groups_classes)
            std::sort(taken, taken + kept, [](const ScoredBox &a, const ScoredBox &b) {
                return a.label != b.label ? a.label < b.label : a < b;
            });
        return kept;
    }

    static void write_row(const View &row, size_t image, const ScoredBox &box)
    {
        const float columns[ops::Suppression::ColumnCount] = {
            float(image), float(box.label), box.score, box.x1, box.y1, box.x2, box.y2, float(box.index), 1};
        for (size_t i = 0; i < std::size(columns); ++i) std::memcpy(row.item(i, 1).data, &columns[i], sizeof(float));
    }

    ops::Suppression op_;
    const kernels::ReduceKernel &search_;
};

} // namespace

Status make(const ops::Suppression &op, const ops::Inputs &inputs, const ITensorInfo &, OperatorPtr &result)
{
    const kernels::ReduceKernel *search = fold_kernel(DataType::F32, kernels::Fold::Search);
    ARM_COMPUTE_RETURN_ON_ERROR(require_in_build(search, *inputs[ops::Suppression::Candidates]));
    result = std::make_unique<Suppression>(op, *search);
    return {};
}

} // namespace arm_compute::cpu
