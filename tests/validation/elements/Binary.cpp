#include "arm_compute/runtime/NEON/NEFunctions.h"
#include "tests/support/Functions.h"
#include "tests/validation/elements/Fixtures.h"
#include "tests/validation/operators/Refusals.h"

namespace arm_compute::test::elements {
namespace {

using ops::BinaryKind;
using Operation = ops::Arithmetic::Kind;

/// Two operands that broadcast to `shape`.
struct Pair {
    Pair(DataType type, Random &random)
        : shape(random.between(1, 70), random.between(1, 3), random.between(1, 2)), left_is_whole(random.one_in(2)),
          left(any_tensor(left_is_whole ? shape : shrunk(shape, random), type, random)),
          right(any_tensor(left_is_whole ? shrunk(shape, random) : shape, type, random))
    {
    }

    template <typename T, typename Function>
    auto zip(const std::vector<T> &a, const std::vector<T> &b, Function function) const
    {
        std::vector<decltype(function(a[0], b[0]))> results;
        for (size_t i = 0; i < shape.total_size(); ++i) {
            const Position at = position_of(i, shape);
            results.push_back(function(a[index_of(at, left.shape())], b[index_of(at, right.shape())]));
        }
        return results;
    }

    TensorShape shape;
    bool left_is_whole;
    TestTensor left, right;
};

template <typename T>
bool relation_holds(BinaryKind kind, T a, T b)
{
    switch (kind) {
    case BinaryKind::And: return a != 0 && b != 0;
    case BinaryKind::Or: return a != 0 || b != 0;
    case BinaryKind::Xor: return (a != 0) != (b != 0);
    case BinaryKind::Equal: return a == b;
    case BinaryKind::NotEqual: return a != b;
    case BinaryKind::Less: return a < b;
    case BinaryKind::LessEqual: return a <= b;
    case BinaryKind::Greater: return a > b;
    default: return a >= b;
    }
}

/// Modulo 2^64, as the references for integers below are.
template <typename T>
uint64_t whole_result(Operation operation, T a, T b)
{
    const auto x = uint64_t(a), y = uint64_t(b);
    switch (operation) {
    case Operation::Add: return x + y;
    case Operation::Sub: return x - y;
    case Operation::Mul: return x * y;
    case Operation::Div: return b == 0 ? 0 : std::is_signed_v<T> && b == T(-1) ? -x : uint64_t(a / b);
    case Operation::Max: return std::max(a, b);
    case Operation::Min: return std::min(a, b);
    case Operation::SquaredDiff: return (x - y) * (x - y);
    default: return a < T() ? x * y : x;
    }
}

template <typename T>
uint64_t whole_result(BinaryKind kind, T a, T b)
{
    const auto x = uint64_t(a), y = uint64_t(b), quotient = whole_result(Operation::Div, a, b);
    const T rest = b == 0 ? 0 : T(x - quotient * y), zero = 0;
    const bool rounds_up = rest != 0 && (a < zero) != (b < zero);
    switch (kind) {
    case BinaryKind::Pow:
        if (b < zero) return a == 1 || a == T(-1) ? (y % 2 != 0 ? x : 1) : 0;
        return b == 0 ? 1 : whole_result(kind, T(x * x), T(b / 2)) * (y % 2 != 0 ? x : 1);
    case BinaryKind::FloorDiv: return quotient - rounds_up;
    case BinaryKind::FloorMod: return rounds_up ? rest + b : rest;
    case BinaryKind::TruncMod: return rest;
    case BinaryKind::BitAnd: return x & y;
    case BinaryKind::BitOr: return x | y;
    case BinaryKind::BitXor: return x ^ y;
    case BinaryKind::ShiftLeft: return y < 64 ? x << y : 0;
    case BinaryKind::ShiftRight: return y < 64 ? uint64_t(a >> y) : -uint64_t(a < zero);
    default: return relation_holds(kind, a, b);
    }
}

template <typename Op>
void check_integers(const Op &op, DataType type, DataType result, Random &random)
{
    Pair pair(type, random);
    fill_integers(pair.left, random), fill_integers(pair.right, random);
    TestTensor output = any_tensor(pair.shape, result, random);
    const auto expected = pair.zip(integers_of(pair.left), integers_of(pair.right), [&](int64_t a, int64_t b) {
        return wrapped(type == DataType::U64 ? whole_result<uint64_t>(op.kind, a, b) : whole_result(op.kind, a, b),
                       result);
    });
    EXPECT_EQ(mismatch_of(op, {&pair.left, &pair.right}, output, expected), "")
        << op.name << " " << int(op.kind) << ", type " << int(type);
}

TEST(Binary, IsExactForIntegersOfEveryWidth)
{
    Random random(1);
    for (const DataType type : integer_types) {
        for (int kind = 0; kind <= int(BinaryKind::GreaterEqual); ++kind) {
            const ops::Binary op{BinaryKind(kind)};
            const bool is_logic = op.kind >= BinaryKind::And && op.kind <= BinaryKind::Xor;
            if (op.kind == BinaryKind::Atan2 || (is_logic && type != DataType::U8)) continue;
            check_integers(op, type, op.gives_booleans() ? DataType::U8 : type, random);
        }
        for (int kind = 0; kind <= int(Operation::Prelu); ++kind)
            check_integers(ops::Arithmetic{Operation(kind), 1.f, {}}, type, type, random);
    }
}

double real_result(BinaryKind kind, double a, double b)
{
    const double rest = std::fmod(a, b);
    switch (kind) {
    case BinaryKind::Pow: return std::pow(a, b);
    case BinaryKind::FloorDiv: return std::floor(a / b);
    case BinaryKind::FloorMod: return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
    case BinaryKind::TruncMod: return rest;
    case BinaryKind::Atan2: return std::atan2(a, b);
    default: return relation_holds(kind, a, b);
    }
}

void check_reals(const TestTensor &left, const TestTensor &right, const TensorShape &shape, Random &random)
{
    for (int kind = 0; kind <= int(BinaryKind::GreaterEqual); ++kind) {
        const ops::Binary op{BinaryKind(kind)};
        const BinaryKind last_real = left.type() == DataType::F64 ? BinaryKind::TruncMod : BinaryKind::Atan2;
        if (op.kind > last_real && op.kind < BinaryKind::Equal) continue;
        TestTensor output = any_tensor(shape, op.gives_booleans() ? DataType::U8 : left.type(), random);
        Expected expected;
        for (size_t i = 0; i < output.size(); ++i) {
            double a = broadcast_at(left, i, shape), b = broadcast_at(right, i, shape);
            if (left.step() > 0) a = float(a), b = float(b);
            const double exact = real_result(op.kind, a, b);
            const double ulps = op.kind == BinaryKind::TruncMod ? 0 : op.kind == BinaryKind::Pow && b == 3 ? 1.5 : 0.51;
            expected.push_back(epsilon_of(output.type()) > 0 ? near(exact, output.type(), ulps) : Approximate{exact});
        }
        EXPECT_EQ(mismatch_of(op, {&left, &right}, output, held_by(output, expected)), "")
            << "kind " << kind << ", type " << int(left.type());
    }
}

TEST(Binary, KeepsItsErrorBounds)
{
    Random random(2);
    for (const DataType type :
         {DataType::F32, DataType::F64, DataType::F16, DataType::QASYMM8, DataType::QASYMM8_SIGNED}) {
        for (size_t trial = 0; trial < (type == DataType::F32 ? 6 : 2); ++trial) {
            Pair pair(type, random);
            pair.left.fill(random, -2, trial < 3 ? 4 : 1e4), pair.right.fill(random, -8, 8);
            check_reals(pair.left, pair.right, pair.shape, random);
        }
    }
}

TEST(Binary, TreatsSpecialValuesAsCDoes)
{
    Random random(3);
    const std::vector<double> values = {NAN, HUGE_VAL, -HUGE_VAL, 0, -0., 1, -1, 0.5, -0.5, 2, 3, -3, 6, 1e30, -1e-30};
    for (const DataType type : {DataType::F32, DataType::F64}) {
        const TestTensor row = tensor_of(type, values);
        TestTensor column(TensorShape(1U, values.size()), type);
        column.assign(values);
        check_reals(row, column, {values.size(), values.size()}, random);
        for (const double exponent : {0.5, 2., 3.}) check_reals(row, tensor_of(type, {exponent}), row.shape(), random);
    }
}

TEST(Binary, GivesAPowerWhateverItsNeighboursAre)
{
    Random random(6);
    TestTensor bases(TensorShape(600U), DataType::F32), exponents(*bases.info()), output(*bases.info());
    for (const double largest : {3., 120.}) {
        bases.fill(random, 0.5, 2), exponents.fill(random, -largest, largest);
        Expected expected;
        for (size_t i = 0; i < bases.size(); ++i)
            expected.push_back(near(std::pow(bases.values()[i], exponents.values()[i]), DataType::F32, 0.51));
        EXPECT_EQ(mismatch_of(ops::Binary{}, {&bases, &exponents}, output, expected), "");

        std::vector<double> mixed = bases.values(), results = output.values();
        for (size_t i = 0; i < mixed.size(); i += 7) mixed[i] = 0, results[i] = std::pow(0., exponents.values()[i]);
        const TestTensor with_zeros = tensor_of(DataType::F32, mixed);
        EXPECT_EQ(mismatch_of(ops::Binary{}, {&with_zeros, &exponents}, output, within(results)), "");
    }
}

TEST(Binary, GivesWholePowersExactly)
{
    const TestTensor bases = tensor_of(DataType::F32, {3, -5, 10, 49}),
                     exponents = tensor_of(DataType::F32, {15, 7, 7, 1.5});
    TestTensor output(*bases.info());
    EXPECT_EQ(mismatch_of(ops::Binary{}, {&bases, &exponents}, output, within({14348907, -78125, 1e7, 343})), "");
}

TEST(Arithmetic, IsCorrectlyRoundedInF64)
{
    Random random(4);
    for (int kind = 0; kind <= int(Operation::Prelu); ++kind) {
        Pair pair(DataType::F64, random);
        pair.left.fill(random), pair.right.fill(random);
        TestTensor output = any_tensor(pair.shape, DataType::F64, random);
        const auto expected = pair.zip(pair.left.values(), pair.right.values(), [&](double a, double b) {
            return std::array{
                a + b, a - b, a * b, a / b, std::max(a, b), std::min(a, b), (a - b) * (a - b), a < 0 ? a * b : a}[kind];
        });
        EXPECT_EQ(
            mismatch_of(ops::Arithmetic{Operation(kind), 1.f, {}}, {&pair.left, &pair.right}, output, within(expected)),
            "");
    }
}

TEST(Arithmetic, FunctionsSaturateIntegersAndRoundQuotientsTowardZero)
{
    Random random(5);
    for (const DataType type : {DataType::U8, DataType::S8, DataType::U16, DataType::S16, DataType::S32}) {
        Pair pair(type, random);
        fill_integers(pair.left, random), fill_integers(pair.right, random);
        TestTensor output(pair.shape, type);
        const auto results = [&](auto function) {
            return exactly(output, pair.zip(pair.left.values(), pair.right.values(), function));
        };
        run_once<NEArithmeticAddition>(&pair.left, &pair.right, &output, ConvertPolicy::SATURATE);
        EXPECT_EQ(mismatch(output, results(std::plus<>())), "");
        run_once<NEArithmeticSubtraction>(&pair.left, &pair.right, &output, ConvertPolicy::SATURATE);
        EXPECT_EQ(mismatch(output, results(std::minus<>())), "");
        run_once<NEPixelWiseMultiplication>(&pair.left, &pair.right, &output, 1.f, ConvertPolicy::SATURATE,
                                            RoundingPolicy::TO_ZERO);
        EXPECT_EQ(mismatch(output, results(std::multiplies<>())), "");
    }
    TestTensor dividends = tensor_of(DataType::S32, {7, -7}), divisor = tensor_of(DataType::S32, {2});
    run_once<NEElementwiseDivision>(&dividends, &divisor, &dividends);
    EXPECT_EQ(mismatch(dividends, within({3, -3})), "");
}

TEST(Binary, RefusesWhatItCannotCompute)
{
    const TensorInfo floats(TensorShape(3U), 1, DataType::F32), longs(TensorShape(3U), 1, DataType::S64);
    EXPECT_TRUE(refuses(status_of(ops::Binary{BinaryKind::BitOr}, {floats, floats}), {"F32", "S64"}));
    EXPECT_TRUE(refuses(status_of(ops::Binary{BinaryKind::And}, {longs, longs}), {"S64", "must be U8"}));
    EXPECT_TRUE(refuses(status_of(ops::Binary{}, {floats, longs}), {"input2", "S64"}));
    EXPECT_TRUE(refuses(status_of(ops::Arithmetic{Operation::Mul, 2.f, {}}, {longs, longs}), {"scale is 2"}));
    EXPECT_TRUE(refuses(status_of(ops::Arithmetic{Operation::Add, 1.f, ActivationFunction::RELU}, {longs, longs}),
                        {"activation"}));
    EXPECT_TRUE(refuses(status_of(ops::Arithmetic{Operation::Add, 1.f, {}, ConvertPolicy::SATURATE}, {longs, longs}),
                        {"SATURATE"}));
}

} // namespace
} // namespace arm_compute::test::elements
