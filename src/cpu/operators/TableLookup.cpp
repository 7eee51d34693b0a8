#include "src/cpu/operators/TableLookup.h"

#include "src/cpu/Walk.h"

namespace arm_compute::cpu {
namespace {

class TableLookup final : public Operator {
public:
    explicit TableLookup(const Table &table) : table_(table) {}

    const char *kernel_name() const override { return table_.kernel_name(); }
    bool may_overwrite(size_t) const override { return true; }

    void run(const Tensors &tensors, const void *) const override
    {
        Walk walk({View::of(tensors.output), View::of(tensors.input(0))});
        walk.with_dense_rows().run(kernel_name(), Table::cycles_per_element, [&](const Walk::Block &block) {
            const Walk::Plane &dst = block.planes[0], &src = block.planes[1];
            table_.apply({src.data, dst.data, src.row_stride, dst.row_stride, block.rows, block.columns, nullptr});
        });
    }

private:
    Table table_;
};

} // namespace

OperatorPtr table_lookup(const Table &table)
{
    return std::make_unique<TableLookup>(table);
}

} // namespace arm_compute::cpu
