#include "core/images/code/code_diff.h"
#include "core/support/alignment.h"
#include "tests/harness/test.h"

#include <random>

using namespace fatline;

class CodeDiffTest : public QObject {
    Q_OBJECT

    static Listing listingOf(const Strings& instructions) {
        ListingBuilder builder(ImageKind::AmdgpuElf);
        for (const auto& [index, text] : llvm::enumerate(instructions)) {
            builder.setPlace({{"a.hip", static_cast<int>(index) + 1}});
            builder.add(CodeLine::Kind::Instruction, text);
        }
        return builder.finish().front();
    }

    static size_t longestCommon(const std::vector<uint64_t>& left, const std::vector<uint64_t>& right) {
        std::vector table(left.size() + 1, std::vector<size_t>(right.size() + 1));
        for (size_t x = 0; x < left.size(); ++x)
            for (size_t y = 0; y < right.size(); ++y)
                table[x + 1][y + 1] = std::max({table[x][y + 1], table[x + 1][y], table[x][y] + (left[x] == right[y])});
        return table.back().back();
    }

private slots:
    void alignsAsMuchAsCanBe() {
        std::mt19937 random(3); // NOLINT(bugprone-random-generator-seed): a failure must repeat
        for (int round = 0; round < 500; ++round) {
            // The last is beyond what one search looks at.
            const size_t length = round < 499 ? 30 : 30'000;
            std::vector<uint64_t> left(random() % length), right(random() % length);
            for (uint64_t& item : llvm::concat<uint64_t>(left, right))
                item = random() % 4;
            const auto pairs = align(left, right);
            for (const auto& [index, pair] : llvm::enumerate(pairs)) {
                QCOMPARE(left.at(pair.first), right.at(pair.second));
                QVERIFY(index == 0 || (pair.first > pairs[index - 1].first && pair.second > pairs[index - 1].second));
            }
            QVERIFY(length > 30 ? pairs.size() > std::min(left.size(), right.size()) / 2
                                : pairs.size() == longestCommon(left, right));
        }
    }

    void ignoresRenamingAndAddressesOnly() {
        const Listing before = listingOf({"v_add_f32 v1, v2, 1.0", "s_load_dwordx2 s[0:1], s[4:5], 0x0",
                                          "s_getpc_b64 s[0:1]", "s_add_u32 s0, s0, 0x100", "s_cbranch_scc0 .L1",
                                          "@P0 FMUL R2, R0.reuse, 3", "v_mul_f32 v0, 2.0, v1"});
        Listing after = listingOf({"v_add_f32 v7, v3, 1.0", "s_load_dwordx2 s[2:3], s[6:7], 0x0", "s_getpc_b64 s[0:1]",
                                   "s_add_u32 s0, s0, 0x240", "s_cbranch_scc0 .L12", "@P3 FMUL R9, R1, 3",
                                   "v_mul_f32 v0, 4.0, v1"});
        const std::vector<DiffRow> rows = diffCode(before, after);
        QCOMPARE(llvm::count_if(rows, std::mem_fn(&DiffRow::isChange)), 2);
        QCOMPARE(rows.back().after, 6U);
        QCOMPARE(borrowPlaces(after, before), 4U);
        QCOMPARE(after.placeOf(6).front().line, 6);
    }
};

FATLINE_TEST(CodeDiffTest);
#include "diff_test.moc"
