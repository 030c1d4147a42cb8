#include "core/images/each_image.h"

#include "core/images/limits.h"
#include "core/support/parallel.h"

namespace fatline {

Diagnostics visitImages(std::span<const DeviceImage> images, const std::function<bool(size_t)>& isWanted,
                        const std::function<Status(size_t, llvm::StringRef)>& visit, std::stop_token stop) {
    std::vector<std::vector<size_t>> batches;
    for (size_t position = 0; position < images.size(); ++position) {
        if (!isWanted(position))
            continue;
        if (batches.empty() || images[position].containerType != ContainerType::CompressedBundle ||
            images[batches.back().back()].container != images[position].container)
            batches.emplace_back();
        batches.back().push_back(position);
    }

    std::vector<Diagnostics> failures(batches.size());
    forEachInParallel(batches.size(), [&](size_t batch) {
        // Holding one image while the next is loaded keeps their bundle expanded.
        Result<Bytes> bytes = Bytes{};
        for (const size_t position : batches[batch]) {
            if (stop.stop_requested())
                return;
            bytes = loadImage(images[position]);
            const Status status = bytes ? visit(position, bytes->view) : bytes.error();
            if (!status && !llvm::is_contained(failures[batch], status.error()))
                failures[batch].push_back(status.error());
        }
    });
    Diagnostics all;
    for (const Diagnostics& ofBatch : failures)
        if (all.size() < limits::problemsInFile)
            llvm::append_range(all, ofBatch);
    return all;
}

} // namespace fatline
